"""Reads a chapter of trials from TOML. A mistake is refused with its place and its cause."""

import tomllib
from typing import Annotated, Any, get_args

from msgspec import Meta, Struct, convert

from stacko.errors import StackoError
from stacko.protocol.trials import (
    Attempt,
    Gesture,
    Goal,
    GoalKind,
    Limit,
    Measure,
    TrialView,
    Words,
)
from stacko.rules import SLOTS, Game, Move
from stacko.rules.errors import quote
from stacko.table.layout import number_blocks
from stacko.trials.drawing import GOLD, SLEEPER, Drawing, read_drawing
from stacko.trials.goals import is_reached, reached
from stacko.trials.trial import Trial, TrialChapter

MOST_SECONDS = 120
_COUNTED = ("find", "stack", "height", "straighten", "lean")
"""The goals that are written with an amount."""


class TrialError(StackoError):
    """A chapter that cannot be read."""


class _Written(Struct, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,39}$")]
    name: Words
    tip: Words
    tower: str
    goal: str
    stars: tuple[str, str]
    limits: tuple[str, ...] = ()
    demand: str = "*"
    bots: Annotated[int, Meta(ge=0, le=3)] = 0
    guide: tuple[str, ...] = ()


class _WrittenChapter(Struct, forbid_unknown_fields=True):
    name: Words
    trial: Annotated[list[dict[str, Any]], Meta(min_length=1)]


def read_chapter(text: str, file: str) -> TrialChapter:
    where, trials = file, dict[str, Trial]()
    try:
        chapter = convert(tomllib.loads(text), _WrittenChapter)
        for number, fields in enumerate(chapter.trial, 1):
            where = f"{file}, trial {quote(fields.get('id', number))}"
            written = convert(fields, _Written)
            if written.id in trials:
                raise ValueError("an earlier trial has that id")
            trials[written.id] = _trial(written)
    except ValueError as error:
        raise TrialError("bad_trial", f"{where}: {error}") from None
    return TrialChapter(chapter.name, tuple(trials.values()))


def _trial(written: _Written) -> Trial:
    drawing = read_drawing(written.tower)
    game = Game.parse(f"{drawing.levels} {1 + written.bots} 0 cw {written.demand} - -")
    if not game.safe_moves or game.demand.naming:
        raise ValueError(f"no block can be taken safely on the demand {written.demand}")
    view = TrialView(
        id=written.id,
        name=written.name,
        tip=written.tip,
        goal=_goal(written.goal, drawing, game),
        limits=tuple(map(_limit, written.limits)),
        stars=tuple(map(_limit, written.stars)),
        gold=drawing.marked(GOLD),
        sleepers=drawing.marked(SLEEPER),
        lesson=bool(written.guide),
    )
    trial = Trial(view, game, drawing.build, tuple(_gesture(g, game) for g in written.guide))
    if is_reached(view.goal, reached(view, Attempt(), trial.table(0).sight())):
        raise ValueError(f"the goal {quote(written.goal)} is reached before the first move")
    return trial


def _goal(text: str, drawing: Drawing, game: Game) -> Goal:
    kind, gold = text.partition(" ")[0], len(drawing.marked(GOLD))
    if kind not in get_args(GoalKind):
        raise ValueError(f"{quote(kind)} is not a goal: choose from {_listed(GoalKind)}")
    if (kind in ("gold", "pull")) != bool(gold):
        raise ValueError(f"a block is marked {GOLD} for the goals gold and pull, and for no other")
    if kind == "trap" and game.players == 1:
        raise ValueError("the goal trap needs bots")
    if kind not in _COUNTED and text != kind:
        raise ValueError(f"the goal {kind} takes no amount")
    amount = _amount(text) if kind in _COUNTED else len(SLOTS) if kind == "paint" else gold or 1
    return convert({"kind": kind, "amount": amount}, Goal)


def _limit(text: str) -> Limit:
    measure = text.partition(" ")[0]
    if measure not in get_args(Measure):
        raise ValueError(f"{quote(measure)} is not a measure: choose from {_listed(Measure)}")
    if measure == "seconds" and _amount(text) > MOST_SECONDS:
        raise ValueError(f"a limit is at most {MOST_SECONDS} seconds")
    return convert({"measure": measure, "most": _amount(text)}, Limit)


def _amount(text: str) -> int:
    word, _, amount = text.partition(" ")
    if not (amount.isascii() and amount.isdigit() and len(amount) <= 3):
        raise ValueError(f'{quote(text)} needs a number from 0 to 999, as in "{word} 3"')
    return int(amount)


def _gesture(text: str, game: Game) -> Gesture:
    kind, _, place = text.partition(" ")
    if kind not in ("tap", "pull", "try"):
        raise ValueError(f"a guide can tap, pull or try a block, not {quote(kind)}")
    take, (layout, _) = Move.parse(place), number_blocks(game)
    there = take.kind == "take" and take.level <= len(layout)
    if not there or (block := layout[take.level - 1][SLOTS.index(take.slot)]) is None:
        raise ValueError(f"the guide finds no block at {quote(place)}")
    return convert({"kind": kind, "block": block}, Gesture)


def _listed(choices: object) -> str:
    return ", ".join(get_args(choices))
