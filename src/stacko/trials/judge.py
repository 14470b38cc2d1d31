"""Watches a table, and says how an attempt at a trial stands."""

from collections.abc import Sequence

from msgspec.structs import replace

from stacko.geometry import apart
from stacko.protocol.events import Event, Felt, Moved
from stacko.protocol.observation import Sight
from stacko.protocol.trials import Attempt, Limit, TrialVerdict
from stacko.trials.goals import is_reached, lean, reached
from stacko.trials.trial import Trial

PLAYER = 0
_MOST_TAPS = 1_000
"""Above every limit. No more are kept, or tapping could fill the store."""
WAKING = 0.3
"""A sleeper wakes once it is this many cm from its place. A tap goes further."""


class Judge:
    def __init__(self, trial: Trial, sight: Sight, attempt: Attempt | None = None) -> None:
        """`attempt` is one that was stored along with this sight's table."""
        self._trial = view = trial.view
        self._beds = trial.table(0).poses
        self._before, self._touched = sight.poses, set(sight.feels)
        """The tower as the move began, and the blocks that have been in hand since."""
        clocks = (each.most for each in (*view.limits, *view.stars) if each.measure == "seconds")
        self._longest = max(clocks, default=-1)
        fresh = Attempt(lean=lean(sight), kept=(True,) * len(view.stars))
        self.attempt = attempt or replace(fresh, reached=reached(view, fresh, sight))

    def watch(self, sight: Sight, events: Sequence[Event], seconds: float) -> bool:
        """Call it after each advance of the table. True if more has changed than the time."""
        before = self.attempt
        if before.verdict:
            return False
        now = self._measured(before, sight, seconds)
        for event in events:
            now = self._after(now, event, sight)
        # A block in hand is missing from the tower, which would flatter or wrong its lean.
        if events and (self._trial.goal.kind == "pull" or not sight.game.held):
            now = replace(now, reached=reached(self._trial, now, sight))
        verdict = self._verdict(now, sight, events)
        # A lean can be put right until the end.
        kept = tuple(
            _keeps(now, star) or (star.measure == "lean" and not verdict)
            for star in self._trial.stars
        )
        begun = before.seconds > 0 or before.timing or bool(events) or sight.phase != "choose"
        timing = begun and sight.game.to_move == PLAYER and now.seconds <= self._longest
        self.attempt = now = replace(
            now,
            timing=timing and not verdict,
            kept=kept,
            verdict=verdict,
            stars=1 + sum(kept) if verdict == "won" else 0,
        )
        return replace(now, seconds=before.seconds) != before

    def _measured(self, attempt: Attempt, sight: Sight, seconds: float) -> Attempt:
        if sight.in_hand is not None:
            self._touched.add(sight.in_hand)
        if sight.game.to_move != PLAYER or sight.game.outcome:
            return attempt
        return replace(
            attempt,
            seconds=attempt.seconds + seconds * attempt.timing,
            warned=attempt.warned or (sight.phase == "pull" and sight.reading.warning),
        )

    def _after(self, attempt: Attempt, event: Event, sight: Sight) -> Attempt:
        stacked = isinstance(event, Moved) and event.move.startswith("^")
        if isinstance(event, Moved) and event.seat == PLAYER:
            shifts = enumerate(map(apart, self._before, sight.poses))
            shift = max((cm for block, cm in shifts if block not in self._touched), default=0.0)
            attempt = replace(attempt, wobble=max(attempt.wobble, round(10 * shift, 1)))
        if stacked:
            self._before, self._touched = sight.poses, set()
            attempt = replace(attempt, lean=lean(sight))
        if event.seat != PLAYER:
            return attempt
        if isinstance(event, Felt):
            # A block that has been tapped far enough out feels loose, whatever it was.
            found = event.feel == "loose" and event.block not in attempt.tapped
            tapped = (*attempt.tapped, event.block)[:_MOST_TAPS]
            return replace(attempt, tapped=tapped, found=attempt.found + (event.block,) * found)
        if isinstance(event, Moved) and event.block in self._trial.gold:
            won = stacked or self._trial.goal.kind == "pull"
            if won and event.block is not None and event.block not in attempt.gold:
                attempt = replace(attempt, gold=(*attempt.gold, event.block))
        return replace(attempt, blocks=attempt.blocks + stacked)

    def _verdict(
        self, attempt: Attempt, sight: Sight, events: Sequence[Event]
    ) -> TrialVerdict | None:
        trial, game = self._trial, sight.game
        if game.outcome:
            return "fell" if game.outcome.loser == PLAYER else "won"
        if any(apart(self._beds[block], sight.poses[block]) > WAKING for block in trial.sleepers):
            return "woke"
        if any(isinstance(e, Moved) and e.seat != PLAYER and e.block in trial.gold for e in events):
            return "lost_gold"
        passed = (limit.measure for limit in trial.limits if not _keeps(attempt, limit))
        if measure := next(passed, None):
            return measure
        if game.demand.naming:
            return None
        if is_reached(trial.goal, attempt.reached):
            return "won"
        return self._used_up(attempt, sight)

    def _used_up(self, attempt: Attempt, sight: Sight) -> TrialVerdict | None:
        """The goal needs more of something that is all spent, so there is no point in going on."""
        trial, game = self._trial, sight.game
        needed: TrialVerdict = "taps" if trial.goal.kind == "find" else "blocks"
        spent = any(m.measure == needed and _amount(attempt, m) >= m.most for m in trial.limits)
        return needed if spent and game.to_move == PLAYER and not game.held else None


def _amount(attempt: Attempt, limit: Limit) -> float:
    return len(attempt.tapped) if limit.measure == "taps" else getattr(attempt, limit.measure)


def _keeps(attempt: Attempt, limit: Limit) -> bool:
    return _amount(attempt, limit) <= limit.most
