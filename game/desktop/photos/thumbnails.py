"""Thumbnails for a frame loop that never waits: asked for by `get`, made by a worker process, collected by `poll`."""

from pathlib import Path
from typing import TYPE_CHECKING, Final, TypeVar, cast

from game.boards.problems import PhotoCode, PhotoProblem, photo_problem
from game.desktop.photos import cache
from game.desktop.photos.cache import Size

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

    from game.desktop.photos.worker_link import WorkerLink

MAX_QUEUE: Final = 200
"""Older wishes are dropped, and come back when they are asked for again."""
MAX_KNOWN: Final = 2000

_Wish = tuple[Path, Size]
_Value = TypeVar("_Value")


class Thumbnails:
    def __init__(self, cache_folder: Path, limit: int = cache.MAX_BYTES) -> None:
        self._folders = [cache_folder]
        """New thumbnails go in the last, which is a temporary one once the first has refused."""
        self._limit = limit
        self._temporary: TemporaryDirectory[str] | None = None
        self._known: dict[_Wish, Path | PhotoProblem] = {}
        self._queue: dict[_Wish, str] = {}
        """Each wish's cache key, the most recently asked last."""
        self._job: tuple[_Wish, str] | None = None
        self._job_is_stale = False
        self._worker: WorkerLink | None = None
        self._stopped: list[WorkerLink] = []

    @property
    def busy(self) -> bool:
        """Whether `poll` has anything left to do."""
        return bool(self._queue or self._job or self._stopped)

    def get(self, source: Path, size: Size) -> Path | PhotoProblem | None:
        """An upright RGB JPEG, or why there is none, or None until `poll` has brought it."""
        wish = (source, size)
        known = self._known.get(wish)
        if isinstance(known, PhotoProblem) or (known and cache.is_there(known)):
            return known
        if self._job and self._job[0] == wish and not self._job_is_stale:
            return None
        key = self._queue.pop(wish, None)
        if key is None:
            try:
                key = cache.key_of(source, size)
            except OSError:
                return self._learn(wish, "unreadable")
            if found := self._look_up(key):
                return self._learn(wish, found)
        _put(self._queue, wish, key, MAX_QUEUE)
        return None

    def poll(self) -> bool:
        """Call each frame. True when `get` has a new answer."""
        news = self._collect()
        if self._queue and not self._job:
            news |= self._start_next()
        if not self._queue and not self._job:
            self._stop_worker()
        self._stopped = [worker for worker in self._stopped if not worker.gone()]
        return news

    def refresh(self) -> None:
        """Look at the sources afresh. What is still wanted must be asked for again."""
        self._known.clear()
        self._queue.clear()
        self._job_is_stale = True

    def close(self) -> None:
        self.refresh()
        self._job = None
        self._stop_worker()
        while self._stopped:
            self._stopped.pop().gone(wait=1)
        if self._temporary:
            self._temporary.cleanup()
            self._temporary = None
            self._folders.pop()

    def _look_up(self, key: str) -> Path | PhotoCode | None:
        return next(filter(None, (cache.look_up(folder, key) for folder in self._folders)), None)

    def _learn(self, wish: _Wish, found: Path | PhotoCode) -> Path | PhotoProblem:
        answer = found if isinstance(found, Path) else photo_problem(found, wish[0])
        _put(self._known, wish, answer, MAX_KNOWN)
        return answer

    def _start_next(self) -> bool:
        """True if that settled the wish at once."""
        from game.desktop.photos.worker_link import WorkerLink

        wish, key = self._queue.popitem()
        if found := self._look_up(key):
            self._learn(wish, found)
            return True
        try:
            self._worker = self._worker or WorkerLink()
        except OSError:
            self._learn(wish, "unreadable")
            return True
        self._worker.send(*wish, self._folders[-1], key, self._limit)
        self._job, self._job_is_stale = (wish, key), False
        return False

    def _collect(self) -> bool:
        if not self._job or not self._worker or (answer := self._worker.answer()) is None:
            return False
        (wish, key), self._job = self._job, None
        if not answer:
            self._stop_worker()
        if self._job_is_stale:
            return True
        if answer == "no-room" and self._add_temporary_folder():
            self._queue[wish] = key
            return False
        if answer in ("ready", "no-room", ""):
            self._learn(wish, self._look_up(key) or "unreadable")
        else:
            self._learn(wish, cast("PhotoCode", answer))
        return True

    def _add_temporary_folder(self) -> bool:
        from tempfile import TemporaryDirectory

        if self._temporary:
            return False
        try:
            self._temporary = TemporaryDirectory(prefix="ferjekoen-", ignore_cleanup_errors=True)
        except OSError:
            return False
        self._folders.append(Path(self._temporary.name))
        return True

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.stop()
            self._stopped.append(self._worker)
            self._worker = None


def _put(table: dict[_Wish, _Value], wish: _Wish, value: _Value, limit: int) -> None:
    table[wish] = value
    if len(table) > limit:
        del table[next(iter(table))]
