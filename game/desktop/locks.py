"""Locks between copies of the program. The system frees those of a copy that dies.

The filelock package does the same, but importing it takes a sixth of the time that a bare window needs to open.
"""

import sys
from pathlib import Path

from game import files

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class FileLock:
    def __init__(self, path: Path) -> None:
        """Raises TimeoutError if another holds it."""
        files.make_folder(path.parent)
        self._file = path.open("ab", buffering=0)
        try:
            _take(self._file.fileno())
        except OSError as error:
            self.release()
            if isinstance(error, BlockingIOError | PermissionError):
                raise TimeoutError(path) from None
            raise

    def release(self) -> None:
        self._file.close()
