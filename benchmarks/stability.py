"""Is the tower true to the real thing? Stepping is forced on wherever it is left untouched.

python -m benchmarks.stability
"""

import argparse
import math
from contextlib import suppress
from random import Random

import msgspec

from benchmarks import towers
from benchmarks.towers import FULL, LATE, TICK
from stacko import Game, bots, geometry
from stacko.bots.hands import make_hand, play_move
from stacko.physics.simulation import Simulation
from stacko.physics.watch import has_fallen
from stacko.physics.world import FRICTION, STEP
from stacko.table import Drag, Grip, Hold, Name, RefusedError, Release, Snapshot, Stack, Table, Tap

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
    overlaps, fastest, aim, trail = [0.0, 0.0], 0.0, Hold(), []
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
        trail = [*trail[-6:], table.poses[table.sight().in_hand]] if table.phase == "pull" else []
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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--restores", type=int, default=200)
    options = parser.parse_args()
    seeds = range(options.seeds)

    for name, levels in (("full", FULL), ("late", LATE)):
        sag = max(
            math.dist(towers.build(levels, s)[0][-1][:3], towers.stand_up(levels, s).poses[-1][:3])
            for s in seeds
        )
        print(f"{name} tower: the top settles by up to {10 * sag:.2f} mm as it is stood up")
        for seconds in (10, 60 * options.minutes):
            drifts = [drift(levels, seed, seconds) for seed in seeds]
            most = max((mm for mm in drifts if mm is not None), default=math.nan)
            print(f"  {seconds:.0f} s: drift up to {most:.3f} mm, {drifts.count(None)} fell")
    for pattern in STANDING + FALLING:
        low, high = (sum(stands(pattern, n, seed) for seed in seeds) for n in (LOW, HIGH))
        print(f"{pattern} of {len(seeds)}: {low} stand at level {LOW}, {high} at level {HIGH}")
    forces = ", ".join(f"k={k} {starting_force(k):.2f}" for k in range(1, 14))
    print(f"starting force over (2k+1)·μ·m·g: {forces}")
    standing, falling, fastest = map(max, zip(*map(storm, seeds), strict=True))
    print(
        f"wild input: overlap up to {10 * standing:.2f} mm standing and {10 * falling:.2f} mm "
        f"falling; a pulled block's top speed {fastest:.1f} cm/s"
    )
    snapshots, seed = [], 0
    while len(snapshots) < options.restores:
        snapshots += list(played_towers(seed))[10::3]
        seed += 1
    stood = sum(map(stands_when_restored, snapshots[: options.restores]))
    print(f"restored in mid-game: {stood} of {options.restores} stand")
    print(f"falls called: {sum(map(really_falls, seeds))} of {len(seeds)} came down")


if __name__ == "__main__":
    main()
