"""Builds the page into every wheel, so that whoever installs one needs no Node."""

import runpy
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            # `make` keeps a checkout's own page up to date.
            return
        # Hatchling loads this file by its path, so its neighbours cannot be imported.
        node = runpy.run_path(str(Path(self.root, "tools/node.py")))
        try:
            npm = node["find_npm"]()
        except node["NodeError"] as error:
            self.app.abort(f"{error} Or install a wheel, which has the page built in.")
            return
        # In a copy, so that a checkout's packages and page stay as they are.
        self._scratch = tempfile.TemporaryDirectory()
        web, page = Path(self._scratch.name, "web"), Path(self._scratch.name, "page")
        ignored = shutil.ignore_patterns("node_modules")
        shutil.copytree(Path(self.root, "web"), web, ignore=ignored)
        install = ["ci", "--include=dev", "--no-audit", "--no-fund"]
        for command in (install, ["run", "build", "--", "--outDir", str(page)]):
            if subprocess.run([npm, *command], cwd=web, check=False).returncode:
                self.app.abort(f"The page was not built: `npm {command[0]}` failed, as above.")
        build_data["force_include"][str(page)] = "stacko/server/page"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
