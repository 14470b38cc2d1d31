"""`stacko backup` and `stacko restore`."""

from pathlib import Path
from typing import Annotated

import typer

from stacko.cli.errors import fail
from stacko.cli.serve import DataOption, data_folder
from stacko.errors import StoreError

_DatabaseOption = Annotated[
    str | None, typer.Option(metavar="URL", help="PostgreSQL has tools of its own for this.")
]


def backup(
    file: Annotated[Path, typer.Argument(help="The backup to write.")],
    data: DataOption = None,
    database: _DatabaseOption = None,
) -> None:
    """Save every game to one file. The server can go on running."""
    from stacko.server.storage import backups

    if database:
        fail("games in PostgreSQL are backed up with its own tool: pg_dump --schema=stacko -Fc")
    try:
        games = backups.back_up(data_folder(data), file.expanduser())
    except StoreError as error:
        fail(str(error))
    print(f"The backup is in {file}, and has been checked. Games: {games}")


def restore(
    file: Annotated[Path, typer.Argument(help="The backup to read.")],
    data: DataOption = None,
    database: _DatabaseOption = None,
    yes: Annotated[
        bool, typer.Option("--yes", help="Replace the games that are there without asking.")
    ] = False,
) -> None:
    """Bring back the games in a backup. Stop the server first, or restore on its page."""
    from stacko.server.storage import backups

    if database:
        fail("games in PostgreSQL are restored with its own tool: pg_restore")
    folder = data_folder(data)
    try:
        kept = backups.restore(file.expanduser(), folder, lambda: yes or _agrees(folder))
    except StoreError as error:
        fail(str(error))
    print(f"The backup is restored to {folder}.")
    if kept:
        print(f"The games that were there are now in {kept}.")


def _agrees(folder: Path) -> bool:
    try:
        return typer.confirm(f"{folder} already holds games. Replace them?")
    except typer.Abort:
        return False
