"""The one family of errors. Each names its cause, and has a code for a client to translate."""

from typing import Any


class StackoError(ValueError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[Any, ...]:
        # Errors cross process boundaries, and the default would lose the code.
        return type(self), (self.code, str(self)), self.__dict__


class RefusedError(StackoError):
    """A command or a request that cannot be followed."""


class ProgressError(StackoError):
    """A progress file that cannot be loaded. `where` is its damaged key or line."""

    def __init__(self, code: str, message: str, where: str | None = None) -> None:
        super().__init__(code, message)
        self.where = where


class StoreError(StackoError):
    """The store cannot be opened, read or written."""

    @property
    def detail(self) -> str:
        """For the operator. It may name the database's host, which players are not told."""
        return " ".join(str(self.__cause__ or self).split())


class ServeError(StackoError):
    """The server cannot start."""


class EngineError(StackoError):
    """The physics engine has panicked. The world in which it did so cannot be used again."""
