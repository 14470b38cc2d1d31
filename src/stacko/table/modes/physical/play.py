"""Play on real physics: gestures go to the hand, and the simulation decides the fall."""

from collections import deque
from collections.abc import Iterator

from stacko.errors import RefusedError
from stacko.physics.world import World
from stacko.protocol.commands import Command, Drag, Grip, Hold, Release, Stack, Tap
from stacko.table.modes.physical.gestures import Gestures
from stacko.table.snapshot import Nudge
from stacko.table.state import TableState

MOST_WAITING = 32
"""More taps than it takes to walk a block out."""
_STOPS = {
    "tower_follows": "the tower came along with the block",
    "block_stuck": "the block is stuck",
}


class PhysicalPlay:
    """Decides which gesture the hand makes next. `Gestures` makes it."""

    def __init__(self, state: TableState, seed: int, nudge: Nudge | None = None) -> None:
        self._state = state
        self._gestures = Gestures(state, seed, nudge)
        self._motion: Iterator[None] | None = None
        self._waiting: deque[Tap | Grip] = deque()
        self._slot: str | None = None
        """Chosen while the block is still on its way up."""

    @property
    def moving(self) -> bool:
        return self._motion is not None or not self._gestures.at_rest

    @property
    def nudge(self) -> Nudge | None:
        return self._gestures.nudge

    @property
    def in_hand(self) -> int | None:
        in_tower = self._state.phase in ("tap", "pull", "return")
        return self._gestures.touched if in_tower else self._state.held

    def command(self, command: Command) -> None:
        match command:
            case Tap() | Grip():
                self._touch(command)
            case Drag(x, z):
                self._drag(x, z)
            case Hold():
                self._gestures.aim_at(None)
            case Release():
                self._release()
            case Stack(slot):
                self._stack(slot)

    def step(self) -> None:
        state = self._state
        self._gestures.wake()
        while self._motion and next(self._motion, True):
            self._motion = None
            self._go_on()
        if state.phase == "fall":
            return
        self._gestures.step(free=self._motion is None)
        if state.phase == "carry" and self._motion is None:
            self._go_on()
        elif state.phase == "pull" and (stop := self._gestures.reason_to_stop):
            state.stopped = stop
            self._release()

    def show(self) -> None:
        self._gestures.show()

    def doze(self) -> None:
        self._gestures.doze()

    def resume(self) -> None:
        """Carry on with whatever was under way when the table was stored."""
        self._gestures.stir()
        if self._state.phase == "place":
            self._state.enter("carry")
            self._motion = self._gestures.carry()

    def give_up_world(self) -> tuple[World, int | None]:
        self._motion = None
        return self._gestures.give_up_world()

    def _touch(self, command: Tap | Grip) -> None:
        if isinstance(command, Grip) and command.block == self._gripped():
            return
        if len(self._waiting) >= MOST_WAITING:
            raise RefusedError("busy", "the hand is still busy with earlier taps")
        self._forget_grip()
        self._waiting.append(command)
        self._state.stopped = None
        if self._motion is None:
            self._go_on()

    def _drag(self, x: float, z: float) -> None:
        phase = self._state.phase
        if phase == "settle":
            raise RefusedError("busy", "the block is being set down")
        if phase == "place" or self._gripped() is not None:
            self._gestures.aim_at((x, z))
        elif stop := self._state.stopped:
            raise RefusedError(stop, f"{_STOPS[stop]}, so the hand stopped: taps can walk it out")
        elif phase != "carry":  # The end of a pull may still be arriving.
            raise RefusedError("nothing_in_hand", "grip a block before dragging it")

    def _release(self) -> None:
        state = self._state
        if state.phase == "place":
            x, z = self._gestures.target()
            slot = state.top().slot_under(x, z)
            if slot is None:
                raise RefusedError("not_over_slot", "line the block up with a free slot first")
            state.enter("settle")
            self._motion = self._gestures.stack(slot, (x, z))
        elif self._motion:
            self._forget_grip()
        elif self._gestures.touched is not None:
            self._forget_grip()
            state.enter("return")
            self._motion = self._gestures.put_back()
        else:
            raise RefusedError("nothing_in_hand", "there is no block to let go of")

    def _stack(self, slot: str) -> None:
        state = self._state
        if state.phase == "settle":
            raise RefusedError("busy", "the block is being set down")
        if state.phase == "carry":
            self._slot = slot
        else:
            state.enter("settle")
            self._motion = self._gestures.stack(slot, None)

    def _gripped(self) -> int | None:
        """The block that a drag would move, now or once the hand is free."""
        if self._waiting:
            last = self._waiting[-1]
            return last.block if isinstance(last, Grip) else None
        return self.in_hand if self._state.phase == "pull" else None

    def _forget_grip(self) -> None:
        self._gestures.aim_at(None)
        if self._waiting and isinstance(self._waiting[-1], Grip):
            self._waiting.pop()

    def _go_on(self) -> None:
        """The hand is free: start whatever comes next."""
        state, gestures = self._state, self._gestures
        if state.phase == "fall":
            return
        if state.phase == "carry":
            self._waiting.clear()
            self._motion = gestures.carry()
        elif self._slot:
            slot, self._slot = self._slot, None
            self._stack(slot)
        elif not self._waiting:
            state.wait()
        elif gestures.touched not in (None, self._waiting[0].block):
            state.enter("return")
            self._motion = gestures.put_back()
        else:
            command = self._waiting.popleft()
            gestures.touched = command.block
            if isinstance(command, Tap):
                state.enter("tap")
                self._motion = gestures.tap(command.way)
            else:
                state.enter("pull")
