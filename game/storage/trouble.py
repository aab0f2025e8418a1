"""Why saving fails, and what that puts at stake."""

import errno
import os
import sys
from typing import Literal

from msgspec import Struct

Trouble = Literal["full", "read-only", "busy"]


class Unsaved(Struct, frozen=True):
    """What would be lost if the program ended now."""

    moves: int = 0
    """Of the game in progress."""
    games: int = 0
    """Other unfinished games with unsaved moves."""
    results: int = 0
    changes: bool = False
    """Settings, or something deleted."""

    def __bool__(self) -> bool:
        return self != Unsaved()


def trouble_of(error: OSError) -> Trouble:
    # Windows says "access denied" of a file that another program holds, too.
    held = sys.platform == "win32" and isinstance(error, PermissionError) and os.access(error.filename or "", os.W_OK)
    if held or isinstance(error, TimeoutError):
        return "busy"
    return "full" if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else "read-only"
