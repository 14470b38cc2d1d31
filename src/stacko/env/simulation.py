"""The environment's simulated tower, and the careful hand that moves its blocks."""

from stacko.bots.hands import Hand, make_hand, play_move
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
        self._moves: list[Move] = []
        self._table: Table | Snapshot = Table(start, seed=seed)
        self._hand: Hand | None = make_hand("careful", seed)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_table": self.snapshot(), "_hand": None}

    def snapshot(self) -> Snapshot:
        return self._table.snapshot() if isinstance(self._table, Table) else self._table

    def play(self, move: Move) -> Game:
        if not isinstance(self._table, Table) or self._hand is None:
            self._table, self._hand = self._replay()
        self._table.game.check(move)
        _make_move(self._table, self._hand, move)
        self._moves.append(move)
        return self._table.game

    def _replay(self) -> tuple[Table, Hand]:
        table, hand = Table(self._start, seed=self._seed), make_hand("careful", self._seed)
        for move in self._moves:
            if move not in table.game.legal_moves:
                break
            _make_move(table, hand, move)
        # The physics repeats exactly only on the same kind of machine, and pickles travel.
        copied = self.snapshot()
        return (table if table.snapshot() == copied else Table.restore(copied)), hand


def _make_move(table: Table, hand: Hand, move: Move) -> None:
    # With no second choice the hand cannot switch to a looser block.
    play_move(table, hand, [(move, 1.0)])
