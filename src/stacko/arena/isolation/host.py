"""The process in which one bot runs. It is sent positions as text, and sends back moves."""

import os
import sys
from math import inf
from pathlib import Path

from msgspec import json

from stacko.arena.isolation.messages import BotReply, BotRequest, ChooseMove, LoadBot, StartGame
from stacko.arena.isolation.seeding import Seeder
from stacko.arena.loading import describe, load
from stacko.arena.pipes import connect, send
from stacko.arena.players import ForfeitError, LocalPlayer
from stacko.rules import Game, SetupError


class _Host:
    def __init__(self) -> None:
        self._seeder = Seeder()
        self._player: LocalPlayer

    def answer(self, request: BotRequest) -> BotReply:
        match request:
            case LoadBot(name, seconds, seed):
                self._seeder.seed(seed)
                # The referee keeps the time.
                self._player = LocalPlayer(load(name, seconds), inf)
                self._seeder.adopt_generators()
            case StartGame(seed):
                self._seeder.seed(seed)
                self._player.start_game(seed)
            case ChooseMove(position, ranked):
                choices = self._player.choose(Game.parse(position), ranked)
                return BotReply(
                    [(str(m), shown, None if w is None else str(w)) for m, shown, w in choices]
                )
        return BotReply()


def main() -> None:
    incoming, outgoing = connect()
    sys.path.insert(0, str(Path.cwd()))
    host, decode = _Host(), json.Decoder(BotRequest).decode
    for line in incoming:
        try:
            reply = host.answer(decode(line))
        except (ForfeitError, SetupError) as error:
            reply = BotReply(failure=str(error))
        except BaseException as error:
            reply = BotReply(failure=f"raised {describe(error)}")
        send(outgoing, reply)
    # Without waiting for the bot's threads.
    os._exit(0)


if __name__ == "__main__":
    main()
