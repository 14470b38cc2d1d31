import re
from pathlib import Path
from typing import get_args

from stacko.protocol.codes import HTTP_STATUS, PlayerCode, ProgramCode

ROOT = Path(__file__).parents[2]
AT_START = {"bad_store", "store_in_use", "bad_port", "no_page"}
IN_THE_LIBRARY = {"bad_players"}


def test_every_code_that_the_server_raises_is_listed():
    package = ROOT / "src/stacko"
    sources = [
        path
        for part in ("host", "server", "table", "record")
        for path in (package / part).rglob("*.py")
    ]
    raised = re.compile(r'(?:Error|turn_away)\(\s*"(\w+)",')
    texts = [path.read_text("utf-8") for path in (*sources, package / "rules/refusals.py")]
    codes = {code for text in texts for code in raised.findall(text)} | HTTP_STATUS.keys()
    assert len(codes) > 40
    assert codes - {*get_args(PlayerCode), *get_args(ProgramCode)} == AT_START | IN_THE_LIBRARY
