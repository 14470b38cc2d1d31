"""The process in which a supervisor's games are played: requests in, reports out."""

import os
import signal
import sys
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

from msgspec import json

from stacko.arena.match import Match
from stacko.arena.referee import Referee
from stacko.arena.reports import GameFinished, Report, SetupFailed
from stacko.rules import SetupError


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes move aside, so that a bot may print, or read, without garbling them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.insert(0, str(Path.cwd()))

    def report(message: Report) -> None:
        try:
            outgoing.write(json.encode(message) + b"\n")
            outgoing.flush()
        except OSError:
            os._exit(0)

    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(incoming, requests), daemon=True).start()
    while True:
        match, number = json.decode(requests.get(), type=tuple[Match, int])
        try:
            report(GameFinished(Referee(match, number, report).play()))
        except SetupError as error:
            report(SetupFailed(error.code, str(error)))


def _listen(incoming: BinaryIO, requests: SimpleQueue[bytes]) -> None:
    for line in incoming:
        requests.put(line)
    # The supervisor has gone, and a bot stuck in a loop must not outlive it.
    os._exit(0)


if __name__ == "__main__":
    main()
