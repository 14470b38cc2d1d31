"""Games in a row: their points, the standings, and when a new match begins."""

from stacko.protocol.views import MatchLine, MatchView
from stacko.rules import Outcome
from stacko.server.room.state import RoomState, Seat

WINNER, STANDING, LOSER = 3, 1, 0


def award(state: RoomState, players: int, outcome: Outcome) -> None:
    state.played += 1
    for number, seat in enumerate(state.seats[:players]):
        points = {outcome.winner: WINNER, outcome.loser: LOSER}.get(number, STANDING)
        seat.points = () if seat.vacated else (*seat.points, points)


def start_afresh(state: RoomState) -> None:
    state.played = 0
    for seat in state.every_seat:
        forget_score(seat)


def forget_score(seat: Seat) -> None:
    seat.points, seat.stacked, seat.call_points = (), 0, 0


def match_view(state: RoomState) -> MatchView | None:
    if state.settings.games == 1 or state.settings.together:
        return None
    finished = state.played >= state.settings.games
    merits = [_merit(seat, finished) for seat in state.seats]
    lines = [
        MatchLine(
            seat=number,
            place=1 + sum(other > merits[number] for other in merits),
            points=sum(seat.points),
            last=seat.points[-1] if seat.points else 0,
            stacked=seat.stacked,
        )
        for number, seat in enumerate(state.seats)
    ]
    return MatchView(state.played, tuple(sorted(lines, key=lambda line: line.place)))


def _merit(seat: Seat, finished: bool) -> tuple[bool, int, int, tuple[int, ...]]:
    """Whoever left before the end cannot win. Ties go to the most blocks, then to later games."""
    stayed = not seat.vacated or (finished and bool(seat.points))
    return stayed, sum(seat.points), seat.stacked, seat.points[::-1]
