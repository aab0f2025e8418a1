"""What can be wrong with a board or a photo. The screen words the code; the command line prints the message."""

import os
from pathlib import Path
from typing import Final, Literal

from msgspec import Struct

from game.boards.photo_files import MAX_PHOTO_BYTES, MAX_PIXELS

Code = Literal["encoding", "syntax", "missing", "unknown", "bad-name", "too-long", "too-big", "newer", "unreadable"]
PhotoCode = Literal["empty", "cut-off", "too-big", "not-a-photo", "heic", "unreadable", "no-room"]


class Problem(Struct, frozen=True):
    code: Code
    where: str
    """A key such as "squares.12", a line number such as "7", or "board.toml" for the whole file."""
    message: str
    """In English, and complete: it says where, too."""


class BoardError(ValueError):
    def __init__(self, code: Code, where: str, message: str) -> None:
        super().__init__(message)
        self.problem = Problem(code, where, message)


class Broken(Struct, frozen=True):
    id: str
    problem: Problem


class PhotoProblem(Struct, frozen=True):
    code: PhotoCode
    file: str
    message: str
    """In English, to be read after the file's name."""


_PHOTO_MESSAGES: Final[dict[PhotoCode, str]] = {
    "empty": "the file is empty",
    "cut-off": "the file is cut off or damaged; copy it again",
    "too-big": f"a photo may be at most {MAX_PIXELS // 10**6} megapixels and {MAX_PHOTO_BYTES // 10**6} MB",
    "not-a-photo": "this is not a JPEG, PNG, WebP, HEIC, AVIF, TIFF, GIF or BMP photo, or it is damaged",
    "heic": "HEIC needs the optional extra (pip install pillow-heif); or save the photo as JPEG",
    "unreadable": "the file cannot be read",
    "no-room": "its thumbnail cannot be written in the data folder",
}


def photo_problem(code: PhotoCode, source: Path) -> PhotoProblem:
    return PhotoProblem(code, shown_name(source), _PHOTO_MESSAGES[code])


def shown_name(path: Path) -> str:
    """The name of a file, folder or drive as text that can be drawn and printed, whatever bytes it is made of."""
    name = os.fsencode(path.name or path).decode(errors="replace")
    return "".join(letter if letter.isprintable() else " " for letter in name)
