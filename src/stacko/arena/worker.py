"""The process that referees a supervisor's games. No code of a user's bot runs in it.

It reads an order for each game, or null to stop.
"""

import os
from queue import SimpleQueue
from threading import Thread
from typing import IO

from msgspec import json

from stacko.arena.pipes import connect, send
from stacko.arena.referee import Referee
from stacko.arena.reports import GameFinished, Order, SetupFailed
from stacko.rules import SetupError


class _Worker:
    def __init__(self) -> None:
        self._referee: Referee | None = None

    def play(self, order: Order) -> GameFinished:
        # The bots' processes last for as long as the games are of the same match.
        if self._referee is None or self._referee.match != order.match:
            self.close()
            self._referee = Referee(order.match)
        if order.recorded:
            return GameFinished(*self._referee.record(order.number))
        return GameFinished(self._referee.play(order.number))

    def close(self) -> None:
        if self._referee:
            self._referee.close()


def main() -> None:
    incoming, outgoing = connect()
    worker = _Worker()
    orders: SimpleQueue[Order] = SimpleQueue()
    Thread(target=_listen, args=(incoming, orders, worker), daemon=True).start()
    while True:
        try:
            send(outgoing, worker.play(orders.get()))
        except SetupError as error:
            send(outgoing, SetupFailed(error.code, str(error)))


def _listen(incoming: IO[bytes], orders: SimpleQueue[Order], worker: _Worker) -> None:
    decode = json.Decoder(Order | None).decode
    try:
        while (line := incoming.readline()) and (order := decode(line)):
            orders.put(order)
        worker.close()
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
