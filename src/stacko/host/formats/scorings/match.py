"""Games in a row, for points. With the mercy rule it is a Party, and large tables build higher."""

from itertools import cycle, islice

from stacko.host.formats.scorings.single import Scoring
from stacko.host.stored.state import RoomState, Seat
from stacko.protocol.requests import Settings
from stacko.protocol.views import MatchLine, MatchView
from stacko.rules import COLOURS, STANDARD_SET, Game, Outcome

WINNER, STANDING, LOSER = 3, 1, 0

_PARTY_BLOCKS = 48
"""One level more. Taller towers than that fall sooner, and so give fewer takes."""
_LEFT_OUT = {
    **dict.fromkeys((7, 8), ("RR", "YR", "GR", "GS", "BS")),
    **dict.fromkeys((9, 10), ("RR", "YR", "GR", "BR", "YS", "GS", "BS", "RD", "YD")),
}
"""By the number of seats. An action block costs someone a take, and a Reverse half the table."""
_NUMBERS = [
    colour + "1234"[(at + lap) % 4] for lap in range(4) for at, colour in enumerate(COLOURS)
]


class Series(Scoring):
    name = "match"

    def asked_for(self, settings: Settings) -> bool:
        return settings.games > 1

    def terms(self, settings: Settings) -> int:
        return settings.games

    def blocks(self, settings: Settings, seats: int) -> tuple[str, ...] | None:
        if "mercy" not in settings.house_rules or seats not in _LEFT_OUT:
            return None
        kept = [block for block in map(str, STANDARD_SET) if block not in _LEFT_OUT[seats]]
        return (*kept, *islice(cycle(_NUMBERS), _PARTY_BLOCKS - len(kept)))

    def score(self, state: RoomState, game: Game, outcome: Outcome) -> None:
        super().score(state, game, outcome)
        state.score.played += 1
        for number, seat in enumerate(state.roster.seats[: game.players]):
            points = {outcome.winner: WINNER, outcome.loser: LOSER}.get(number, STANDING)
            seat.tally.points = () if seat.vacated else (*seat.tally.points, points)

    def standings(self, state: RoomState) -> MatchView:
        over = _is_over(state)
        # Whoever has sat down since the end has no place in it.
        seats = [s for s in state.roster.seats if s.tally.points or s.vacated or not over]
        merits = [_merit(seat, over) for seat in seats]
        lines = [
            MatchLine(
                seat=state.roster.seats.index(seat),
                place=1 + sum(other > merit for other in merits),
                points=sum(seat.tally.points),
                last=seat.tally.points[-1] if seat.tally.points else 0,
                stacked=seat.tally.stacked,
            )
            for seat, merit in zip(seats, merits, strict=True)
        ]
        return MatchView(
            state.score.played, tuple(sorted(lines, key=lambda each: each.place)), over
        )

    def clear_away(self, state: RoomState) -> None:
        if _is_over(state):
            self.start_afresh(state)


def _is_over(state: RoomState) -> bool:
    return state.score.played >= state.settings.games


def _merit(seat: Seat, over: bool) -> tuple[bool, int, int, tuple[int, ...]]:
    """Whoever left before the end cannot win. Ties go to the most blocks, then to later games."""
    points = seat.tally.points
    stayed = not seat.vacated or (over and bool(points))
    return stayed, sum(points), seat.tally.stacked, points[::-1]
