"""What was released keeps working."""

import inspect
import json
import pickle
from importlib import import_module
from pathlib import Path

import pytest

from stacko import StackoError
from stacko._moved import MOVED
from stacko.errors import RefusedError
from stacko.protocol import messages, requests, views

RELEASED = json.loads((Path(__file__).parent / "fixtures/names-1.json").read_text())


@pytest.mark.parametrize("package", sorted({key.split(":")[0] for key in RELEASED}))
def test_every_released_name_keeps_its_place_parameters_and_members(package):
    if package == "stacko.env":
        pytest.importorskip("pettingzoo")
    for key, was in RELEASED.items():
        if key.startswith(f"{package}:"):
            name = key.split(":")[1]
            value = getattr(import_module(package), name)
            assert getattr(import_module(was.get("module", package)), name) is value
            if parameters := was.get("parameters"):
                assert list(inspect.signature(value).parameters)[: len(parameters)] == parameters
            assert [member for member in was.get("members", []) if not hasattr(value, member)] == []


def test_moved_modules_give_the_very_same_objects():
    old = {name.rsplit(".")[-1]: import_module(name) for name in MOVED}
    assert (old["messages"].RoomView, old["messages"].Update) == (views.RoomView, messages.Update)
    assert (old["requests"].Level, old["commands"].RefusedError) == (
        requests.BotLevel,
        RefusedError,
    )
    with pytest.raises(ModuleNotFoundError):
        import_module("stacko.table.nothing")


def test_an_error_keeps_its_code_and_details_between_processes():
    error = RefusedError("busy", "one moment")
    error.move = 3
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.code, str(copy), copy.move) == (RefusedError, "busy", "one moment", 3)
    assert isinstance(copy, StackoError)
