"""Serves the built site as a plain file server does, and runs Python in its host's worker."""

import base64
import io
import json
import os
import re
import threading
import time
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
SITE = Path(os.environ.get("STACKO_SITE", ROOT / "dist/site"))
SUB_PATH = "/games/stacko"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(f"{SUB_PATH}/")
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/missing")

    def guess_type(self, path):
        unknown = self.server.old and path.endswith(".wasm")
        return "application/octet-stream" if unknown else super().guess_type(path)

    def log_request(self, code, *_):
        if code == 200:
            self.server.sent.append(self.path)

    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    def __init__(self, folder=SITE, old=False):
        """An `old` one does not know WebAssembly's type."""
        self.old = old
        assert (folder / "index.html").exists(), "there is no site: run `make site`"
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.link, self.sent = f"http://127.0.0.1:{self.server_port}{SUB_PATH}/", []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()

    def handle_error(self, *_):
        """A closed tab leaves its downloads unread."""


def open_bare_host(browser, files):
    """A tab with the host's worker and no page, so that nothing is drawn."""
    address = re.search(r"assets/worker-[\w-]+\.js", (SITE / "index.html").read_text())[0]
    page = browser.new_page()
    page.goto(f"{files.link}licences.txt")
    start = "(address) => void (self.host = new Worker(address, {type: 'module', name: 'host'}))"
    page.evaluate(start, address)
    return page


def renderer_of(browser):
    """The process that holds the tab and its workers."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [each for each in processes if each["type"] == "renderer"]
    return psutil.Process(max(renderers, key=lambda each: each["cpuTime"])["id"])


@contextmanager
def slowed(process, times):
    """Stops a process for most of every 20 ms. Chromium's own slowing does not reach workers."""
    done = threading.Event()

    def stutter():
        while not done.wait(0.02 / times):
            process.suspend()
            time.sleep(0.02 - 0.02 / times)
            process.resume()

    (thread := threading.Thread(target=stutter)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def host_of(page):
    """The host's worker, once it has started."""
    while not (page.workers and page.workers[0].evaluate("'device' in self")):
        page.wait_for_timeout(50)
    return page.workers[0]


def ask_host(page, path, body=None):
    """The body of the host's answer. With a `body`, in bytes, it is a POST."""
    answer = host_of(page).evaluate(
        """async ([method, path, body]) => {
          const answer = await device.ask(method, path, new Blob([new Uint8Array(body)]));
          if (typeof answer === "string") throw new Error(answer);
          return new TextDecoder().decode(answer);
        }""",
        ["GET" if body is None else "POST", path, list(body or b"")],
    )
    return answer.encode()


def open_table(page, **options):
    """Goes to a new table, whose options no screen offers."""
    while not page.evaluate("() => 'stacko' in window"):
        time.sleep(0.05)
    code = page.evaluate("(options) => stacko.makeTable(options)", options)["code"]
    page.evaluate("(code) => { location.hash = `/t/${code}`; }", code)
    return code


def await_offline(page):
    page.wait_for_function("navigator.serviceWorker.controller !== null")


class HostWorker:
    """Runs Python there, with the test kit, these packages and the whole standard library."""

    def __init__(self, page, *packages):
        self._worker = host_of(page)
        self._worker.evaluate(
            """(text) => python.unpackArchive(
              Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0)), "zip", {extractDir: "/kit"}
            )""",
            base64.b64encode(_archive(("testkit", *packages))).decode(),
        )
        self.run(_WIDEN)

    def run(self, program):
        """The value of its last line, by way of JSON. It may await."""
        *lines, last = program.strip().splitlines()
        source = "\n".join([*lines, "import json", f"json.dumps({last})"])
        return json.loads(self._worker.evaluate("(s) => python.runPythonAsync(s)", source))


_WIDEN = """
import sys
sys.path += ["/kit", "/kit/standard.zip"]
for name, module in list(sys.modules.items()):
    if hasattr(module, "__path__") and name.partition(".")[0] in sys.stdlib_module_names:
        module.__path__.append("/kit/standard.zip/" + name.replace(".", "/"))
None
"""


def _archive(packages):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.write(ROOT / "web/node_modules/pyodide/python_stdlib.zip", "standard.zip")
        for spec in map(find_spec, packages):
            folders = [Path(each) for each in spec.submodule_search_locations or ()]
            top = folders[0] if folders else Path(spec.origin)
            for file in top.rglob("*.py") if folders else [top]:
                archive.write(file, file.relative_to(top.parents[spec.name.count(".")]))
    return data.getvalue()
