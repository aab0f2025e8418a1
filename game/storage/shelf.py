"""Where the games lie in the data folder, in what order, and the list of the unfinished ones.

A game's folder is named ORDER-ID. It gets the highest order whenever it is begun or opened, so the latest game
is known from the names alone, whatever the clock says.
"""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec import Struct

from game.match import Seat
from game.storage.files import VERSION, Damaged, Newer, lock_path, move, pack, take_lock, unpack
from game.storage.snapshot import read_heading

UNFINISHED: Final = "games"
FINISHED: Final = "finished"
SCRATCH: Final = "scratch"
"""A game is made and removed here, so that no half of one is ever on the shelf."""
KEPT_FINISHED: Final = 20
_NAME: Final = re.compile(r"([0-9]{8,})-([0-9a-f]{12})")


class Saved(Struct, frozen=True):
    id: str
    seats: tuple[Seat, ...]
    board: str
    """The board's name."""
    saved_at: float


class Place(Struct, frozen=True, order=True, gc=False):
    order: int
    id: str
    section: str = UNFINISHED

    @property
    def name(self) -> str:
        return f"{self.order:08}-{self.id}"


def new_id() -> str:
    return os.urandom(6).hex()


def _names(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208  Path objects for thousands of games cost ten times as much.
    except OSError:
        return []


class Shelf:
    def __init__(self, root: Path) -> None:
        self.root = root

    def path(self, place: Place) -> Path:
        return self.root / place.section / place.name

    def places(self, section: str) -> list[Place]:
        """Latest first."""
        names = map(_NAME.fullmatch, sorted(_names(self.root / section), reverse=True))
        return [Place(int(name[1]), name[2], section) for name in names if name]

    def latest(self) -> Place | None:
        # A game that ends while this looks moves from the first section to the second, and so is not missed.
        return max((*self.places(UNFINISHED)[:1], *self.places(FINISHED)[:1]), default=None)

    def find(self, game: str) -> Place | None:
        return next((place for place in self.places(UNFINISHED) if place.id == game), None)

    def survey(self) -> tuple[list[tuple[int, Saved]], list[Place]]:
        """The unfinished games with their orders, and the places of games that are over, damaged or newer."""
        # A game that is put away never changes under that folder name, so its line in the list is cached by it.
        cache = self.root / f"list-{VERSION}.json"
        try:
            known = unpack(cache.read_bytes(), dict[str, Saved], checksum=True)
        except (OSError, Damaged, Newer):
            known = {}
        games, odd, lasting = [], [], {}
        for place in self.places(UNFINISHED):
            name = place.name
            if saved := known.get(name):
                lasting[name] = saved
            else:
                try:
                    heading = read_heading(self.path(place))
                except (Damaged, Newer):
                    heading = None
                if heading is None or heading.over:
                    odd.append(place)
                    continue
                saved = Saved(place.id, heading.seats, heading.board.name, heading.saved_at)
                if heading.put_away:
                    lasting[name] = saved
            games.append((place.order, saved))
        if lasting != known:
            with suppress(OSError):  # A torn cache fails its checksum, and is made again.
                cache.write_bytes(pack(lasting, checksum=True) + b"\n")
        return games, odd

    def remove(self, place: Place) -> None:
        """Delete a game, unless a newer version wrote it. Raises OSError, and TimeoutError if it is in play."""
        lock = take_lock(self.root, place.id)
        try:
            with suppress(Damaged):
                read_heading(self.path(place))
            scratch = self.root / SCRATCH / place.name
            move(self.path(place), scratch)
            shutil.rmtree(scratch, ignore_errors=True)
        except (Newer, FileNotFoundError):
            return
        finally:
            lock.release()
        with suppress(OSError):
            lock_path(self.root, place.id).unlink()

    def prune(self) -> None:
        """Remove all but the latest finished games, and the halves of games that a power cut left."""
        for place in self.places(FINISHED)[KEPT_FINISHED:]:
            with suppress(OSError):
                self.remove(place)
        for place in self.places(SCRATCH):
            with suppress(OSError):
                lock = take_lock(self.root, place.id)
                shutil.rmtree(self.path(place), ignore_errors=True)
                lock.release()
