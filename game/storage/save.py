"""Writing one game to disk."""

import time
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from game import files
from game.match import Match
from game.storage.game_folders import FINISHED, SCRATCH, GameFolder, GameFolders, new_id
from game.storage.locks import Lock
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
        games: GameFolders,
        match: Match,
        folder: GameFolder | None = None,
        progress: Progress | None = None,
        lock: Lock | None = None,
        id: str | None = None,
    ) -> None:
        self.match = match
        self.id = folder.id if folder else id or new_id()
        self._next_id = new_id() if folder else self.id
        self.order = 0
        """The order that the next write files the game under."""
        self.folder = folder
        """Where the game is on disk, if it is."""
        self.put_away = False
        self.deleted = False
        """The game goes to the bin once it is written."""
        self.counts = True
        """Whether the result goes into the hall of fame."""
        self.dirty = True
        self.saved_at = time.time()
        self.saved_seconds = match.seconds
        self.changes = 0
        """How many times the players have changed the game since it was last written."""
        self._games, self._progress, self._lock = games, progress or Progress(), lock

    @property
    def over(self) -> bool:
        return self.match.position.step == "over"

    def touch(self) -> None:
        self.dirty, self.saved_at = True, time.time()

    def write(self) -> None:
        """Bring the disk up to date. Raises OSError."""
        if not (self.folder and self._claim(self.folder)):
            self.folder = self._create()
            self._rename(self.folder, GameFolder(self.order, self.id))
        else:
            try:
                self._rename(self.folder, GameFolder(self.order, self.id))
            except PermissionError:
                # Windows renames no folder that another program has a file open in. The move is saved all the same.
                if self.folder.section == SCRATCH:
                    raise
                self._games.forget_list()
            self._write_into(self._games.path(self.folder), self._progress)
        self.dirty, self.changes, self.saved_seconds = False, 0, self.match.seconds

    def file_as_finished(self) -> None:
        if self.folder:
            finished = GameFolder(self.order, self.id, FINISHED)
            # A copied folder may hold an earlier ending of this same game.
            taken = self._games.path(finished).exists()
            self._rename(self.folder, replace(finished, id=new_id()) if taken else finished)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _claim(self, folder: GameFolder) -> bool:
        """Whether the files are still ours. Another copy that opened them has renamed their folder."""
        try:
            self._lock = self._lock or self._games.data.lock(self.id)
        except TimeoutError:
            return False
        return self._games.path(folder).is_dir()

    def _rename(self, old: GameFolder, new: GameFolder) -> None:
        if new != old:
            files.move(self._games.path(old), self._games.path(new))
            self.folder = new

    def _create(self) -> GameFolder:
        """Write the whole game to a folder in `scratch`; under a new id if its old files are gone, or another copy's.

        The folder stays if its rename then fails. Writing it again would only draw a virus scanner to it anew.
        """
        folder, progress = GameFolder(self.order, self._next_id, SCRATCH), Progress()
        path, lock = self._games.path(folder), self._games.data.lock(folder.id)
        try:
            files.make_folder(path)
            self._write_into(path, progress)
        except OSError:
            files.remove(path)
            lock.release()
            raise
        self.release()
        self.id, self._progress, self._lock, self._next_id = folder.id, progress, lock, new_id()
        return folder

    def _write_into(self, folder: Path, progress: Progress) -> None:
        match, damaged = self.match, progress.damaged
        while damaged:
            self._games.data.keep_aside(folder / damaged[-1], f"{self.id}-{damaged[-1]}")
            damaged.pop()
        progress.revision += 1
        if _size(folder / JOURNAL) < progress.journal_bytes:
            progress.journaled = progress.journal_bytes = 0
        # Without undo points every entry is final, so the journal never has to take one back.
        if not match.undo_points and len(match.entries) - progress.journaled >= BATCH:
            line = line_of(match, progress, self.saved_at, self.put_away) + b"\n"
            files.write_at(folder / JOURNAL, progress.journal_bytes, line, end=progress.journal_bytes + len(line))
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
        files.write_at(path, 0, (line + b"\n").ljust(max(old, needed)), end=needed if old > needed + _SLACK else None)
        progress.slot = 1 - progress.slot
