import pickle

from stacko import StackoError
from stacko.errors import RefusedError


def test_an_error_keeps_its_code_and_details_between_processes():
    error = RefusedError("busy", "one moment")
    error.move = 3
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.code, str(copy), copy.move) == (RefusedError, "busy", "one moment", 3)
    assert isinstance(copy, StackoError)
