"""A match on this machine, with a worker for each core."""

from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from itertools import islice
from queue import SimpleQueue

from loky import cpu_count

from stacko.arena.worker import Filled, Order, Worker
from stacko.rules import SetupError
from stacko.rules.errors import quote


def play_on_cores(
    orders: Iterator[Order], games: int, cores: int | None
) -> Generator[Filled, None, None]:
    cores = min(cpu_count() if cores is None else cores, games)
    if cores < 1:
        raise SetupError("bad_cores", f"a match needs at least 1 core, not {quote(cores)}")
    idle: SimpleQueue[Worker] = SimpleQueue()

    def play(order: Order) -> Filled:
        worker = idle.get()
        try:
            return worker.play(order)
        finally:
            idle.put(worker)

    # The workers are closed first, which ends whatever game a thread is waiting for.
    with ThreadPoolExecutor(cores) as threads, ExitStack() as workers:
        for _ in range(cores):
            idle.put(workers.enter_context(closing(Worker())))
        # A few at a time, since a match can have millions of games.
        futures = (threads.submit(play, order) for order in orders)
        pending: list[Future[Filled]] = []
        while pending := [*pending, *islice(futures, 4 * cores - len(pending))]:
            done, _ = wait(pending, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in pending if future in done)
            pending = [future for future in pending if future not in done]
