"""The one way to write a file, to delete one and to read one as text. `docs/saving.md` describes the data folder."""

from game.files.bin import Bin
from game.files.disk import make_folder, move, read, remove, replacing, token, write, write_at
from game.files.text import decode, lines

__all__ = ["Bin", "decode", "lines", "make_folder", "move", "read", "remove", "replacing", "token", "write", "write_at"]
