"""`stacko replay`."""

from pathlib import Path
from typing import Annotated

import typer

from stacko.cli.errors import fail
from stacko.cli.serve import open_browser
from stacko.terminal import plain


def replay(
    file: Annotated[Path, typer.Argument(help="A record saved from the page.")],
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    check: Annotated[
        bool, typer.Option("--check", help="Check the record and print its moves, then stop.")
    ] = False,
) -> None:
    """Check a game record and watch it in 3D."""
    from stacko.errors import ServeError
    from stacko.host.config import Limits, Site
    from stacko.record import RecordError, positions, read_record
    from stacko.record.reading import MAX_RECORD
    from stacko.server.app import App
    from stacko.server.serve import listen, run
    from stacko.server.storage.sqlite import SqliteStore

    try:
        with file.open("rb") as opened:
            record = read_record(data := opened.read(MAX_RECORD + 1))
    except OSError as error:
        fail(f"cannot read {plain(str(file))}: {error.strerror}")
    except RecordError as error:
        fail(f"{plain(str(file))}: {error}")
    names = [
        plain(player.name) or f"Player {seat + 1}"
        for seat, player in enumerate(record.opening.players)
    ]
    outcome = positions(record)[-1].outcome
    notes = [" (gentle)" * player.gentle for player in record.opening.players]
    print("Players:", ", ".join(map(str.__add__, names, notes)))
    print("Moves:", *(plain(step.move) for step in record.moves))
    if outcome and not record.opening.cooperative:
        print(f"{names[outcome.loser]} knocked it over.")
    else:
        print("The tower fell." if outcome else "The tower still stands.")
    if check:
        return
    try:
        # A game begun here would vanish with the process, so none can be.
        app = App(SqliteStore(None), Site(), Limits(tables=0), opened=data)
        listener = listen("127.0.0.1", port)
    except ServeError as error:
        fail(str(error))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/replay"

    def ready() -> None:
        print(f"The replay is at {url}\nCtrl-C stops it.", flush=True)
        if browser:
            open_browser(url)

    run(app, listener, False, ready)
