"""The process in which one bot runs. It is sent positions as text, and sends back moves."""

import os
from math import inf

from msgspec import json

from stacko.arena.isolation.messages import BotReply, BotRequest, ChooseMove, LoadBot, StartGame
from stacko.arena.isolation.seeding import Seeder
from stacko.arena.loading import load
from stacko.arena.pipes import connect, send
from stacko.arena.players import ForfeitError, LocalPlayer, raised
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
    host, decode = _Host(), json.Decoder(BotRequest).decode
    for line in incoming:
        try:
            reply = host.answer(decode(line))
        except SetupError as error:
            reply = BotReply(failure=str(error))
        except BaseException as error:
            forfeit = error if isinstance(error, ForfeitError) else raised(error)
            reply = BotReply(failure=str(forfeit), traceback=forfeit.traceback)
        send(outgoing, reply)
    # Without waiting for the bot's threads.
    os._exit(0)


if __name__ == "__main__":
    main()
