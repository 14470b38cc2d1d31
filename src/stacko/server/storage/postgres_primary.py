"""Finds the primary among the hosts in a PostgreSQL address, and connects to it."""

from contextlib import suppress
from typing import Any, TypeVar

import psycopg
from psycopg import errors
from psycopg.abc import ConnDict, PQGen
from psycopg.conninfo import conninfo_attempts, conninfo_to_dict

from stacko.errors import StoreError

T = TypeVar("T")

_DEFAULTS: ConnDict = {
    "target_session_attrs": "read-write",
    "connect_timeout": 2,
    "tcp_user_timeout": 5_000,
    "keepalives_idle": 5,
}
_TIMELINE = "SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)"
"""It rises at each promotion. In eight hexadecimal digits, which compare as text."""


class PostgresConnection(psycopg.Connection[tuple[Any, ...]]):
    """Fails where psycopg would wait for ever, or would pass a commit that no standby has."""

    patience: float | None = 4.0
    """Seconds for each answer. A transaction that may take long sets it to None."""
    _unreplicated = False

    @classmethod
    def to(cls, address: ConnDict) -> "PostgresConnection":
        options: dict[str, Any] = {**address, "autocommit": True}
        db = cls.connect(**options)
        db.add_notice_handler(db._hear)
        return db

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        try:
            # No option of libpq's does this. The kernel under a frozen database still answers TCP.
            result = super().wait(gen, interval, timeout or self.patience)
        except errors._WaitTimeout:
            self.close()
            raise psycopg.OperationalError(
                f"no answer in {self.patience:g} s. The database is frozen or cut off, or it is "
                "waiting for a synchronous standby."
            ) from None
        if self._unreplicated:
            self.close()
            raise psycopg.OperationalError("a commit's wait for the standby was cancelled")
        return result

    def _hear(self, notice: errors.Diagnostic) -> None:
        # PostgreSQL only warns of it, and then reports the commit as done.
        self._unreplicated |= notice.source_function == "SyncRepWaitForLSN"


class PrimaryFinder:
    def __init__(self, url: str, name: str) -> None:
        fixed = {"application_name": name, "client_encoding": "UTF8"}
        self._options: ConnDict = {**_DEFAULTS, **_read_address(url), **fixed}
        self._latest = ""

    def find(self) -> ConnDict:
        """The address of one host. An old primary that has come back still calls itself one."""
        try:
            hosts = conninfo_attempts(self._options)
        except UnicodeError:
            raise psycopg.OperationalError("a host's name has an empty or overlong part") from None
        if len(hosts) == 1:
            return hosts[0]
        found, failures = None, []
        for host in hosts:
            try:
                with PostgresConnection.to(host) as db:
                    [(timeline,)] = db.execute(_TIMELINE)
            except psycopg.Error as error:
                failures.append(f"{host.get('host')}: {error}")
                continue
            if timeline < self._latest:
                failures.append(f"{host.get('host')}: it is a primary that has been replaced")
            elif timeline > self._latest or not found:
                found, self._latest = host, timeline
        if not found:
            raise psycopg.OperationalError("; ".join(failures))
        return found


def _read_address(url: str) -> dict[str, Any]:
    """Errors quote the host, the port and the name, so none may hold part of a password."""
    with suppress(psycopg.Error, UnicodeError):
        given = conninfo_to_dict(url)
        if not any("@" in str(given.get(part, ""))[1:] for part in ("host", "port", "dbname")):
            return given
    raise StoreError(
        "bad_store",
        "the database's address is not like postgresql://USER@HOST/NAME. In a password, "
        "write an at sign as %40, a slash as %2F and a per cent sign as %25.",
    )
