"""The examples in the manuals work as written, and so do those of the released manual.

`sh` blocks need a person or a cluster, and the protocol's example needs a server.
"""

import doctest
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from stacko.cli import app
from testkit import FIXTURES

DOCS = Path(__file__).parents[1] / "docs"


def words(text):
    return [line.split() for line in text.strip().splitlines()]


RELEASED = (FIXTURES / "manual-1.md").read_text(encoding="utf-8")
PAGES = {
    **{page.name: page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md"))},
    **{f"released {part.split()[0]}": part for part in RELEASED.split("\n## ")[1:]},
}
del PAGES["released protocol"]


@pytest.mark.parametrize(
    "name", [name for name, text in PAGES.items() if ">>>" in text or "released" in name]
)
def test_the_examples(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(FIXTURES / "record-1.json", "game.json")
    text = PAGES[name]
    if "stacko.env" in text and sys.version_info >= (3, 15):
        pytest.importorskip("pettingzoo")
    examples = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    assert not doctest.DocTestRunner().run(examples).failed
    for kind, block in re.findall(r"^```(python|console)\n(.*?)^```", text, re.S | re.M):
        if kind == "console":
            for example in block.split("$ stacko ")[1:]:
                command, expected = example.split("\n", 1)
                assert words(CliRunner().invoke(app, shlex.split(command)).stdout) == words(
                    expected
                )
        elif file := re.match(r"# (\w+\.py)\n", block):
            Path(file[1]).write_text(block)
        else:
            exec(block, {})
