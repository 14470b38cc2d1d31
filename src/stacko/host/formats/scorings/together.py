"""Everyone builds for height, and nobody wins or loses."""

from stacko.host.formats.scorings.single import Scoring
from stacko.host.stored.state import RoomState
from stacko.protocol.requests import Settings
from stacko.rules import Game, Outcome


class Together(Scoring):
    name = "together"
    cooperative = True

    def asked_for(self, settings: Settings) -> bool:
        return settings.together

    def score(self, state: RoomState, game: Game, outcome: Outcome) -> None:
        pass

    def clear_away(self, state: RoomState, fallen: Game | None) -> None:
        state.score.best_levels = max(state.score.best_levels, len(fallen.levels) if fallen else 0)
        super().clear_away(state, fallen)
