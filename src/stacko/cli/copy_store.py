"""`stacko copy-store`."""

from typing import Annotated

import typer

from stacko.cli.errors import fail
from stacko.cli.serve import DataOption, data_folder, needs_host_extra


def copy_store(
    database: Annotated[str, typer.Option(metavar="URL", help="The PostgreSQL database to fill.")],
    data: DataOption = None,
) -> None:
    """Copy every table and game from a stopped server's SQLite store into PostgreSQL."""
    from stacko.errors import StoreError

    with needs_host_extra("copy-store"):
        from stacko.server.storage import postgres_copy
    try:
        copied = postgres_copy.copy_store(data_folder(data), database)
    except StoreError as error:
        fail(str(error))
    print("Copied.", ", ".join(f"{kind.capitalize()}: {count}" for kind, count in copied.items()))
