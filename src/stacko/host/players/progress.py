"""A player's entries, as their pages show them."""

from collections import defaultdict
from datetime import date, timedelta
from typing import Any

from stacko.host.players.entries import SOLVED, STARRED, FirstTry, Slips, read
from stacko.host.players.profiles import card
from stacko.host.players.stakes import is_under_way, known_as
from stacko.host.ports import Store
from stacko.host.stored.model import PROFILE
from stacko.protocol.players import (
    DayScore,
    GameResult,
    Medal,
    PersonalBest,
    Progress,
    PuzzleScore,
    Rival,
)
from stacko.protocol.puzzles import DailyPar
from stacko.protocol.views import BestUnit
from stacko.rules import BLOCK_SETS, HOUSE_RULES

_GAMES = _RIVALS = 20
_UNITS: dict[str, BestUnit] = {"best": "blocks", "team": "levels", "together": "levels"}

_Known = defaultdict[str, dict[str, Any]]
"""By kind, and then by the rest of the key."""


async def progress_of(store: Store, player: str, today: date) -> Progress:
    known: _Known = defaultdict(dict)
    for key, value in (await read(store, player)).items():
        kind, _, rest = key.partition(".")
        known[kind][rest] = value
    practised = {key.removeprefix("physics.") for key in known["best"]}
    days = {*known["day"], *(day for day in practised if day[:2] == "20" and len(day) == 10)}
    games = list(known["game"].values())
    beaten = [bot for bot, wins in known["beaten"].items() if wins]
    gently = [bot for bot, wins in known["beatenGently"].items() if wins and bot not in beaten]
    return Progress(
        player=card(player, known[PROFILE][""]),
        streak=_streak(known["day"], today),
        days={day: await _day(store, known, day) for day in sorted(days)},
        puzzles={name: _puzzle(known, name) for name in {*known["puzzle"], *known["slips"]}},
        trials=known["trial"],
        beaten=(*beaten, *gently),
        beaten_gently=tuple(gently),
        bests=tuple(_bests(known)),
        games=tuple(games[:_GAMES]),
        rivals=tuple(_rivals(games)[:_RIVALS]),
        family=known["family"].get("usual"),
        mixes=tuple(mix.blocks for mix in known["mix"].values()),
        linked=bool(known["link"]),
        devices=len(known["device"]),
    )


def _streak(days: dict[str, FirstTry], today: date) -> int:
    """Days in a row, up to today or yesterday."""
    played = {day for day, first in days.items() if first.counts and first.on_the_day}
    day, streak = today - timedelta(str(today) not in played), 0
    while str(day - timedelta(streak)) in played:
        streak += 1
    return streak


async def _day(store: Store, known: _Known, day: str) -> DayScore:
    first: FirstTry = known["day"].get(day) or FirstTry(0, False, False, False)
    table = first.code if first.over or await is_under_way(store, first) else None
    return DayScore(
        blocks=first.blocks if first.counts else None,
        medal=_medal(first.blocks, known["par"].get(day)) if first.counts else None,
        hinted=first.hinted,
        tried=first.over,
        table=table,
        round=first.round if table else None,
        best=known["best"].get(f"physics.{day}", 0),
    )


def _medal(blocks: int, own_par: int | None) -> Medal | None:
    """A day that had a par of its own keeps the medal that it got by that."""
    marks = DailyPar()
    medals: list[tuple[Medal, int, float]]
    medals = [("gold", marks.gold, 1), ("silver", marks.par, 0.75), ("bronze", marks.bronze, 0.5)]
    for medal, mark, part in medals:
        if blocks >= mark or (own_par and blocks >= part * own_par):
            return medal
    return None


def _puzzle(known: _Known, name: str) -> PuzzleScore:
    solved, slips = known["puzzle"].get(name, 0), known["slips"].get(name, Slips())
    return PuzzleScore(solved >= SOLVED, solved == STARRED, slips.hints, slips.misses)


def _bests(known: _Known) -> list[PersonalBest]:
    found = []
    for kind, unit in _UNITS.items():
        for key, value in known[kind].items():
            way, *middle, last = key.split(".")
            amount, team = (value.levels, value.team) if kind == "team" else (value, ())
            rules = tuple(part for part in middle if part in HOUSE_RULES)
            mix = next((part for part in middle if part not in rules), "standard")
            if amount and (team or last == "any"):
                blocks = mix if mix in BLOCK_SETS else "own"
                found.append(PersonalBest(unit, amount, way, blocks, rules, team))
    return found


def _rivals(games: list[GameResult]) -> list[Rival]:
    """Those played most come first. A game from a file knows the others only by name."""
    players = {known_as(m): m.player for game in games for m in game.others if m.player and m.name}
    found: dict[str, Rival] = {}
    for game in games:
        for number, other in enumerate(game.others if game.result != "together" else ()):
            key = other.player or players.get(known_as(other)) or known_as(other)
            was = found.get(key, Rival(other, 0, 0, 0))
            wins, losses = was.wins + (game.result == "won"), was.losses + (game.winner == number)
            found[key] = Rival(was.who, was.games + 1, wins, losses)
    return sorted(found.values(), key=lambda rival: -rival.games)
