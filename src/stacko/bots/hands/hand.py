"""What every hand can do: wait for its turn, pull in a straight line, stack, and name a colour."""

from collections.abc import Callable, Generator, Iterator, Sequence
from random import Random
from typing import Literal, TypeVar, cast

from stacko import geometry
from stacko.geometry import Pose
from stacko.protocol.commands import Command, Drag, Grip, Name, Stack, Tap
from stacko.protocol.observation import Sight
from stacko.rules import SLOTS, Move

Choices = Sequence[tuple[Move, float]]
"""A strategy's ranking, best first, each move with its worth from 0 to 1."""

_Result = TypeVar("_Result")
Routine = Generator[Command | None, None, _Result]
"""Yields once a tick: a command, or None to wait."""

RETRY_SECONDS = 0.8
"""A command that shows no effect for this long was refused or lost, and is sent again."""
FAR = 40.0
"""Further than the table lets any hand reach, in cm."""
TAP_SECONDS = 0.16


class Hand:
    """Call `begin` at each decision, then `act` about 30 times a second until the move is made."""

    physics = True
    """The kind of table that it plays at."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = Random(seed)
        self._routine: Iterator[Command | None] = iter(())
        self._sight: Sight
        self._now = 0.0

    def begin(self, choices: Choices) -> None:
        self._routine = self._play(list(choices)) if choices else iter(())

    def act(self, sight: Sight, dt: float) -> Command | None:
        self._sight = sight
        self._now += dt
        return None if sight.game.outcome else next(self._routine, None)

    def _take(self, choices: Choices) -> Routine[None]:
        raise NotImplementedError

    def _stack(self, choices: Choices) -> Routine[None]:
        stack = Stack(cast(Literal["a", "b", "c"], choices[0][0].slot))
        yield from self._insist(stack, lambda: self._sight.phase == "settle")

    def _play(self, choices: Choices) -> Routine[None]:
        move = choices[0][0]
        # The sight may still show the move before.
        while move not in self._sight.game.legal_moves:
            yield None
        before = self._sight.game
        if self._sight.gentle and (safe := before.safe_moves):
            # The table would refuse any other, however often the hand asked.
            choices = [choice for choice in choices if choice[0] in safe] or [(safe[0], 1.0)]
        while self._sight.game == before:
            if move.kind == "take":
                yield from self._take(choices)
            elif move.kind == "stack":
                yield from self._stack(choices)
            else:
                name = Name(cast(Literal["R", "Y", "G", "B"], move.colour))
                yield from self._insist(name, lambda: False)
            yield None

    def _insist(self, command: Command, done: Callable[[], bool]) -> Routine[None]:
        """Send a command until it shows its effect, or the game moves on."""
        game, due = self._sight.game, self._now
        while not done() and self._sight.game == game:
            if self._now >= due and self._sight.phase not in ("tap", "return"):
                due = self._now + RETRY_SECONDS
                yield command
            else:
                yield None

    def _block(self, take: Move) -> int:
        block = self._sight.layout[take.level - 1][SLOTS.index(take.slot)]
        assert block is not None
        return block

    def _way_out(self, block: int) -> Literal[-1, 1]:
        """The end that already sticks out, or else either."""
        pose = self._sight.poses[block]
        x, z = geometry.heading(pose)
        out = pose[0] if abs(x) > abs(z) else pose[2]
        return 1 if out + self._chance.uniform(-0.3, 0.3) > 0 else -1

    def _test(self, block: int, way: Literal[-1, 1]) -> Routine[None]:
        yield from self._insist(Tap(block, way), lambda: block in self._sight.feels)

    def _pull(
        self, block: int, way: int, speed: float, enough: Callable[[], bool] = lambda: False
    ) -> Routine[None]:
        """Drag a block along its length until it is taken, or the hand has had `enough`.

        If the table stops the pull, taps finish the job.
        """

        def gripped() -> bool:
            return self._sight.phase == "pull" and self._sight.in_hand == block

        yield from self._insist(Grip(block), gripped)
        start, since = self._sight.poses[block], self._now
        sign = way if sum(geometry.heading(start)) > 0 else -way
        while gripped() and not enough():
            x, _, z, *_ = geometry.shifted(start, sign * min((self._now - since) * speed, FAR), 0.0)
            yield Drag(x, z)
        if self._sight.stopped:
            yield from self._tap_out(block, 1 if way > 0 else -1)

    def _tap_out(self, block: int, way: Literal[-1, 1]) -> Routine[None]:
        game, start = self._sight.game, self._sight.poses[block]
        while self._sight.game == game:
            if self._sight.phase == "return":
                yield None
            else:
                sway = self._sight.reading.sway
                yield Tap(block, way)
                yield from self._after_tap(block, start, sway)

    def _after_tap(self, block: int, start: Pose, sway: float) -> Routine[None]:
        """Pause. The block was at `start` before the first tap, and `sway` was before this one."""
        yield from self._wait(TAP_SECONDS)

    def _wait(self, seconds: float, done: Callable[[], bool] = lambda: False) -> Routine[None]:
        """Do nothing for a time, unless the game moves on."""
        game, due = self._sight.game, self._now + seconds
        while self._now < due and not done() and self._sight.game == game:
            yield None
