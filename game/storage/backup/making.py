"""Making a backup. It only reads the data folder, so a game may be in play meanwhile."""

import time
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Final

from game import files
from game.boards.listing import unused
from game.boards.photo_files import is_photo
from game.storage.backup.archive import BOARDS, HALL, MARK, SUFFIX, VERSION, Contents, paths_in
from game.storage.documents import Faults, parse
from game.storage.envelope import Damaged, Newer, pack
from game.storage.fame import parse_hall
from game.storage.game_folders import UNFINISHED

_TRIES: Final = 5
"""A game's folder is renamed when the game is opened or ends."""


def file_name() -> str:
    return f"ferjekoen-{time.strftime('%Y-%m-%d')}{SUFFIX}"


def path_in(folder: Path) -> Path:
    """A name for a new backup in that folder, which no file has."""
    return unused(folder / file_name())


def make(data: Path, target: Path) -> Contents:
    """The file appears whole or not at all. Raises OSError, and BackupError if there is too much."""
    for _ in range(_TRIES - 1):
        with suppress(FileNotFoundError), files.replacing(target) as file:
            return write(data, file)
    with files.replacing(target) as file:
        return write(data, file)


def write(data: Path, file: BinaryIO) -> Contents:
    paths, contents = paths_in(data), Contents()
    with zipfile.ZipFile(file, "w") as archive:

        def add(name: str, content: bytes, method: int = zipfile.ZIP_DEFLATED) -> None:
            # A zip has no dates before 1980, where a machine with no clock may believe itself to be.
            archive.writestr(zipfile.ZipInfo(name, max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0))), content, method)

        add(MARK, pack(len(paths), VERSION))
        for place, path in paths.items():
            content = files.read(path)
            add(str(place), content, zipfile.ZIP_STORED if is_photo(path) else zipfile.ZIP_DEFLATED)
            contents.photos += is_photo(path)
            if str(place) == HALL:
                with suppress(Damaged, Newer):
                    contents.wins = parse(content, parse_hall, Faults()).wins
    contents.games, contents.boards = (
        len({place.parts[1] for place in paths if place.parts[0] == section}) for section in (UNFINISHED, BOARDS)
    )
    return contents
