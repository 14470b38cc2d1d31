"""How far a tower has got towards each kind of goal."""

from stacko.protocol.observation import Sight
from stacko.protocol.trials import Attempt, Goal, TrialView
from stacko.table.lean import lean_of


def reached(trial: TrialView, attempt: Attempt, sight: Sight) -> int:
    match trial.goal.kind:
        case "find":
            return len(attempt.found)
        case "pull" | "gold":
            return len(attempt.gold)
        case "stack":
            return attempt.blocks
        case "height":
            return len(sight.layout)
        case "straighten" | "lean":
            return lean(sight)
        case "paint":
            top = [block.colour for block in sight.game.levels[-1] if block]
            return len(top) if len(set(top) - {None}) <= 1 else 0
        case "trap":
            return int(sight.game.outcome is not None and sight.game.outcome.loser != 0)


def is_reached(goal: Goal, amount: int) -> bool:
    return amount <= goal.amount if goal.kind == "straighten" else amount >= goal.amount


def lean(sight: Sight) -> int:
    """The worse way, in hundredths."""
    return round(100 * max(map(abs, lean_of(sight.layout, sight.poses))))
