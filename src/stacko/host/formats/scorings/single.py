"""Each game stands alone. Every other scoring overrides some of its answers."""

from collections.abc import Hashable
from random import Random

from stacko.host.formats.teams import mates_of
from stacko.host.formats.twists.plain import Twist
from stacko.host.stored.state import RoomState, Score, Tally
from stacko.protocol.observation import Sight
from stacko.protocol.requests import Settings
from stacko.protocol.trials import AttemptView
from stacko.protocol.views import BestUnit, MatchView, ScoringName
from stacko.rules import Game, Outcome
from stacko.trials import Judge


class Scoring:
    name: ScoringName = "single"
    cooperative = False
    """Bots, hints and the review are to help everyone, and blame nobody."""

    def asked_for(self, settings: Settings) -> bool:
        return True

    def terms(self, settings: Settings) -> Hashable:
        """What cannot change without the points being dropped."""
        return None

    def blocks(self, settings: Settings, seats: int) -> tuple[str, ...] | None:
        """The set for a table that has chosen none. None is the standard one."""
        return None

    def best_unit(self, seats: int) -> BestUnit | None:
        """What a best is measured in, if there is one to beat."""
        return "blocks" if seats == 1 else None

    def score(self, state: RoomState, game: Game, outcome: Outcome) -> None:
        """At the fall."""
        for seat in mates_of(state, outcome.loser):
            state.roster.seats[seat].tally.topples += 1
        for seat in mates_of(state, outcome.winner):
            state.roster.seats[seat].tally.wins += 1

    def twists_on_offer(self, state: RoomState, listed: list[Twist]) -> list[Twist]:
        """For the next game. If there are several, the `picker` chooses."""
        in_turn = Random(state.code).sample(listed, len(listed))
        return [in_turn[state.round.number % len(listed)]] if listed else []

    def picker(self, state: RoomState) -> int:
        return 0

    def judge(self, state: RoomState, sight: Sight) -> Judge | None:
        """Watches a game that can be decided before the fall."""
        return None

    def attempt(self, state: RoomState, sight: Sight) -> AttemptView | None:
        return None

    def awards(self, state: RoomState) -> dict[str, int] | None:
        """Entries that its players have earned, in place of all that a game usually earns."""
        return None

    def standings(self, state: RoomState) -> MatchView | None:
        return None

    def clear_away(self, state: RoomState) -> None:
        """Before the next game."""
        self.start_afresh(state)

    def start_afresh(self, state: RoomState) -> None:
        state.score = Score(bests=state.score.bests)
        for seat in state.roster.every_seat:
            seat.tally = Tally(seat.tally.wins, seat.tally.topples)
