"""Puts a review together from the proofs and the estimates."""

from collections.abc import Iterator, Sequence
from time import monotonic
from typing import Literal

from stacko.bots import check_seconds
from stacko.protocol.review import Finding, Review, ReviewPoint
from stacko.record import Record, positions
from stacko.record.movement import movements
from stacko.review.proofs import Proofs, prove
from stacko.review.tightness import tight_pulls
from stacko.rules import SLOTS, Game, Move

_MOTION_A_SECOND = 3_000_000
"""Bytes of motion read for each second of the budget. It leaves most of the time for proofs."""
_LEAST_MOTION = 500_000


def review(record: Record, seconds: float = 2.0) -> Review:
    """Review a record that `read_record` accepts, in about `seconds` at most."""
    deadline = monotonic() + check_seconds(seconds)
    games, physics = positions(record), record.opening.physics
    steps = [step for step, game in enumerate(games[:-1], 1) if _take_is_due(game)]
    most = max(_LEAST_MOTION, round(min(seconds, 60) * _MOTION_A_SECOND))
    moved = dict(zip(steps, movements(record, steps, most), strict=True)) if physics else {}
    points = tuple(
        ReviewPoint(
            step,
            games[step - 1].to_move,
            len(games[step - 1].safe_moves),
            round(10 * max(moved[step].sways.values(), default=0.0), 1) if physics else 0.0,
            str(games[step - 1]),
        )
        for step in steps
    )
    tight = tight_pulls(record, games, moved)
    proofs = prove(games, [step.move for step in record.moves], deadline)
    findings = [
        *_turning_point(games, points, proofs),
        *_missed_wins(games, points, proofs),
        *(_finding("tight_pull", games, step, False, loose) for step, loose in tight.items()),
    ]
    findings.sort(key=lambda finding: finding.step)
    settled = proofs.settled_from
    proved_from = None if settled is None else next((s for s in steps if s > settled), None)
    return Review(physics, points, tuple(findings), proved_from)


def _take_is_due(game: Game) -> bool:
    return not (game.outcome or game.held or game.demand.naming)


def _turning_point(
    games: Sequence[Game], points: Sequence[ReviewPoint], proofs: Proofs
) -> Iterator[Finding]:
    if not (points and (outcome := games[-1].outcome)):
        return
    lost_from = proofs.lost_from or 0
    if lost_from in proofs.mistakes and (step := _take_of(points, lost_from)):
        yield _finding("turning_point", games, step, True, proofs.mistakes[lost_from])
        return
    own = [point for point in points if point.seat == outcome.loser]
    if points[-1].safe:
        # The tower fell with a safe match to be had, so the last pull lost the game.
        step = _take_of(own, points[-1].step)
    elif games[0].players == 1:
        step = _take_of(own, points[-1].step - 1)
    else:
        # The last take after which the loser is known to have been lost.
        step = _take_of(own, lost_from)
    if step:
        yield _finding("turning_point", games, step, False, None)


def _missed_wins(
    games: Sequence[Game], points: Sequence[ReviewPoint], proofs: Proofs
) -> Iterator[Finding]:
    # With more players, staying out of every trap is not yet a win.
    if games[0].players == 2:
        for mistake, better in proofs.mistakes.items():
            if step := _take_of(points, mistake):
                yield _finding("missed_win", games, step, True, better)


def _take_of(points: Sequence[ReviewPoint], step: int) -> int | None:
    """The step of the last of these takes that is not after `step`."""
    return max((point.step for point in points if point.step <= step), default=None)


def _finding(
    kind: Literal["turning_point", "missed_win", "tight_pull"],
    games: Sequence[Game],
    step: int,
    proved: bool,
    better: Move | None,
) -> Finding:
    game, block = games[step - 1], None
    if better and better.kind == "take":
        block = str(game.levels[better.level - 1][SLOTS.index(better.slot)])
    return Finding(kind, step, game.to_move, proved, str(better) if better else None, block)
