"""Trouble with the disk."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from game import files


@contextmanager
def unreadable(name: str) -> Iterator[None]:
    """As when another program holds the files of this name."""
    read = files.read

    def held(path: Path) -> bytes:
        if path.name == name:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return read(path)

    with patch.object(files, "read", held):
        yield
