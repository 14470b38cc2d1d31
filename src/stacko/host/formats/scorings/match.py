"""Games in a row, for points. With the mercy rule it is a Party, and large tables build higher."""

from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from stacko.host.formats.honours import honours_of
from stacko.host.formats.needs import need_of
from stacko.host.formats.scorings.single import Scoring
from stacko.host.formats.teams import mates_of, sides_of
from stacko.host.formats.twists.plain import Twist
from stacko.host.stored.state import RoomState, Seat
from stacko.protocol.requests import Settings
from stacko.protocol.views import MatchLine, MatchView
from stacko.rules import COLOURS, STANDARD_SET, Game, Outcome

WINNER, STANDING, LOSER = 3, 1, 0
FINALE = 2
"""How many times over the last game counts, with that setting."""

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

    def terms(self, settings: Settings) -> tuple[int, bool]:
        return settings.games, settings.finale

    def blocks(self, settings: Settings, seats: int) -> tuple[str, ...] | None:
        if "mercy" not in settings.house_rules or seats not in _LEFT_OUT:
            return None
        kept = [block for block in map(str, STANDARD_SET) if block not in _LEFT_OUT[seats]]
        return (*kept, *islice(cycle(_NUMBERS), _PARTY_BLOCKS - len(kept)))

    def score(self, state: RoomState, game: Game, outcome: Outcome) -> None:
        super().score(state, game, outcome)
        times = FINALE if _finale_is_due(state) else 1
        state.score.played += 1
        state.score.started = state.score.started or state.stakes.began
        for number, seat in enumerate(state.roster.seats[: game.players]):
            side = mates_of(state, number)
            points = (
                LOSER if outcome.loser in side else WINNER if outcome.winner in side else STANDING
            )
            points = times * points + sum(winner in side for winner in state.round.gold)
            seat.tally.points = () if seat.vacated else (*seat.tally.points, points)

    def twists_on_offer(self, state: RoomState, listed: list[Twist]) -> list[Twist]:
        fresh = [
            twist
            for twist in listed
            if twist.name not in state.score.twists
            and len(state.roster.seats) <= twist.most_seats
            # The standings have said what each needs, and other points would make that untrue.
            and not (twist.gives_points and _finale_is_due(state))
        ]
        count = min(2, len(fresh)) if state.score.played else 0
        return Random(f"twists {state.deal.seed}").sample(fresh, count)

    def picker(self, state: RoomState) -> int:
        """Of those in last place, a person before a bot, and then who did worse the last time."""
        seats, lines = state.roster.seats, self.standings(state).standings
        return max(lines, key=lambda line: (line.place, not seats[line.seat].bot, -line.last)).seat

    def standings(self, state: RoomState) -> MatchView:
        over, seats = _is_over(state), state.roster.seats
        # Whoever has sat down since the end has no place in it.
        placed = [n for n, s in enumerate(seats) if s.tally.points or s.vacated or not over]
        sides = [here for side in sides_of(state) if (here := [n for n in side if n in placed])]
        merits = [_merit([seats[number] for number in side], over) for side in sides]
        rivals = [number for number, merit in enumerate(merits) if merit.stayed]
        points = [merits[side].points for side in rivals]
        feats = [seats[number].tally.feats for number in placed] if over else []
        honours, lines = dict(zip(placed, honours_of(feats), strict=False)), []
        for side, merit in enumerate(merits):
            need = rival = None
            if (
                _finale_is_due(state)
                and merit.stayed
                and len(points) > 1
                and not state.roster.waiting
            ):
                need, other = need_of(
                    rivals.index(side), points, FINALE * WINNER, FINALE * STANDING
                )
                rival = None if other is None else sides[rivals[other]][0]
            lines += [
                MatchLine(
                    seat=number,
                    place=1 + sum(other > merit for other in merits),
                    points=merit.points,
                    last=merit.latest[0] if merit.latest else 0,
                    stacked=merit.stacked,
                    side=side,
                    need=need,
                    rival=rival,
                    honour=honours.get(number),
                )
                for number in sides[side]
            ]
        levels = Game.parse(state.score.tallest).levels if over and state.score.tallest else ()
        return MatchView(
            state.score.played,
            tuple(sorted(lines, key=lambda each: each.place)),
            over,
            tuple(tuple(str(block) if block else None for block in level) for level in levels),
            state.score.started,
        )

    def clear_away(self, state: RoomState) -> None:
        if _is_over(state):
            self.start_afresh(state)


def _is_over(state: RoomState) -> bool:
    return state.score.played >= state.settings.games


def _finale_is_due(state: RoomState) -> bool:
    return state.settings.finale and state.score.played == state.settings.games - 1


class _Merit(NamedTuple):
    """Whoever left before the end cannot win. Ties go to the most blocks, then to later games."""

    stayed: bool
    points: int
    stacked: int
    latest: tuple[int, ...]


def _merit(side: list[Seat], over: bool) -> _Merit:
    """Someone who joins a team in mid-match shares what it has."""
    points = max((seat.tally.points for seat in side), key=sum)
    stayed = any(not seat.vacated for seat in side) or (over and bool(points))
    return _Merit(stayed, sum(points), sum(seat.tally.stacked for seat in side), points[::-1])
