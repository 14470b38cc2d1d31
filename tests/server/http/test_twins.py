import pytest
from starlette.requests import Request

from stacko.server.http.twins import has_twin


@pytest.mark.parametrize(
    ("asked", "arrived", "twin"),
    [
        ("localhost:8745", "127.0.0.1", True),
        ("127.0.0.1:8745", "127.0.0.1", False),
        ("localhost:8745", "::1", False),
        ("localhost:9000", "127.0.0.1", False),
    ],
)
def test_the_page_is_sent_to_127_0_0_1_only_where_this_server_answers(asked, arrived, twin):
    scope = {"type": "http", "path": "/", "server": (arrived, 8745)}
    assert has_twin(Request(scope | {"headers": [(b"host", asked.encode())]})) == twin
