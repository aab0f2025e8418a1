"""Reading the entries of a zip file that anybody may have made."""

import zipfile
import zlib
from typing import Final

DAMAGE: Final = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)
"""What `zipfile` raises for a damaged file, besides OSError."""


def check_method(entry: zipfile.ZipInfo) -> None:
    """Raises BadZipFile for the methods that can swell to gigabytes before `zipfile` looks at the size."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile


def read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more than the entry says that it holds."""
    check_method(entry)
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)
