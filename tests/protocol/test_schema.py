import asyncio
import json

import jsonschema
import pytest

from testkit.host.memory_host import MemoryHost
from testkit.host.virtual_time import VirtualLoop
from testkit.server.guest import topple
from tools.protocol_files import FILES, ROOT, schema


@pytest.mark.parametrize("path", FILES)
def test_the_generated_files_are_current(path):
    assert (ROOT / path).read_text("utf-8") == FILES[path](), "make protocol"


def validator(name):
    definitions = json.loads(schema())["$defs"]
    return jsonschema.Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": definitions})


def test_the_schema_describes_what_a_room_really_sends():
    async def play():
        server = MemoryHost()
        host = await server.host(position="R1,W,R1/R1,R1,R1 2 0 cw * - -", physics=False, timer=9)
        await host.do("hint")
        await host.do("react", emoji="👏")
        await host.do("start")
        await host.move("1b")
        await topple([host])
        await server.aclose()
        return host.messages

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        messages = runner.run(play())
    assert len({message["type"] for message in messages}) == 6
    for message in messages:
        validator("ServerMessage").validate(message)
    assert not validator("ServerMessage").is_valid({"type": "done"})


def test_the_first_releases_tags_all_stand():
    tags = {
        tag
        for definition in json.loads(schema())["$defs"].values()
        for tag in definition.get("properties", {}).get("type", {}).get("enum", [])
    }
    assert tags >= {
        *(
            "hello",
            "ping",
            "do",
            "welcome",
            "update",
            "done",
            "refused",
            "advice",
            "reaction",
            "pong",
        ),
        *(
            "tap",
            "grip",
            "drag",
            "hold",
            "release",
            "take",
            "stack",
            "name",
            "felt",
            "moved",
            "fell",
        ),
        *("sit", "edit", "remove", "leave", "configure", "start", "shuffle", "lift", "rematch"),
        *("reopen", "react", "hint"),
    }
