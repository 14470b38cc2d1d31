"""Seats that play as one side. The turn goes round the sides, and round each side's seats."""

from collections.abc import Hashable
from typing import NamedTuple

from stacko.host.stored.state import RoomState
from stacko.protocol.views import skipped_seat
from stacko.rules import Game, Move

Sides = tuple[tuple[int, ...], ...]


def sides_of(state: RoomState, first: int = 0) -> Sides:
    """In the order of play from `first`. With nobody to play against, each seat is its own."""
    seats, found = state.roster.seats, dict[Hashable, list[int]]()
    order = [*range(first, len(seats)), *range(first)]
    for number in order:
        found.setdefault(seats[number].team or (number,), []).append(number)
    alone = len(found) < 2 or state.settings.together
    return tuple((number,) for number in order) if alone else tuple(map(tuple, found.values()))


def mates_of(state: RoomState, seat: int | None) -> tuple[int, ...]:
    """In the present game, and with the seat itself."""
    return () if seat is None else next((s for s in state.round.teams if seat in s), (seat,))


class Lineup(NamedTuple):
    teams: Sides
    """Each with its next player first. Empty if all play alone."""

    def side_of(self, seat: int) -> int:
        return next((number for number, side in enumerate(self.teams) if seat in side), seat)

    def between_sides(self, game: Game) -> Game:
        """The same game with a seat for each side, which is the one to plan in."""
        if not self.teams:
            return game
        mover = self.side_of(game.to_move)
        return game.with_turn(players=len(self.teams), to_move=mover, previous=None)

    def pass_turn(self, before: Game, move: Move, after: Game) -> Game:
        """`after` is as the rules left it, which know only seats."""
        if not self.teams or move.kind == "take":
            return after
        side = self.between_sides(before).play(move).to_move
        if side == self.side_of(before.to_move):
            return after.with_turn(to_move=before.to_move, previous=before.previous)
        return after.with_turn(to_move=self.teams[side][0], previous=before.to_move)

    def after(self, mover: int, game: Game) -> "Lineup":
        """Whoever has ended their turn goes to the back of their side."""
        done = mover if game.to_move != mover else None
        return Lineup(tuple((*s[1:], s[0]) if s[0] == done else s for s in self.teams))

    def waits(self, game: Game) -> tuple[int, ...]:
        """By seat, the turns until it plays."""
        sides = self.teams or tuple((seat,) for seat in range(game.players))
        mover, way = self.side_of(game.to_move), 1 if game.clockwise else -1
        turns = {
            seat: way * (number - mover) % len(sides) + place * len(sides)
            for number, side in enumerate(sides)
            for place, seat in enumerate(side)
        }
        return tuple(turns[seat] for seat in range(game.players))

    def skipped(self, stacker: int, after: Game) -> int | None:
        sides = self.between_sides(after)
        side = skipped_seat(self.side_of(stacker), sides, sides.players)
        return self.teams[side][0] if self.teams and side is not None else side
