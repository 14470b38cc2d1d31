"""Scripted players for the trials. Each sends a person's commands, and knows no thickness."""

import math
from random import Random

from stacko import geometry
from stacko.bots.hands.headless import TICK
from stacko.host.jobs.moves import choices
from stacko.protocol.commands import Drag, Grip, Name, Release, Stack, Tap
from stacko.protocol.observation import TIGHT_FROM
from stacko.table.lean import lean_of
from stacko.trials.guide import next_gesture
from testkit.trials.planning import COSTS, block_at, plan, sound_takes

REACTION = 0.3
"""Seconds from a warning to letting go."""


class Careless:
    """Picks any match that its level can spare, tests nothing, and yanks."""

    thinks, speeds, waver = (0.5, 1.0), (25.0, 60.0), 0.5
    """In seconds, in cm/s, and in cm to each side."""

    def __init__(self, trial, table, judge, seed):
        self.trial, self.table, self.judge, self.chance = trial, table, judge, Random(seed)
        self.dragged = set()

    @property
    def sight(self):
        return self.table.sight()

    @property
    def felt(self):
        """By take. A block that has dragged the tower along is known to be tight."""
        sight = self.sight
        takes = (move for move in sight.game.legal_moves if move.kind == "take")
        dragged = {take: "tight" for take in takes if block_at(sight, take) in self.dragged}
        return {**sight.remembered, **dragged}

    def commands(self):
        """One for each tick of the player's own turns, or None."""
        while True:
            yield from self.wait(self.chance.uniform(*self.thinks))
            game = self.table.game
            if game.demand.naming:
                yield Name(self.choose().colour)
            elif game.held:
                yield from self.until(lambda: self.table.phase == "place")
                yield Stack(self.choose().slot)
                yield from self.until(lambda: not self.table.game.held)
            else:
                yield from self.search() if self.trial.view.goal.kind == "find" else self.take()

    def choose(self):
        game = self.table.game
        return self.chance.choice(game.safe_moves or game.legal_moves)

    def search(self):
        yield from self.tap(block_at(self.sight, self.chance.choice(self.table.game.legal_moves)))

    def take(self):
        yield from self.pull(block_at(self.sight, self.choose()))

    def way(self, block):
        return self.chance.choice((-1, 1))

    def tap(self, block, way=None):
        yield Tap(block, way or self.way(block))
        yield from self.until(lambda: self.table.phase not in ("tap", "return"))

    def pull(self, block, way=None, *, heeding=False, reach=15.0, creep=0.0):
        """With an uneven pace and a wavering line. A `heeding` hand lets go at the warning.

        For the first `creep` seconds it goes slowly, and lets go of a block that feels tight.
        """
        way = way or self.way(block)
        yield Grip(block)
        yield from self.until(lambda: self.table.phase != "return")
        start, chance = self.sight.poses[block], self.chance
        sign = way if sum(geometry.heading(start)) > 0 else -way
        speed, hertz, phase = chance.uniform(*self.speeds), chance.uniform(0.6, 2), chance.random()
        out = seconds = 0.0
        let_go = math.inf
        while self.table.phase == "pull" and seconds < let_go:
            pace = (speed / 4 if seconds < creep else speed) * chance.uniform(0.5, 1.5)
            seconds, out = seconds + TICK, out + pace * TICK
            across = self.waver * min(1, out) * math.sin(math.tau * (hertz * seconds + phase))
            x, _, z, *_ = geometry.shifted(start, sign * min(out, reach), across)
            yield Drag(x, z)
            reading = self.sight.reading
            tight = seconds < creep and reading.resistance > TIGHT_FROM
            if heeding and (reading.warning or tight):
                let_go = min(let_go, seconds + REACTION)
        if self.table.phase == "pull":
            yield Release()
        yield from self.until(lambda: self.table.phase != "return")

    def wait(self, seconds):
        yield from [None] * round(seconds / TICK)

    def until(self, done):
        while not done():
            yield None


