"""Thumbnails, made by the browser one at a time."""

from itertools import count
from pathlib import Path
from typing import Final

from game.boards.photo_files import COVER, MAX_PHOTO_BYTES, Size
from game.boards.problems import PhotoProblem, photo_problem
from game.web.page import Page

MAX_KNOWN: Final = 250
_FOLDER: Final = Path("/thumbnails")

_Wish = tuple[Path, Size]
_Stamp = tuple[int, int] | None


def _stamp(source: Path) -> _Stamp:
    """The file's size and time, or None if it is gone."""
    try:
        status = source.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


class BrowserPhotos:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._numbers = count()
        self._known: dict[_Wish, tuple[Path | PhotoProblem, _Stamp]] = {}
        """The most recently asked for last, as in the queue."""
        self._shapes: dict[Path, tuple[int, int]] = {}
        self._queue: dict[_Wish, None] = {}
        self._job: tuple[_Wish, _Stamp, Path] | None = None
        self._news = False

    @property
    def busy(self) -> bool:
        return bool(self._queue or self._job or self._news)

    def get(self, source: Path, size: Size) -> Path | PhotoProblem | None:
        wish = source, size
        if known := self._known.pop(wish, None):
            self._known[wish] = known
            return known[0]
        if not self._job or self._job[0] != wish:
            self._queue[wish] = self._queue.pop(wish, None)
        return None

    def shape(self, thumbnail: Path) -> tuple[int, int]:
        return self._shapes[thumbnail]

    def poll(self) -> bool:
        while self._queue and not self._job:
            wish = source, size = self._queue.popitem()[0]
            stamp = _stamp(source)
            if stamp and 0 < stamp[0] <= MAX_PHOTO_BYTES:
                self._job = wish, stamp, _FOLDER / f"{next(self._numbers)}.jpg"
                self._page.scale(str(source), str(self._job[2]), *COVER[size])
            else:
                problem = photo_problem("unreadable" if not stamp else "too-big" if stamp[0] else "empty", source)
                self._learn(wish, problem, stamp)
        news, self._news = self._news, False
        return news

    def scaled(self, size: tuple[int, int] | None) -> None:
        """The page has finished the job, or could not decode the photo."""
        assert self._job
        (wish, stamp, thumbnail), self._job = self._job, None
        if size:
            self._shapes[thumbnail] = size
        self._learn(wish, thumbnail if size else photo_problem("not-a-photo", wish[0]), stamp)

    def refresh(self) -> None:
        for wish in [wish for wish, (_, stamp) in self._known.items() if stamp != _stamp(wish[0])]:
            self._forget(wish)

    def close(self) -> None:
        self._queue.clear()

    def _learn(self, wish: _Wish, answer: Path | PhotoProblem, stamp: _Stamp) -> None:
        self._known[wish], self._news = (answer, stamp), True
        if len(self._known) > MAX_KNOWN:
            self._forget(next(iter(self._known)))

    def _forget(self, wish: _Wish) -> None:
        thumbnail, _ = self._known.pop(wish)
        if isinstance(thumbnail, Path):
            del self._shapes[thumbnail]
            thumbnail.unlink()
