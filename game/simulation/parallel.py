"""Spreading numbered games over processes, a few batches at a time."""

import os
import sys
from collections.abc import Callable, Generator
from typing import Final, TypeVar

T = TypeVar("T")

BATCH: Final = 25
MAX_JOBS: Final = 61 if sys.platform == "win32" else 256


def cores() -> int:
    """The cores that this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_JOBS)


def in_batches(job: Callable[[range], T], games: int, jobs: int) -> Generator[T, None, None]:
    """Run `job` on each batch of game numbers, and yield the results in order."""
    starts = range(0, games, BATCH)
    batches = (range(start, min(start + BATCH, games)) for start in starts)
    jobs = min(jobs, len(starts))
    if jobs <= 1:
        yield from map(job, batches)
        return

    from game.desktop.process_pool import in_processes

    yield from in_processes(job, batches, jobs)
