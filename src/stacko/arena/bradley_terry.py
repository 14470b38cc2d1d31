"""Strengths as log odds, fitted to who beat whom, with profile-likelihood intervals.

A symmetric interval from the standard error is far out when a score is near all or nothing.
"""

from collections.abc import Sequence
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

_Array = NDArray[np.float64]
_DROP = NormalDist().inv_cdf(0.975) ** 2 / 2
"""How far the log likelihood has fallen at the ends of a 95% interval."""
_PRECISION = 1e-4
_FURTHEST = 64.0
_MOST_STEPS = 100
_LONGEST_STEP = 2.0


def strengths(won: Sequence[Sequence[int]]) -> list[tuple[float, float, float]]:
    """For each row of wins against the columns: the low end, the strength and the high end."""
    wins = np.array(won, dtype=float)
    count = len(wins)
    # A bot that won or lost everything could be anywhere, and would take the average with it.
    anchors = (wins.sum(0) > 0) & (wins.sum(1) > 0)
    average = anchors / anchors.sum() if anchors.sum() > 1 else np.full(count, 1 / count)
    # One drawn game for each bot, shared among its opponents, keeps every strength finite.
    wins += (1 - np.eye(count)) / (2 * (count - 1))
    best = _fit(wins, np.zeros(count), average[None])
    rows = []
    for bot, lead in enumerate(np.eye(count) - average):
        below, above = (_reach(wins, best, way * lead) for way in (-1, 1))
        rows.append((float(best[bot] - below), float(best[bot]), float(best[bot] + above)))
    return rows


def _reach(wins: _Array, best: _Array, lead: _Array) -> float:
    """How far this lead over the average can grow while some fit still explains the games."""
    floor = _likelihood(wins, best) - _DROP
    held = np.array([lead, np.ones(len(lead))])

    def plausible(more: float) -> bool:
        return _likelihood(wins, _fit(wins, best + more * lead / (lead @ lead), held)) > floor

    near, far = 0.0, 1.0
    while far < _FURTHEST and plausible(far):
        near, far = far, 2 * far
    while far - near > _PRECISION:
        middle = (near + far) / 2
        near, far = (middle, far) if plausible(middle) else (near, middle)
    return near


def _fit(wins: _Array, fit: _Array, held: _Array) -> _Array:
    """Newton's method from `fit`, changing none of the weighted sums in the rows of `held`."""
    free = np.linalg.svd(held)[2][len(held) :]
    games = wins + wins.T
    for _ in range(_MOST_STEPS if len(free) else 0):
        chances = np.exp(_log_chances(fit))
        slope = (wins - games * chances).sum(1)
        spread = games * chances * chances.T
        # Far from the fit the likelihood is all but straight, and a bare step would be endless.
        bend = np.diag(spread.sum(1) + 1e-9) - spread
        step = free.T @ np.linalg.solve(free @ bend @ free.T, free @ slope)
        step *= _LONGEST_STEP / max(_LONGEST_STEP, abs(step).max())
        before = _likelihood(wins, fit)
        while abs(step).max() > _PRECISION and _likelihood(wins, fit + step) < before:
            step /= 2
        fit = fit + step
        if abs(step).max() <= _PRECISION:
            break
    return fit


def _log_chances(fit: _Array) -> _Array:
    """That each row beats each column."""
    logs: _Array = -np.logaddexp(0, fit[None] - fit[:, None])
    return logs


def _likelihood(wins: _Array, fit: _Array) -> float:
    return float((wins * _log_chances(fit)).sum())
