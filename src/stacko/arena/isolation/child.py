"""The other end of a `Process`. It is sent pickles, but answers in JSON, which runs no code."""

import json
import os
import pickle
import signal
import sys

from msgspec import to_builtins

from stacko.arena.isolation.process import Reply
from stacko.bots.custom.asking import ForfeitError
from stacko.rules import SetupError


def _answer(served: object, method: str, arguments: tuple[object, ...]) -> Reply:
    try:
        return Reply(getattr(served, method)(*arguments))
    except SetupError as error:
        return Reply(failure=str(error), code=error.code)
    except ForfeitError as error:
        return Reply(failure=str(error), traceback=error.traceback)
    except KeyboardInterrupt:
        return Reply(failure="raised KeyboardInterrupt")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes move aside, so that a bot may print, or read, without garbling them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    served = pickle.load(incoming)()
    while incoming.peek(1):
        reply = _answer(served, *pickle.load(incoming))
        print(json.dumps(to_builtins(reply)), file=outgoing, flush=True)
    # Without waiting for a bot's threads.
    os._exit(0)


if __name__ == "__main__":
    main()
