"""Puts a review together from the proofs and the estimates."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal

from msgspec.structs import replace

from stacko.bots.proofs import Proof, prove, turning_point
from stacko.bots.search.budget import Budget
from stacko.protocol.review import Finding, Review, ReviewPoint
from stacko.record import Record, positions
from stacko.record.movement import movements
from stacko.record.record import FALL, OUT_OF_TIME
from stacko.review.tightness import tight_pulls
from stacko.rules import Game, Move

_MOTION_A_SECOND = 3_000_000
"""Bytes of motion read for each second of the budget."""
_LEAST_MOTION = 500_000


def review(record: Record, seconds: float = 2.0) -> Review:
    """Review a record that `read_record` accepts. A cooperative game has nobody to blame."""
    budget = Budget.of(seconds)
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
    if record.opening.cooperative:
        return Review(physics, points, (), None)
    players, outcome = games[0].players, games[-1].outcome
    # Alone every game ends in a fall, and with more than two only a loser has a result to prove.
    provable = players == 2 or (players > 2 and outcome)
    plain = _decided_by_the_rules(record, games)
    loser = outcome.loser if outcome else 0
    proofs = list(prove(games, loser, budget)) if provable and plain else []
    # A twist can change a block's friction, its weight and its load, and so its sound.
    tight = {} if record.opening.twist else tight_pulls(record, games, moved)
    findings = [
        *(_turning_point(games, points, proofs) if plain else ()),
        *_missed_wins(games, points, proofs),
        *(_finding("tight_pull", games, step, False, loose) for step, loose in tight.items()),
    ]
    findings.sort(key=lambda finding: finding.step)
    if physics:
        # The solver takes it that a safe pull never falls, which holds only with steady hands.
        return Review(physics, points, tuple(replace(f, proved=False) for f in findings), None)
    settled = (step for step in steps if proofs and step > proofs[-1].number)
    return Review(physics, points, tuple(findings), next(settled, None))


def proved_turning_point(record: Record, seconds: float) -> int | None:
    """The step for a replay to mark: the loser of a game with steady hands was lost after it."""
    games = positions(record)
    opening, outcome = record.opening, games[-1].outcome
    if opening.cooperative or opening.physics or games[0].players == 1 or not outcome:
        return None
    plain = _decided_by_the_rules(record, games)
    return turning_point(games, outcome.loser, seconds) if plain else None


def _decided_by_the_rules(record: Record, games: Sequence[Game]) -> bool:
    """The solver knows of no teams, no die and no fuse."""
    return not record.opening.teams and all(
        step.move == FALL
        or (
            step.move != OUT_OF_TIME and before.play(step.move, judged=False).demand == after.demand
        )
        for step, before, after in zip(record.moves, games, games[1:], strict=False)
    )


def _take_is_due(game: Game) -> bool:
    return not (game.outcome or game.held or game.demand.naming)


def _turning_point(
    games: Sequence[Game], points: Sequence[ReviewPoint], proofs: Sequence[Proof]
) -> Iterator[Finding]:
    if not (points and (outcome := games[-1].outcome)):
        return
    lost = list(takewhile(lambda proof: not proof.survives, proofs))
    hope = next(iter(proofs[len(lost) :]), None)
    if hope and hope.better and (step := _take_of(points, hope.number + 1)):
        yield _finding("turning_point", games, step, True, hope.better)
        return
    own = [point for point in points if point.seat == outcome.loser]
    if points[-1].safe:
        # The tower fell with a safe match to be had, so the last pull lost the game.
        step = _take_of(own, points[-1].step)
    elif games[0].players == 1:
        step = _take_of(own, points[-1].step - 1)
    else:
        # The last take after which the loser is known to have been lost.
        step = _take_of(own, lost[-1].number if lost else 0)
    if step:
        yield _finding("turning_point", games, step, False, None)


def _missed_wins(
    games: Sequence[Game], points: Sequence[ReviewPoint], proofs: Sequence[Proof]
) -> Iterator[Finding]:
    # With more players, staying out of every trap is not yet a win.
    if games[0].players == 2:
        for number, _, better in proofs:
            if better and (step := _take_of(points, number + 1)):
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
    game = games[step - 1]
    block = str(game.block_at(better)) if better and better.kind == "take" else None
    return Finding(kind, step, game.to_move, proved, str(better) if better else None, block)
