"""How many cores this process may use, which can be fewer than the machine has."""

import os
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path, PurePosixPath

_ROOT = Path("/")


def usable_cores() -> int:
    """The lower of the CPU affinity and any cgroup quota, rounded up. At least 1."""
    quotas = [ceil(quota) for group in _cgroups() if (quota := _quota(group))]
    return max(1, min([_affinity(), *quotas]))


def _affinity() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _cgroups() -> Iterator[Path]:
    """The folders of this process's CPU groups and of their parents, whose quotas bind it too."""
    mount = _ROOT / "sys/fs/cgroup"
    try:
        lines = (_ROOT / "proc/self/cgroup").read_text(errors="replace").splitlines()
    except OSError:
        return
    for line in lines:
        controllers, _, name = line.partition(":")[2].partition(":")
        if not controllers:
            tops = [mount]
        elif "cpu" in controllers.split(","):
            tops = [mount / controllers, mount / "cpu"]
        else:
            continue
        # A container may be told the host's name for its group, yet find that group at the top.
        group = PurePosixPath(name.lstrip("/"))
        yield from (top / folder for top in tops for folder in (group, *group.parents))


def _quota(group: Path) -> float | None:
    """In cores. No limit is written as `max` in cgroup v2, and as -1 in v1."""
    for files in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):
            quota, period = map(int, " ".join((group / f).read_text() for f in files).split())
            if quota > 0 and period > 0:
                return quota / period
    return None
