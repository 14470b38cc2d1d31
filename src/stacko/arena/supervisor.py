"""Has games played one at a time by a worker process, which runs the rules and the physics."""

from contextlib import suppress
from subprocess import Popen, TimeoutExpired
from threading import Lock

from msgspec import json

from stacko.arena.pipes import kill, send, spawn
from stacko.arena.reports import Filled, Order, Report, SetupFailed
from stacko.rules import SetupError

_SECONDS_TO_STOP = 5.0

_decode = json.Decoder(Report).decode


class Supervisor:
    def __init__(self) -> None:
        self._worker: Popen[bytes] | None = None
        self._stopped = False
        self._lock = Lock()

    def play(self, order: Order) -> Filled:
        with self._lock:
            if self._stopped:
                raise SetupError("stopped", "the match has been stopped")
            if self._worker is None:
                self._worker = spawn("stacko.arena.worker")
            worker = self._worker
            send(worker.stdin, order)
        assert worker.stdout
        if not (line := worker.stdout.readline()).endswith(b"\n"):
            raise SetupError(
                "process_ended",
                f"the process playing game {order.number} ended with status {worker.wait()}",
            )
        report: Report = _decode(line)
        if isinstance(report, SetupFailed):
            raise SetupError(report.code, report.message)
        return order, report

    def stop(self) -> None:
        """End the game in progress and refuse any more. Safe to call from another thread."""
        with self._lock:
            self._stopped = True
            if self._worker is None:
                return
            # Asked before it is killed, so that its bots have ended by the time that it has.
            send(self._worker.stdin, None)
            try:
                self._worker.wait(_SECONDS_TO_STOP)
            except TimeoutExpired:
                kill(self._worker)

    def close(self) -> None:
        self.stop()
        with self._lock:
            if self._worker:
                # Leaving the block closes the pipes.
                with suppress(OSError), self._worker:
                    self._worker = None
