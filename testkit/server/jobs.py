"""Jobs for worker processes, which must be able to import them."""

import os
import re
import time
from pathlib import Path


def hang(note):
    """Holds the GIL for good."""
    Path(note).write_text(str(os.getpid()))
    re.match("(a+)+b", "a" * 99)


def nap(seconds):
    time.sleep(seconds)
    return os.getpid()


def die_while_answering():
    """Sends the start of a long answer and no more."""
    from multiprocessing.connection import Connection

    send = Connection._send

    def cut_short(pipe, data, *_):
        send(pipe, data[: max(4, len(data) // 2)])
        if len(data) > 4:
            os._exit(1)

    Connection._send = cut_short
    return bytes(5_000_000)
