import re
from pathlib import Path
from typing import get_args

import pytest

import stacko
from stacko import Game
from stacko.protocol.observation import Phase
from stacko.table.layout import ideal_poses, number_blocks
from stacko.table.state import NEXT_PHASES, TableState


def test_every_phase_can_be_reached_and_can_end_in_a_fall():
    assert set(NEXT_PHASES) == set().union(*NEXT_PHASES.values()) == set(get_args(Phase))
    assert [phase for phase, after in NEXT_PHASES.items() if "fall" not in after] == ["fall"]


def test_a_change_of_phase_that_is_not_in_the_table_is_a_fault():
    game = Game.new(2, 1)
    state = TableState(game, *number_blocks(game), ideal_poses(game))
    with pytest.raises(RuntimeError, match="choose to settle"):
        state.enter("settle")
    assert state.phase == "choose"


def test_one_file_writes_the_phase():
    sources = Path(stacko.__file__).parent.rglob("*.py")
    writers = [path.name for path in sources if re.search(r"\._phase\b", path.read_text("utf-8"))]
    assert writers == ["state.py"]
