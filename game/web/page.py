"""What Python can ask of the page. `services` in `static/web/main.js` provides it."""

from typing import Protocol


class Page(Protocol):
    def can_speak(self, language: str, /) -> bool:
        """Whether the device has a voice of its own for it."""

    def measure(self, word: str, font_file: str, /) -> float:
        """How far a word advances, in ems."""

    def pick(self, accept: str, many: bool, /) -> None:
        """Open the device's file picker. `FilesGiven` answers."""

    def give(self, name: str, path: str, /) -> None:
        """Read a file now, and hand it to the share sheet or download it."""

    def paste(self) -> None:
        """`Pasted` answers."""

    def scale(self, source: str, target: str, width: int, height: int, /) -> None:
        """Write a JPEG that just covers that size. `Scaled` answers."""
