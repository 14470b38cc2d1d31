"""Jobs for worker processes, which must be able to import them."""

import os
import re
import time
from pathlib import Path


def hang(note):
    """Holds the GIL for good."""
    Path(note).write_text(str(os.getpid()))
    re.match("(a+)+b", "a" * 99)


def spin(note):
    Path(note).write_text(str(os.getpid()))
    while True:
        pass


def nap(seconds):
    time.sleep(seconds)
    return os.getpid()
