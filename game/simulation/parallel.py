"""Spreading numbered games over processes, a few batches at a time."""

import os
import signal
import sys
from collections import deque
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

    from concurrent.futures import Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_follow_parent)
    pending: deque[Future[T]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(job, batch))
            if len(pending) > 4 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end if it is killed."""
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
