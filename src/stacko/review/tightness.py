"""Estimates where a tight block was pulled although a loose one matched."""

from collections.abc import Sequence

from stacko.record import Record
from stacko.review.movement import Movement
from stacko.rules import Game, Move


def tight_pulls(
    record: Record, games: Sequence[Game], moved: dict[int, Movement]
) -> dict[int, Move | None]:
    return {}
