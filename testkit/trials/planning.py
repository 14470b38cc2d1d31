"""The shortest way to a trial's goal, from what a player can see and has felt."""

from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from stacko.protocol.observation import Reading, Sight
from stacko.protocol.trials import Attempt
from stacko.rules import SLOTS
from stacko.table.layout import with_on_top, without
from stacko.table.lean import overhangs
from stacko.table.top import Top
from stacko.trials.goals import is_reached, lean, reached

COSTS = {None: 0.05, "loose": 0.0, "snug": 0.04, "tight": 3.5}
"""What a feel adds to the 1 that each block costs."""
_PROPPING = {False: 0.45, True: 0.85}
"""The overhang at which a side block is left in. For gold it dares more."""
_MOST_PLACES = 600


class Place(NamedTuple):
    sight: Sight
    attempt: Attempt
    moves: tuple


def plan(trial, sight, attempt, felt, chance):
    """The moves, or None if there is no way."""
    order, seen = count(), set()
    heap = [(0.0, 0, 0.0, Place(sight, attempt, ()))]
    leans = [limit.most for limit in (*trial.limits, *trial.stars) if limit.measure == "lean"]
    by_slot = bool(leans) or trial.goal.kind in ("straighten", "lean")
    while heap and len(seen) < _MOST_PLACES:
        *_, cost, place = heappop(heap)
        now, key = place.sight, (place.sight.game, place.attempt.gold)
        if key in seen:
            continue
        seen.add(key)
        if now.game.held:
            stacks = sorted(_stacks(trial, place), key=lambda each: lean(each.sight))
            onward = [(0.0, each) for each in stacks[: None if by_slot else 1]]
        elif now.game.demand.naming:
            onward = [(0.0, _after(place, move)) for move in now.game.legal_moves]
        elif place.moves and is_reached(trial.goal, reached(trial, place.attempt, now)):
            if all(lean(now) <= most for most in leans):
                return place.moves
            onward = []
        else:
            onward = [
                (1 + COSTS[felt.get(take)] + chance.random() / 50, _taken(place, take))
                for take in sound_takes(trial, now)
            ]
        for more, each in onward:
            heappush(heap, (cost + more + _to_go(trial, each), next(order), cost + more, each))
    return None


def _to_go(trial, place):
    """About how many more takes are needed. A little too many, so that one line is followed."""
    sight, goal = place.sight, trial.goal
    short = abs(goal.amount - reached(trial, place.attempt, sight))
    if goal.kind in ("straighten", "lean"):
        return short / 25
    if goal.kind == "height":
        short = 3 * short + sight.layout[-1].count(None) - 2
    return 1.1 * max(0, short - bool(sight.game.held))


def sound_takes(trial, sight):
    """Those that its level can spare, that wake nobody, and that the tower does not lean on."""
    over = overhangs(sight.layout, sight.poses)
    return [
        take
        for take in sight.game.safe_moves
        if block_at(sight, take) not in trial.sleepers
        and over[take.level - 1] * (SLOTS.index(take.slot) - 1)
        <= _PROPPING[block_at(sight, take) in trial.gold]
    ]


def block_at(sight, take):
    return sight.layout[take.level - 1][SLOTS.index(take.slot)]


def _after(place, move, layout=None, poses=None, in_hand=None):
    was = place.sight
    game, layout, poses = was.game.play(move), layout or was.layout, poses or was.poses
    sight = Sight(game, "choose", layout, poses, in_hand, Reading(), {}, {})
    return Place(sight, place.attempt, (*place.moves, move))


def _taken(place, take):
    block = block_at(place.sight, take)
    return _after(place, take, without(place.sight.layout, block), in_hand=block)


def _stacks(trial, place):
    sight, attempt, block = place.sight, place.attempt, place.sight.in_hand
    gold = tuple(sorted({*attempt.gold, block} & set(trial.gold)))
    attempt = replace(attempt, blocks=attempt.blocks + 1, gold=gold)
    for slot, spot in Top(sight.layout, sight.poses).spots.items():
        poses = (*sight.poses[:block], spot, *sight.poses[block + 1 :])
        move = next(move for move in sight.game.legal_moves if move.slot == slot)
        after = _after(place, move, with_on_top(sight.layout, block, slot), poses)
        yield after._replace(attempt=attempt)
