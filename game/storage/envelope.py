"""The wrapping of stored JSON, `{"version": …, "crc": …, "data": …}`, and the ways in which reading it fails."""

from pathlib import Path
from typing import TypeVar
from zlib import crc32

import msgspec
from msgspec import Raw, Struct

from game import files

T = TypeVar("T")


class Damaged(Exception):
    """The file is not what this program wrote."""


class Newer(Exception):
    """The file was written by a later version, and must be left alone."""


class Locked(TimeoutError):
    """The file cannot be read just now, as when another program holds it. That says nothing of its content."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} cannot be read just now")
        self.path = path


class _Envelope(Struct):
    """Only the version is sure to be there in a later format."""

    version: int
    crc: object = None
    data: Raw = Raw()


def pack(value: object, version: int) -> bytes:
    """One line of JSON, without its line break."""
    data = msgspec.json.encode(value)
    return msgspec.json.encode(_Envelope(version, crc32(data), Raw(data)))


def unpack(content: bytes, kind: type[T], version: int) -> T:
    """Raises Damaged, and Newer if the content is of a version past `version`."""
    try:
        text = files.decode(content)
        envelope = msgspec.json.decode(text, type=_Envelope)
        if envelope.version > version:
            raise Newer
        if envelope.crc != crc32(envelope.data):
            raise Damaged
        return msgspec.json.decode(envelope.data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Damaged from error
