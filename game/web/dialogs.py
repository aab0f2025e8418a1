"""Files on their way in and out of a browser."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from game.boards.photo_files import SUFFIXES
from game.web.page import Page

_GIVEN: Final = Path("/given")
"""The page puts each batch of files in a folder of its own here."""
_OUTGOING: Final = Path("/outgoing")


class BrowserDialogs:
    def __init__(self, page: Page) -> None:
        self._page = page

    def pick(self, suffixes: Sequence[str], many: bool) -> None:
        # "image/*" offers the camera as well as the library. iOS greys out files whose suffix it does not know.
        self._page.pick("image/*" if suffixes[0] in SUFFIXES else "", many)

    def give(self, name: str, content: bytes) -> None:
        _OUTGOING.write_bytes(content)
        self._page.give(name, str(_OUTGOING))
        _OUTGOING.unlink()


def forget_earlier(paths: Sequence[Path]) -> None:
    """Free the memory of the files that were given before these."""
    for batch in _GIVEN.iterdir():
        if int(batch.name) < int(paths[0].relative_to(_GIVEN).parts[0]):
            shutil.rmtree(batch)


class NoFolders:
    """A browser shows the game none."""

    def places(self) -> list[Path]:
        return []

    def browse(self, folder: Path, suffixes: Sequence[str]) -> tuple[list[Path], list[Path]]:
        return [], []
