"""Which block is in which slot, and where the slots are."""

import math
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from stacko.geometry import HEIGHT, PITCH, Pose, flat
from stacko.protocol.observation import Layout
from stacko.rules import SLOTS, Game, Move

HOVER = 0.7
"""The room under a block that waits over the top."""


class Build(NamedTuple):
    """A tower that is made to measure, and not by a seed."""

    thicknesses: tuple[float, ...]
    """By block number."""
    shifts: tuple[tuple[float, float], ...]
    """How far each level lies from the middle of the table, as (x, z)."""

    def poses(self, layout: Layout) -> tuple[Pose, ...]:
        shifts = [self.shifts[n] for n, level in enumerate(layout) for _ in blocks_in((level,))]
        square = built_poses(layout, None, self.thicknesses)
        return tuple(
            (pose[0] + x, pose[1], pose[2] + z, *pose[3:])
            for pose, (x, z) in zip(square, shifts, strict=True)
        )


def number_blocks(game: Game) -> tuple[Layout, int | None]:
    """Number the blocks from the bottom up. The held one, given second, comes last."""
    numbers = count()
    layout = tuple(
        tuple(next(numbers) if block else None for block in level) for level in game.levels
    )
    return layout, next(numbers) if game.held else None


def slot_pose(level: int, slot: int, y: float | None = None) -> Pose:
    """A slot of the squared tower. Both count from 0."""
    across = (slot - 1) * PITCH
    y = (level + 0.5) * HEIGHT if y is None else y
    return flat(0.0, y, across, 0.0) if level % 2 else flat(across, y, 0.0, math.pi / 2)


def ideal_poses(game: Game) -> tuple[Pose, ...]:
    """The squared tower's poses by block number. A held block waits over the top."""
    return built_poses(*number_blocks(game), [HEIGHT] * len(game.blocks))


def built_poses(layout: Layout, held: int | None, thicknesses: Sequence[float]) -> tuple[Pose, ...]:
    """The squared tower of uneven blocks: each level lies on the thickest of the one below."""
    poses, floor = [], 0.0
    for level, blocks in enumerate(layout):
        present = [(slot, thicknesses[b]) for slot, b in enumerate(blocks) if b is not None]
        poses += [slot_pose(level, slot, floor + thickness / 2) for slot, thickness in present]
        floor += max((thickness for _, thickness in present), default=HEIGHT)
    if held is not None:
        poses.append(slot_pose(top_level(layout), 1, floor + HOVER + HEIGHT / 2))
    return tuple(poses)


def top_level(layout: Layout) -> int:
    """The level that is being filled, from 0. It may not have begun."""
    return len(layout) - (None in layout[-1])


def find(layout: Layout, block: int) -> tuple[int, int]:
    """A block's level and slot, from 0."""
    return next((n, blocks.index(block)) for n, blocks in enumerate(layout) if block in blocks)


def take_of(layout: Layout, block: int) -> Move:
    level, slot = find(layout, block)
    return Move("take", level + 1, SLOTS[slot])


def blocks_in(levels: Layout) -> list[int]:
    return [block for blocks in levels for block in blocks if block is not None]


def without(layout: Layout, block: int) -> Layout:
    return tuple(tuple(None if b == block else b for b in blocks) for blocks in layout)


def with_on_top(layout: Layout, block: int, slot: str) -> Layout:
    level = top_level(layout)
    top: list[int | None] = list(layout[level]) if level < len(layout) else [None] * 3
    top[SLOTS.index(slot)] = block
    return (*layout[:level], tuple(top))
