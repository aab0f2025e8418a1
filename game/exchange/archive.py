"""Reading a zip file that anybody may have made. Nothing is unpacked to the disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from game.exchange.remarks import Refused, Remark

MAX_ENTRIES: Final = 500
_MAX_INDEX: Final = MAX_ENTRIES * 400
"""Bytes in the list of entries."""


class _Content(io.BytesIO):
    """`zipfile` reads the whole list of entries in one go, and would spend many seconds on a million of them."""

    opening = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.opening and size and size > _MAX_INDEX:
            raise Refused(Remark("sheet.too-many-files", most=MAX_ENTRIES))
        return super().read(size)


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError):
        raise Refused(Remark("sheet.damaged")) from None


class Archive:
    """Raises Refused."""

    def __init__(self, content: bytes) -> None:
        file = _Content(content)
        with _damage_refused():
            self._zip = zipfile.ZipFile(file)
        file.opening = False
        entries = self._zip.infolist()
        if len(entries) > MAX_ENTRIES:
            raise Refused(Remark("sheet.too-many-files", most=MAX_ENTRIES))
        # The other methods can swell to gigabytes before `zipfile` looks at the size.
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
            raise Refused(Remark("sheet.damaged"))
        self.sizes = {entry.filename: entry.file_size for entry in entries}
        """What each entry says that it unpacks to. `read` gives no more."""

    def read(self, name: str) -> bytes:
        with _damage_refused(), self._zip.open(name) as entry:
            return entry.read(self.sizes[name] + 1)
