"""`stacko serve`."""

import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal
from urllib.parse import urlsplit

import typer

from stacko.cli.errors import fail

if TYPE_CHECKING:
    from stacko.server.storage.database import Database

DEFAULT_PORT = 8745
SETTINGS = {"auto_envvar_prefix": "STACKO"}
"""Each flag can be given in the environment, as STACKO_PUBLIC_URL for --public-url."""


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where games are kept.", show_default="your data folder"),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones and laptops on this network join.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your proxy or tunnel.")
    ] = None,
    keep_days: Annotated[
        int,
        typer.Option(min=0, max=36_500, help="Days to keep a table after its last move. 0: all."),
    ] = 90,
    max_tables: Annotated[int, typer.Option(min=1, help="The most tables to hold.")] = 10_000,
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
    from stacko.server import addresses, config, events
    from stacko.server.app import create_app, open_services
    from stacko.server.http.static import StaticFiles
    from stacko.server.serve import listen, run
    from stacko.server.storage import host_key
    from stacko.server.storage.drives import on_network_drive

    try:
        link = None if public_url is None else addresses.public_link(public_url)
    except ValueError as error:
        fail(f"--public-url: {error}")
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    if lan and addresses.is_loopback(host):
        fail(f"--lan needs an address that others can reach, and {host} is this machine's alone")
    folder = data_folder(data)
    with ExitStack() as stack:
        try:
            page = StaticFiles(prefix=urlsplit(link or "").path)
            listener = stack.enter_context(listen(host, port))
            store, key = _open_store(stack, database, folder)
            meters = None
            if metrics_port:
                with needs_host_extra("--metrics-port"):
                    from stacko.server.prometheus import PrometheusMeters
                meters = PrometheusMeters(metrics_host, metrics_port)
        except (ServeError, StoreError) as error:
            fail(str(error))
        bound, port = listener.getsockname()[:2]
        everywhere, exposed = bound in ("0.0.0.0", "::"), not addresses.is_loopback(bound)
        here = f"http://{addresses.bracketed('127.0.0.1' if everywhere else bound)}:{port}"
        if exposed and not link:
            address = addresses.lan_address() if everywhere else bound
            link = f"http://{addresses.bracketed(address)}:{port}" if address else None
        limits = config.Limits(
            tables=max_tables,
            tables_per_address=per_address,
            sockets_per_address=2 * per_address,
            reads_per_second=max(5, per_address / 20),
            keep_days=keep_days,
            grace=grace,
        )
        site = config.Site(exposed, link, bool(public_url), key)
        services = stack.enter_context(open_services(store, site, limits, meters))

        def ready() -> None:
            print(f"Stacko is at {here}", flush=True)
            _invite(link, exposed)
            # Output that is not a terminal may be a log that others read.
            shown = f"{key}, and is kept " if sys.stdout.isatty() else ""
            key_place = "the database's stacko.facts" if database else folder / host_key.FILE
            print(f"The host key, for any table here, is {shown}in {key_place}")
            kept = f"for {keep_days} days after their last move" if keep_days else "for good"
            place = "PostgreSQL" if database else folder
            print(f"Games are kept in {place} {kept}. Ctrl-C stops the server.", flush=True)
            if not database and on_network_drive(folder):
                typer.echo(
                    f"stacko: {folder} is on a network drive, where SQLite can damage its file. "
                    "Choose a folder on this machine with --data.",
                    err=True,
                )
            if browser:
                open_browser(here)

        events.start_logging(log_level or ("info" if database or public_url else "warning"))
        run(create_app(services, page), listener, bool(public_url), ready, bool(database))


def _open_store(stack: ExitStack, url: str | None, folder: Path) -> tuple["Database", str]:
    """The database, and the host key."""
    from stacko.server.storage.host_key import load_host_key
    from stacko.server.storage.sqlite import SqliteDatabase

    if not url:
        return stack.enter_context(closing(SqliteDatabase(folder))), load_host_key(folder)
    with needs_host_extra("--database"):
        from stacko.server.storage.postgres import PostgresDatabase
    database = stack.enter_context(closing(PostgresDatabase(url)))
    return database, database.host_key()


def data_folder(given: Path | None) -> Path:
    import platformdirs

    return given.expanduser() if given else platformdirs.user_data_path("stacko", appauthor=False)


@contextmanager
def needs_host_extra(what: str) -> Iterator[None]:
    try:
        yield
    except ImportError:
        fail(f'{what} needs the host extra: run pip install ".[host]" in the project\'s folder')


def _invite(link: str | None, exposed: bool) -> None:
    import segno

    if link:
        print(f"Friends join at {link}")
        # Some terminals cannot print the half blocks.
        with suppress(UnicodeEncodeError):
            "▀▄█".encode(sys.stdout.encoding)
            segno.make_qr(link).terminal(compact=True, border=2)
    elif exposed:
        print("This machine seems to be on no network. Give its address with --public-url.")
    else:
        print("To let phones on this network join, run: stacko serve --lan")


def open_browser(url: str) -> None:
    # A text-mode browser would block until it is closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
