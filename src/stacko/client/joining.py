"""Checks what is asked for, and puts a session's parts together."""

from collections.abc import Callable
from typing import get_args

from stacko.bots import Bot
from stacko.bots.ladder import rung_named
from stacko.client.link import socket_address
from stacko.client.player import BotPlayer
from stacko.client.session import BotSession, GamePlayed
from stacko.protocol.requests import MAX_NAME, HandName
from stacko.rules import SetupError
from stacko.rules.errors import check_choice, quote


def join(
    link: str,
    bot: str | Bot | type[Bot],
    *,
    name: str | None = None,
    hand: str | None = None,
    games: int | None = None,
    seconds: float = 1.0,
    seed: int | None = None,
    say: Callable[[str], object] = lambda news: None,
) -> list[GamePlayed]:
    """Play at the table for this many games, or until interrupted. The seat is then given up.

    `bot` is a name as the arena takes it, a class, or an instance, which plays every game.
    `say` is given each line of news.
    """
    address = socket_address(link)
    if hand is not None:
        check_choice(hand, get_args(HandName), "hand")
    if games is not None and games < 1:
        raise SetupError("bad_games", f"a bot plays at least 1 game, not {quote(games)}")
    # The server counts the characters once they are composed, and none has more than four parts.
    if name is not None and len(name) > 4 * MAX_NAME:
        raise SetupError("name_too_long", f"a name has at most {MAX_NAME} characters")
    if name is not None and name != name.encode(errors="replace").decode():
        raise SetupError("bad_name", f"the name {quote(name)} is not valid text")
    rung = rung_named(bot) if isinstance(bot, str) else None
    player = BotPlayer(bot, hand or (rung.hand if rung else "careful"), seconds, seed)
    return BotSession(address, _name_of(bot) if name is None else name, player, games, say).run()


def _name_of(bot: str | Bot | type[Bot]) -> str:
    if isinstance(bot, str):
        name = bot.rpartition(":")[2]
    else:
        name = (bot if isinstance(bot, type) else type(bot)).__name__
    return name[:MAX_NAME]
