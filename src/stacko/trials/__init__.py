"""Small built towers, each with a goal and three stars. See docs/internals/trials.md."""

from stacko.trials.judge import Judge
from stacko.trials.reading import TrialError, read_chapter
from stacko.trials.shipped import after, chapters, named
from stacko.trials.trial import Trial

__all__ = ["Judge", "Trial", "TrialError", "after", "chapters", "named", "read_chapter"]
