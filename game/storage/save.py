"""Writing one game to disk."""

import shutil
import time
from pathlib import Path
from typing import Final

from game.match import Match
from game.storage.files import keep_aside, make_folder, move, take_lock, write_at
from game.storage.locks import Lock
from game.storage.shelf import FINISHED, SCRATCH, Place, Shelf, new_id
from game.storage.snapshot import JOURNAL, SLOTS, Progress, line_of

BATCH: Final = 32
"""The entries that a snapshot gathers before it goes into the journal."""
_BLOCK: Final = 4096
_SLACK: Final = 4 * _BLOCK


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


class Save:
    """A match and its files. A write that fails leaves the last good state, and can be tried again at any time."""

    def __init__(
        self,
        shelf: Shelf,
        match: Match,
        place: Place | None = None,
        progress: Progress | None = None,
        lock: Lock | None = None,
    ) -> None:
        self.match = match
        self.id = place.id if place else new_id()
        self._next_id = new_id() if place else self.id
        self.order = 0
        """The order that the next write files the game under."""
        self.place = place
        """Where the game is on disk, if it is."""
        self.put_away = False
        self.counts = True
        """Whether the result goes into the hall of fame."""
        self.dirty = True
        self.saved_at = time.time()
        self.saved_seconds = match.seconds
        self._shelf, self._progress, self._lock = shelf, progress or Progress(), lock

    @property
    def over(self) -> bool:
        return self.match.position.step == "over"

    def touch(self) -> None:
        self.dirty, self.saved_at = True, time.time()

    def write(self) -> None:
        """Bring the disk up to date. Raises OSError."""
        if self.place and self._claim(self.place):
            self._shelve(self.place, Place(self.order, self.id))
            self._write_into(self._shelf.path(self.place), self._progress)
        else:
            self._create()
        self.dirty, self.saved_seconds = False, self.match.seconds

    def file_as_finished(self) -> None:
        if self.place:
            self._shelve(self.place, Place(self.order, self.id, FINISHED))

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _claim(self, place: Place) -> bool:
        """Whether the files are still ours. Another copy that opened them has renamed their folder."""
        try:
            self._lock = self._lock or take_lock(self._shelf.root, self.id)
        except TimeoutError:
            return False
        return self._shelf.path(place).is_dir()

    def _shelve(self, old: Place, new: Place) -> None:
        if new != old:
            move(self._shelf.path(old), self._shelf.path(new))
            self.place = new

    def _create(self) -> None:
        """Write the whole game to a new folder; under a new id if its old files are gone, or another copy's."""
        shelf, progress = self._shelf, Progress()
        game = self._next_id
        place, scratch = Place(self.order, game), shelf.path(Place(self.order, game, SCRATCH))
        lock = take_lock(shelf.root, game)
        try:
            make_folder(scratch)
            self._write_into(scratch, progress)
            move(scratch, shelf.path(place))
        except OSError:
            shutil.rmtree(scratch, ignore_errors=True)
            lock.release()
            raise
        self.release()
        self.id, self.place, self._progress, self._lock = game, place, progress, lock
        self._next_id = new_id()

    def _write_into(self, folder: Path, progress: Progress) -> None:
        match, damaged = self.match, progress.damaged
        while damaged:
            keep_aside(self._shelf.root, folder / damaged[-1], f"{self.id}-{damaged[-1]}")
            damaged.pop()
        progress.revision += 1
        if _size(folder / JOURNAL) < progress.journal_bytes:
            progress.journaled = progress.journal_bytes = 0
        # Without undo points every entry is final, so the journal never has to take one back.
        if not match.undo_points and len(match.entries) - progress.journaled >= BATCH:
            line = line_of(match, progress, self.saved_at, self.put_away) + b"\n"
            write_at(folder / JOURNAL, progress.journal_bytes, line, end=progress.journal_bytes + len(line))
            progress.journaled = len(match.entries)
            progress.journal_bytes += len(line)
        line = line_of(match, progress, self.saved_at, self.put_away)
        self._write_slot(folder, progress, line)
        if not (folder / SLOTS[progress.slot]).exists():
            self._write_slot(folder, progress, line)

    @staticmethod
    def _write_slot(folder: Path, progress: Progress, line: bytes) -> None:
        # Padded, the file seldom changes size, and a sync has only its data to write.
        path = folder / SLOTS[progress.slot]
        old, needed = _size(path), (len(line) // _BLOCK + 1) * _BLOCK
        write_at(path, 0, (line + b"\n").ljust(max(old, needed)), end=needed if old > needed + _SLACK else None)
        progress.slot = 1 - progress.slot
