"""The dates that have a tower and a puzzle."""

from datetime import date, timedelta

from stacko.errors import RefusedError
from stacko.protocol.requests import FIRST_DAY


def seed_of(day: date) -> int:
    return day.toordinal()


def checked_day(day: date, today: date) -> date:
    """`today` is UTC's, and east of there it may already be tomorrow."""
    last = today + timedelta(days=1)
    if not FIRST_DAY <= day <= last:
        raise RefusedError("no_such_day", f"the days run from {FIRST_DAY} to {last}")
    return day
