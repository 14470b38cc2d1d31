"""Party games with a twist, played by bots on the real host in virtual time."""

import asyncio
from typing import NamedTuple

from stacko import Game, geometry
from stacko.host.formats import TWISTS, scoring_of
from stacko.physics.simulation import Simulation
from stacko.physics.watch import allowances, has_fallen
from stacko.physics.world import STEP
from stacko.protocol.requests import Settings
from stacko.rules import Demand
from testkit.host.memory_host import MemoryGuest, MemoryHost
from testkit.host.virtual_time import VirtualLoop
from testkit.physics.endings import looks_fallen

PARTY = Settings(house_rules=("mercy",), games=3)
TURN = 30
"""Seconds."""


class Played(NamedTuple):
    opening: str
    moves: list
    """Without the fall."""
    towers: list
    """Snapshots, at the start of each take but the first."""
    marked: tuple
    loser: int
    stacked: int
    seconds: float
    wrong_blame: str | None


class _Screen(MemoryGuest):
    """Notes who has last had a block in hand. Reading every pose would double a game's cost."""

    handled_by = None

    def _frame(self, data):
        super()._frame(data if not self.head or data[0] >= 8 else data[:11])
        if self.head["in_hand"] is not None:
            self.handled_by = self.game["to_move"]


def play(twist, seed, seats):
    """`seats` has the options of each bot."""
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(_play(twist, seed, seats))


async def _play(twist, seed, seats):
    host, changes = MemoryHost(), []
    save = host.store.save

    async def noted(change):
        changes.append(change)
        await save(change)

    host.store.save = noted
    blocks = scoring_of(PARTY).blocks(PARTY, len(seats))
    options = {"house_rules": ["mercy"], "blocks": blocks, "twists": [twist] if twist else []}
    code = await host.table(seats=seats, seed=seed, start=True, **options)
    screen, began = await _Screen(host, code).join(screen=True), host.clock.now()
    await screen.until(lambda: screen.phase == "over", seconds=10_000)
    (opening, steps, _), game = await host.store.game(code, 1), screen.game
    await host.aclose()
    towers = [each.tower for each in changes if each.steps and each.tower.held is None]
    towers = [each for each in towers if not Game.parse(each.position).outcome]
    played = Played(
        opening.position,
        [step.move for step in steps[:-1]],
        towers,
        opening.marked,
        game["loser"],
        game["stacked"],
        host.clock.now() - began,
        None,
    )
    return played._replace(wrong_blame=_wrong_blame(twist, played, screen, changes))


def _wrong_blame(twist, played, screen, changes):
    fall = next(each for each in changes if each.steps and each.steps[-1][1].ends_the_game)
    if screen.game["out_of_time"]:
        return "the fuse had time left" if fall.room.round.fuse > 0.1 else None
    if screen.handled_by != played.loser:
        return "the loser had touched nothing"
    if played.towers and not stands(twist, played.marked, played.towers[-1], 5):
        return "the tower would have fallen anyway"
    before = list((played.towers[-1] if played.towers else fall.tower).poses)
    if (held := fall.tower.held) is not None:
        before[held] = fall.tower.poses[held]
    return None if looks_fallen(before, changes[-1].tower.poses, None) else "nothing fell"


def stands(name, marked, tower, seconds=TURN, tilting=False):
    """A table steps no untouched tower, and tilts none. Here both can be forced on it."""
    twist, thicknesses = TWISTS[name], geometry.thicknesses(len(tower.poses), tower.seed)
    simulation = Simulation(tower.poses, thicknesses, twist.material(marked))
    simulation.warm_up()
    levels = enumerate(tower.layout)
    floors = {b: n * geometry.HEIGHT for n, level in levels for b in level if b is not None}
    for block, allowance in allowances(tower.poses, floors).items():
        floors[block] -= allowance
    for step in range(round(seconds / STEP)):
        simulation.tilt_towards(twist.tilt(step * STEP) * tilting)
        if simulation.step() and has_fallen(simulation.poses, floors):
            return False
    return True


def takes(game, moves):
    """By seat. A pull that fells the tower counts, whether or not its block came out."""
    counts = [0] * game.players
    for move in moves:
        if move[0].isdigit():
            counts[game.to_move] += 1
            # Whatever a die asked for, the block was a match.
            game = game if game.demand.owed else game.with_turn(demand=Demand())
        game = game.play(move, judged=False)
    counts[game.to_move] += not (game.held or game.outcome or game.demand.naming)
    return counts
