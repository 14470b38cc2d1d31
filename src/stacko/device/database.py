"""IndexedDB, by way of web/worker/database.ts."""

import json
from collections.abc import Awaitable, Mapping, Sequence
from typing import Any

from pyodide.ffi import JsException

from stacko.errors import StoreError

_CODES = {"QuotaExceededError": "device_full", "BadBackup": "bad_backup"}


class Database:
    def __init__(self, database: Any) -> None:
        self._js = database

    async def get(self, key: str) -> str | None:
        text: str | None = await _explained(self._js.value(key))
        return text

    async def read(self, prefix: str) -> dict[str, str]:
        return dict((await _explained(self._js.read(prefix))).to_py())

    async def write(self, rows: Mapping[str, str | None], clear: Sequence[str] = ()) -> None:
        await _explained(self._js.write(json.dumps({"rows": rows, "clear": clear})))

    async def back_up(self) -> Any:
        """A Blob. It may be larger than Python's heap should ever grow."""
        return await _explained(self._js.backUp())

    async def read_backup(self, file: Any) -> Any:
        return await _explained(self._js.readBackup(file))

    async def restore(self, backup: Any) -> None:
        await _explained(self._js.restore(backup))


async def _explained(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except JsException as error:
        raise StoreError(_CODES.get(error.name, "device_failed"), error.message) from error
