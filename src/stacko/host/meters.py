"""What a host measures about itself. Unless metrics are asked for, nothing is kept."""

from collections.abc import Callable
from typing import Literal

GaugeName = Literal["tables", "sockets", "overloaded"]


class Meters:
    def watch(self, name: GaugeName, read: Callable[[], float]) -> None:
        """`read` is called from another thread, at each scrape."""

    def tick(self, seconds: float) -> None:
        pass

    def save(self, seconds: float) -> None:
        pass

    def refusal(self, code: str) -> None:
        pass
