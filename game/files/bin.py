"""Where everything goes that a user deletes or replaces.

Each thing gets a numbered folder in `bin`, under which it has the path that it had in the data folder. To get it
back, copy the content of that folder into the data folder.
"""

import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from game.files.disk import move, remove, replacing

MAX_ITEMS: Final = 1000
MAX_BYTES: Final = 500_000_000
"""The oldest items make room, but the newest stays whatever its size."""

_ITEM: Final = re.compile(r"([0-9]{6,})-[0-9]{4}-[0-9]{2}-[0-9]{2}")


class Bin:
    def __init__(self, data_folder: Path) -> None:
        self._root = data_folder
        self.folder = data_folder / "bin"
        self._sizes: dict[str, int] = {}

    def put(self, *paths: Path) -> None:
        """Move files or folders of the data folder to the bin, as one item. Missing ones are passed over."""
        item = self._new_item()
        for path in filter(os.path.lexists, paths):
            move(path, item / path.relative_to(self._root))
        self._prune()

    def put_copy(self, path: Path) -> None:
        """Keep a file that is about to be written over, if there is one."""
        if path.is_file():
            with path.open("rb") as old, replacing(self._new_item() / path.relative_to(self._root)) as copy:
                shutil.copyfileobj(old, copy)
            self._prune()

    def items(self) -> list[Path]:
        """Newest first."""
        return [self.folder / name for _, name in self._items()]

    def _items(self) -> list[tuple[int, str]]:
        """Their numbers and names, newest first."""
        with suppress(OSError):
            names = map(_ITEM.fullmatch, os.listdir(self.folder))  # noqa: PTH208  Paths cost ten times as much.
            return sorted(((int(name[1]), name[0]) for name in names if name), reverse=True)
        return []

    def _new_item(self) -> Path:
        number = max((number for number, _ in self._items()), default=0) + 1
        return self.folder / f"{number:06}-{time.strftime('%Y-%m-%d')}"

    def _prune(self) -> None:
        names = [name for _, name in self._items()]
        self._sizes = {name: self._sizes.get(name) or _size(self.folder / name) for name in names}
        room = MAX_BYTES
        for newer, name in enumerate(names):
            room -= self._sizes[name]
            if newer and (room < 0 or newer >= MAX_ITEMS):
                remove(self.folder / name)


def _size(item: Path) -> int:
    size = 0
    for folder, _, names in os.walk(item):
        for name in names:
            with suppress(OSError):
                size += Path(folder, name).lstat().st_size
    return size
