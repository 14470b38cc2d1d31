"""Play at a table with nobody watching, as fast as the simulation runs."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from stacko.bots.hands.hand import Choices, Hand
from stacko.errors import RefusedError
from stacko.protocol.events import Event, Felt
from stacko.rules import Game, SetupError
from stacko.table import Table

Chooser = Callable[[Game], Choices]

TICK = 1 / 30
LONGEST_MOVE = 300.0
"""Seconds at the table after which a hand is taken to be stuck."""


def play_move(table: Table, hand: Hand, choices: Choices) -> list[Event]:
    """Make one move of the rules, or bring the tower down. Return what happened."""
    if hand.physics != table.physics:
        raise SetupError("bad_hand", "steady hands play without physics, and the others with it")
    hand.begin(choices)
    events: list[Event] = []
    for _ in range(round(LONGEST_MOVE / TICK)):
        if command := hand.act(table.sight(), TICK):
            # The hand sees that nothing came of it, as it would over a network.
            with suppress(RefusedError):
                table.command(command)
        news = table.advance(TICK)
        events += news
        if table.game.outcome or any(not isinstance(event, Felt) for event in news):
            return events
    raise RuntimeError(f"the hand made no move in {LONGEST_MOVE:.0f} s at {table.game}")


def play_game(
    game: Game,
    choosers: Sequence[Chooser],
    hands: Sequence[Hand],
    *,
    seed: int,
    gentle: Collection[int] = (),
) -> Table:
    """Play until the tower starts to fall, with a chooser and a hand for each seat."""
    if not len(choosers) == len(hands) == game.players:
        raise SetupError("bad_players", f"each of {game.players} seats needs a chooser and a hand")
    table = Table(game, seed=seed, physics=hands[0].physics, gentle=gentle)
    while not table.game.outcome:
        seat = table.game.to_move
        play_move(table, hands[seat], choosers[seat](table.game))
    return table
