"""Simulated seconds for each CPU second, side by side with MuJoCo (extra `bench`).

    python -m benchmarks.physics_speed

Both engines get the same towers, gentle start, gravity, sway damping and drift limits. Each is
also given identical blocks and a grid of settings. The cheapest that holds the towers counts.
"""

import math
import platform
import tracemalloc
from itertools import product
from statistics import median
from time import process_time

import mujoco

from stacko import Game, geometry
from stacko.bots.hands import make_hand
from stacko.physics import world
from stacko.table import Table
from testkit.physics import towers
from testkit.physics.towers import FULL, LATE

LIMITS = ((FULL, 0.1), (LATE, 0.5))
"""Each tower, and its greatest drift in mm over SECONDS."""
SECONDS = 10
STAND_UP = 1.5
SEEDS = range(5)


class Rapier:
    GRID = tuple(
        world.STANDING._replace(substeps=substeps, passes=passes, contact_hertz=8.0 * substeps)
        for substeps, passes in product((4, 5, 6, 8), (1, 2))
    )

    def __init__(self, poses, thicknesses, settings):
        self._world, self._rate = world.World(poses, thicknesses), settings.rate
        self._world.tune(settings)
        self._world.stand_up()
        self.poses = self._world.poses

    def advance(self, seconds):
        for _ in range(round(seconds * self._rate)):
            self._world.step()


class MuJoCo:
    """Newton's method throughout: CG and PGS were slower and drifted more."""

    GRID = tuple(
        product(
            (90, 120, 180, 240, 360),
            (2, 3, 100),
            ("0.9 0.95 0.001", "0.99 0.99 0.001"),
            ("pyramidal", "elliptic"),
        )
    )

    def __init__(self, poses, thicknesses, settings):
        self._rate, iterations, impedance, cone = settings
        bodies = "".join(
            f'<body pos="{x / 100} {y / 100} {z / 100}" quat="{w} {i} {j} {k}"><freejoint/>'
            f'<geom type="box" mass="0.02" size="{geometry.LENGTH / 200} {thickness / 200} '
            f'{geometry.WIDTH / 200}"/></body>'
            for (x, y, z, i, j, k, w), thickness in zip(poses, thicknesses, strict=True)
        )
        self._model = mujoco.MjModel.from_xml_string(f"""
            <mujoco>
              <size memory="64M"/>
              <option gravity="0 {-world.GRAVITY / 100} 0" timestep="{1 / self._rate}"
                      iterations="{iterations}" tolerance="1e-5" cone="{cone}"
                      impratio="{10 if cone == "elliptic" else 1}">
                <flag eulerdamp="disable" autoreset="disable"/>
              </option>
              <default>
                <geom friction="{world.FRICTION}" solref="{2 / self._rate} 1" solimp="{impedance}"/>
              </default>
              <worldbody>
                <geom type="plane" size="1 1 1" zaxis="0 1 0" friction="{world.TABLE_FRICTION}"/>
                {bodies}
              </worldbody>
            </mujoco>""")
        self._model.dof_damping.reshape(-1, 6)[:, :3] = 0.02 * world.SWAY_DAMPING
        self._data = mujoco.MjData(self._model)
        for step in range(1, world.LOADING_STEPS + 1):
            part = geometry.ease(step, 0, world.LOADING_STEPS)
            self._model.opt.gravity[1] = -world.GRAVITY / 100 * part
            self.advance(world.STEP)

    def advance(self, seconds):
        mujoco.mj_step(self._model, self._data, round(seconds * self._rate))

    def poses(self):
        rows = self._data.qpos.reshape(-1, 7).tolist()
        return [(100 * x, 100 * y, 100 * z, i, j, k, w) for x, y, z, w, i, j, k in rows]


def speed_within(engine, settings, levels, limit, seed):
    """The speed on an untouched tower, or 0 if it sags by 2 mm or drifts past the limit."""
    built, thicknesses = towers.build(levels, seed)
    tower = engine(built, thicknesses, settings)
    tower.advance(STAND_UP)
    start, cpu = tower.poses(), 0.0
    if not all(math.dist(a[:3], b[:3]) < 0.2 for a, b in zip(built, start, strict=True)):
        return 0.0
    for _ in range(2 * SECONDS):
        began = process_time()
        tower.advance(0.5)
        cpu += process_time() - began
        if not all(10 * moved < limit for moved in map(geometry.stray, start, tower.poses())):
            return 0.0
    return SECONDS / cpu


def speed(engine, settings, seeds):
    """The median speed on the full tower, or 0 unless both towers hold with every seed."""
    speeds = []
    for seed, (levels, limit) in product(seeds, LIMITS):
        speeds.append(speed_within(engine, settings, levels, limit, seed))
        if not speeds[-1]:
            return 0.0
    return median(speeds[::2])


def report_cheapest(engine, blocks, seeds):
    best, settings = max((speed(engine, settings, seeds), settings) for settings in engine.GRID)
    found = f"{best:.1f}× with {tuple(settings)}" if best else "no setting holds the towers"
    print(f"{engine.__name__}, cheapest for {blocks} blocks: {found}", flush=True)


def whole_games(games):
    began = process_time()
    tables = [towers.random_game(make_hand("careful", seed), seed) for seed in range(games)]
    return sum(table.simulated_seconds for table in tables) / (process_time() - began)


def idle_tables(count):
    """The kB that a new table takes, and the seconds that all of them simulate in a minute."""
    tracemalloc.start()
    tables = [Table(Game.new(2, seed), seed=seed) for seed in range(count)]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    for table in tables:
        table.advance(60)
    return size / count / 1000, sum(table.simulated_seconds for table in tables)


def main():
    mujoco.set_mju_user_warning(lambda message: None)
    print(f"{platform.machine()}, Python {platform.python_version()}, MuJoCo {mujoco.__version__}")
    print(f"Stacko, full tower of uneven blocks: {speed(Rapier, world.STANDING, range(20)):.1f}×")
    print(f"Stacko, 10 whole games with the careful hand: {whole_games(10):.1f}×")
    size, simulated = idle_tables(1000)
    print(f"1,000 idle tables: {size:.0f} kB each, {simulated:.0f} s simulated in a minute")
    for engine in (Rapier, MuJoCo):
        report_cheapest(engine, "uneven", SEEDS)
        report_cheapest(engine, "identical", [None])


if __name__ == "__main__":
    main()
