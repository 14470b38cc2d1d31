"""A bot at a table with physics: what it senses there, and the tests that it asks for."""

from contextlib import suppress

from stacko.bots.bot import Feels
from stacko.bots.custom.asking import Decision
from stacko.bots.custom.senses import Senses, all_loose
from stacko.bots.hands import CarefulHand, Choices, Hand, play_move
from stacko.bots.hands.hand import Routine
from stacko.bots.hands.headless import LONGEST_MOVE, TICK
from stacko.errors import RefusedError
from stacko.protocol.observation import Sight
from stacko.table import Table
from stacko.table.layout import take_of
from stacko.table.lean import lean_of, overhangs


class ProbingHand(CarefulHand):
    """Tests its first choice, and takes nothing."""

    def _take(self, choices: Choices) -> Routine[None]:
        block = self._block(choices[0][0])
        yield from self._test(block, self._way_out(block))


def senses_at(sight: Sight) -> Senses:
    layout, poses = sight.layout, sight.poses
    return Senses(felt_at(sight), lean_of(layout, poses), tuple(overhangs(layout, poses)))


def felt_at(sight: Sight) -> Feels:
    # A client that has just reconnected remembers nothing, but is told of this take's tests.
    now = {take_of(sight.layout, block): feel for block, feel in sight.feels.items()}
    return {**now, **sight.remembered, **(all_loose(sight.game) if sight.gentle else {})}


def carry_out(table: Table, hand: Hand, decision: Decision) -> None:
    """Make the move with this hand, or make the test."""
    if not decision.test:
        play_move(table, hand, decision.choices)
        return
    game, hand = table.game, ProbingHand(table.stacked)
    hand.begin(decision.choices)
    for _ in range(round(LONGEST_MOVE / TICK)):
        if command := hand.act(table.sight(), TICK):
            with suppress(RefusedError):
                table.command(command)
        table.advance(TICK)
        if table.game != game or decision.move in felt_at(table.sight()):
            return
    raise RuntimeError(f"the hand felt nothing in {LONGEST_MOVE:.0f} s at {game}")
