"""A real PostgreSQL of a test's own, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg

from testkit.browser.chromium import find_postgres


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Postgres:
    def __init__(self):
        self._programs, self.port, self._numbers = find_postgres(), free_port(), count()
        assert self._programs, "PostgreSQL is not installed"
        self._folder = Path(tempfile.mkdtemp(prefix="stacko-postgres-"))
        # It refuses to run as root.
        self._as = {"user": "nobody"} if os.geteuid() == 0 else {}
        if self._as:
            shutil.chown(self._folder, "nobody")
        initdb = [self._programs / "initdb", "-D", self._folder, "-U", "stacko", "-A", "trust"]
        subprocess.run(
            [*initdb, "--no-sync", "-E", "UTF8", "--no-locale"],
            check=True,
            capture_output=True,
            cwd="/",
            **self._as,
        )
        self.start()

    def start(self):
        settings = ["-p", str(self.port), "-h", "127.0.0.1", "-k", ""]
        self.process = subprocess.Popen(
            [self._programs / "postgres", "-D", self._folder, *settings],
            stderr=subprocess.DEVNULL,
            cwd="/",
            **self._as,
        )
        while True:
            assert self.process.poll() is None, "PostgreSQL did not start"
            try:
                return self.ask(self._url("postgres"), "SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)

    def stop(self):
        """At once, as in a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self):
        name = f"stacko{next(self._numbers)}"
        self.ask(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    @staticmethod
    def ask(url, query, *values):
        with psycopg.connect(url, autocommit=True) as db:
            answer = db.execute(query, values or None)
            return answer.fetchall() if answer.description else None

    def _url(self, name):
        return f"postgresql://stacko@127.0.0.1:{self.port}/{name}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)
