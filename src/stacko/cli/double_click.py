"""What the download does when it is given no arguments, and may have no terminal."""

import os
import time
import traceback
import webbrowser
from contextlib import suppress
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import typer

from stacko.cli import app
from stacko.cli.errors import CommandError, print_error, redact, tolerate_terminal
from stacko.cli.serve import DEFAULT_PORT, data_folder, open_browser
from stacko.errors import ServeError

_FAILURE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Stacko</title>
<main style="font: 1.25rem sans-serif; max-width: 40rem; margin: 4rem auto">
<h1>Stacko could not start<br><span lang="nb">Stacko kunne ikke starte</span></h1>
<p style="white-space: pre-wrap; overflow-wrap: anywhere">{cause}</p></main></html>"""


def double_click() -> int:
    """Serves, or opens the server that is already running. Gives the exit status."""
    tolerate_terminal()
    try:
        _serve_or_find()
    except typer.TyperException as error:
        _show_failure(error.format_message())
    except Exception:
        _show_failure(traceback.format_exc())
    else:
        return 0
    return 1


def _serve_or_find() -> None:
    from stacko.server.running import link_to

    command, deadline = typer.main.get_command(app), time.monotonic() + 15
    while True:
        defaults = {"serve": {"port": _free_port()}}
        try:
            with command.make_context("stacko", ["serve"], default_map=defaults) as context:
                command.invoke(context)
            return
        except CommandError as error:
            if getattr(error.__cause__, "code", "") != "store_in_use":
                raise
            if link := link_to(data_folder(os.environ.get("STACKO_DATA"))):
                print(f"Stacko is already running. To be its owner, open {link}", flush=True)
                webbrowser.open(link)
                return
            if time.monotonic() > deadline:
                raise
        # The other one is just starting, or just stopping.
        time.sleep(0.25)


def _free_port() -> int:
    """The same one each time if possible, since a TV has a bookmark."""
    from stacko.server.serve import listen

    for port in range(DEFAULT_PORT, DEFAULT_PORT + 10):
        with suppress(ServeError), listen("127.0.0.1", port):
            return port
    return 0


def _show_failure(cause: str) -> None:
    """In the browser. It is served, since the disk may be what has failed."""
    print_error(cause)
    shown = Event()

    class FailurePage(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n")
            self.wfile.write(_FAILURE.format(cause=escape(redact(cause))).encode(errors="replace"))
            shown.set()

    with ThreadingHTTPServer(("127.0.0.1", 0), FailurePage) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        open_browser(f"http://127.0.0.1:{server.server_port}/")
        shown.wait(60)
        server.shutdown()
