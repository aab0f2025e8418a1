"""The boards' photos. Nothing here waits: a photo that is not ready is left out, and fills in later."""

from pathlib import Path
from typing import Literal

from game.boards import Catalogue, PhotoProblem
from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.platform import Photos


class Gallery:
    def __init__(self, catalogue: Catalogue, photos: Photos) -> None:
        self._catalogue, self._photos = catalogue, photos
        self._files: dict[str, dict[int, Path]] = {}

    @property
    def busy(self) -> bool:
        return self._photos.busy

    def poll(self) -> bool:
        """Whether a photo has come in."""
        return self._photos.busy and self._photos.poll()

    def refresh(self) -> None:
        """Look at the folders again."""
        self._files.clear()
        self._photos.refresh()

    def files(self, board: str) -> dict[int, Path]:
        if board not in self._files:
            self._files[board] = self._catalogue.photo_files(board)
        return self._files[board]

    def problem(self, source: Path | None) -> PhotoProblem | None:
        found = source and self._photos.get(source, "small")
        return found if isinstance(found, PhotoProblem) else None

    def thumbnail(self, source: Path | None, size: Literal["small", "large"] = "small") -> Path | None:
        found = source and self._photos.get(source, size)
        return found if isinstance(found, Path) else None

    def draw_large(self, c: Canvas, box: Box, source: Path | None, radius: float = 0) -> bool:
        """The large thumbnail over the small one, which shows until that is in. Returns whether either is ready."""
        ready = [found for found in (self.thumbnail(source), self.thumbnail(source, "large")) if found]
        for thumbnail in ready:
            c.photo(thumbnail, box, radius)
        return bool(ready)
