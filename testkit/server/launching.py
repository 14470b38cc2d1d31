"""Starts the download as a double click does: no arguments, no PATH, and a home of its own."""

import os
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from testkit.waiting import until

_BROWSER = "print(__import__('sys').argv[2], file=open(__import__('sys').argv[1], 'a'))"
_KEPT = ("SYSTEMROOT", "TEMP", "WINE")


class Desktop:
    """A person's computer. Its browser only notes what it is asked to open."""

    def __init__(self, command, folder):
        self.command, self.home, self.started = command, folder / "Åse Bjørk", []
        self.home.mkdir()
        self._opened = folder / "opened.txt"
        self._opened.touch()
        browser = Path(sys.executable).as_posix(), "-c", _BROWSER, self._opened.as_posix(), "%s"
        self.environment = {
            **{name: value for name, value in os.environ.items() if name.startswith(_KEPT)},
            "PATH": "",
            "HOME": str(self.home),
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(self.home),
            "BROWSER": shlex.join(browser),
        }

    def opened(self):
        return self._opened.read_text().split()

    def start(self, *arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [*self.command, *arguments]
        self.started.append(subprocess.Popen(command, cwd=self.home, env=self.environment, **pipes))
        return self.started[-1]

    def double_click(self):
        """The process, and the address that it opened."""
        before, process = len(self.opened()), self.start()
        until(lambda: self.opened()[before:] or process.poll() is not None)
        assert self.opened()[before:], process.stdout.read()
        return process, self.opened()[before]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.started:
            if process.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    for child in psutil.Process(process.pid).children(recursive=True):
                        child.kill()
                process.kill()
            print(process.communicate()[0].decode(errors="replace"))


def as_owner(client, link):
    """Spends an owner's link on an HTTP client."""
    client.base_url, _, ticket = link.partition("/#owner=")
    client.post("/api/owner", json={"ticket": ticket}).raise_for_status()
    return client
