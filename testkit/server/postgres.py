"""A real PostgreSQL of a test's own, on loopback: one alone, or a primary and its standby."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg

from testkit.browser.chromium import find_postgres

STANDBY = "stacko_standby"
NOT_ROOT = {"user": "nobody"} if os.geteuid() == 0 else {}
"""For `subprocess`, since PostgreSQL refuses to run as root."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Postgres:
    def __init__(self, standby_of=None, port=None):
        self._programs, self.port, self._numbers = find_postgres(), port or free_port(), count()
        assert self._programs, "PostgreSQL is not installed"
        self.folder, self._frozen = Path(tempfile.mkdtemp(prefix="stacko-postgres-")), []
        self.url = self._url("postgres")
        if NOT_ROOT:
            shutil.chown(self.folder, "nobody")
        if standby_of:
            source = f"{standby_of.url}?application_name={STANDBY}"
            program, *options = "pg_basebackup", "-d", source, "-R", "--checkpoint=fast"
        else:
            program, *options = "initdb", "-U", "stacko", "-A", "trust", "-E", "UTF8", "--no-locale"
        subprocess.run(
            [self._programs / program, "-D", self.folder, "--no-sync", *options],
            check=True,
            capture_output=True,
            cwd="/",
            **NOT_ROOT,
        )
        self.start()

    def start(self):
        settings = ["-p", str(self.port), "-h", "127.0.0.1", "-k", ""]
        # Or a kill would leave files in /dev/shm.
        settings += ["-c", "dynamic_shared_memory_type=mmap"]
        self.process = subprocess.Popen(
            [self._programs / "postgres", "-D", self.folder, *settings],
            stderr=subprocess.DEVNULL,
            cwd="/",
            **NOT_ROOT,
        )
        while True:
            assert self.process.poll() is None, "PostgreSQL did not start"
            try:
                return self.ask(self.url, "SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)

    def stop(self):
        """At once, as in a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.thaw()
        self.process.wait()

    def freeze(self, pid=None):
        """One of its processes, or all. Their connections stay open, and the kernel answers."""
        first = psutil.Process(pid or self.process.pid)
        first.suspend()
        self._frozen += [first, *first.children()]
        self._signal_frozen(signal.SIGSTOP)

    def thaw(self):
        self._signal_frozen(signal.SIGCONT)
        self._frozen.clear()

    def kill(self):
        """Every process at one moment, so that none tells its client."""
        self.freeze()
        self._signal_frozen(signal.SIGKILL)
        self.process.wait()

    def come_back(self):
        """From a freeze or a kill."""
        self.thaw()
        if self.process.poll() is not None:
            self.start()

    def configure(self, name, value):
        self.ask(self.url, f"ALTER SYSTEM SET {name} = '{value}'")
        self.ask(self.url, "SELECT pg_reload_conf()")
        self.wait_for("SELECT 1 WHERE current_setting(%s) = %s", name, value)

    def wait_for(self, query, *values):
        """Its rows, once there are any."""
        deadline = time.monotonic() + 60
        while not (rows := self.ask(self.url, query, *values)):
            assert time.monotonic() < deadline, f"still waiting for {query}"
            time.sleep(0.02)
        return rows

    def end_sessions(self):
        """Those of Stacko's servers."""
        self.ask(
            self.url,
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE application_name ~ '^stacko \\d'",
        )

    def new_database(self, encoding="UTF8"):
        name = f"stacko{next(self._numbers)}"
        self.ask(self.url, f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        return self._url(name)

    @staticmethod
    def ask(url, query, *values):
        with psycopg.connect(url, autocommit=True) as db:
            answer = db.execute(query, values or None)
            return answer.fetchall() if answer.description else None

    def close(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _signal_frozen(self, number):
        for process in self._frozen:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    def _url(self, name):
        return f"postgresql://stacko@127.0.0.1:{self.port}/{name}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Replicated:
    """Set up as in the manual. Its `url` names both, and at first the standby is named first."""

    def __init__(self, synchronous=True):
        self._synchronous = synchronous
        with ExitStack() as self._stack:
            self.primary, self.old = self._stack.enter_context(Postgres()), None
            self.add_standby()
            self._stack = self._stack.pop_all()
        hosts = ",".join(f"127.0.0.1:{each.port}" for each in (self.standby, self.primary))
        self.url = f"postgresql://stacko@{hosts}/postgres"

    def add_standby(self):
        """In the place of the old primary, if there is one."""
        if self.old:
            self.old.close()
        self.standby = self._stack.enter_context(Postgres(self.primary, self.old and self.old.port))
        self._sender("async", "sync")
        if self._synchronous:
            self.primary.configure("synchronous_standby_names", STANDBY)
            self._sender("sync")

    def hold_back(self):
        """From now on the standby is sent nothing."""
        [(written,)] = self.primary.ask(self.primary.url, "SELECT pg_current_wal_flush_lsn()")
        self.standby.wait_for("SELECT 1 WHERE pg_last_wal_replay_lsn() >= %s", written)
        self.primary.freeze(self._sender("async", "sync"))

    def promote(self, alone=True):
        """Unless it may go on `alone`, its commits wait for a standby of its own."""
        self.old, self.primary, self.standby = self.primary, self.standby, None
        self.primary.configure("synchronous_standby_names", "" if alone else STANDBY)
        assert self.primary.ask(self.primary.url, "SELECT pg_promote()") == [(True,)]

    def _sender(self, *states):
        [(pid,)] = self.primary.wait_for(
            "SELECT pid FROM pg_stat_replication "
            "WHERE state = 'streaming' AND sync_state = ANY(%s)",
            list(states),
        )
        return pid

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stack.close()
