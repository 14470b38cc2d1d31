"""Seats your own bot at any table. It runs here, and the server sees only its gestures."""

from stacko.bots.custom.asking import BotError
from stacko.client.joining import join
from stacko.client.link import LinkError
from stacko.client.session import GamePlayed

__all__ = ["BotError", "GamePlayed", "LinkError", "join"]
