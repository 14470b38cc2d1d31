import pytest

from stacko.client import LinkError
from stacko.client.link import socket_address


@pytest.mark.parametrize(
    ("link", "server"),
    [
        ("http://127.0.0.1:8745/t/ACDEFH", "ws://127.0.0.1:8745"),
        ("HTTPS://games.example/t/acd-efh/screen", "wss://games.example"),
        ("https://games.example/fun/stacko/t/ACDEFH/games/2", "wss://games.example/fun/stacko"),
        ("Ann: come <http://[::1]:80/t/ACD\u200bEFH>.\u200e", "ws://[::1]:80"),
        ("[here](https://games.example/t/ACDEFH?from=chat#seat=x)!", "wss://games.example"),
        ("(192.168.1.5:8745/t/ACDEFH),", "ws://192.168.1.5:8745"),
    ],
)
def test_a_link_is_found_in_what_was_copied(link, server):
    assert socket_address(link) == f"{server}/t/ACDEFH/ws"


@pytest.mark.parametrize(
    "link",
    [
        "",
        "ACDEFH",
        "http://games.example/",
        "http://games.example/t/ACDEFHJ",
        "ftp://games.example/t/ACDEFH",
        "http://games.example:99999/t/ACDEFH",
        "http://games..example/t/ACDEFH",
    ],
)
def test_anything_else_is_refused(link):
    with pytest.raises(LinkError, match="is not a table's link"):
        socket_address(link)
