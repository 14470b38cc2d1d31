"""How much one address may ask of the host."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from stacko.errors import RefusedError
from stacko.host.clock import Clock
from stacko.host.config import Limits
from stacko.host.token_bucket import TokenBucket

_DAY = 86_400
_REMEMBERED = 20_000
_READ_BURST_SECONDS = 24
_HINT_BURST = 6
_TRY_BURST = 20
_REFUSAL_DELAY = 0.25
"""Seconds. Answered at once, a loop would take as much of the server refused as served."""
_UPLOADS, _UPLOADS_PER_ADDRESS = 6, 2


class _Buckets:
    """A token bucket for each of the addresses most recently seen."""

    def __init__(self, clock: Clock, rate: float, burst: float) -> None:
        self._clock, self._rate, self._burst = clock, rate, burst
        self._by_address: OrderedDict[str, TokenBucket] = OrderedDict()

    def __getitem__(self, address: str) -> TokenBucket:
        if address not in self._by_address:
            self._by_address[address] = TokenBucket(self._clock, self._rate, self._burst)
            if len(self._by_address) > _REMEMBERED:
                self._by_address.popitem(last=False)
        self._by_address.move_to_end(address)
        return self._by_address[address]


class RateLimiter:
    def __init__(self, clock: Clock, limits: Limits) -> None:
        self._clock, self._limits = clock, limits
        tables, guesses = limits.tables_per_address, limits.guesses_per_minute
        reads, sockets = limits.reads_per_second, limits.sockets_per_address
        self._tables = _Buckets(clock, tables / _DAY, tables)
        self._players = _Buckets(clock, tables / _DAY, tables)
        self._guesses = _Buckets(clock, guesses / 60, 2 * guesses)
        self._replays = _Buckets(clock, limits.replays_per_minute / 60, limits.replays_per_minute)
        self._reads = _Buckets(clock, reads, reads * _READ_BURST_SECONDS)
        self._connections = _Buckets(
            clock, 2 * reads, max(2 * sockets, reads * _READ_BURST_SECONDS)
        )
        self._hints = _Buckets(clock, reads / 5, _HINT_BURST)
        self._tries = _Buckets(clock, reads / 2.5, _TRY_BURST)
        self._sockets: Counter[str] = Counter()
        self._uploads: Counter[str] = Counter()

    def count_table(self, address: str) -> None:
        if not self._tables[address].spend():
            most = self._limits.tables_per_address
            raise RefusedError("too_many_tables", f"one address can make {most} tables in a day")

    def count_player(self, address: str) -> None:
        if not self._players[address].spend():
            most = self._limits.tables_per_address
            raise RefusedError("too_many_players", f"one address can make {most} players in a day")

    def count_guess(self, address: str, right: bool) -> None:
        """After too many wrong codes a right one is refused too, or it would stand out."""
        guesses = self._guesses[address]
        if not (guesses.available() if right else guesses.spend()):
            raise RefusedError("too_many_guesses", "too many wrong codes: wait a minute")

    def count_replay(self, address: str) -> None:
        if not self._replays[address].spend():
            most = self._limits.replays_per_minute
            raise RefusedError("too_fast", f"one address can open {most} records a minute")

    def count_hint(self, address: str) -> None:
        if not self._hints[address].spend():
            raise RefusedError("too_fast", "this address asks for hints too often")

    async def count_try(self, address: str) -> None:
        await self._count(self._tries[address], "this address tries puzzle moves too often")

    async def count_read(self, address: str) -> None:
        await self._count(self._reads[address], "this address asks after tables too often")

    async def count_connection(self, address: str) -> None:
        await self._count(self._connections[address], "this address connects too often")

    @property
    def sockets(self) -> int:
        # A copy, since the metrics' thread asks.
        return sum(self._sockets.copy().values())

    @contextmanager
    def socket_for(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self._limits.sockets_per_address:
            raise RefusedError("too_many_sockets", "this address has too many connections open")
        if self._sockets.total() >= self._limits.sockets:
            raise RefusedError("server_busy", "the server has all the connections it can take")
        yield from _counted(self._sockets, address)

    @contextmanager
    def upload_for(self, address: str) -> Iterator[None]:
        if self._uploads[address] >= _UPLOADS_PER_ADDRESS or self._uploads.total() >= _UPLOADS:
            raise RefusedError("server_busy", "other records are being opened: try again soon")
        yield from _counted(self._uploads, address)

    async def _count(self, bucket: TokenBucket, reason: str) -> None:
        if not bucket.spend():
            await self._clock.sleep(_REFUSAL_DELAY)
            raise RefusedError("too_fast", reason)


def _counted(counter: Counter[str], address: str) -> Iterator[None]:
    counter[address] += 1
    try:
        yield
    finally:
        counter[address] -= 1
        if not counter[address]:
            del counter[address]
