import threading
from contextlib import contextmanager

import pytest
from websockets.sync.server import serve

from stacko.client import LinkError
from stacko.client.connection import ClientSocket
from stacko.client.link import redirected


@contextmanager
def redirecting(moves):
    """Gives its port, and the paths that were asked for."""
    asked = []

    def answer(connection, request):
        asked.append(request.path)
        if request.path not in moves:
            return None
        response = connection.respond(301, "")
        response.headers["Location"] = moves[request.path].replace("HERE", request.headers["Host"])
        return response

    with serve(list, "127.0.0.1", 0, process_request=answer) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.socket.getsockname()[1], asked


def test_a_redirect_to_another_port_and_path_is_followed():
    with (
        redirecting({"/a/t/ACDEFH/ws": "/b/t/ACDEFH/ws"}) as (new, asked),
        redirecting({"/t/ACDEFH/ws": f"http://127.0.0.1:{new}/a/t/ACDEFH/ws"}) as (old, _),
    ):
        ClientSocket(f"ws://127.0.0.1:{old}/t/ACDEFH/ws").close()
    assert asked == ["/a/t/ACDEFH/ws", "/b/t/ACDEFH/ws"]


@pytest.mark.parametrize(
    ("location", "cause"),
    [("http://HERE/t/ACDEFH/ws", "without end"), ("http://HERE/login?to=/t/ACDEFH", "no table")],
)
def test_a_redirect_that_leads_nowhere_says_so(location, cause):
    with (
        redirecting({"/t/ACDEFH/ws": location}) as (port, _),
        pytest.raises(LinkError, match=cause),
    ):
        ClientSocket(f"ws://127.0.0.1:{port}/t/ACDEFH/ws")


def test_a_redirect_may_lead_to_https_but_not_from_it():
    plain, secure = "ws://games.example/t/ACDEFH/ws", "wss://games.example/t/ACDEFH/ws"
    assert redirected(plain, "https://games.example/t/ACDEFH/ws") == secure
    with pytest.raises(LinkError, match="from https to plain http"):
        redirected(secure, "http://games.example/t/ACDEFH/ws")
