"""Running one job on many inputs, in several processes."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import parent_process
from threading import Thread
from typing import TypeVar

S = TypeVar("S")
T = TypeVar("T")


def in_processes(job: Callable[[S], T], inputs: Iterable[S], processes: int) -> Generator[T, None, None]:
    """Yield the results in order. Only a few inputs are under way at a time, so there may be any number."""
    pool = ProcessPoolExecutor(processes, initializer=_follow_parent)
    pending: deque[Future[T]] = deque()
    try:
        for each in inputs:
            pending.append(pool.submit(job, each))
            if len(pending) > 4 * processes:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end if it is killed."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
