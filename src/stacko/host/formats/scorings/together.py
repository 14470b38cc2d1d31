"""Everyone builds for height, and nobody wins or loses."""

from stacko.host.formats.scorings.single import Scoring
from stacko.host.stored.state import RoomState
from stacko.protocol.requests import Settings
from stacko.protocol.views import BestUnit
from stacko.rules import Game, Outcome


class Together(Scoring):
    name = "together"
    cooperative = True

    def asked_for(self, settings: Settings) -> bool:
        return settings.together

    def score(self, state: RoomState, game: Game, outcome: Outcome) -> None:
        pass

    def best_unit(self, seats: int) -> BestUnit:
        return "levels"
