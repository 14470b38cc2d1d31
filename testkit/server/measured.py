"""A real server on loopback for the benchmarks that play over the wire."""

import tempfile
from contextlib import contextmanager

import psutil

from testkit.server.serving import STACKO, Served


@contextmanager
def serving(command=STACKO):
    """Every client comes from one address, so the limit for each address is lifted."""
    flags = ("--per-address", "100000")
    with tempfile.TemporaryDirectory() as data, Served(data, *flags, command=command) as served:
        yield served


def megabytes(served):
    """Resident memory of the server, and of the processes that think for it."""
    server = psutil.Process(served.process.pid)
    return sum(p.memory_info().rss for p in (server, *server.children(recursive=True))) / 1e6
