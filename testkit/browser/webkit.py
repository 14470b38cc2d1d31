"""Drives WebKitGTK over WebDriver, under Xvfb. It is Safari's engine, and not Safari."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import psutil

from testkit.browser.firefox import FirefoxPage


@contextmanager
def open_webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "-a", "dbus-run-session", "WebKitWebDriver", f"--port={port}"]
    driver = psutil.Popen(command, stderr=subprocess.DEVNULL)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=90, trust_env=False) as line:
            for _ in range(100):
                with suppress(httpx.ConnectError):
                    line.get("/status")
                    break
                time.sleep(0.2)
            yield WebKitPage(line)
    finally:
        for process in (*driver.children(recursive=True), driver):
            with suppress(psutil.NoSuchProcess):
                process.terminate()


class WebKitPage(FirefoxPage):
    def __init__(self, line):
        self._line, self._session, self.mouse = line, "/session", self
        self._session += "/" + self.call("", capabilities={})["sessionId"]
        self.viewport_size = self.evaluate("() => ({ width: innerWidth, height: innerHeight })")

    def call(self, method, **params):
        answer = self._line.post(f"{self._session}/{method}".rstrip("/"), json=params)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url):
        self.call("url", url=url)

    def evaluate(self, function, argument=None):
        script = f"return Promise.resolve(({function})(arguments[0])).then(JSON.stringify)"
        return json.loads(self.call("execute/sync", script=script, args=[argument]) or "null")

    def _point(self, **action):
        self.call("actions", actions=[{"type": "pointer", "id": "mouse", "actions": [action]}])
