"""What is on the table, and the moves of the rules that change it."""

from dataclasses import dataclass, field

from stacko.physics.shape import Pose
from stacko.rules import Game, Move
from stacko.table.events import Event, Feel, Fell, Felt, Moved
from stacko.table.layout import take_of, with_on_top, without
from stacko.table.sight import Layout, Phase, Reading
from stacko.table.top import Top


@dataclass(slots=True)
class Scene:
    game: Game
    layout: Layout
    held: int | None
    """The block that is taken and not yet stacked."""
    poses: tuple[Pose, ...]
    stacked: int = 0
    simulated_seconds: float = 0.0
    phase: Phase = "choose"
    reading: Reading = field(default_factory=Reading)
    feels: dict[int, Feel] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    """Those not yet handed out."""

    def __post_init__(self) -> None:
        self.wait()

    def wait(self) -> None:
        """Enter the phase in which the table waits for the move that is due."""
        if self.game.outcome:
            self.phase = "over"
        elif self.held is not None:
            self.phase = "place"
        else:
            self.phase = "name" if self.game.demand.naming else "choose"

    def top(self) -> Top:
        return Top(self.layout, self.poses)

    def feel(self, block: int, feel: Feel) -> None:
        self.feels = {**self.feels, block: feel}
        self.events.append(Felt(self.game.to_move, block, feel))

    def take(self, block: int, *, judged: bool) -> None:
        self._play(take_of(self.layout, block), block, judged)
        self.layout, self.held, self.feels = without(self.layout, block), block, {}
        self.phase = "carry"
        if self.game.outcome:
            self.topple()

    def stack(self, slot: str) -> None:
        assert self.held is not None
        self._play(Move("stack", slot=slot), self.held)
        self.layout, self.held = with_on_top(self.layout, self.held, slot), None
        self.stacked += 1
        self.wait()

    def name(self, colour: str) -> None:
        self._play(Move("name", colour=colour), None)
        self.wait()

    def topple(self) -> None:
        self.game, self.phase = self.game.topple(), "fall"
        self.events.append(Fell(self.game.to_move, str(self.game)))

    def _play(self, move: Move, block: int | None, judged: bool = True) -> None:
        seat, self.game = self.game.to_move, self.game.play(move, judged=judged)
        self.events.append(Moved(seat, str(move), block, str(self.game)))
