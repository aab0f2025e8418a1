"""What storage needs of a front end to keep two copies of the program apart."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol


class Lock(Protocol):
    def release(self) -> None: ...


Locker = Callable[[Path], Lock]
"""Takes the lock with that path. Raises TimeoutError if another copy holds it, and OSError if the disk refuses."""


class _NoLock:
    def release(self) -> None:
        pass


def no_lock(path: Path) -> Lock:
    """For a front end that never runs twice on one data folder."""
    return _NoLock()
