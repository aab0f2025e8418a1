"""Reading a zip file that anybody may have made. Nothing is unpacked to the disk."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from game.exchange.remarks import Refused, Remark
from game.files import zips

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
    except (*zips.DAMAGE, OSError):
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
        with _damage_refused():
            for entry in entries:
                zips.check_method(entry)
        self.sizes = {entry.filename: entry.file_size for entry in entries}
        """What each entry says that it unpacks to. `read` gives no more."""

    def read(self, name: str) -> bytes:
        with _damage_refused():
            return zips.read_entry(self._zip, self._zip.getinfo(name))
