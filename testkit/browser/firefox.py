"""Drives a stock Firefox over WebDriver BiDi, with as much of Playwright's page as `Person` uses.

Playwright itself needs its own patched build.
"""

import json
import os
import re
import subprocess
import threading
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

_PREFERENCES = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # Everything but loopback goes to a closed port.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 9,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 9,
    "network.proxy.failover_direct": False,
    "webgl.force-enabled": True,
}
_SOFTWARE_GL = {
    "MOZ_X11_EGL": "1",
    "MOZ_WEBGL_FORCE_EGL": "1",
    "EGL_PLATFORM": "surfaceless",
    "LIBGL_ALWAYS_SOFTWARE": "1",
}


@contextmanager
def open_firefox(program, profile):
    prefs = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(prefs))
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=os.environ | _SOFTWARE_GL
    ) as firefox:
        try:
            url = next(m[0] for line in firefox.stderr if (m := re.search(r"ws://\S+", line)))
            threading.Thread(target=firefox.stderr.read, daemon=True).start()
            with connect(f"{url}/session", proxy=None, max_size=None) as socket:
                yield FirefoxPage(socket)
        finally:
            firefox.terminate()


class FirefoxPage:
    def __init__(self, socket):
        self._socket, self._ids = socket, count(1)
        self.mouse, self.viewport_size = self, {"width": 800, "height": 600}
        self.call("session.new", capabilities={})
        self.tab = self.call("browsingContext.create", type="tab")["context"]
        self.call("browsingContext.setViewport", context=self.tab, viewport=self.viewport_size)

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=90))
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        called = f"({function})({json.dumps(argument)})"
        answer = self.call(
            "script.evaluate",
            expression=f"Promise.resolve({called}).then(JSON.stringify)",
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"].get("value", "null"))

    def move(self, x, y):
        self._point(type="pointerMove", x=round(x), y=round(y))

    def down(self):
        self._point(type="pointerDown", button=0)

    def up(self):
        self._point(type="pointerUp", button=0)

    def _point(self, **action):
        actions = [{"type": "pointer", "id": "mouse", "actions": [action]}]
        self.call("input.performActions", context=self.tab, actions=actions)
