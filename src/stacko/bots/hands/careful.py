"""The hand that tests, goes slowly, backs off, tries another block, and works against a lean."""

import math
from typing import Literal

from stacko import geometry
from stacko.bots.hands.hand import RETRY_SECONDS, Choices, Hand, Routine
from stacko.geometry import Pose
from stacko.protocol.commands import Drag, Grip, Hold, Release
from stacko.protocol.events import Feel
from stacko.rules import Move
from stacko.table.layout import blocks_in, find, with_on_top
from stacko.table.lean import counterweight, lean_of, overhangs

RISK: dict[Feel, float] = {"loose": 0.0, "snug": 0.12, "tight": 0.45}
"""What each feel takes off a move's worth."""
DRAGGED = 0.6
"""The same for a block that has already dragged the tower along, or that props it up."""
CENTRE = 1.5
"""A centre block that will not come drags the whole tower, so its risks count this much more."""
PROPPING = 0.6
"""The overhang towards a side block at which the level needs it."""
MOST_TESTS = 4
SPEED = 6.0
BACK_OFF, CENTRE_BACK_OFF = 0.22, 0.11
"""The sway at which it gives up a pull. With a centre block that is as soon as the warning."""
ROCKING = 0.02
"""After a tap that changes the sway by this much, it waits for `CALM_SECONDS`."""
CALM_SECONDS = 0.3
CROOKED, CLEAR = 0.15, 0.5
"""In cm: a side block that taps have moved this far in is eased that far out."""
STRAIGHTEN_SECONDS = 0.8
LEVEL = 0.004
"""The slope below which a table counts as level."""
_UPRIGHT = 0.08
_LIGHT = 7


