"""The environments' simulated tower, and the hands that move its blocks."""

from stacko.bots.custom.asking import Decision
from stacko.bots.custom.senses import Senses
from stacko.bots.custom.touching import carry_out, senses_at
from stacko.bots.hands import Hand, make_hand
from stacko.rules import Game, Move
from stacko.table import Table
from stacko.table.snapshot import Snapshot


class SimulatedGame:
    """A copy holds the moves so far, and simulates them again when it is first played on.

    A table's live physics cannot be copied, and a snapshot leaves out speeds and contact forces,
    so only this lets a copy go on exactly as the original does.
    """

    def __init__(self, start: Game, seed: int) -> None:
        self._start, self._seed = start, seed
        self._played: list[tuple[Decision, str]] = []
        self._table: Table | Snapshot = Table(start, seed=seed)
        self._hands: dict[str, Hand] = {}

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_table": self.snapshot(), "_hands": {}}

    def snapshot(self) -> Snapshot:
        return self._table.snapshot() if isinstance(self._table, Table) else self._table

    def senses(self) -> Senses:
        return senses_at(self._live().sight())

    def play(self, move: Move) -> Game:
        self._live().game.check(move)
        # With no second choice the hand cannot switch to a looser block.
        return self.follow(Decision([(move, 1.0)]), "careful")

    def follow(self, decision: Decision, hand: str) -> Game:
        table = self._live()
        self._carry_out(table, decision, hand)
        self._played.append((decision, hand))
        return table.game

    def _live(self) -> Table:
        if not isinstance(self._table, Table):
            self._table = self._replay(self._table)
        return self._table

    def _replay(self, copied: Snapshot) -> Table:
        table = Table(self._start, seed=self._seed)
        for decision, hand in self._played:
            if any(move not in table.game.legal_moves for move, _ in decision.choices):
                break
            self._carry_out(table, decision, hand)
        # The physics repeats exactly only on the same kind of machine, and pickles travel.
        return table if table.snapshot() == copied else Table.restore(copied)

    def _carry_out(self, table: Table, decision: Decision, hand: str) -> None:
        if hand not in self._hands:
            self._hands[hand] = make_hand(hand, self._seed)
        carry_out(table, self._hands[hand], decision)
