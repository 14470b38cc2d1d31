"""A sample of the proof. benchmarks/physics/trials.py has all of it."""

import pytest

from stacko import trials
from stacko.protocol.trials import HATS, MOST_STARS, SCENES
from testkit.trials.proof import drift, play

EVERY = [trial for chapter in trials.chapters() for trial in chapter.trials]
ONE_OF_EACH_GOAL = {trial.view.goal.kind: trial for trial in reversed(EVERY[6:])}


def test_six_lessons_come_first_and_sixty_trials_unlock_everything():
    assert [trial.view.lesson for trial in EVERY] == [True] * 6 + [False] * 54
    assert len({trial.view.id for trial in EVERY}) == 60
    assert max(*HATS.values(), *SCENES.values()) <= MOST_STARS * len(EVERY)


def test_every_tower_stands_untouched():
    assert [trial.view.id for trial in EVERY if drift(trial, 1) > 1] == []


@pytest.mark.parametrize(
    "trial", [*EVERY[:6], *ONE_OF_EACH_GOAL.values()], ids=lambda trial: trial.view.id
)
def test_care_wins_three_stars_and_haste_does_not(trial):
    assert any(play(trial, "careful", seed)[0].stars == MOST_STARS for seed in range(6))
    assert play(trial, "careless", 0)[0].stars < MOST_STARS
