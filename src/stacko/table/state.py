"""What is on the table, the moves of the rules that change it, and the only writer of the phase."""

from dataclasses import dataclass, field
from math import dist

from stacko.geometry import Pose
from stacko.protocol.events import Event, Feel, Fell, Felt, Moved
from stacko.protocol.observation import Layout, Phase, Reading, Stop
from stacko.rules import Game, Move
from stacko.table.conditions import PLAIN, Conditions
from stacko.table.layout import blocks_in, take_of, with_on_top, without
from stacko.table.top import Top

_GESTURES: set[Phase] = {"choose", "tap", "pull", "return"}
NEXT_PHASES: dict[Phase, set[Phase]] = {
    "choose": {*_GESTURES, "fall"},
    "tap": {*_GESTURES, "carry", "fall"},
    "pull": {*_GESTURES, "carry", "fall"},
    "return": {*_GESTURES, "fall"},
    "carry": {"place", "fall"},
    "place": {"settle", "carry", "fall"},  # A restored block is carried to the top again.
    "settle": {"choose", "name", "fall"},
    "name": {"choose", "fall"},
    "fall": {"over"},
    "over": {"fall"},  # A restored crash runs on.
}
"""Every change of phase that can happen."""
_SHIFTED = 0.002
"""In cm. The top never stops trembling in its last digits."""


@dataclass(slots=True)
class TableState:
    game: Game
    layout: Layout
    held: int | None
    """The block that is taken and not yet stacked."""
    poses: tuple[Pose, ...]
    stacked: int = 0
    simulated_seconds: float = 0.0
    gentle: tuple[int, ...] = ()
    """The seats that have a gentle hand."""
    thicknesses: tuple[float, ...] = ()
    """Empty where the seed decides them."""
    conditions: Conditions = PLAIN
    tilt: float = 0.0
    _phase: Phase = field(init=False)
    _spots: tuple[Layout, Pose, dict[str, Pose]] | None = field(init=False, default=None)
    reading: Reading = field(default_factory=Reading)
    stopped: Stop | None = None
    feels: dict[int, Feel] = field(default_factory=dict)
    remembered: dict[Move, Feel] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    """Those not yet handed out."""

    def __post_init__(self) -> None:
        self._phase = self._waiting_phase()

    @property
    def phase(self) -> Phase:
        return self._phase

    def enter(self, phase: Phase) -> None:
        if phase != self._phase and phase not in NEXT_PHASES[self._phase]:
            raise RuntimeError(f"a table cannot go from the phase {self._phase} to {phase}")
        self._phase = phase

    def wait(self) -> None:
        """Enter the phase in which the table waits for the move that is due."""
        self.enter(self._waiting_phase())

    def _waiting_phase(self) -> Phase:
        if self.game.outcome:
            return "over"
        if self.held is not None:
            return "place"
        return "name" if self.game.demand.naming else "choose"

    def top(self) -> Top:
        return Top(self.layout, self.poses)

    def spots(self) -> dict[str, Pose]:
        """The top's free slots, worked out again only once the top has moved."""
        below = self.poses[blocks_in(self.layout[-2:])[0]]
        known = self._spots
        if known is None or known[0] is not self.layout or dist(known[1], below) > _SHIFTED:
            known = self._spots = self.layout, below, self.top().spots
        return known[2]

    def feel(self, block: int, feel: Feel) -> None:
        self.feels = {**self.feels, block: feel}
        # Only the first tap meets a block in its place, and to a gentle hand all are loose.
        if self.game.to_move not in self.gentle:
            self.remembered = {take_of(self.layout, block): feel, **self.remembered}
        self.events.append(Felt(self.game.to_move, block, feel))

    def take(self, block: int, *, judged: bool) -> None:
        take = take_of(self.layout, block)
        self._play(take, block, judged)
        self.remembered = {m: feel for m, feel in self.remembered.items() if m.level != take.level}
        self.layout, self.held, self.feels = without(self.layout, block), block, {}
        self.enter("carry")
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

    def topple(self, *, out_of_time: bool = False) -> None:
        self.game = self.game.topple()
        self.enter("fall")
        self.events.append(Fell(self.game.to_move, str(self.game), out_of_time))

    def _play(self, move: Move, block: int | None, judged: bool = True) -> None:
        before = self.game
        self.game = self.conditions.amend(before, move, before.play(move, judged=judged))
        self.events.append(Moved(before.to_move, str(move), block, str(self.game)))
