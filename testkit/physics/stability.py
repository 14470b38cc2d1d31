"""Trials of whether a tower is true to the real thing."""

import math
from contextlib import suppress
from random import Random

import msgspec

from stacko import Game, bots, geometry
from stacko.bots.hands import make_hand, play_move
from stacko.errors import RefusedError
from stacko.physics.simulation import Simulation
from stacko.physics.watch import has_fallen
from stacko.physics.world import FRICTION, STEP
from stacko.protocol.commands import Drag, Grip, Hold, Name, Release, Stack, Tap
from stacko.table import Table
from stacko.table.snapshot import Snapshot
from testkit.physics import towers
from testkit.physics.towers import FULL, TICK

STANDING = ("###", "##.", ".##", "#.#", ".#.")
FALLING = ("#..", "..#", "...")
LOW, HIGH = 2, 13


def leave(simulation, layout, seconds):
    """Step an untouched tower. Return the furthest that a block got, in mm, or None if it fell."""
    floors = {
        b: n * geometry.HEIGHT for n, level in enumerate(layout) for b in level if b is not None
    }
    start, furthest = simulation.poses, 0.0
    for _ in range(round(seconds / STEP)):
        if simulation.step():
            poses = simulation.poses
            if has_fallen(poses, floors):
                return None
            furthest = max(furthest, *map(geometry.stray, start, poses))
    return 10 * furthest


def drift(levels, seed, seconds=10):
    return leave(towers.stand_up(levels, seed), towers.layout_of(levels), seconds)


def stands(pattern, level, seed):
    return drift([*FULL[: level - 1], pattern, *FULL[level:]], seed, seconds=3) is not None


def starting_force(above):
    """The force that starts a centre block, as a share of (2k+1)·μ·m·g."""
    simulation = towers.stand_up(FULL, None)
    block = 3 * (len(FULL) - 1 - above) + 1
    home = simulation.poses[block]
    hand, most = simulation.grip(block, home, Random(0)), 0.0
    for step in range(1, 2000):
        x, y, z, *_ = geometry.shifted(home, step * 0.0005, 0.0)
        hand.put(x, y, z, hand.yaw)
        simulation.step()
        most = max(most, abs(simulation.world.hand_force()[0]))
        if geometry.apart(home, simulation.world.pose(block)) > 0.05:
            break
    return most / ((2 * above + 1) * FRICTION)


def wild_command(chance, table):
    def number():
        size = chance.choice((3, 10, 100, 1e9, 1.7e308))
        return chance.choice((*[size * chance.uniform(-1, 1)] * 8, math.nan, math.inf, -math.inf))

    if chance.random() < 0.99:
        return Drag(number(), number())
    block = chance.randrange(-2, len(table.poses) + 2)
    tap = Tap(block, chance.choice((-1, 1)))
    return chance.choice([tap, Grip(block), Grip(block), Hold(), Release(), Stack("b"), Name("R")])


def storm(seed, seconds=8):
    """A thousand wild commands a second, in gusts, so that the hand has time to do harm.

    Return the deepest overlap before and during any fall, and a pulled block's top speed
    along its length, over 0.2 s.
    """
    chance, table = Random(seed), Table(towers.game_of(FULL), seed=seed)
    overlaps, fastest, aim, trail, pulled = [0.0, 0.0], 0.0, Hold(), [], None
    for tick in range(round(seconds / TICK)):
        if tick % 15 == 0:
            aim = Drag(*(chance.uniform(-1, 1) * 10**power for power in chance.sample(range(4), 2)))
        gust = [wild_command(chance, table) for _ in range(33)] if tick // 30 % 2 else []
        grip = [Grip(chance.randrange(42))] if table.phase == "choose" else []
        for command in (*gust, *grip, aim):
            with suppress(RefusedError):
                table.command(command)
        table.advance(TICK)
        if not all(abs(number) < 150 for pose in table.poses for number in pose):
            raise AssertionError(f"the world broke with seed {seed}")
        last, pulled = pulled, table.sight().in_hand if table.phase == "pull" else None
        trail = [] if pulled is None else [*trail[-6:] * (pulled == last), table.poses[pulled]]
        if len(trail) == 7:
            along, _ = geometry.offset(trail[0], trail[-1][0], trail[-1][2])
            fastest = max(fastest, abs(along) / (6 * TICK))
        if tick % 3 == 0 and table.phase != "over":
            fell = table.game.outcome is not None
            overlaps[fell] = max(overlaps[fell], towers.deepest_overlap(table.poses))
    return *overlaps, fastest


def played_towers(seed):
    """A snapshot after each take and stack of a careful game, through JSON."""
    table, bot = Table(Game.new(2, seed), seed=seed), bots.make("random", seed)
    hand = make_hand("careful", seed)
    while True:
        play_move(table, hand, bots.weigh(bot, table.game))
        if table.game.outcome:
            return
        yield msgspec.json.decode(msgspec.json.encode(table.snapshot()), type=Snapshot)


def stands_when_restored(snapshot):
    """Finish any carry. Then leave the tower alone for 5 s in a new world, if nothing is held."""
    table = Table.restore(snapshot)
    towers.run(table)
    if table.game.outcome or table.game.held:
        return not table.game.outcome
    simulation = Simulation(table.poses, geometry.thicknesses(len(table.poses), snapshot.seed))
    return leave(simulation, snapshot.layout, 5) is not None


def really_falls(seed):
    """After a blind game's fall is called, does some block of the tower end up a level lower?"""
    table = towers.random_game(make_hand("blind", seed), seed)
    towers.run(table, through_the_fall=True)
    return any(
        table.poses[block][1] < n * geometry.HEIGHT
        for n, level in enumerate(table.sight().layout)
        for block in level
        if block is not None
    )
