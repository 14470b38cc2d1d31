"""A real server on loopback for the benchmarks that play over the wire."""

import tempfile
from contextlib import contextmanager

import psutil

from testkit.server.serving import Served


@contextmanager
def serving():
    """Every client comes from one address, so the limit for each address is lifted."""
    with tempfile.TemporaryDirectory() as data, Served(data, "--per-address", "100000") as served:
        yield served


def megabytes(served):
    """Resident memory of the server, and of the processes that think for it."""
    server = psutil.Process(served.process.pid)
    return sum(p.memory_info().rss for p in (server, *server.children(recursive=True))) / 1e6
