"""Towers to try things on, and the gestures that the physics benchmarks and tests share."""

import math
from itertools import combinations, count
from random import Random
from typing import NamedTuple

from stacko import Game, bots, geometry
from stacko.bots.hands import play_game
from stacko.physics.simulation import Simulation
from stacko.protocol.commands import Drag, Grip, Release, Tap
from stacko.rules import SLOTS
from stacko.table import Table
from stacko.table.layout import blocks_in, built_poses

TICK = 1 / 30
FULL = ["###"] * 15
LATE = [".#.", "#.#"] * 11 + ["###"] * 4
"""Levels from the bottom up, with # for a block."""


def layout_of(levels):
    numbers = count()
    return tuple(tuple(next(numbers) if c == "#" else None for c in level) for level in levels)


def game_of(levels, rest="2 0 cw * - -"):
    """A game in which every block matches every other."""
    rows = (",".join("R1" if c == "#" else "-" for c in level) for level in levels)
    return Game.parse(f"{'/'.join(rows)} {rest}")


def build(levels, seed):
    """The poses and thicknesses of a squared tower. With no seed the blocks are identical."""
    layout = layout_of(levels)
    blocks = len(blocks_in(layout))
    thicknesses = [geometry.HEIGHT] * blocks if seed is None else geometry.thicknesses(blocks, seed)
    return built_poses(layout, None, thicknesses), thicknesses


def stand_up(levels, seed):
    """A simulation as a table makes it before the first touch."""
    simulation = Simulation(*build(levels, seed))
    simulation.warm_up()
    return simulation


class Trial(NamedTuple):
    table: Table
    block: int
    way: int


def trial(seed):
    """A squared tower after 0 to 29 random safe moves, and a match that its level can spare."""
    chance = Random(seed)
    while True:
        game, stacks = Game.new(2, chance.randrange(10**6)), chance.randrange(30)
        while safe := [move for move in game.legal_moves if game.is_safe(move)]:
            move = chance.choice(safe)
            if move.kind == "take" and not stacks:
                table = Table(game, seed=seed)
                block = table.sight().layout[move.level - 1][SLOTS.index(move.slot)]
                return Trial(table, block, chance.choice((-1, 1)))
            game, stacks = game.play(move), stacks - (move.kind == "stack")


def random_game(hand, seed, gentle=()):
    """A whole game of random safe choices, with one hand for both seats."""
    bot = bots.make("random", seed)
    choosers = [lambda game: bots.weigh(bot, game)] * 2
    return play_game(Game.new(2, seed), choosers, [hand] * 2, seed=seed, gentle=gentle)


def run(table, *commands, through_the_fall=False):
    """Send the commands, and let time pass until all is still. Return the events."""
    for command in commands:
        table.command(command)
    events = []
    while table.moving and (through_the_fall or table.phase != "fall"):
        events += table.advance(TICK)
    return events


def feel(table, block, way):
    table.command(Tap(block, way))
    run(table)
    return table.sight().feels.get(block)


def pull(table, block, way, speed=4.0, reaction=None):
    """Drag a block out, or let go `reaction` seconds after a warning. Was there a warning?"""
    table.command(Grip(block))
    start, warned_at = table.poses[block], math.inf
    way = way if sum(geometry.heading(start)) > 0 else -way
    for tick in range(round(20 / speed / TICK) + 60):
        if table.phase != "pull":
            break
        if reaction is not None and tick >= warned_at + round(reaction / TICK):
            table.command(Release())
            break
        x, _, z, *_ = geometry.shifted(start, way * speed * tick * TICK, 0.0)
        table.command(Drag(x, z))
        table.advance(TICK)
        if table.sight().reading.warning:
            warned_at = min(warned_at, tick)
    run(table)
    return warned_at < math.inf


def tap_out(table, block, way):
    """Tap, and wait for the tower to be still, until the block is out."""
    for _ in range(80):
        if table.phase == "choose":
            run(table, Tap(block, way))


def deepest_overlap(poses):
    """How far any two blocks are inside each other, in cm, worked out without the engine."""
    boxes = [(pose[:3], _axes(pose)) for pose in poses]
    near = ((a, b) for a, b in combinations(boxes, 2) if math.dist(a[0], b[0]) < 8.1)
    return max((_overlap(a, b) for a, b in near), default=0.0)


_HALVES = (geometry.LENGTH / 2, (geometry.HEIGHT - geometry.UNEVENNESS) / 2, geometry.WIDTH / 2)


def _axes(pose):
    x, y, z, w = pose[3:]
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
        (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
        (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    )


def _overlap(one, other):
    """The separating axis test."""
    between = [b - a for a, b in zip(one[0], other[0], strict=True)]
    sides = list(zip(one[1] + other[1], _HALVES * 2, strict=True))
    least = math.inf
    for axis in _separating_axes(one[1], other[1]):
        reach = sum(half * abs(_dot(side, axis)) for side, half in sides)
        least = min(least, reach - abs(_dot(between, axis)))
        if least <= 0:
            return 0.0
    return least


def _separating_axes(one, other):
    yield from (one[1], other[1], one[2], other[2], one[0], other[0])
    for a, b, c in one:
        for d, e, f in other:
            cross = (b * f - c * e, c * d - a * f, a * e - b * d)
            if (size := math.hypot(*cross)) > 1e-4:
                yield [part / size for part in cross]


def _dot(a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
