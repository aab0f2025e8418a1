"""What Python can ask of the page. `services` in `static/web/main.js` provides it."""

from collections.abc import Callable
from typing import Protocol


class Page(Protocol):
    paste: Callable[[], None] | None
    """Ask for the clipboard's text. `Pasted` answers. Plain http has no way to."""

    def can_speak(self, language: str, /) -> bool:
        """Whether the device has a voice of its own for it."""

    def measure(self, word: str, font_file: str, /) -> float:
        """How far a word advances, in ems."""

    def pick(self, accept: str, many: bool, /) -> None:
        """Open the device's file picker. `FilesGiven` answers."""

    def give(self, name: str, path: str, /) -> None:
        """Read a file now, and hand it to the share sheet or download it."""

    def scale(self, source: str, target: str, width: int, height: int, /) -> None:
        """Write a JPEG that just covers that size. `Scaled` answers."""
