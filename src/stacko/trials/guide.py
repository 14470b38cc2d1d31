"""What a lesson's ghost hand shows next, wherever the player has strayed."""

from stacko.protocol.observation import Sight
from stacko.protocol.trials import Attempt, Gesture
from stacko.rules import SLOTS
from stacko.table.layout import number_blocks
from stacko.trials.judge import PLAYER
from stacko.trials.trial import Trial


def next_gesture(trial: Trial, attempt: Attempt, sight: Sight) -> Gesture | None:
    game = sight.game
    if not trial.guide or attempt.verdict or game.to_move != PLAYER:
        return None
    if game.held or game.demand.naming:
        return Gesture("stack" if game.held else "name")
    safe = [sight.layout[take.level - 1][SLOTS.index(take.slot)] for take in game.safe_moves]
    built, _ = number_blocks(trial.game)
    unmoved = {b for was, now in zip(built, sight.layout, strict=False) for b in was if b in now}
    for gesture in trial.guide:
        done = {"tap": gesture.block in attempt.tapped, "try": attempt.warned}.get(gesture.kind)
        if not done and gesture.block in safe and gesture.block in unmoved:
            return gesture
    if trial.view.goal.kind == "find":
        return next((Gesture("tap", b) for b in safe if b not in attempt.tapped), None)
    loosest = sorted(safe, key=lambda block: trial.build.thicknesses[block or 0])
    return Gesture("pull", loosest[0]) if loosest else None
