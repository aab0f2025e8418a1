"""Where the games lie in the data folder, in what order, and the list of the unfinished ones.

A game's folder is named ORDER-ID. It gets the highest order whenever it is begun or opened, so the latest game
is known from the names alone, whatever the clock says.
"""

import os
import re
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game import files
from game.match import Seat, distinct
from game.storage.data_folder import DataFolder
from game.storage.envelope import Damaged, Newer, pack, unpack
from game.storage.snapshot import Loaded, continues, in_folder, load, read_heading

UNFINISHED: Final = "games"
FINISHED: Final = "finished"
SCRATCH: Final = "scratch"
"""A game is made and erased here, so that no half of one is ever among the others."""
KEPT_FINISHED: Final = 20
_NAME: Final = re.compile(r"([0-9]{8,})-([0-9a-f]{12})")
_LIST_VERSION: Final = 1
_DRAFT_SECONDS: Final = 24 * 3600
"""A draft that is older was left by a power cut."""


class Saved(Struct, frozen=True):
    id: str
    seats: tuple[Seat, ...]
    board: str
    """The board's name."""
    saved_at: float


class GameFolder(Struct, frozen=True, order=True, gc=False):
    order: int
    id: str
    section: str = UNFINISHED

    @property
    def name(self) -> str:
        return f"{self.order:08}-{self.id}"


def folder_named(name: str, section: str) -> GameFolder | None:
    found = _NAME.fullmatch(name)
    return GameFolder(int(found[1]), found[2], section) if found else None


def new_id() -> str:
    return os.urandom(6).hex()


def _names(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208  Path objects for thousands of games cost ten times as much.
    except OSError:
        return []


class GameFolders:
    def __init__(self, data: DataFolder) -> None:
        self.data = data
        self._list = data.path / f"list-{_LIST_VERSION}.json"

    def path(self, folder: GameFolder) -> Path:
        return self.data.path / folder.section / folder.name

    def load(self, folder: GameFolder) -> Loaded:
        """Raises Damaged, Newer and Locked."""
        return load(in_folder(self.path(folder)))

    def within(self, section: str) -> list[GameFolder]:
        """Latest first."""
        names = sorted(_names(self.data.path / section), reverse=True)
        return [folder for name in names if (folder := folder_named(name, section))]

    def latest(self) -> GameFolder | None:
        # A game that ends while this looks moves from the first section to the second, and so is not missed.
        return max((*self.within(UNFINISHED)[:1], *self.within(FINISHED)[:1]), default=None)

    def find(self, game: str) -> GameFolder | None:
        return next((folder for folder in self.within(UNFINISHED) if folder.id == game), None)

    def survey(self) -> tuple[list[tuple[int, Saved]], list[GameFolder]]:
        """The unfinished games with their orders, and the folders of games that are over, unreadable or newer."""
        # A game that is put away never changes under that folder name, so its line in the list is cached by it.
        try:
            known = unpack(self._list.read_bytes(), dict[str, Saved], _LIST_VERSION)
        except (OSError, Damaged, Newer):
            known = {}
        games, odd, lasting, ids = [], [], {}, set()
        for folder in self.within(UNFINISHED):
            if folder.id in ids:
                continue  # A twin that could not be set apart. `find` gives the first, so that is the one listed.
            ids.add(folder.id)
            name = folder.name
            if saved := known.get(name):
                lasting[name] = saved
            else:
                try:
                    heading = read_heading(self.path(folder))
                except (Damaged, Newer):
                    heading = None
                if heading is None or heading.over:
                    odd.append(folder)
                    continue
                saved = Saved(folder.id, distinct(heading.seats), heading.board.name, heading.saved_at)
                if heading.put_away:
                    lasting[name] = saved
            games.append((folder.order, saved))
        if lasting != known:
            with suppress(OSError):
                files.write(self._list, pack(lasting, _LIST_VERSION) + b"\n")
        return games, odd

    def forget_list(self) -> None:
        """For when a game changes under its old folder name."""
        files.remove(self._list)

    def separate_twins(self, in_play: set[str]) -> None:
        """A folder that is copied over an older copy has one game under two orders. Give each id one folder."""
        by_id: defaultdict[str, list[str]] = defaultdict(list)
        for name in _names(self.data.path / UNFINISHED):
            by_id[name[-12:]].append(name)
        for game, names in by_id.items():
            twins = [folder for name in names if (folder := folder_named(name, UNFINISHED))] if names[1:] else []
            if twins[1:] and game not in in_play:
                with suppress(OSError), self.data.locked(game):
                    self._separate(twins)

    def _separate(self, twins: list[GameFolder]) -> None:
        """The one that has come furthest keeps the id. Another goes to the bin if it adds nothing, or gets its own."""
        matches = {}
        for twin in twins:
            with suppress(Damaged, Newer):
                matches[twin] = self.load(twin).match
        *others, best = sorted(twins, key=lambda twin: (len(matches[twin].entries) if twin in matches else -1, twin))
        for twin in others:
            if twin in matches and continues(matches[best], matches[twin]):
                self.data.bin.put(self.path(twin))
            else:
                files.move(self.path(twin), self.path(replace(twin, id=new_id())))

    def delete(self, folder: GameFolder) -> None:
        """To the bin, unless a newer version wrote it. Raises OSError, and TimeoutError if it is in play."""
        with self.data.locked(folder.id):
            if self._is_newer(folder):
                return
            self.data.bin.put(self.path(folder))
        files.remove(self.data.lock_path(folder.id))

    def prune(self) -> None:
        """Erase all but the latest finished games, and the halves of games and files that a power cut left."""
        for folder in (*self.within(FINISHED)[KEPT_FINISHED:], *self.within(SCRATCH)):
            with suppress(OSError):
                with self.data.locked(folder.id):
                    if self._is_newer(folder):
                        continue
                    scratch = self.path(replace(folder, section=SCRATCH))
                    if folder.section != SCRATCH:
                        files.move(self.path(folder), scratch)
                    files.remove(scratch)
                files.remove(self.data.lock_path(folder.id))
        with suppress(OSError):
            for pattern in (".*.part", "board/.*.part", "board/*/.*.part"):
                for draft in list(self.data.path.glob(pattern)):
                    if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                        files.remove(draft)

    def _is_newer(self, folder: GameFolder) -> bool:
        try:
            read_heading(self.path(folder))
        except (Damaged, Newer) as error:
            return isinstance(error, Newer)
        return False
