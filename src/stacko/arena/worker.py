"""The process that referees a supervisor's games. No code of a user's bot runs in it.

It reads the match, and then the number of each game to play, or null to stop.
"""

import os
from queue import SimpleQueue
from threading import Thread
from typing import IO

from msgspec import json

from stacko.arena.match import Match
from stacko.arena.pipes import connect, send
from stacko.arena.referee import Referee
from stacko.arena.reports import GameFinished, SetupFailed
from stacko.rules import SetupError


def main() -> None:
    incoming, outgoing = connect()
    if not (line := incoming.readline()):
        return
    referee = Referee(json.decode(line, type=Match))
    numbers: SimpleQueue[int] = SimpleQueue()
    Thread(target=_listen, args=(incoming, numbers, referee), daemon=True).start()
    while True:
        try:
            send(outgoing, GameFinished(referee.play(numbers.get())))
        except SetupError as error:
            send(outgoing, SetupFailed(error.code, str(error)))


def _listen(incoming: IO[bytes], numbers: SimpleQueue[int], referee: Referee) -> None:
    try:
        while (line := incoming.readline()) and (number := json.decode(line)) is not None:
            numbers.put(number)
        referee.close()
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
