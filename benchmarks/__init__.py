"""Run any of these as `python -m benchmarks.NAME`, whichever folder it is in."""

from pathlib import Path

__path__ += [
    str(Path(__file__).with_name(part)) for part in ("browser", "library", "physics", "server")
]
