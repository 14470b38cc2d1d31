"""The operator's log: one line for each event, with no token, name, address or whole code."""

import json
import logging
import sys

_log = logging.getLogger("stacko.events")
_SHOWN = 3
"""Of a table's code: enough to follow it through a log, and too little to sit down at it."""


def start_logging(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.getLogger("stacko").addHandler(handler)
    logging.getLogger("stacko").setLevel(level.upper())


def note(event: str, table: str | None = None, *, warning: bool = False, **facts: object) -> None:
    shown = {"table": table[:_SHOWN], **facts} if table else facts
    line = " ".join([event, *(f"{name}={json.dumps(value)}" for name, value in shown.items())])
    _log.log(logging.WARNING if warning else logging.INFO, "%s", line)
