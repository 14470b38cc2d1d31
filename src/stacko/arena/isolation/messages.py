"""What passes between a referee and a bot's process. Each request gets one reply."""

from msgspec import Struct


class LoadBot(Struct, tag=True):
    name: str
    seconds: float
    seed: int


class StartGame(Struct, tag=True):
    seed: int


class ChooseMove(Struct, tag=True):
    position: str
    ranked: bool


BotRequest = LoadBot | StartGame | ChooseMove


class BotReply(Struct):
    choices: list[tuple[str, str, str | None]] = []
    """Each `Choice` as text, since JSON has no number for an infinite worth."""
    failure: str | None = None
    traceback: str | None = None
