"""Seeded trials, shared out over the machine's cores."""

from multiprocessing import get_context

from loky import cpu_count


def on_every_core(trial, arguments):
    """`trial(*each)` for each of the arguments, in their order."""
    with get_context("spawn").Pool(cpu_count()) as pool:
        return pool.starmap(trial, arguments, chunksize=1)
