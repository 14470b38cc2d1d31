"""One game in progress. Commands go in, time is passed in, and events come out."""

from __future__ import annotations

import math
from collections.abc import Collection

from stacko.errors import RefusedError
from stacko.geometry import Pose, thicknesses
from stacko.physics.crash import Crash
from stacko.physics.world import STEP, catching_panics
from stacko.protocol.commands import Command, Drag, Grip, Hold, Name, Release, Stack, Take, Tap
from stacko.protocol.events import Event
from stacko.protocol.observation import Phase, Reading, Sight
from stacko.rules import Game, Move, RulesError, SetupError
from stacko.rules.errors import quote
from stacko.table.conditions import PLAIN, Conditions
from stacko.table.layout import Build, built_poses, ideal_poses, number_blocks, take_of
from stacko.table.modes.physical.play import PhysicalPlay
from stacko.table.modes.steady import SteadyPlay
from stacko.table.snapshot import Nudge, Snapshot
from stacko.table.state import TableState


class Table:
    """Use it from one thread at a time. It has no world until something moves."""

    def __init__(
        self,
        game: Game,
        *,
        seed: int,
        physics: bool = True,
        gentle: Collection[int] = (),
        build: Build | None = None,
        conditions: Conditions = PLAIN,
    ) -> None:
        """The seats in `gentle` get help with their pulls, as small children need."""
        for seat in gentle:
            if seat not in range(game.players):
                raise SetupError("bad_players", f"there is no seat {quote(seat)} to be gentle")
        layout, held = number_blocks(game)
        uneven = thicknesses(len(game.blocks), seed)
        poses = built_poses(layout, held, uneven) if physics else ideal_poses(game)
        state = TableState(game, layout, held, poses, gentle=tuple(sorted(set(gentle))))
        state.conditions = conditions
        if build:
            state.poses, state.thicknesses = build.poses(layout), build.thicknesses
        self._lay(state, seed, physics, None)

    def _lay(self, state: TableState, seed: int, physics: bool, nudge: Nudge | None) -> None:
        self._state, self._seed, self.physics = state, seed, physics
        self._play = PhysicalPlay(state, seed, nudge) if physics else SteadyPlay(state)
        self._crash: Crash | None = None
        self._spare_steps = 0.0
        self.gave_way = False
        """The tower only sagged when it fell, and was tipped over."""

    @staticmethod
    def restore(snapshot: Snapshot, conditions: Conditions = PLAIN) -> Table:
        """The table as it stood. A block that was being pulled waits there, like a nudged one."""
        state = TableState(
            Game.parse(snapshot.position),
            snapshot.layout,
            snapshot.held,
            snapshot.poses,
            snapshot.stacked,
            snapshot.simulated_seconds,
            snapshot.gentle,
            feels=snapshot.feels,
            thicknesses=snapshot.thicknesses,
            conditions=conditions,
        )
        table = Table.__new__(Table)
        table._lay(state, snapshot.seed, snapshot.physics, snapshot.nudge)
        if not snapshot.at_rest:
            if state.game.outcome:
                state.enter("fall")
            else:
                table._play.resume()
        return table

    def snapshot(self) -> Snapshot:
        state = self._state
        return Snapshot(
            position=str(state.game),
            seed=self._seed,
            physics=self.physics,
            layout=state.layout,
            held=state.held,
            poses=state.poses,
            stacked=state.stacked,
            simulated_seconds=state.simulated_seconds,
            feels=state.feels,
            nudge=self._play.nudge,
            at_rest=not self._in_motion(),
            gentle=state.gentle,
            thicknesses=state.thicknesses,
        )

    @property
    def game(self) -> Game:
        return self._state.game

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def poses(self) -> tuple[Pose, ...]:
        """By block number."""
        return self._state.poses

    @property
    def stacked(self) -> int:
        return self._state.stacked

    @property
    def simulated_seconds(self) -> float:
        return self._state.simulated_seconds

    @property
    def moving(self) -> bool:
        """Is there anything for `advance` to do?"""
        return bool(self._state.events) or self._in_motion()

    def sight(self) -> Sight:
        state = self._state
        in_hand = None if state.game.outcome else self._play.in_hand
        spots = state.spots() if in_hand is not None and in_hand == state.held else {}
        return Sight(
            state.game,
            state.phase,
            state.layout,
            state.poses,
            in_hand,
            state.reading,
            state.feels,
            spots,
            state.stopped,
            state.remembered,
            state.game.to_move in state.gentle,
            state.conditions.material.weights,
            state.tilt,
        )

    def command(self, command: Command) -> None:
        """Accept a command, or raise `RefusedError`. Nothing moves until `advance`."""
        state = self._state
        if isinstance(command, Hold) and state.game.outcome:
            return
        if state.game.outcome:
            raise RefusedError("game_over", "the tower has fallen and the game is over")
        if isinstance(command, Take if self.physics else (Tap, Grip, Drag, Release)):
            mode = "physics" if self.physics else "steady hands"
            raise RefusedError("wrong_mode", f"that gesture is not used at a table with {mode}")
        if isinstance(command, Grip) and command.block == state.held:
            return
        try:
            self._check(command)
        except RulesError as error:
            raise RefusedError(error.code, str(error)) from None
        if isinstance(command, Name):
            state.name(command.colour)
        else:
            self._play.command(command)

    def tilt(self, slope: float) -> None:
        """The tower feels it only while a block in it is handled, so it never falls untouched."""
        self._state.tilt = slope

    def time_out(self) -> None:
        """The mover loses, and the tower is blown over."""
        self._state.topple(out_of_time=True)

    @catching_panics
    def advance(self, seconds: float) -> list[Event]:
        """Let time pass, and hand out all that has happened since the last call."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"time passes by a finite number of seconds, not {seconds}")
        state = self._state
        steps, self._spare_steps = divmod(self._spare_steps + seconds / STEP + 1e-9, 1.0)
        scrape = knock = 0.0
        for _ in range(int(steps)):
            if not self._in_motion():
                break
            self._step()
            scrape, knock = max(scrape, state.reading.scrape), max(knock, state.reading.knock)
        self._play.show()
        state.reading = Reading(*state.reading[:3], scrape * self._in_motion(), knock)
        events, state.events = state.events, []
        return events

    def doze(self) -> None:
        """Free the world's memory if nothing is moving. It is built again when needed."""
        if not self._in_motion():
            self._play.doze()

    def _in_motion(self) -> bool:
        phase = self._state.phase
        return phase == "fall" or (phase != "over" and self._play.moving)

    def _step(self) -> None:
        state = self._state
        if state.phase != "fall":
            self._play.step()
            return
        crash = self._crash = self._crash or Crash(*self._play.give_up_world())
        scrape, knock = crash.tick()
        state.poses, state.reading = crash.poses, Reading(scrape=scrape, knock=knock)
        state.simulated_seconds += crash.SIMULATED
        self.gave_way = self.physics and crash.tips > 0
        if crash.over:
            state.enter("over")
            self._crash = None

    def _check(self, command: Command) -> None:
        state = self._state
        match command:
            case Tap(block) | Grip(block) | Take(block):
                if not 0 <= block < len(state.poses):
                    raise RefusedError("no_such_block", "there is no block with that number")
                # With a block in hand the rules refuse every take, for the same reason.
                held = block == state.held
                take = Move("take", 1, "a") if held else take_of(state.layout, block)
                state.game.check(take)
                gentle = state.game.to_move in state.gentle
                if gentle and not state.game.is_safe(take) and state.game.safe_moves:
                    raise RefusedError("holds_the_tower", "a gentle seat must take a safe block")
            case Drag(x, z) if not (math.isfinite(x) and math.isfinite(z)):
                raise RefusedError("not_finite", "a drag must aim at a finite place")
            case Stack(slot):
                state.game.check(Move("stack", slot=slot))
            case Name(colour):
                state.game.check(Move("name", colour=colour))
