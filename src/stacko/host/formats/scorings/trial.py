"""A trial is worth up to three stars, and may be decided while its tower stands."""

from msgspec import UNSET

from stacko import trials
from stacko.host.formats.scorings.single import Scoring
from stacko.host.stored.state import RoomState
from stacko.protocol.observation import Sight
from stacko.protocol.requests import Settings
from stacko.protocol.trials import AttemptView
from stacko.rules import Game, Outcome
from stacko.trials.guide import next_gesture


class Stars(Scoring):
    name = "trial"

    def asked_for(self, settings: Settings) -> bool:
        return settings.trial is not UNSET

    def best_unit(self, seats: int) -> None:
        return None

    def score(self, state: RoomState, game: Game, outcome: Outcome) -> None:
        pass

    def judge(self, state: RoomState, sight: Sight) -> trials.Judge:
        return trials.Judge(_trial(state), sight, state.round.attempt)

    def attempt(self, state: RoomState, sight: Sight) -> AttemptView:
        trial, attempt = _trial(state), state.round.attempt or self.judge(state, sight).attempt
        shown = next_gesture(trial, attempt, sight)
        return AttemptView(trial.view, attempt, shown, trials.after(trial.view.id))

    def awards(self, state: RoomState) -> dict[str, int]:
        attempt = state.round.attempt
        return {f"trial.{state.settings.trial}": attempt.stars} if attempt and attempt.stars else {}


def _trial(state: RoomState) -> trials.Trial:
    return trials.named(str(state.settings.trial))
