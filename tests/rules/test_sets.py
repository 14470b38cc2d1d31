import pytest

from stacko.rules import BLOCK_SETS, SetupError
from stacko.rules.sets import block_set


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("Four Wilds", "four-wilds"),
        (" FOUR_WILDS\n", "four-wilds"),
        ("fourwilds", "four-wilds"),
        ("Numbers\u00a0only", "numbers"),
        ("short–tower", "short"),
        ("Vanlig", "standard"),
        ("Fire jokere", "four-wilds"),
        ("bare.tall", "numbers"),
        ("LAVT TÅRN", "short"),
        ("lavt ta\u030arn", "short"),
    ],
)
def test_a_set_goes_by_the_lobbys_labels_too(label, name):
    assert block_set(label) == BLOCK_SETS[name]


@pytest.mark.parametrize("text", ["", "tall", "Five Wilds", "Our own mix"])
def test_an_unknown_name_is_not_read_as_a_list_of_blocks(text):
    with pytest.raises(SetupError, match="choose from standard"):
        block_set(text)
