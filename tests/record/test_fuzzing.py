import pytest

from testkit.records.fuzzing import TARGETS, fuzz


@pytest.mark.parametrize("target", TARGETS)
def test_a_parser_refuses_cleanly_or_gives_back_what_it_read(target):
    inputs = 200 if "records" in target else 1_000
    found = fuzz(target, "short", lambda number: number < inputs)
    assert found.faults == []
    assert 0 < found.outcomes["accepted"] < inputs
