"""Hands that ignore the feel, each described by a few numbers, so that they can be searched."""

import math
from typing import NamedTuple

from stacko import geometry
from stacko.bots.hands import Hand
from stacko.protocol.commands import Drag, Grip, Tap
from testkit.physics.towers import random_game

PICKS = {
    "any": lambda take, level: 0,
    "highest": lambda take, level: take.level,
    "lowest": lambda take, level: -take.level,
    "side": lambda take, level: take.slot != "b",
    "centre": lambda take, level: take.slot == "b",
    "last side": lambda take, level: (None in level, take.slot != "b"),
    "high side": lambda take, level: (take.slot != "b", take.level),
    "low side": lambda take, level: (take.slot != "b", -take.level),
    "high last side": lambda take, level: (None in level, take.slot != "b", take.level),
}
"""How much each way of choosing likes a safe take. Ties are settled by lot."""
ALL_THE_WAY = 99


class Trick(NamedTuple):
    pick: str = "any"
    taps: int = 0
    """Before the pull. With `ALL_THE_WAY` there is no pull."""
    tap_seconds: float = 0.2
    speed: float = 5.0
    """In cm/s, while the pointer moves."""
    angle: float = 0.0
    """Degrees outwards from a side block's length. At 90 it comes out sideways."""
    beat: float = 1.0
    """Seconds from one burst of the pull to the next, and of one wiggle."""
    moving: float = 1.0
    """The share of each beat in which the pointer moves."""
    wiggle: float = 0.0
    """From side to side, in cm."""


CHOICES = {
    "pick": tuple(PICKS),
    "taps": (0, 0, 0, 2, 6, 12, ALL_THE_WAY, ALL_THE_WAY),
    "tap_seconds": (0.0, 0.2, 0.3, 0.5, 1.0),
    "speed": (2.0, 4.0, 6.0, 8.0, 12.0, 16.0, 1000.0),
    "angle": (0.0, 0.0, 15.0, 30.0, 60.0, 90.0),
    "beat": (0.15, 0.3, 0.6, 1.0),
    "moving": (1.0, 1.0, 0.6, 0.3, 0.15, 0.05),
    "wiggle": (0.0, 0.0, 0.0, 0.3, 0.8),
}

KNOWN = (
    Trick("side", taps=ALL_THE_WAY),
    Trick("low side", taps=ALL_THE_WAY, tap_seconds=0.5),
    Trick("side", speed=1000.0, angle=90.0),
    Trick("low side", speed=16.0, beat=0.6, moving=0.15),
    Trick("low side", speed=12.0, beat=0.6, moving=0.05),
    Trick("high side", speed=3.3, angle=15.0, beat=0.15, moving=0.15, wiggle=0.3),
)
"""Tricks that would beat care but for one of the hand's limits."""


def random_trick(chance):
    return plain(Trick(**{name: chance.choice(values) for name, values in CHOICES.items()}))


def varied(trick, chance):
    name = chance.choice(list(CHOICES))
    return plain(trick._replace(**{name: chance.choice(CHOICES[name])}))


def plain(trick):
    """The same trick with defaults for what has no effect, so that equal tricks are equal."""
    if trick.taps == ALL_THE_WAY:
        return Trick(trick.pick, trick.taps, trick.tap_seconds)
    if not trick.taps:
        trick = trick._replace(tap_seconds=Trick().tap_seconds)
    # Slower than this, a block would take a quarter of a minute.
    trick = trick._replace(speed=max(trick.speed, round(0.5 / trick.moving, 1)))
    return trick._replace(beat=Trick().beat) if trick.moving == 1 and not trick.wiggle else trick


class TrickHand(Hand):
    def __init__(self, trick, seed):
        super().__init__(seed)
        self._trick = trick

    def _take(self, choices):
        trick, game = self._trick, self._sight.game
        like = PICKS[trick.pick]
        take = max((move for move, _ in choices), key=lambda m: like(m, game.levels[m.level - 1]))
        block = self._block(take)
        way = self._way_out(block)
        for _ in range(trick.taps):
            due = self._now + trick.tap_seconds
            yield Tap(block, way)
            while self._now < due or self._sight.phase in ("tap", "return"):
                yield None
            if self._sight.game != game:
                return
        yield from self._drag(take, block, way)
        if self._sight.stopped:
            yield from self._tap_out(block, way)

    def _drag(self, take, block, way):
        trick = self._trick
        yield from self._insist(Grip(block), lambda: self._sight.phase == "pull")
        start, since = self._sight.poses[block], self._now
        way = way if sum(geometry.heading(start)) > 0 else -way
        centre = self._sight.layout[take.level - 1][1]
        middle = self._sight.poses[centre][0:3:2] if centre is not None else (0.0, 0.0)
        outwards = -math.copysign(take.slot != "b", geometry.offset(start, *middle)[1])
        angle = math.radians(trick.angle) * outwards
        while self._sight.phase == "pull":
            beats, part = divmod((self._now - since) / trick.beat, 1)
            far = min(
                20.0, trick.speed * trick.beat * (beats * trick.moving + min(part, trick.moving))
            )
            across = far * math.sin(angle) + trick.wiggle * math.sin(math.tau * part)
            x, _, z, *_ = geometry.shifted(start, way * far * math.cos(angle), across)
            yield Drag(x, z)


def score(trick, seed):
    """The blocks that it stacks in one game."""
    return random_game(TrickHand(trick, seed), seed).stacked