class CarefulHand(Hand):
    def _take(self, choices: Choices) -> Routine[None]:
        game = self._sight.game
        worths = self._at_sight(choices)
        dragged: set[Move] = set()
        blocks = {move: self._block(move) for move in worths}
        ways: dict[Move, Literal[-1, 1]] = {}

        def feel(move: Move) -> Feel | None:
            return self._sight.feels.get(blocks[move])

        def promise(move: Move) -> float:
            # An untested block may be loose, but there is only so much time to look for one.
            unknown: Feel = "loose" if len(self._sight.feels) < MOST_TESTS else "snug"
            risk = DRAGGED if move in dragged else RISK[feel(move) or unknown]
            return worths[move] - risk * (CENTRE if move.slot == "b" else 1)

        while self._sight.game == game:
            move = max(worths, key=lambda move: (promise(move), feel(move) is not None))
            block = blocks[move]
            way = ways[move] = ways.get(move) or self._way_out(block)
            if not game.is_safe(move):
                yield from self._pull(block, way, SPEED)
            elif feel(move) is None:
                yield from self._test(block, way)
            elif move in dragged or feel(move) == "tight":
                yield from self._tap_out(block, way)
            else:
                yield from self._try_pull(move, way)
                dragged.add(move)

    def _stack(self, choices: Choices) -> Routine[None]:
        while self._sight.phase == "carry":
            yield None
        if self._sight.phase == "place":
            spots, (x, z) = self._sight.spots, self._wants_weight()
            equals = [move for move, worth in choices if worth == choices[0][1]]
            move = equals[0]
            if self._sight.in_hand in self._sight.weights:
                move = min((move for move, _ in choices), key=self._lean_after)
            elif max(abs(x), abs(z)) > _UPRIGHT:
                move = max(equals, key=lambda m: spots[m.slot][0] * x + spots[m.slot][2] * z)
            choices, (x, z) = [(move, 1.0)], self._shift()
            if x or z:
                yield Drag(spots[move.slot][0] + x, spots[move.slot][2] + z)
                yield Release()
                # If either was lost on the way, the block is set down squarely.
                yield from self._wait(RETRY_SECONDS, lambda: self._sight.phase != "place")
        yield from super()._stack(choices)

    def _lean_after(self, stack: Move) -> float:
        """A heavy block can tip the top few levels by itself."""
        sight, block = self._sight, self._sight.in_hand
        assert block is not None
        poses = (*sight.poses[:block], sight.spots[stack.slot], *sight.poses[block + 1 :])
        layout = with_on_top(sight.layout, block, stack.slot)
        over = zip(layout, overhangs(layout, poses, sight.weights), strict=True)
        # Over a side block it only leans, and over a gap it falls.
        return sum((off * (1 + (level[2 * (off > 0)] is None))) ** 4 for level, off in over)

    def _wants_weight(self) -> tuple[float, float]:
        """The side of the tower that is away from its lean."""
        x, z = lean_of(self._sight.layout, self._sight.poses, self._sight.weights)
        return -x, -z

    def _shift(self) -> tuple[float, float]:
        return counterweight(self._sight.layout, self._sight.poses, self._sight.weights)

    def _at_sight(self, choices: Choices) -> dict[Move, float]:
        """Each take's worth, less what can be seen to be wrong with it."""
        props = self._props()
        sides = {worth for move, worth in choices if move.slot != "b"}
        worths = {}
        for move, worth in choices:
            needed = (move.level, move.slot) in props
            # A side block leaves one more to take, so of equal moves even a snug one comes first.
            wasteful = move.slot == "b" and worth in sides
            worths[move] = worth - DRAGGED * needed - (RISK["snug"] + 0.01) * wasteful
        return worths

    def _props(self) -> set[tuple[int, str]]:
        """The level and slot of each side block that the tower leans on."""
        sight = self._sight
        over = enumerate(overhangs(sight.layout, sight.poses, sight.weights), 1)
        return {(level, "c" if off > 0 else "a") for level, off in over if abs(off) > PROPPING}

    def _way_out(self, block: int) -> Literal[-1, 1]:
        """Against the lean, so that a block which drags the tower straightens it."""
        x, z = geometry.heading(self._sight.poses[block])
        wanted = self._wants_weight()[abs(x) < abs(z)]
        return super()._way_out(block) if abs(wanted) < _UPRIGHT else 1 if wanted > 0 else -1

    def _try_pull(self, take: Move, way: Literal[-1, 1]) -> Routine[None]:
        """If the tower sways, put a centre block back. A side one is safer tapped onwards."""
        game, block = self._sight.game, self._block(take)
        yield from self._await_level()
        if self._sight.game != game:
            return
        most = CENTRE_BACK_OFF if take.slot == "b" else BACK_OFF
        yield from self._pull(block, way, SPEED, lambda: self._sight.reading.sway > most)
        if take.slot == "b":
            yield from self._insist(Release(), lambda: self._sight.phase != "pull")
        elif self._sight.game == game:
            yield Hold()
            yield from self._wait(CALM_SECONDS)
            if self._sight.game == game:
                yield from self._tap_out(block, way)

    def _await_level(self) -> Routine[None]:
        """On a table that tilts, begin as it comes level, which leaves the most time."""
        game, before = self._sight.game, 0.0
        while (tilt := abs(self._sight.tilt)) and self._sight.game == game:
            if tilt < min(before, LEVEL) or tilt < LEVEL / 20:
                return
            before = tilt
            yield None

    def _after_tap(self, block: int, start: Pose, sway: float) -> Routine[None]:
        """Quick taps would rock a tall tower over, so it lets one that moves come to rest."""
        game = self._sight.game
        yield from super()._after_tap(block, start, sway)
        if self._sight.game == game and abs(self._sight.reading.sway - sway) > ROCKING:
            yield from self._wait(CALM_SECONDS)
        # Under a few light blocks, easing it outwards would drag them off.
        if self._sight.game == game and self._load_on(block) >= _LIGHT:
            yield from self._straighten(block, start)

    def _load_on(self, block: int) -> int:
        layout = self._sight.layout
        return len(blocks_in(layout[find(layout, block)[0] + 1 :]))

    def _straighten(self, block: int, start: Pose) -> Routine[None]:
        """Taps go crooked, and a side block that strays inwards shoves the centre one aside."""
        along, across = geometry.offset(start, *self._sight.poses[block][0:3:2])
        inwards = geometry.offset(start, 0.0, 0.0)[1]
        if across * inwards > 0 and abs(across) > CROOKED and abs(inwards) > 1:
            x, _, z, *_ = geometry.shifted(start, along, -math.copysign(CLEAR, across))
            yield Grip(block)
            yield Drag(x, z)
            yield from self._wait(STRAIGHTEN_SECONDS)
