import pytest

from stacko.errors import RefusedError
from stacko.host.seating.names import checked_name, distinct_name


@pytest.mark.parametrize(
    "name",
    [
        "\u200b",
        "\u2060 \ufeff",
        "\u3164",
        "\u2800\u2800",
        "\u00ad",
        "\ufe0f",
        "\u0301",
        "\U000e0041",
    ],
    ids=ascii,
)
def test_a_name_that_draws_as_nothing_is_no_name(name):
    assert checked_name(name) == ""


@pytest.mark.parametrize(
    "name", ["Åse", "👩\u200d🚀", "❤\ufe0f", "李明", "\u0645\u06cc\u200c\u0646", "."], ids=ascii
)
def test_a_name_that_draws_is_kept_whole(name):
    assert checked_name(name) == name


def test_a_long_run_of_marks_is_refused_before_it_is_normalised(monkeypatch):
    monkeypatch.setattr("stacko.host.seating.names.unicodedata", None)
    with pytest.raises(RefusedError, match="at most 20"):
        checked_name("a" + "\u0301\u0316" * 3_000)


@pytest.mark.parametrize("twin", ["Ann", "ANN", "A\u200bnn", "\uff21nn", "An n"], ids=ascii)
def test_names_that_look_alike_are_told_apart(twin):
    assert distinct_name(twin, ["Ann", "Bo"]) == f"{twin} 2"
    assert distinct_name(twin, ["Ann", "Ann 2"]) == f"{twin} 3"


def test_a_numbered_name_is_no_longer_than_any_other():
    assert distinct_name("x" * 20, ["x" * 20]) == "x" * 18 + " 2"
