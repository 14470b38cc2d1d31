"""Estimates where a tight block was taken although a loose one matched.

A record holds no feels, but a block scrapes as loudly as its speed times the force on it. Its
motion gives the speed, so the sound gives the force, and from that the weight which it bore.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import median_low

from stacko.record import Record
from stacko.record.movement import Movement, Slide
from stacko.rules import SLOTS, Game, Move

# These restate the physics, which cannot be imported without the engine. A test compares them.
STEP = 1 / 30
FRICTION = 0.22
HALF_LOUD = 10.0
SNUG, TIGHT = 0.25, 0.53

_LEAST_SLIDE = 0.06
"""In cm. Over less, a frame's speed is mostly rounding."""
_IN_PLACE = 1.5
"""In cm. Further out, a block has shed some of its load."""
_LONGEST_FRAME = 0.085
_FRAMES = 6
_MARGIN = 0.02
"""How far beyond a feel's bound an estimate must be."""
_SURE = 0.85
"""The chance of a loose match from which a take is marked."""
_LOOSE_CENTRE, _LOOSE_SIDE = 0.4, 0.25
"""About how often a block that was never heard is loose, in simulated games."""


def tight_pulls(
    record: Record, games: Sequence[Game], moved: Mapping[int, Movement]
) -> dict[int, Move | None]:
    """By the step of each such take, the loose match, if there is reason to name one."""
    found: dict[int, Move | None] = {}
    for step, take, shares in heard_takes(record, games, moved):
        if shares.get(take, 0) <= TIGHT + _MARGIN:
            continue
        game = games[step - 1]
        chances = {
            other: _chance_of_loose(other, take, shares.get(other))
            for other in game.safe_moves
            if other != take
        }
        if game.is_safe(take) and 1 - math.prod(1 - c for c in chances.values()) >= _SURE:
            best = max(chances, key=chances.__getitem__)
            found[step] = best if chances[best] >= _SURE else None
    return found


def heard_takes(
    record: Record, games: Sequence[Game], moved: Mapping[int, Movement]
) -> Iterator[tuple[int, Move, dict[Move, float]]]:
    """Each step with its take, and the share of the weight above that each block heard bears."""
    filled = [
        Move("take", level, slot)
        for level, blocks in enumerate(games[0].levels, 1)
        for slot, block in zip(SLOTS, blocks, strict=True)
        if block
    ]
    numbers = {place: number for number, place in enumerate(filled)}
    held, shares = len(filled), dict[Move, float]()
    for step, (played, game) in enumerate(zip(record.moves, games, strict=False), 1):
        move = None if played.ends_the_game else Move.parse(played.move)
        if move and move.kind == "stack":
            numbers[Move("take", len(games[step].levels), move.slot)] = held
        if step not in moved:
            continue
        places = {number: place for place, number in numbers.items()}
        # A gentle seat's block has next to no friction, whatever it bears.
        if not record.opening.players[game.to_move].gentle:
            for block, slides in moved[step].slides.items():
                if block in places and (share := _share(slides, game, places[block])) is not None:
                    shares[places[block]] = share
            touched = moved[step].last_touched
            if take := move or (None if touched is None else places.get(touched)):
                yield step, take, shares
        if move:
            held = numbers.pop(move)
            shares = {place: share for place, share in shares.items() if place.level != move.level}


def _share(slides: Sequence[Slide], game: Game, place: Move) -> float | None:
    forces = [
        _force(slide)
        for slide in slides
        if slide.cm >= _LEAST_SLIDE and slide.out <= _IN_PLACE and slide.seconds <= _LONGEST_FRAME
    ]
    load = game.blocks_above(place.level)
    if len(forces) < 2 or not load:
        return None
    # Friction acts above and below, and the block's own weight rubs below.
    return max(0.0, median_low(forces[:_FRAMES]) / FRICTION - 1) / (2 * load)


def _force(slide: Slide) -> float:
    # The engine moves in whole steps, however uneven the frames are.
    speed = slide.cm / (max(1, round(slide.seconds / STEP)) * STEP)
    return HALF_LOUD * slide.loudness / max(1 - slide.loudness, 1 / 510) / speed


def _chance_of_loose(other: Move, tight: Move, share: float | None) -> float:
    if share is not None:
        return float(share < SNUG - _MARGIN)
    if other.level != tight.level:
        return _LOOSE_CENTRE if other.slot == "b" else _LOOSE_SIDE
    # A tight side block shares the weight with the far side, and a tight centre with neither.
    return 0.9 if other.slot == "b" else 0.65 if tight.slot == "b" else 0.0
