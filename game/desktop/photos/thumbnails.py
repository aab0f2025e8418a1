"""Thumbnails for a frame loop that never waits: asked for by `get`, made by a worker process, collected by `poll`."""

import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Final, TypeVar

from game.boards.problems import PhotoCode, PhotoProblem, photo_problem
from game.desktop.photos import cache
from game.desktop.photos.cache import Job, Size

if TYPE_CHECKING:
    from game.desktop.photos.worker import Worker

MAX_QUEUE: Final = 200
"""Older wishes are dropped, and come back when they are asked for again."""
MAX_KNOWN: Final = 2000

_Wish = tuple[Path, Size]
_Value = TypeVar("_Value")


class Thumbnails:
    def __init__(self, cache_folder: Path, limit: int = cache.MAX_BYTES) -> None:
        self._folder, self._limit = cache_folder, limit
        self._known: dict[_Wish, Path | PhotoProblem] = {}
        self._queue: dict[_Wish, str] = {}
        """Each wish's cache key, the most recently asked last."""
        self._making: _Wish | None = None
        self._making_is_stale = False
        self._courier: _Courier | None = None

    @property
    def busy(self) -> bool:
        """Whether `poll` has anything left to do."""
        return bool(self._queue or self._making)

    def get(self, source: Path, size: Size) -> Path | PhotoProblem | None:
        """An upright RGB JPEG, or why there is none, or None until `poll` has brought it."""
        wish = (source, size)
        known = self._known.get(wish)
        if isinstance(known, PhotoProblem) or (known and cache.is_there(known)):
            return known
        if self._making == wish and not self._making_is_stale:
            return None
        key = self._queue.pop(wish, None)
        if key is None:
            try:
                key = cache.key_of(source, size)
            except OSError:
                return self._learn(wish, "unreadable")
            if found := cache.look_up(self._folder, key):
                return self._learn(wish, found)
        _put(self._queue, wish, key, MAX_QUEUE)
        return None

    @staticmethod
    @lru_cache(maxsize=200)
    def shape(thumbnail: Path) -> tuple[int, int]:
        import pygame

        try:
            return pygame.image.load(thumbnail).size
        except (OSError, pygame.error):  # The cache was cleared or damaged under us.
            return 1, 1

    def poll(self) -> bool:
        """Call each frame. True when `get` has a new answer."""
        news = False
        if self._making and self._courier and not self._courier.answers.empty():
            answer = self._courier.answers.get()
            if not self._making_is_stale:
                self._learn(self._making, answer)
            self._making, news = None, True
        if self._queue and not self._making:
            wish, key = self._queue.popitem()
            self._courier = self._courier or _Courier()
            self._courier.jobs.put(Job(*wish, self._folder, key, self._limit))
            self._making, self._making_is_stale = wish, False
        if self._courier and not self._making:
            self._courier.jobs.put(None)
            self._courier = None
        return news

    def refresh(self) -> None:
        """Look at the sources afresh. What is still wanted must be asked for again."""
        self._known.clear()
        self._queue.clear()
        self._making_is_stale = True

    def close(self) -> None:
        self.refresh()
        if self._courier:
            self._courier.abandon()
        self._making = self._courier = None

    def _learn(self, wish: _Wish, found: Path | PhotoCode) -> Path | PhotoProblem:
        answer = found if isinstance(found, Path) else photo_problem(found, wish[0])
        _put(self._known, wish, answer, MAX_KNOWN)
        return answer


class _Courier(threading.Thread):
    """Does the waiting: it imports and starts the worker, takes jobs to it, and stops it when it is given None."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.jobs: SimpleQueue[Job | None] = SimpleQueue()
        self.answers: SimpleQueue[Path | PhotoCode] = SimpleQueue()
        self._worker: Worker | None = None
        self.start()

    def run(self) -> None:
        from game.desktop.photos.worker import Worker

        while job := self.jobs.get():
            try:
                self._worker = self._worker or Worker()
                self.answers.put(cache.look_up(job.folder, job.key) or self._worker.make(job))
            except (OSError, EOFError):  # A lost worker costs one photo.
                self._stop_worker()
                self.answers.put("unreadable")
        self._stop_worker()

    def abandon(self) -> None:
        self.jobs.put(None)
        while self.is_alive():  # The worker may be only just starting.
            if worker := self._worker:
                with suppress(OSError):
                    worker.process.kill()
            self.join(0.01)

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.stop()
            self._worker = None


def _put(table: dict[_Wish, _Value], wish: _Wish, value: _Value, limit: int) -> None:
    table[wish] = value
    if len(table) > limit:
        del table[next(iter(table))]
