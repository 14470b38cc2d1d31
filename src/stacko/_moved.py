"""Keeps old imports working for the modules that defined a public name and have since moved."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "stacko.physics.shape": ("stacko.geometry",),
    "stacko.table.commands": ("stacko.protocol.commands", "stacko.errors"),
    "stacko.table.events": ("stacko.protocol.events",),
    "stacko.table.sight": ("stacko.protocol.observation",),
    "stacko.server.requests": ("stacko.protocol.requests",),
    "stacko.server.messages": (
        "stacko.protocol.messages",
        "stacko.protocol.views",
        "stacko.protocol.responses",
    ),
}
"""Each old module, and those that now hold its names."""
_OLD_NAMES = {"BotLevel": "Level"}


class _Importer:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        # It is a loader in all but its base class, which is slow to import.
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        for home in MOVED[module.__name__]:
            for name, value in vars(import_module(home)).items():
                if not name.startswith("_"):
                    vars(module).update({name: value, _OLD_NAMES.get(name, name): value})


def keep_old_imports() -> None:
    sys.meta_path.append(_Importer())
