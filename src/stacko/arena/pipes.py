"""Both ends of a child process that exchanges lines of JSON with its parent.

They are plain subprocesses because Dask's workers may not use `multiprocessing`.
"""

import os
import signal
import sys
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import IO

from msgspec import json


def spawn(module: str) -> Popen[bytes]:
    """Run a module in a process group of its own, where the terminal's Ctrl-C does not reach."""
    return Popen(
        [sys.executable, "-P", "-m", module],
        stdin=PIPE,
        stdout=PIPE,
        # A fixed hash seed, or a bot that walks a set would differ between processes.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"},
        start_new_session=True,
    )


def connect() -> tuple[IO[bytes], IO[bytes]]:
    """In the child, the pipes from and to the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes move aside, so that a bot may print, or read, without garbling them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return incoming, outgoing


def send(pipe: IO[bytes] | None, message: object) -> None:
    """Whoever reads the other pipe finds out if the other end has gone."""
    assert pipe
    line = json.encode(message) + b"\n"
    # A ValueError if another thread has closed the pipe.
    with suppress(OSError, ValueError):
        pipe.write(line)
        pipe.flush()


def kill(process: Popen[bytes]) -> None:
    """End the process and whatever it has started, and wait for it."""
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
