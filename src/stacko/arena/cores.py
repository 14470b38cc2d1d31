"""A match on this machine, with a supervisor for each core."""

from collections.abc import Generator
from itertools import count
from queue import SimpleQueue
from threading import Thread

from stacko.arena.match import Match, Result
from stacko.arena.supervisor import Supervisor
from stacko.cores import usable_cores
from stacko.rules import SetupError
from stacko.rules.errors import quote


def play_on_cores(match: Match, cores: int | None) -> Generator[Result, None, None]:
    cores = usable_cores() if cores is None else cores
    if cores < 1:
        raise SetupError("bad_cores", f"a match needs at least 1 core, not {quote(cores)}")
    numbers = count()
    results: SimpleQueue[Result | Exception] = SimpleQueue()

    def keep_busy(supervisor: Supervisor) -> None:
        try:
            while (number := next(numbers)) < match.games:
                results.put(supervisor.play(number))
        except Exception as error:
            results.put(error)
        finally:
            supervisor.close()

    supervisors = [Supervisor(match) for _ in range(min(cores, match.games))]
    threads = [
        Thread(target=keep_busy, args=(supervisor,), daemon=True) for supervisor in supervisors
    ]
    for thread in threads:
        thread.start()
    try:
        for _ in range(match.games):
            result = results.get()
            if isinstance(result, Exception):
                raise result
            yield result
    finally:
        for supervisor in supervisors:
            supervisor.stop()
        for thread in threads:
            thread.join()
