"""A match on this machine, with a supervisor for each core."""

from collections.abc import Generator, Iterator
from queue import SimpleQueue
from threading import Lock, Thread

from loky import cpu_count

from stacko.arena.reports import Filled, Order
from stacko.arena.supervisor import Supervisor
from stacko.rules import SetupError
from stacko.rules.errors import quote


def play_on_cores(
    orders: Iterator[Order], games: int, cores: int | None
) -> Generator[Filled, None, None]:
    cores = cpu_count() if cores is None else cores
    if cores < 1:
        raise SetupError("bad_cores", f"a match needs at least 1 core, not {quote(cores)}")
    lock = Lock()
    results: SimpleQueue[Filled | Exception] = SimpleQueue()

    def next_order() -> Order | None:
        with lock:
            return next(orders, None)

    def keep_busy(supervisor: Supervisor) -> None:
        try:
            while order := next_order():
                results.put(supervisor.play(order))
        except Exception as error:
            results.put(error)
        finally:
            supervisor.close()

    supervisors = [Supervisor() for _ in range(min(cores, games))]
    threads = [
        Thread(target=keep_busy, args=(supervisor,), daemon=True) for supervisor in supervisors
    ]
    for thread in threads:
        thread.start()
    try:
        for _ in range(games):
            result = results.get()
            if isinstance(result, Exception):
                raise result
            yield result
    finally:
        for supervisor in supervisors:
            supervisor.stop()
        for thread in threads:
            thread.join()
