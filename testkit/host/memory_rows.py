"""The rows of a device's store, in a dictionary in place of IndexedDB."""

import gzip
import json


class MemoryRows(dict):
    @classmethod
    def of_backup(cls, data):
        _, *lines = gzip.decompress(data).splitlines()
        return cls(map(json.loads, lines))

    async def get(self, key):
        return super().get(key)

    async def read(self, prefix):
        return {key: self[key] for key in sorted(self) if key.startswith(prefix)}

    async def write(self, rows, clear=()):
        for key in [key for key in self if key.startswith(tuple(clear))]:
            del self[key]
        self.update(rows)
        for key in [key for key, value in rows.items() if value is None]:
            del self[key]