class Newcomer(Careless):
    """Tests and pulls slowly, and goes for gold that it can take, but plans nothing."""

    thinks, speeds, waver = (1.0, 2.5), (3.5, 6.5), 0.25

    def ranked(self):
        """The takes, best first."""
        sight, view, felt = self.sight, self.trial.view, self.felt
        takes = list(sight.game.safe_moves or sight.game.legal_moves)
        self.chance.shuffle(takes)

        def harm(take):
            block = block_at(sight, take)
            return block in view.sleepers, block not in view.gold, COSTS[felt.get(take)]

        return sorted(takes, key=harm)

    def may_test(self):
        return True

    def search(self):
        game, tapped = self.table.game, self.judge.attempt.tapped
        takes = sorted(game.legal_moves, key=lambda take: (*self.doubt(take), self.chance.random()))
        blocks = [block_at(self.sight, take) for take in takes]
        yield from self.tap(next((b for b in blocks if b not in tapped), blocks[0]))

    def doubt(self, take):
        return ()

    def take(self):
        take = self.ranked()[0]
        block, feel = block_at(self.sight, take), self.felt.get(take)
        if feel is None and self.may_test():
            yield from self.tap(block)
        elif feel == "tight":
            yield from self.tap_out(block)
        else:
            game = self.table.game
            yield from self.pull(block, heeding=game.is_safe(take), creep=0.0 if feel else 0.8)
            if self.table.game == game:
                self.dragged.add(block)

    def tap_out(self, block):
        game, way = self.table.game, self.way(block)
        while self.table.game == game:
            yield from self.tap(block, way)
            yield from self.wait(self.chance.uniform(0.1, 0.35))


class Careful(Newcomer):
    """The same unsteady hand, with a plan. In a lesson it copies the ghost hand."""

    def planned(self):
        sight, game = self.sight, self.table.game
        if game.players == 1:
            moves = plan(self.trial.view, sight, self.judge.attempt, self.felt, self.chance)
            return list(moves[:1]) if moves else []
        weighed = choices("expert", 0, game)
        return [move for move, worth in weighed if worth == weighed[0][1]]

    def choose(self):
        return next(iter(self.planned()), None) or super().choose()

    def ranked(self):
        felt = self.felt
        best = sorted(self.planned(), key=lambda take: COSTS[felt.get(take)])
        return best or super().ranked()

    def may_test(self):
        view = self.trial.view
        most = [limit.most for limit in (*view.limits, *view.stars) if limit.measure == "taps"]
        return len(self.judge.attempt.tapped) < min(most, default=math.inf)

    def doubt(self, take):
        """What is felt of one block tells of the others on its level."""
        sight = self.sight
        felt = {m.slot: feel for m, feel in sight.remembered.items() if m.level == take.level}
        if take not in sound_takes(self.trial.view, sight):
            return (4,)
        if take.slot == "b":
            return (3 if "loose" in felt.values() else 0 if felt else 1,)
        alone = None in sight.layout[take.level - 1]
        return (0 if alone or felt.get("b") == "tight" else 3 if "b" in felt else 2,)

    def way(self, block):
        """Against the lean, so that a block which drags the tower straightens it."""
        sight = self.sight
        x, z = geometry.heading(sight.poses[block])
        leaning = lean_of(sight.layout, sight.poses)[abs(x) < abs(z)]
        return super().way(block) if abs(leaning) < 0.1 else -1 if leaning > 0 else 1

    def search(self):
        yield from self.copy() if self.trial.guide else super().search()

    def take(self):
        yield from self.copy() if self.trial.guide else super().take()

    def copy(self):
        shown = next_gesture(self.trial, self.judge.attempt, self.sight)
        if shown is None:
            yield from super().take()
        elif shown.kind == "tap":
            yield from self.tap(shown.block)
        elif shown.kind == "try":
            yield from self.pull(shown.block, heeding=True, reach=1.5)
        else:
            yield from self.pull(shown.block)


PLAYERS = {"careful": Careful, "newcomer": Newcomer, "careless": Careless}
