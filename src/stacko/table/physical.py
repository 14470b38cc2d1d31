"""Play on real physics: gestures go to the hand, and the simulation decides the fall."""

from collections import deque
from collections.abc import Iterator

from stacko.physics.world import World
from stacko.table.commands import Command, Drag, Grip, Hold, RefusedError, Release, Stack, Tap
from stacko.table.handling import Handling
from stacko.table.scene import Scene
from stacko.table.snapshot import Nudge

MOST_WAITING = 32
"""More taps than it takes to walk a block out."""


class PhysicalPlay:
    """Decides which gesture the hand makes next. `Handling` makes it."""

    def __init__(self, scene: Scene, seed: int, nudge: Nudge | None = None) -> None:
        self._scene = scene
        self._handling = Handling(scene, seed, nudge)
        self._motion: Iterator[None] | None = None
        self._waiting: deque[Tap | Grip] = deque()
        self._slot: str | None = None
        """Chosen while the block is still on its way up."""

    @property
    def moving(self) -> bool:
        return self._motion is not None or not self._handling.at_rest

    @property
    def nudge(self) -> Nudge | None:
        return self._handling.nudge

    @property
    def in_hand(self) -> int | None:
        in_tower = self._scene.phase in ("tap", "pull", "return")
        return self._handling.touched if in_tower else self._scene.held

    def command(self, command: Command) -> None:
        match command:
            case Tap() | Grip():
                self._touch(command)
            case Drag(x, z):
                self._drag(x, z)
            case Hold():
                self._handling.aim_at(None)
            case Release():
                self._release()
            case Stack(slot):
                self._stack(slot)

    def step(self) -> None:
        scene = self._scene
        self._handling.wake()
        while self._motion and next(self._motion, True):
            self._motion = None
            self._go_on()
        if scene.phase == "fall":
            return
        self._handling.step(free=self._motion is None)
        if scene.phase == "carry" and self._motion is None:
            self._go_on()

    def show(self) -> None:
        self._handling.show()

    def doze(self) -> None:
        self._handling.doze()

    def resume(self) -> None:
        """Carry on with whatever was under way when the table was stored."""
        self._handling.stir()
        if self._scene.phase == "place":
            self._scene.phase = "carry"
            self._motion = self._handling.carry()

    def give_up_world(self) -> World:
        self._motion = None
        return self._handling.give_up_world()

    def _touch(self, command: Tap | Grip) -> None:
        if isinstance(command, Grip) and command.block == self._gripped():
            return
        if len(self._waiting) >= MOST_WAITING:
            raise RefusedError("busy", "the hand is still busy with earlier taps")
        self._forget_grip()
        self._waiting.append(command)
        if self._motion is None:
            self._go_on()

    def _drag(self, x: float, z: float) -> None:
        phase = self._scene.phase
        if phase == "settle":
            raise RefusedError("busy", "the block is being set down")
        if phase == "place" or self._gripped() is not None:
            self._handling.aim_at((x, z))
        elif phase != "carry":  # The end of a pull may still be arriving.
            raise RefusedError("nothing_in_hand", "grip a block before dragging it")

    def _release(self) -> None:
        scene = self._scene
        if scene.phase == "place":
            x, z = self._handling.target()
            slot = scene.top().slot_under(x, z)
            if slot is None:
                raise RefusedError("not_over_slot", "line the block up with a free slot first")
            scene.phase, self._motion = "settle", self._handling.stack(slot, (x, z))
        elif self._motion:
            self._forget_grip()
        elif self._handling.touched is not None:
            self._forget_grip()
            scene.phase, self._motion = "return", self._handling.put_back()
        else:
            raise RefusedError("nothing_in_hand", "there is no block to let go of")

    def _stack(self, slot: str) -> None:
        scene = self._scene
        if scene.phase == "settle":
            raise RefusedError("busy", "the block is being set down")
        if scene.phase == "carry":
            self._slot = slot
        else:
            scene.phase, self._motion = "settle", self._handling.stack(slot, None)

    def _gripped(self) -> int | None:
        """The block that a drag would move, now or once the hand is free."""
        if self._waiting:
            last = self._waiting[-1]
            return last.block if isinstance(last, Grip) else None
        return self.in_hand if self._scene.phase == "pull" else None

    def _forget_grip(self) -> None:
        self._handling.aim_at(None)
        if self._waiting and isinstance(self._waiting[-1], Grip):
            self._waiting.pop()

    def _go_on(self) -> None:
        """The hand is free: start whatever comes next."""
        scene, handling = self._scene, self._handling
        if scene.phase == "fall":
            return
        if scene.phase == "carry":
            self._waiting.clear()
            self._motion = handling.carry()
        elif self._slot:
            slot, self._slot = self._slot, None
            self._stack(slot)
        elif not self._waiting:
            scene.wait()
        elif handling.touched not in (None, self._waiting[0].block):
            scene.phase, self._motion = "return", handling.put_back()
        else:
            command = self._waiting.popleft()
            handling.touched = command.block
            if isinstance(command, Tap):
                scene.phase, self._motion = "tap", handling.tap(command.way)
            else:
                scene.phase = "pull"
