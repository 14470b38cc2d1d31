import time

import psutil


def until(found, seconds=60):
    """Wait on state. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result


def waiting_at(gate):
    """The parent and process ids of each `Gated` bot that has stopped."""
    return [tuple(map(int, path.name.split("-")[1:])) for path in gate.glob("waiting-*")]


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
