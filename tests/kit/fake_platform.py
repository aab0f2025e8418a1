"""A platform with no SDL, no processes and no locks."""

from collections.abc import Sequence
from pathlib import Path

from game.boards import PhotoProblem
from game.boards.listing import listing
from game.boards.problems import photo_problem
from game.draw.marks import Face
from game.platform import Platform
from game.storage import no_lock


class FakeFonts:
    def width(self, word: str, face: Face) -> float:
        return len(word) * (0.43 if face == "narrow" else 0.48)


class FakePhotos:
    """Every photo is its own thumbnail, at once."""

    busy = False

    def get(self, source: Path, size: str) -> Path | PhotoProblem:
        return source if source.exists() and source.stat().st_size else photo_problem("empty", source)

    def shape(self, thumbnail: Path) -> tuple[int, int]:
        return 400, 300

    def poll(self) -> bool:
        return False

    def refresh(self) -> None:
        pass

    def close(self) -> None:
        pass


class FakeFolders:
    def __init__(self, *places: Path) -> None:
        self._places = places

    def places(self) -> list[Path]:
        return [place for place in self._places if place.is_dir()]

    def browse(self, folder: Path, suffixes: Sequence[str]) -> tuple[list[Path], list[Path]]:
        folders, files = listing(folder)
        return sorted(folders), sorted(path for path in files if path.suffix.lower() in suffixes)


class FakeMachine:
    can_rotate = True

    def __init__(self, stick: Path) -> None:
        self.stick = stick
        self.sound = True

    def has_sound(self) -> bool:
        return self.sound

    def sticks(self) -> list[Path]:
        return [self.stick] if self.stick.is_dir() else []


FONTS = FakeFonts()


def fake_platform(data: Path) -> Platform:
    """Its one place to pick files from is the folder `stick`, beside the data folder."""
    return Platform(
        fonts=FONTS,
        photos=FakePhotos(),
        folders=FakeFolders(data.with_name("stick")),
        locker=no_lock,
        machine=FakeMachine(data.with_name("stick")),
    )
