"""`stacko play`: the steady-hands game in a terminal."""

import os
from random import Random
from typing import Annotated

import typer

from stacko import bots
from stacko.bots import Bot
from stacko.cli.common import Blocks, HouseRules
from stacko.rules import COLOUR_NAMES, SLOTS, Block, Game, Move, RulesError, SetupError
from stacko.rules.diagram import diagram, in_words, move_due
from stacko.rules.errors import quote
from stacko.rules.sets import block_set

_HELP = """\
Type 4a to take level 4, slot a. Then a, b or c stacks it, and after a Wild you name a colour.
A block is its colour (R Y G B) and face (1 to 4, Draw two, Reverse, Skip), or W for Wild.
Blocks in [brackets] may be taken. A level stands on its centre block, or on both side blocks.
You can also type hint, position, help or quit."""

_PAINTS = {
    "R": ("bright_white", "red"),
    "Y": ("black", "bright_yellow"),
    "G": ("black", "green"),
    "B": ("bright_white", "blue"),
    None: ("bright_white", "magenta"),
}
_SHORTHAND = {slot: f"^{slot}" for slot in SLOTS}
_COLOUR_WORDS = {
    word: f"={colour}" for colour, name in COLOUR_NAMES.items() for word in (name, name[0])
}
_BOTS = ("random", "greedy", "expert")
"""Any other name is a person's. The terminal has no physics for `veteran` to play."""


def play(
    players: Annotated[
        str,
        typer.Option(help="The seats, with commas. random, greedy and expert are bots."),
    ] = "Player,greedy",
    seed: Annotated[int | None, typer.Option(help="The same seed builds the same tower.")] = None,
    house_rules: HouseRules = "",
    position: Annotated[str | None, typer.Option(help="Carry on from this position.")] = None,
    seconds: Annotated[float, typer.Option(help="How long expert and hints think.")] = 1.0,
    blocks: Blocks = None,
) -> None:
    """Play with steady hands in the terminal, against people or bots."""
    names = [name.strip() for name in players.split(",")]
    chance = Random(seed)
    game = _start(names, seed, house_rules.replace(",", " ").split(), position, blocks)
    bots.check_seconds(seconds)
    seats = [
        bots.make(name, chance.getrandbits(32), seconds) if name in _BOTS else None
        for name in names
    ]
    _play(game, _told_apart(names), seats, seconds)


def _start(
    names: list[str], seed: int | None, house_rules: list[str], text: str | None, blocks: str | None
) -> Game:
    if not all(name and name.isprintable() for name in names):
        raise SetupError("bad_name", "every player needs a name, with no control characters")
    if text is None:
        chosen = None if blocks is None else block_set(blocks)
        return Game.new(len(names), seed, house_rules=house_rules, blocks=chosen)
    if blocks is not None:
        raise SetupError("bad_block_set", "a position has its own blocks, so leave out --blocks")
    if house_rules:
        raise SetupError("bad_house_rule", "write house rules at the end of the position")
    game = Game.parse(text)
    if game.players != len(names):
        raise SetupError(
            "bad_players",
            f"the position has {game.players} players, and --players names {len(names)}",
        )
    return game


def _told_apart(names: list[str]) -> list[str]:
    return [
        f"{name} {names[: seat + 1].count(name)}" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]


def _play(game: Game, names: list[str], seats: list[Bot | None], seconds: float) -> None:
    if None in seats:
        typer.echo(_HELP)
    while not game.outcome:
        name, bot = names[game.to_move], seats[game.to_move]
        move = bot.choose(game) if bot else _ask(game, name, seconds)
        if move is None:
            typer.echo(f"\nTo carry on, give --position '{game}'")
            return
        typer.echo(f"{name}: {move} ({in_words(game, move)})")
        before, game = game, game.play(move)
        if effect := _effect(before, game, names):
            typer.echo(f"  {effect}")
    _show(game)
    typer.echo(f"The tower falls! {names[game.outcome.loser]} loses.")
    if game.outcome.winner is not None:
        typer.echo(f"{names[game.outcome.winner]} wins.")


def _ask(game: Game, name: str, seconds: float) -> Move | None:
    """A person's legal move, or None if they leave."""
    question = _question(game)
    while True:
        try:
            typed = input(f"{name}, {question}: ").strip().lower()
        except (EOFError, KeyboardInterrupt):
            return None
        if typed in ("quit", "q", "exit"):
            return None
        if typed in ("help", "?", ""):
            typer.echo(_HELP)
        elif typed == "position":
            typer.echo(str(game))
        elif typed == "hint":
            best = bots.hint(game, None, seconds)
            typer.echo(f"Try {best} ({in_words(game, best)}).")
        else:
            try:
                move = Move.parse((_SHORTHAND if game.held else _COLOUR_WORDS).get(typed, typed))
                game.check(move)
            except RulesError as error:
                typer.echo(f"Not that: {_reason(error, game, typed)}.")
            else:
                return move


def _reason(error: RulesError, game: Game, typed: str) -> str:
    if error.code == "bad_move" and (game.held or game.demand.naming):
        return f"{quote(typed)} is not {'a slot' if game.held else 'one of the four colours'}"
    return str(error)


def _question(game: Game) -> str:
    """Show what the player needs to see, and return what they are asked."""
    if game.held:
        *others, last = (move.slot for move in game.legal_moves)
        slots = f"{', '.join(others)} or {last}" if others else last
        return f"{move_due(game)} in slot {slots}"
    _show(game)
    if game.demand.naming:
        return "name red, yellow, green or blue"
    if game.demand_dropped:
        typer.echo(f"The demand for {game.demand.name} cannot be met, so it is dropped.")
    if not game.safe_moves:
        typer.echo("Trapped: every block that may be taken brings the tower down.")
    return move_due(game)


def _effect(before: Game, after: Game, names: list[str]) -> str | None:
    """What an action block that has just been stacked does."""
    if before.held is None or after.players == 1:
        return None
    turned, coming = before.clockwise != after.clockwise, names[after.to_move]
    if turned:
        return f"Play changes direction, and {coming} is next."
    if before.held.face == "S":
        missing = (before.to_move + (1 if before.clockwise else -1)) % before.players
        return f"{names[missing]} misses a turn."
    return f"{coming} must take two blocks." if after.demand.owed == 2 else None


def _show(game: Game) -> None:
    typer.echo(f"\n{diagram(game) if os.environ.get('NO_COLOR') else diagram(game, _paint)}\n")


def _paint(block: Block, text: str) -> str:
    ink, paint = _PAINTS[block.colour]
    return typer.style(text, fg=ink, bg=paint)
