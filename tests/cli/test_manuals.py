"""The examples in the manuals work as written. `sh` blocks need a person or a cluster."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from stacko.cli import app

DOCS = Path(__file__).parents[2] / "docs"


def words(text):
    return [line.split() for line in text.strip().splitlines()]


@pytest.mark.parametrize("name", ["rules.md", "bots.md", "arena.md", "library.md"])
def test_the_examples(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (DOCS / name).read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed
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
