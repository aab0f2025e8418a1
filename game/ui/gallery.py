"""The boards' photos. Nothing here waits: a photo that is not ready is left out, and fills in later."""

from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec import Struct

from game.boards import Catalogue, PhotoProblem
from game.boards.crops import WHOLE, Crop, Shape
from game.boards.photo_files import Size
from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.platform import Photos

_SHARP_UP_TO: Final = 1.6
"""The zoom beyond which a square needs the large thumbnail."""


class Framed(Struct, frozen=True):
    """A thumbnail, and the part of it to show."""

    thumbnail: Path
    crop: Crop = WHOLE
    shape: Shape = (1, 1)

    def draw(self, c: Canvas, box: Box, radius: float = 0) -> None:
        c.photo(self.thumbnail, box, radius, None if self.crop == WHOLE else self.crop.part(self.shape, box[2:]))


class Gallery:
    def __init__(self, catalogue: Catalogue, photos: Photos) -> None:
        self._catalogue, self._photos = catalogue, photos
        self._files: dict[str, dict[int, Path]] = {}
        self._crops: dict[str, dict[int, Crop]] = {}

    @property
    def busy(self) -> bool:
        return self._photos.busy

    def poll(self) -> bool:
        """Whether a photo has come in."""
        return self._photos.busy and self._photos.poll()

    def refresh(self) -> None:
        """Look at the folders again."""
        self._files.clear()
        self._crops.clear()
        self._photos.refresh()

    def files(self, board: str) -> dict[int, Path]:
        if board not in self._files:
            self._files[board] = self._catalogue.photo_files(board)
        return self._files[board]

    def crops(self, board: str) -> dict[int, Crop]:
        """For showing. A crop that is put here is shown until the next `refresh`."""
        if board not in self._crops:
            self._crops[board] = {}
            with suppress(OSError):  # The photos are then shown whole.
                self._crops[board] = self._catalogue.crops(board)
        return self._crops[board]

    def problem(self, source: Path | None) -> PhotoProblem | None:
        found = source and self._photos.get(source, "small")
        return found if isinstance(found, PhotoProblem) else None

    def thumbnail(self, source: Path | None, size: Size = "small") -> Path | None:
        found = source and self._photos.get(source, size)
        return found if isinstance(found, Path) else None

    def of_square(self, board: str, square: int, size: Size | None = None) -> Framed | None:
        """The small thumbnail stands in until the large one is ready. With no `size`, the crop decides."""
        source = self.files(board).get(square)
        if not (small := self.thumbnail(source)):
            return None
        crop = self.crops(board).get(square, WHOLE)
        is_large = size == "large" or (size is None and crop.zoom > _SHARP_UP_TO)
        thumbnail = (is_large and self.thumbnail(source, "large")) or small
        return Framed(thumbnail) if crop == WHOLE else Framed(thumbnail, crop, self._photos.shape(small))

    def draw_large(self, c: Canvas, box: Box, board: str, square: int, radius: float = 0) -> bool:
        """The large thumbnail over the small one, which shows until that is in. Returns whether either is ready."""
        small, large = self.of_square(board, square, "small"), self.of_square(board, square, "large")
        for framed in filter(None, dict.fromkeys((small, large))):
            framed.draw(c, box, radius)
        return small is not None
