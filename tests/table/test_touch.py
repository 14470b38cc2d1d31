"""A quick seeded sample of `benchmarks.touch`."""

import pytest

from testkit.physics import touch


@pytest.fixture(scope="module")
def rows():
    return touch.measure(each=10)


def falls(rows, feel, key="fell"):
    return sum(row[key] for row in rows if row["feel"] == feel)


def test_the_feel_predicts_a_fall(rows):
    assert falls(rows, "loose") == 0
    assert falls(rows, "tight") >= 4


def test_backing_off_after_the_warning_saves_the_tower(rows):
    doomed = [row for row in rows if row["fell"]]
    assert sum(not row["fell backing off"] for row in doomed) >= 0.8 * len(doomed) > 0


def test_patient_taps_beat_one_pull_at_a_tight_block(rows):
    assert falls(rows, "tight", "fell tapping") < falls(rows, "tight")


def test_a_test_tells_something_in_the_lowest_levels_too():
    feels = [feel for seed in range(10) for feel in touch.low_feels(seed)]
    assert feels.count("loose") >= len(feels) / 5
    assert feels.count("tight") >= len(feels) / 10
