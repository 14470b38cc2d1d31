"""Games by sloppy hands, watched for any ending that a person could not see or reach.

What counts as down or standing is judged here from poses alone, apart from the game's own code.
"""

import math
from contextlib import suppress
from random import Random
from typing import NamedTuple

from stacko import Game, bots, geometry
from stacko.bots.hands import Hand
from stacko.errors import RefusedError
from stacko.protocol.commands import Drag, Grip, Hold, Release, Tap
from stacko.protocol.events import Felt
from stacko.table import Table
from testkit.physics.towers import TICK

REACH = 25.0
PATIENCE = 4.0
"""Seconds for which a hand strains at its full reach before the pull counts as stuck."""
LONGEST_MOVE = 240.0


class StuckError(Exception):
    pass


class SloppyHand(Hand):
    """Slow or quick, slanted, pausing, letting go halfway, and mostly deaf to the warning."""

    def _play(self, choices):
        if choices[0][0].kind == "stack" and self._chance.random() < 0.6:
            yield from self._drop(choices[0][0].slot)
        if self._sight.phase != "settle":
            yield from super()._play(choices)

    def _drop(self, slot):
        while self._sight.phase != "place":
            yield None
        chance = self._chance
        spot = geometry.shifted(
            self._sight.spots[slot], chance.uniform(-1.2, 1.2), chance.uniform(-0.8, 0.8)
        )
        yield Drag(spot[0], spot[2])
        yield from self._wait(chance.uniform(0, 0.5))
        yield Release()

    def _take(self, choices):
        chance = self._chance
        block, way = self._block(chance.choice(choices)[0]), chance.choice((-1, 1))
        if chance.random() < 0.2:
            yield from self._insist(Tap(block, way), lambda: block in self._sight.feels)
        yield from self._insist(Grip(block), lambda: self._sight.phase == "pull")
        yield from self._drag(block, way)
        if self._sight.stopped and chance.random() < 0.7:
            yield from self._tap_out(block, way)

    def _drag(self, block, way):
        chance, start = self._chance, self._sight.poses[block]
        speed = math.exp(chance.uniform(math.log(2), math.log(14)))
        slant = chance.choice((*[chance.gauss(0, 0.1)] * 5, chance.uniform(-0.6, 0.6), math.pi / 2))
        let_go = chance.uniform(1, 6) if chance.random() < 0.15 else math.inf
        pause = chance.uniform(0, 7) if chance.random() < 0.3 else math.inf
        heeds, waver, out, strained = chance.random() < 0.3, chance.uniform(0, 0.15), 0.0, 0.0
        while self._sight.phase == "pull":
            if out > let_go or (heeds and self._sight.reading.warning):
                yield from self._insist(Release(), lambda: self._sight.phase != "pull")
                return
            if out > pause:
                pause = math.inf
                yield Hold()
                yield from self._wait(chance.uniform(0.3, 2))
                continue
            out = min(REACH, out + speed * TICK)
            strained += TICK * (out == REACH)
            if strained > PATIENCE:
                raise StuckError
            along, across = way * out * math.cos(slant), way * out * math.sin(slant)
            x, _, z, *_ = geometry.shifted(start, along, across + chance.gauss(0, waver))
            yield Drag(x, z)

    def _wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            yield None


class Ending(NamedTuple):
    fault: str | None
    stacked: int
    stops: int
    gave_way: bool


def start_of(seed):
    """A third are full towers. The rest are short, or some way in, where odd endings gather."""
    chance = Random(seed)
    blocks = None if seed % 3 else ["R1", "R2", "G1", "G2", "W"] * 6
    game = Game.new(2, seed, blocks=blocks and blocks[: chance.randrange(6, 25)])
    for _ in range(2 * chance.randrange(5, 30) if seed % 3 == 1 else 0):
        game = (
            game.play(chance.choice([m for m in game.legal_moves if game.is_safe(m)]))
            if any(map(game.is_safe, game.legal_moves))
            else game
        )
    return game


def sloppy_game(seed):
    table, stops = Table(start_of(seed), seed=seed), 0
    hand, bot = SloppyHand(seed), bots.make("random", seed)

    def ending(fault):
        return Ending(fault, table.stacked, stops, table.gave_way)

    while not table.game.outcome:
        before, in_hand = table.sight(), None
        if not table.moving and fallen_blocks(before):
            return ending("a fall went uncalled")
        start, laid = list(before.poses), False
        hand.begin(bots.weigh(bot, table.game))
        for _ in range(round(LONGEST_MOVE / TICK)):
            sight = table.sight()
            in_hand = None if sight.phase == "settle" else sight.in_hand
            if sight.phase == "settle" and sight.in_hand is not None and not laid:
                # It falls from the top, and not from the level that it was pulled out of.
                start[sight.in_hand], laid = sight.poses[sight.in_hand], True
            try:
                command = hand.act(sight, TICK)
            except StuckError:
                return ending("a pull was stuck")
            with suppress(RefusedError):
                command and table.command(command)
            events = table.advance(TICK)
            stops += bool(table.sight().stopped and not sight.stopped)
            if not all(isinstance(event, Felt) for event in events):
                break
        else:
            return ending("a move was never made")
    while table.moving:
        table.advance(TICK)
    return ending(None if looks_fallen(start, table.poses, in_hand) else "a loss with no fall")


def fallen_blocks(sight):
    """Those of a tower in play that lie a good part of a level too low, or well outside it."""
    poses, fallen = sight.poses, []
    for level, blocks in enumerate(sight.layout):
        near = [
            b for row in sight.layout[max(0, level - 1) : level + 2] for b in row if b is not None
        ]
        for block in (block for block in blocks if block is not None):
            alone = all(geometry.gap(poses[block], poses[b]) > 1 for b in near if b != block)
            if alone or poses[block][1] < level * geometry.HEIGHT:
                fallen.append(block)
    return fallen


def looks_fallen(before, after, in_hand):
    """Some block that was not in hand lies at least a level lower, and 4 cm from where it was."""
    return any(
        old[1] - new[1] > 0.9 * geometry.HEIGHT and math.dist(old[:3], new[:3]) > 4
        for block, (old, new) in enumerate(zip(before, after, strict=True))
        if block != in_hand
    )
