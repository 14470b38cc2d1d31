"""The folder in which the games' records are kept. No file in it is ever replaced."""

import re
from collections.abc import Sequence
from pathlib import Path

from stacko.arena.match import Match
from stacko.rules import SetupError
from stacko.terminal import plain

_LONGEST_LABEL = 30


class RecordFolder:
    def __init__(self, folder: Path, matches: Sequence[Match], in_pairs: bool) -> None:
        """Raises `SetupError` before any game is played if a record could not be kept."""
        self._folder = folder
        bots = list(dict.fromkeys(bot for match in matches for bot in match.bots))
        # Numbered, because two names can come to the same label.
        labels = {bot: f"{n}-{_label(bot)}" for n, bot in enumerate(bots, 1)}
        self._stems = {
            match.bots: "-v-".join(labels[bot] for bot in match.bots) if in_pairs else "game"
            for match in matches
        }
        try:
            folder.mkdir(parents=True, exist_ok=True)
            present = set(folder.iterdir())
        except OSError as error:
            raise _unwritable(folder, error) from error
        paths = (self._path(match, number) for match in matches for number in match.numbers)
        if taken := next((path for path in paths if path in present), None):
            raise SetupError(
                "record_exists",
                f"{plain(str(taken))} is already there: move it, or choose another folder",
            )

    def keep(self, match: Match, number: int, record: bytes) -> str:
        path = self._path(match, number)
        try:
            with path.open("xb") as file:
                file.write(record)
        except OSError as error:
            raise _unwritable(path, error) from error
        return str(path)

    def _path(self, match: Match, number: int) -> Path:
        return self._folder / f"{self._stems[match.bots]}-{number:04}.json"


def _label(bot: str) -> str:
    return re.sub(r"\W", "_", bot.rpartition(":")[2], flags=re.ASCII)[:_LONGEST_LABEL]


def _unwritable(path: Path, error: OSError) -> SetupError:
    return SetupError("bad_records", f"cannot write to {plain(str(path))}: {error.strerror}")
