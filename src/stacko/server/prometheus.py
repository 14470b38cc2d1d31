"""The meters as Prometheus metrics, on a port of their own. It needs the `host` extra."""

from collections.abc import Callable

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from stacko.errors import ServeError
from stacko.host.meters import GaugeName, Meters

_GAUGES: dict[GaugeName, str] = {
    "tables": "Tables with a room in this server's memory",
    "sockets": "Open WebSockets",
    "overloaded": "1 while new tables are turned away",
}
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class PrometheusMeters(Meters):
    """One for each process."""

    def __init__(self, host: str, port: int) -> None:
        try:
            start_http_server(port, host)
        except OSError as error:
            raise ServeError(
                "bad_port", f"cannot serve metrics on {host!r}, port {port}: {error.strerror}"
            ) from None
        self._ticks = Histogram(
            "stacko_tick_delay_seconds",
            "From asking for a physics tick to having it",
            buckets=_SECONDS,
        )
        self._saves = Histogram(
            "stacko_save_seconds", "The time to store a change", buckets=_SECONDS
        )
        self._refusals = Counter("stacko_refusals", "Refused requests and commands", ["cause"])

    def watch(self, name: GaugeName, read: Callable[[], float]) -> None:
        Gauge(f"stacko_{name}", _GAUGES[name]).set_function(read)

    def tick(self, seconds: float) -> None:
        self._ticks.observe(seconds)

    def save(self, seconds: float) -> None:
        self._saves.observe(seconds)

    def refusal(self, code: str) -> None:
        self._refusals.labels(code).inc()
