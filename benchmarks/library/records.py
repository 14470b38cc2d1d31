"""The CPU time and peak memory of `stacko replay --check`, on the files that cost most to read.

python -m benchmarks.records
"""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from stacko.record.reading import MAX_RECORD
from testkit.records.costly import REFUSED, SAMPLE, filled_with, frame, longest_game
from testkit.server.serving import STACKO

MOST_SECONDS, MOST_MEGABYTES = 3, 200

# A child's peak starts from its parent's size, so a small process stands between.
_MEASURE = """
import resource, subprocess, sys
done = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(used.ru_utime + used.ru_stime, peak / 1e6, done.returncode, int(b"Traceback" in done.stderr))
"""


def files():
    """Each file's name, how to make it, and whether it opens."""
    yield "a short game", lambda: SAMPLE, True
    for name, (make, _) in REFUSED.items():
        yield name, partial(make, MAX_RECORD - 10_000), False
    for poses in (1, 2, 3, 20, 255):
        motion = filled_with(frame(poses), noise=7_000)
        yield f"longest game, frames of {poses}", partial(longest_game, motion), True


def main():
    print(f"{'File':32}{'MB':>6}{'CPU s':>7}{'Peak MB':>9}")
    within = True
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "record.json")
        for name, make, opens in files():
            size = path.write_bytes(make())
            assert size <= MAX_RECORD, name
            command = [sys.executable, "-c", _MEASURE, *STACKO, "replay", "--check", path]
            seconds, peak, status, crashed = map(float, subprocess.check_output(command).split())
            assert (status, crashed) == (0 if opens else 1, 0), name
            within &= seconds <= MOST_SECONDS and peak <= MOST_MEGABYTES
            print(f"{name:32}{size / 1e6:6.1f}{seconds:7.2f}{peak:9.0f}", flush=True)
    if not within:
        sys.exit(f"over {MOST_SECONDS} s or {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()
