"""What all that is stored in one data folder shares: its locks, its bin, and the place for damaged files."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from game import files
from game.storage.locks import Lock, Locker
from game.storage.notices import Cause, Notice


class DataFolder:
    def __init__(self, path: Path, locker: Locker) -> None:
        self.path = path
        self.bin = files.Bin(path)
        self.notices: list[Notice] = []
        """What the players have yet to be told."""
        self._locker = locker

    def tell(self, cause: Cause, path: Path, detail: str = "") -> None:
        notice = Notice(cause, path.relative_to(self.path).as_posix(), detail)
        if notice not in self.notices:
            self.notices.append(notice)

    def lock_path(self, name: str) -> Path:
        return self.path / "locks" / f"{name}.lock"

    def lock(self, name: str) -> Lock:
        """Raises TimeoutError if another copy holds it."""
        return self._locker(self.lock_path(name))

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        lock = self.lock(name)
        try:
            yield
        finally:
            lock.release()

    def damaged_path(self, name: str) -> Path:
        """A free place in `damaged`."""
        paths = (self.path / "damaged" / f"{number}-{name}" for number in count(1))
        return next(path for path in paths if not path.exists())

    def keep_copy(self, name: str, content: bytes) -> None:
        """Unless `damaged` has just that already."""
        if all(not path.is_file() or files.read(path) != content for path in self.path.glob(f"damaged/*-{name}")):
            files.write(self.damaged_path(name), content)

    def keep_aside(self, path: Path, name: str) -> None:
        if path.exists():
            files.move(path, self.damaged_path(name))
