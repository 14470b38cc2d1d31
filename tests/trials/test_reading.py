import re
from pathlib import Path

import pytest

from stacko.geometry import PITCH
from stacko.trials import TrialError, read_chapter

TOP = "G1 G2 G3\n"


def test_a_drawing_has_its_top_first_and_a_shift_carries_the_levels_above(write):
    trial = write(tower=f"{TOP}B1z B2 R1~* x+4\n- R2! -")
    assert str(trial.game) == "-,R2,-/B1,B2,R1/G1,G2,G3 1 0 cw R - -"
    assert (trial.view.gold, trial.view.sleepers) == ((3,), (1,))
    thick, plain, _, thin, *_ = trial.build.thicknesses
    assert thick > plain > thin
    across = [pose[0] for pose in trial.table(0).poses]
    assert across == pytest.approx([0, 0.4, 0.4, 0.4, 0.4 - PITCH, 0.4, 0.4 + PITCH])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"tower": f"{TOP}R1* R2"}, "level 1: a level has three slots, and this has 2"),
        ({"tower": "G1 G2 P3\nR1* R2 R3"}, "level 2: 'P3' is not a block"),
        ({"tower": f"{TOP}R1* R2 -~"}, "an empty slot cannot be marked"),
        ({"tower": f"{TOP}R1* R2 R3 R4"}, "only a shift like x+4 can follow"),
        ({"tower": f"{TOP}R1* R2 R3 z-30"}, "shifted by at most 12 mm"),
        ({"tower": f"{TOP}- - -\nR1* R2 R3"}, "level 2 is empty"),
        ({"tower": f"{TOP}R1 R2 R3"}, "a block is marked * for the goals gold and pull"),
        ({"tower": f"{TOP}- R2* -"}, "no block can be taken safely on the demand R"),
        ({"demand": "purple"}, "PURPLE"),
        ({"goal": "win"}, "'win' is not a goal: choose from find, pull"),
        ({"goal": "gold 2"}, "the goal gold takes no amount"),
        ({"tower": f"{TOP}R1 R2 R3", "goal": "stack"}, "'stack' needs a number"),
        ({"tower": f"{TOP}R1 R2 R3", "goal": "height 2"}, "is reached before the first move"),
        ({"tower": f"{TOP}R1 R2 R3", "goal": "trap"}, "the goal trap needs bots"),
        ({"stars": ["taps 1"]}, "length 2"),
        ({"limits": ["speed 3"]}, "'speed' is not a measure: choose from taps"),
        ({"limits": ["seconds 500"]}, "at most 120 seconds"),
        ({"guide": ["wave 1a"]}, "not 'wave'"),
        ({"guide": ["tap 9a"]}, "the guide finds no block at '9a'"),
        ({"colour": "red"}, "unknown field `colour`"),
    ],
)
def test_a_mistake_is_told_with_its_place_and_its_cause(write, fields, cause):
    with pytest.raises(TrialError, match=f"^mine.toml, trial 'one': .*{re.escape(cause)}"):
        write(**fields)


def test_a_file_that_is_no_toml_is_told_by_its_line():
    with pytest.raises(TrialError, match=r"^mine.toml: .*line 2"):
        read_chapter('name.en = "A"\nname.nb = En\n', "mine.toml")


def test_the_documented_chapter_is_read_and_no_id_may_come_twice():
    page = (Path(__file__).parents[2] / "docs/internals/trials.md").read_text("utf-8")
    example = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    assert len(read_chapter(example, "example").trials) == 1
    with pytest.raises(TrialError, match="an earlier trial has that id"):
        read_chapter(example + example[example.index("[[trial]]") :], "example")
