"""Which part of a photo a square shows. The photo itself is never cut."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct

from game import files

FILE_NAME: Final = "crops.json"
MAX_ZOOM: Final = 4.0

Shape = tuple[float, float]
"""A width and a height."""
Part = tuple[float, float, float, float]
"""Left, top, width and height, as fractions of the photo."""


class Crop(Struct, frozen=True):
    """It holds for frames of any shape, since a square and a deed differ."""

    x: Annotated[float, Meta(ge=0, le=1)] = 0.5
    y: Annotated[float, Meta(ge=0, le=1)] = 0.5
    """The point to keep in the middle, as fractions of the photo."""
    zoom: Annotated[float, Meta(ge=1, le=MAX_ZOOM)] = 1.0
    """At 1 the photo just covers the frame."""

    def part(self, photo: Shape, frame: Shape) -> Part:
        scale = max(frame[0] / photo[0], frame[1] / photo[1]) * self.zoom
        width, height = min(1, frame[0] / scale / photo[0]), min(1, frame[1] / scale / photo[1])
        return _within(self.x - width / 2, 0, 1 - width), _within(self.y - height / 2, 0, 1 - height), width, height

    def moved(self, photo: Shape, frame: Shape, start: Shape, end: Shape, factor: float = 1) -> "Crop":
        """Enlarged by `factor`, and with what was at `start` brought to `end`. Those are fractions of the frame."""
        left, top, width, height = self.part(photo, frame)
        zoom = _within(self.zoom * factor, 1, MAX_ZOOM)
        shrink = self.zoom / zoom
        x = left + width * (start[0] + shrink * (0.5 - end[0]))
        y = top + height * (start[1] + shrink * (0.5 - end[1]))
        return Crop(_within(x, 0, 1), _within(y, 0, 1), zoom)


WHOLE: Final = Crop()


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def parse_crops(content: bytes) -> dict[str, Crop]:
    """The crops by their photos' file names. What cannot be read is left out, and those photos are shown whole."""
    crops: dict[str, Crop] = {}
    with suppress(ValueError, RecursionError, msgspec.DecodeError):
        for name, entry in msgspec.json.decode(files.decode(content), type=dict[str, msgspec.Raw]).items():
            with suppress(msgspec.DecodeError):
                crops[name] = msgspec.json.decode(entry, type=Crop)
    return crops


def format_crops(crops: dict[str, Crop]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(crops)) + b"\n"


def crops_in(folder: Path) -> dict[str, Crop]:
    """Raises OSError."""
    path = folder / FILE_NAME
    return parse_crops(files.read(path)) if path.is_file() else {}
