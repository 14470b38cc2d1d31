"""Which ideas a solution depends on."""

from collections.abc import Sequence

from stacko.puzzles.puzzle import THEMES, steps
from stacko.puzzles.traps import TrapSearch
from stacko.rules import Block, Game, Move
from stacko.rules.blocks import DRAW_TWO, REVERSE, SKIP

_ACTIONS = {SKIP: "skip", DRAW_TWO: "draw-two"}
_LONG_RUN = 3


def themes(search: TrapSearch, start: Game, solution: Sequence[Move]) -> tuple[str, ...]:
    """The most advanced first."""
    player = start.to_move
    played = list(steps(start, solution))
    own = [(game, move) for game, move in played if game.to_move == player]
    left = sum(move.kind == "take" for _, move in own)
    found = {"dry"} if _runs_dry(played, player) else set()
    for game, move in own:
        if move.kind == "take":
            left -= 1
            action = _ACTIONS.get(game.block_at(move).face)
            if action and not search.traps(_without_effect(game.play(move)), player, left):
                found.add(action)
        elif move.kind == "name":
            right = [search.traps(game.play(name), player, left) for name in game.legal_moves]
            if sum(right) == 1:
                found.add("wild")
    return tuple(theme for theme in reversed(THEMES) if theme in found) or ("count",)


def _without_effect(game: Game) -> Game:
    """The same game with a Reverse in hand, which between two players only asks for its colour."""
    assert game.held
    fields = str(game).split()
    fields[5] = str(Block(game.held.colour, REVERSE))
    return Game.parse(" ".join(fields))


def _runs_dry(played: list[tuple[Game, Move]], player: int) -> bool:
    """The player keeps to one colour until the opponent is asked for it and none is safe."""
    last, move = played[-1]
    colour = last.play(move).demand.colour
    takes = [(g.to_move, g.block_at(m).colour == colour) for g, m in played if m.kind == "take"]
    own = [same for seat, same in takes if seat == player]
    return len(own) > 1 and all(own) and sum(same for _, same in takes) >= _LONG_RUN
