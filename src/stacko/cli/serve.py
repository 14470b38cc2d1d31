"""`stacko serve`."""

import signal
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from stacko.cli.errors import CommandError, fail

if TYPE_CHECKING:
    from stacko.server.storage.sql import SqlStore

DEFAULT_PORT = 8745
SETTINGS = {"auto_envvar_prefix": "STACKO"}
"""Each flag can be given in the environment, as STACKO_PUBLIC_URL for --public-url."""

DataOption = Annotated[
    str | None,
    typer.Option(metavar="DIR", help="Where games are kept.", show_default="your data folder"),
]
_PUBLIC_TABLES = 10_000


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    data: DataOption = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones and laptops on this network join.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your proxy or tunnel.")
    ] = None,
    container: Annotated[
        bool,
        typer.Option(
            "--container", help="As --lan, but QR codes hold the address that a browser came by."
        ),
    ] = False,
    keep_days: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=36_500,
            help="Delete a table once the server has run for so many days since its last move.",
            show_default="never",
        ),
    ] = None,
    max_tables: Annotated[
        int | None,
        typer.Option(
            min=1,
            help="Refuse new tables past this many.",
            show_default="10,000 with --database or --public-url, else no limit",
        ),
    ] = None,
    per_address: Annotated[
        int,
        typer.Option(
            min=1, help="New tables a day for one address. It may hold twice as many connections."
        ),
    ] = 100,
    grace: Annotated[
        int, typer.Option(min=1, help="Seconds to wait for an absent player before a bot moves.")
    ] = 30,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Keep games in PostgreSQL, which servers can share."),
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Serve Prometheus metrics on this port.")
    ] = None,
    metrics_host: Annotated[str, typer.Option(help="The address for the metrics.")] = "127.0.0.1",
    log_level: Annotated[
        Literal["info", "warning", "error"] | None,
        typer.Option(
            help="What to log.", show_default="info with --database or --public-url, else warning"
        ),
    ] = None,
) -> None:
    """Serve the game and open it in the browser."""
    from stacko.errors import ServeError, StoreError
    from stacko.host import config, events
    from stacko.server import addresses, running
    from stacko.server.app import App
    from stacko.server.networks import networks
    from stacko.server.owner import LINK_MINUTES
    from stacko.server.serve import listen, run

    try:
        link = None if public_url is None else addresses.public_link(public_url)
    except ValueError as error:
        fail(f"--public-url: {error}")
    host = host or ("0.0.0.0" if lan or container else "127.0.0.1")
    if lan and addresses.is_loopback(host):
        fail(f"--lan needs an address that others can reach, and {host} is this machine's alone")
    folder, public = data_folder(data), bool(database or public_url)
    limits = config.Limits(
        tables=max_tables or (_PUBLIC_TABLES if public else None),
        tables_per_address=per_address,
        sockets_per_address=2 * per_address,
        reads_per_second=max(5, per_address / 20),
        keep_days=keep_days,
        grace=grace,
    )
    with ExitStack() as stack:
        try:
            store, key = _open_store(stack, database, folder)
            listener = stack.enter_context(listen(host, port))
            meters = None
            if metrics_port:
                with needs_host_extra("--metrics-port"):
                    from stacko.server.prometheus import PrometheusMeters
                meters = PrometheusMeters(metrics_host, metrics_port)
            bound, port = listener.getsockname()[:2]
            everywhere, exposed = bound in ("0.0.0.0", "::"), not addresses.is_loopback(bound)
            here = f"http://{addresses.bracketed('127.0.0.1' if everywhere else bound)}:{port}"
            if exposed and not (link or container):
                address = next((each.address for each in networks()), None) if everywhere else bound
                link = f"http://{addresses.bracketed(address)}:{port}" if address else None
            site = config.Site(exposed, link, bool(public_url), key, container and not link)
            phones_port = None if exposed or link else port
            # A service opens no browser, and whoever quit it there could not start it again.
            stop = partial(signal.raise_signal, signal.SIGTERM) if browser else None
            app = App(store, site, limits, meters, phones_port=phones_port, stop=stop)
            if not database:
                stack.enter_context(running.noted(folder, here))
        except (ServeError, StoreError) as error:
            raise CommandError(str(error)) from error

        def ready() -> None:
            owner_link = app.api.ownership.link
            print(f"Stacko is at {here}")
            print(f"To be its owner, open {owner_link(link or here)}")
            print(f"That link works once, for {LINK_MINUTES} minutes.")
            _invite(link, exposed, container)
            kept = f"for {keep_days} days after their last move" if keep_days else "for good"
            place = "PostgreSQL" if database else folder
            print(f"Games are kept in {place} {kept}. Ctrl-C stops the server.", flush=True)
            if browser:
                open_browser(owner_link(here))

        events.start_logging(log_level or ("info" if public else "warning"))
        run(app, listener, bool(public_url), ready, bool(database))


def _open_store(stack: ExitStack, url: str | None, folder: Path) -> tuple["SqlStore", str]:
    """The database, and the host key."""
    from stacko.server.storage.host_key import load_host_key
    from stacko.server.storage.sqlite import SqliteStore

    if not url:
        return stack.enter_context(closing(SqliteStore(folder))), load_host_key(folder)
    with needs_host_extra("--database"):
        from stacko.server.storage.postgres import PostgresStore
    database = stack.enter_context(closing(PostgresStore(url)))
    return database, database.host_key()


def data_folder(given: str | None) -> Path:
    import platformdirs

    if given and "://" in given:
        fail("--data takes a folder. A database's address goes with --database.")
    return (
        Path(given).expanduser()
        if given
        else platformdirs.user_data_path("stacko", appauthor=False)
    )


@contextmanager
def needs_host_extra(what: str) -> Iterator[None]:
    try:
        yield
    except ImportError:
        fail(f'{what} needs the host extra: run pip install ".[host]" in the project\'s folder')


def _invite(link: str | None, exposed: bool, container: bool) -> None:
    import segno

    if link:
        print(f"Friends join at {link}")
        # Some terminals cannot print the half blocks.
        with suppress(UnicodeEncodeError):
            "▀▄█".encode(sys.stdout.encoding)
            segno.make_qr(link).terminal(compact=True, border=2)
    elif container:
        print("From another device, put your server's address in the place of 127.0.0.1.")
    elif exposed:
        print("This machine seems to be on no network. Give its address with --public-url.")
    else:
        print('To play with phones, press "Let phones join" on the page.')


def open_browser(url: str) -> None:
    # A text-mode browser would block until it is closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
