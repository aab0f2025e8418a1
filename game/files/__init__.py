"""The one way to write a file, to delete one and to read one as text. `docs/saving.md` describes the data folder."""

from game.files.bin import Bin
from game.files.disk import DEVICE_NAMES, make_folder, move, new_folder, read, remove, replacing, token, write, write_at
from game.files.text import decode, lines

__all__ = [
    "DEVICE_NAMES",
    "Bin",
    "decode",
    "lines",
    "make_folder",
    "move",
    "new_folder",
    "read",
    "remove",
    "replacing",
    "token",
    "write",
    "write_at",
]
