"""The trials that come with the package."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise

from stacko.errors import RefusedError
from stacko.rules.errors import quote
from stacko.trials.reading import read_chapter
from stacko.trials.trial import Trial, TrialChapter


@cache
def chapters() -> Sequence[TrialChapter]:
    """The lesson, and then from easy to hard."""
    found = sorted((files("stacko.trials") / "data").iterdir(), key=lambda file: file.name)
    return tuple(read_chapter(file.read_text("utf-8"), file.name) for file in found)


def named(name: str) -> Trial:
    if name not in _by_id():
        raise RefusedError("no_such_trial", f"there is no trial {quote(name)}")
    return _by_id()[name]


def after(name: str) -> str | None:
    return dict(pairwise(_by_id())).get(name)


@cache
def _by_id() -> dict[str, Trial]:
    return {trial.view.id: trial for chapter in chapters() for trial in chapter.trials}
