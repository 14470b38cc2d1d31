"""One game in progress. Commands go in, time is passed in, and events come out."""

from __future__ import annotations

import math

from stacko.physics.crash import Crash
from stacko.physics.shape import thicknesses
from stacko.physics.world import STEP, catching_panics
from stacko.rules import Game, Move, RulesError
from stacko.table.commands import (
    Command,
    Drag,
    Grip,
    Hold,
    Name,
    RefusedError,
    Release,
    Stack,
    Take,
    Tap,
)
from stacko.table.events import Event
from stacko.table.layout import built_poses, count_blocks, ideal_poses, number_blocks, take_of
from stacko.table.physical import PhysicalPlay
from stacko.table.scene import Scene
from stacko.table.sight import Phase, Pose, Reading, Sight
from stacko.table.snapshot import Nudge, Snapshot
from stacko.table.steady import SteadyPlay


class Table:
    """Use it from one thread at a time. It has no world until something moves."""

    def __init__(self, game: Game, *, seed: int, physics: bool = True) -> None:
        layout, held = number_blocks(game)
        uneven = thicknesses(count_blocks(game), seed)
        poses = built_poses(layout, held, uneven) if physics else ideal_poses(game)
        self._lay(Scene(game, layout, held, poses), seed, physics, None)

    def _lay(self, scene: Scene, seed: int, physics: bool, nudge: Nudge | None) -> None:
        self._scene, self._seed, self.physics = scene, seed, physics
        self._play = PhysicalPlay(scene, seed, nudge) if physics else SteadyPlay(scene)
        self._crash: Crash | None = None
        self._spare_steps = 0.0

    @staticmethod
    def restore(snapshot: Snapshot) -> Table:
        """The table as it stood. A block that was being pulled waits there, like a nudged one."""
        scene = Scene(
            Game.parse(snapshot.position),
            snapshot.layout,
            snapshot.held,
            snapshot.poses,
            snapshot.stacked,
            snapshot.simulated_seconds,
            feels=snapshot.feels,
        )
        table = Table.__new__(Table)
        table._lay(scene, snapshot.seed, snapshot.physics, snapshot.nudge)
        if not snapshot.at_rest:
            if scene.game.outcome:
                scene.phase = "fall"
            else:
                table._play.resume()
        return table

    def snapshot(self) -> Snapshot:
        scene = self._scene
        return Snapshot(
            position=str(scene.game),
            seed=self._seed,
            physics=self.physics,
            layout=scene.layout,
            held=scene.held,
            poses=scene.poses,
            stacked=scene.stacked,
            simulated_seconds=scene.simulated_seconds,
            feels=scene.feels,
            nudge=self._play.nudge,
            at_rest=not self._in_motion(),
        )

    @property
    def game(self) -> Game:
        return self._scene.game

    @property
    def phase(self) -> Phase:
        return self._scene.phase

    @property
    def poses(self) -> tuple[Pose, ...]:
        """By block number."""
        return self._scene.poses

    @property
    def stacked(self) -> int:
        return self._scene.stacked

    @property
    def simulated_seconds(self) -> float:
        return self._scene.simulated_seconds

    @property
    def moving(self) -> bool:
        """Is there anything for `advance` to do?"""
        return bool(self._scene.events) or self._in_motion()

    def sight(self) -> Sight:
        scene = self._scene
        in_hand = None if scene.game.outcome else self._play.in_hand
        spots = scene.top().spots if in_hand is not None and in_hand == scene.held else {}
        return Sight(
            scene.game,
            scene.phase,
            scene.layout,
            scene.poses,
            in_hand,
            scene.reading,
            scene.feels,
            spots,
        )

    def command(self, command: Command) -> None:
        """Accept a command, or raise `RefusedError`. Nothing moves until `advance`."""
        scene = self._scene
        if isinstance(command, Hold) and scene.game.outcome:
            return
        if scene.game.outcome:
            raise RefusedError("game_over", "the tower has fallen and the game is over")
        if isinstance(command, Take if self.physics else (Tap, Grip, Drag, Release)):
            mode = "physics" if self.physics else "steady hands"
            raise RefusedError("wrong_mode", f"that gesture is not used at a table with {mode}")
        if isinstance(command, Grip) and command.block == scene.held:
            return
        try:
            self._check(command)
        except RulesError as error:
            raise RefusedError(error.code, str(error)) from None
        if isinstance(command, Name):
            scene.name(command.colour)
        else:
            self._play.command(command)

    @catching_panics()
    def advance(self, seconds: float) -> list[Event]:
        """Let time pass, and hand out all that has happened since the last call."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"time passes by a finite number of seconds, not {seconds}")
        scene = self._scene
        steps, self._spare_steps = divmod(self._spare_steps + seconds / STEP + 1e-9, 1.0)
        scrape = knock = 0.0
        for _ in range(int(steps)):
            if not self._in_motion():
                break
            self._step()
            scrape, knock = max(scrape, scene.reading.scrape), max(knock, scene.reading.knock)
        self._play.show()
        scene.reading = scene.reading._replace(scrape=scrape * self._in_motion(), knock=knock)
        events, scene.events = scene.events, []
        return events

    def doze(self) -> None:
        """Free the world's memory if nothing is moving. It is built again when needed."""
        if not self._in_motion():
            self._play.doze()

    def _in_motion(self) -> bool:
        phase = self._scene.phase
        return phase == "fall" or (phase != "over" and self._play.moving)

    def _step(self) -> None:
        scene = self._scene
        if scene.phase != "fall":
            self._play.step()
            return
        crash = self._crash = self._crash or Crash(self._play.give_up_world())
        scrape, knock = crash.tick()
        scene.poses, scene.reading = crash.poses, Reading(scrape=scrape, knock=knock)
        scene.simulated_seconds += crash.SIMULATED
        if crash.over:
            self._crash, scene.phase = None, "over"

    def _check(self, command: Command) -> None:
        scene = self._scene
        match command:
            case Tap(block) | Grip(block) | Take(block):
                if not 0 <= block < len(scene.poses):
                    raise RefusedError("no_such_block", "there is no block with that number")
                # With a block in hand the rules refuse every take, for the same reason.
                held = block == scene.held
                scene.game.check(Move("take", 1, "a") if held else take_of(scene.layout, block))
            case Drag(x, z) if not (math.isfinite(x) and math.isfinite(z)):
                raise RefusedError("not_finite", "a drag must aim at a finite place")
            case Stack(slot):
                scene.game.check(Move("stack", slot=slot))
            case Name(colour):
                scene.game.check(Move("name", colour=colour))
