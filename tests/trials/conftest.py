import json

import pytest

from stacko.trials import read_chapter


@pytest.fixture
def write():
    """Reads a chapter of one trial, with these fields in place of the usual ones."""

    def read(**fields):
        usual = {
            "id": "one",
            "tower": "G1 G2 G3\nB1 B2 B3\nY4 R1~* Y4\nY2 R2~ Y3",
            "demand": "R",
            "goal": "gold",
            "stars": ["blocks 1", "wobble 3"],
        }
        words = 'name = {en = "One", nb = "En"}\n'
        lines = "".join(f"{key} = {json.dumps(value)}\n" for key, value in (usual | fields).items())
        text = f"{words}[[trial]]\n{words}{words.replace('name', 'tip')}{lines}"
        return read_chapter(text, "mine.toml").trials[0]

    return read
