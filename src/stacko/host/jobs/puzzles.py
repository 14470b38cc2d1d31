"""A try at a puzzle, worked out in a worker process. The page keeps the moves so far."""

from stacko import puzzles
from stacko.errors import RefusedError
from stacko.protocol.puzzles import Board, PuzzleAnswer, PuzzleStep, PuzzleView
from stacko.protocol.views import demand_view, numbered_blocks, parsed_move
from stacko.puzzles import Puzzle
from stacko.rules import SLOTS, Game, Move

_SECONDS = 2.0


class _NumberedGame:
    """A game whose blocks keep their numbers, so that the page can move them."""

    def __init__(self, position: str) -> None:
        self.game = Game.parse(position)
        self.solver, self.takes = self.game.to_move, 0
        self._blocks = numbered_blocks(self.game)
        numbers = iter(range(len(self._blocks)))
        self._layout = [
            [next(numbers) if block else None for block in level] for level in self.game.levels
        ]
        self._held: int | None = None

    def block_of(self, take: Move) -> int:
        block = self._layout[take.level - 1][SLOTS.index(take.slot)]
        assert block is not None
        return block

    def play(self, move: Move) -> PuzzleStep:
        before, self.game = self.game, self.game.play(move)
        mine = before.to_move == self.solver
        if move.kind == "take":
            self.takes += mine
            self._held = self.block_of(move)
            self._layout[move.level - 1][SLOTS.index(move.slot)] = None
        elif move.kind == "stack":
            if len(self._layout) < len(self.game.levels):
                self._layout.append([None] * len(SLOTS))
            self._layout[-1][SLOTS.index(move.slot)], self._held = self._held, None
        block = self.game.held or before.held
        shown = str(block) if block else None
        return PuzzleStep(str(move), parsed_move(move), shown, mine, self.board())

    def board(self) -> Board:
        game, demand = self.game, self.game.demand
        takes = [move for move in game.legal_moves if move.kind == "take"]
        return Board(
            position=str(game),
            blocks=self._blocks,
            layout=tuple(map(tuple, self._layout)),
            held=self._held,
            asked=demand_view(demand),
            demand_dropped=game.demand_dropped,
            matches=tuple(map(self.block_of, takes)),
            fatal=tuple(self.block_of(take) for take in takes if not game.is_safe(take)),
            mine=game.to_move == self.solver,
            fallen=game.outcome is not None,
        )


def puzzle_view(puzzle: Puzzle) -> PuzzleView:
    """Cheap enough for the event loop."""
    start = _NumberedGame(puzzle.position)
    first = start.block_of(Move.parse(puzzle.solution[0]))
    return PuzzleView(puzzle.grade, puzzle.themes, puzzle.takes, start.board(), first)


def answer(puzzle: Puzzle, moves: tuple[str, ...], tried: str) -> PuzzleAnswer:
    played = _NumberedGame(puzzle.position)
    for text in moves:
        played.play(Move.parse(text))
    game, move, left = played.game, Move.parse(tried), puzzle.takes - played.takes
    game.check(move)
    if game.to_move != played.solver or game.held or left < (move.kind == "take"):
        raise RefusedError("not_your_turn", "after those moves the solver has nothing to choose")
    verdict = puzzles.judge(game, move, left, _SECONDS)
    steps = tuple(map(played.play, (move, *verdict.line)))
    return PuzzleAnswer(verdict.kind, steps, puzzle.takes - played.takes)
