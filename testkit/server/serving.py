"""A real `stacko serve` in its own process, on a free loopback port."""

import re
import subprocess
import sys
import threading
import time

import httpx

STACKO = [sys.executable, "-c", "from stacko.cli import main; main()"]
_HTTP = httpx.Client(timeout=60, trust_env=False, headers={"Connection": "close"})


class Served:
    def __init__(self, data, *flags, command=STACKO, port=0, environment=None):
        self.data, self.flags, self.command = data, flags, command
        self.port, self.environment = port, environment
        self.output = []
        self.start()

    def start(self):
        """On the same port as before, if there was a before."""
        options = ["--no-browser", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(
            [*self.command, "serve", *options, *self.flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=self.environment,
        )
        first = self.process.stdout.readline()
        found = re.search(r"Stacko is at (http://\S+:(\d+))", first)
        assert found, first + self.process.stdout.read()
        self.url, self.port = found[1], int(found[2])
        self.output += [first, second := self.process.stdout.readline()]
        self._ticket = re.search("#owner=.+", second)
        self._reader = threading.Thread(
            target=self.output.extend, args=(self.process.stdout,), daemon=True
        )
        self._reader.start()
        self.get("/healthz").raise_for_status()

    @property
    def owner_link(self):
        return f"{self.url}/{self._ticket[0]}"

    def table(self, headers=None, **options):
        """A new table's code. A busy server is asked again, as a player would."""
        for _ in range(60):
            response = _HTTP.post(f"{self.url}/api/tables", json=options, headers=headers)
            if response.json().get("error") != "server_busy":
                break
            time.sleep(1)
        assert response.status_code == 200, response.text
        return response.json()["code"]

    def get(self, path):
        return _HTTP.get(self.url + path)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join(10)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
