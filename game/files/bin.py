"""Where everything goes that a user deletes or replaces.

Each thing gets a numbered folder in `bin`, under which it has the path that it had in the data folder. To get it
back, copy the content of that folder into the data folder.
"""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from game.files.disk import move, read, remove, write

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
        if present := [path for path in paths if os.path.lexists(path)]:
            with self._new_item() as item:
                for path in present:
                    move(path, item / path.relative_to(self._root))

    def put_copy(self, path: Path) -> None:
        """Keep a file that is about to be written over, if there is one. Trying that again makes no second copy."""
        if path.is_file():
            content, place = read(path), path.relative_to(self._root)
            newest = [item / place for item in self.items()[:1]]
            if not any(copy.is_file() and read(copy) == content for copy in newest):
                with self._new_item() as item:
                    write(item / place, content)

    def items(self) -> list[Path]:
        """Newest first."""
        return [self.folder / name for _, name in self._items()]

    def _items(self) -> list[tuple[int, str]]:
        """Their numbers and names, newest first."""
        with suppress(OSError):
            names = map(_ITEM.fullmatch, os.listdir(self.folder))  # noqa: PTH208  Paths cost ten times as much.
            return sorted(((int(name[1]), name[0]) for name in names if name), reverse=True)
        return []

    @contextmanager
    def _new_item(self) -> Iterator[Path]:
        number = max((number for number, _ in self._items()), default=0) + 1
        item = self.folder / f"{number:06}-{time.strftime('%Y-%m-%d')}"
        try:
            yield item
        except OSError:
            # Empty items, one for each try, would push real ones out.
            for folder, _, _ in os.walk(item, topdown=False):
                with suppress(OSError):
                    Path(folder).rmdir()
            raise
        self._prune()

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
