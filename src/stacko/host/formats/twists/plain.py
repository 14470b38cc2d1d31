"""A game with no twist. Every twist overrides some of its answers."""

from collections.abc import Mapping

from stacko.bots.bot import Weighed
from stacko.host.stored.state import Round
from stacko.physics.world import PLASTIC, Material
from stacko.protocol.requests import TwistName
from stacko.rules import MAX_PLAYERS, Game, Move


class Twist:
    name: TwistName | None = None
    needs_physics = False
    most_seats = MAX_PLAYERS
    """A match of more would be over before everyone had played, so it is not offered there."""
    foreseeable = True
    """What will be asked follows from what is stacked, so bots and hints can plan."""
    gives_points = False
    has_torch = False
    tilt_seconds = 0.0
    """After which the table's tilting repeats, if it tilts."""

    def rebuild(self, game: Game, seed: int) -> Game:
        """From the tower that was dealt, the one to begin on."""
        return game

    def mark(self, game: Game, seed: int) -> tuple[int, ...]:
        """The numbers of the blocks that are special."""
        return ()

    def material(self, marked: tuple[int, ...]) -> Material:
        return PLASTIC

    def tilt(self, seconds: float) -> float:
        """The table's slope at this moment."""
        return 0.0

    def ask(self, game: Game, seed: int) -> Game:
        """After a stack, with what is to be asked of the next take."""
        return game

    def pass_fuse(self, left: float | None, stacked: int, seats: int) -> float | None:
        """The seconds for the next block, if there is a fuse. `left` is None for the first."""
        return None

    def note_stack(self, now: Round, seat: int, block: int) -> None:
        pass

    def reweigh(self, choices: Weighed, blocks: Mapping[Move, int], now: Round) -> Weighed:
        """A bot's choices, as the twist makes them. `blocks` has the number of each take's."""
        return choices
