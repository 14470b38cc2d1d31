"""Who is asking, as far as the host can tell."""

from dataclasses import dataclass

from stacko.errors import RefusedError


@dataclass(frozen=True, slots=True)
class Caller:
    address: str = ""
    """What its limits are counted under."""
    owner: bool = False
    device: str = ""
    """The hash of its device's secret."""

    def owner_only(self) -> None:
        if not self.owner:
            raise RefusedError("not_owner", "only the server's owner can do that")
