"""The host's `Workers` in a browser. Slow jobs go to other workers, which the page keeps."""

import pickle
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from pyodide.ffi import JsException, to_js

from stacko.errors import RefusedError

T = TypeVar("T")
A = TypeVarTuple("A")


class DeviceWorkers:
    slots = 3
    """The fewest with which neither a bot's move nor an ending waits for a review."""
    strain, overloaded = 0, False

    def __init__(self, start_job: Callable[[Any], Any]) -> None:
        self._start_job = start_job

    async def step(self, job: Callable[[*A], T], *arguments: *A, brief: bool = False) -> T:
        return job(*arguments)

    async def run(self, job: Callable[[*A], T], *arguments: *A) -> T:
        running = self._start_job(to_js(pickle.dumps((job, arguments))))
        try:
            answer = await running.answer
        except JsException as error:
            raise RefusedError("server_busy", "the work on this failed") from error
        finally:
            running.stop()
        result: T
        result, failure = pickle.loads(answer.to_bytes())
        if failure:
            raise failure
        return result


def work(request: Any) -> Any:
    """In a worker for slow jobs."""
    job, arguments = pickle.loads(request.to_bytes())
    try:
        return to_js(pickle.dumps((job(*arguments), None)))
    except Exception as error:
        return to_js(pickle.dumps((None, error)))
