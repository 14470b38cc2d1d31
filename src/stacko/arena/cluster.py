"""A match on a Dask cluster. The scheduler plays a lost worker's games again elsewhere."""

import re
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from stacko.arena.worker import Filled, Order, Worker
from stacko.bots.custom.tracebacks import describe
from stacko.rules import SetupError
from stacko.rules.errors import quote

_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):[0-9]{1,5}")
_WAIT_FOR_SCHEDULER = 10.0
_WAIT_FOR_WORKERS = 30.0
_LARGEST_BATCH = 25
_BATCHES_A_THREAD = 8
_BATCHES_IN_FLIGHT = 2000


def play_on_cluster(
    orders: Iterator[Order], games: int, address: str
) -> Generator[Filled, None, None]:
    try:
        import distributed
    except ImportError as error:
        advice = 'In the project\'s folder, run: pip install ".[cluster]"'
        raise SetupError("missing_extra", f"playing on a cluster needs Dask. {advice}") from error
    dask: Any = distributed
    with _connect(dask, address) as client:
        # Each batch pays for starting a process, but small ones share out better.
        threads = max(1, sum(client.nthreads().values()))
        size = max(1, min(_LARGEST_BATCH, games // (_BATCHES_A_THREAD * threads)))
        batches = (
            client.submit(_play_batch, batch, pure=False)
            for batch in iter(lambda: list(islice(orders, size)), [])
        )
        pending = dask.as_completed(list(islice(batches, _BATCHES_IN_FLIGHT)), loop=client.loop)
        try:
            for batch in pending:
                yield from batch.result()
                pending.update(list(islice(batches, 1)))
        except SetupError:
            raise
        except Exception as error:
            raise SetupError(
                "cluster_failed", f"the cluster could not play the games: {describe(error)}"
            ) from error


def _play_batch(orders: list[Order]) -> list[Filled]:
    with closing(Worker()) as worker:
        return [worker.play(order) for order in orders]


def _connect(dask: Any, address: str) -> Any:
    # Dask's client takes no address to mean a new cluster, and hangs on closing after a bad one.
    if not _ADDRESS.fullmatch(address):
        raise SetupError(
            "bad_address",
            f"a scheduler's address looks like tcp://127.0.0.1:8786, not {quote(address)}",
        )
    try:
        client = dask.Client(address, timeout=_WAIT_FOR_SCHEDULER, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SetupError(
            "no_scheduler", f"no Dask scheduler answers at {quote(address)}: {describe(error)}"
        ) from error
    try:
        client.wait_for_workers(1, timeout=_WAIT_FOR_WORKERS)
    except TimeoutError as error:
        client.close()
        raise SetupError(
            "no_workers", f"the scheduler at {quote(address)} has no workers"
        ) from error
    return client
