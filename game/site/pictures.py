"""The site's pictures: the icons, the title picture, and the boards' photos."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from game.boards import crops
from game.boards.board_file import FILE_NAME
from game.boards.listing import listing
from game.boards.photo_files import photos_in
from game.boards.problems import PhotoProblem
from game.desktop import stills
from game.desktop.photos.decode import thumbnail
from game.draw import svg
from game.draw.marks import Drawing, Mark
from game.ui.posters import title_poster

_ICON_SIZES: Final = (180, 192, 512)
_TITLE_SIZES: Final = {"landscape": (1760, 1100), "portrait": (900, 1960)}


def icons() -> dict[str, bytes]:
    """They fill their squares, since each system cuts its own corners."""

    def marks(side: int) -> list[Mark]:
        icon, larger = svg.art("icon"), side // 4
        whole = side + 2 * larger
        return [
            (Drawing(icon, (whole, whole)), (-larger, -larger, whole, whole)),
            (Drawing(icon, (side, side)), (0, 0, side, side)),
        ]

    return {f"icon-{side}.png": stills.encode(marks(side), (side, side), "PNG") for side in _ICON_SIZES}


def title() -> dict[str, bytes]:
    return {
        f"title-{shape}.webp": stills.encode(title_poster(size, stills.FONTS), size, "WEBP")
        for shape, size in _TITLE_SIZES.items()
    }


def boards(root: Path) -> Iterator[tuple[str, bytes]]:
    """Each board's file, its photos scaled down and without their metadata, and their crops. Nothing else."""
    for folder in sorted(listing(root)[0]):
        if (folder / FILE_NAME).is_file():
            yield f"{folder.name}/{FILE_NAME}", (folder / FILE_NAME).read_bytes()
        cropped, shipped = crops.crops_in(folder), {}
        for square, source in photos_in([folder]).items():
            photo = thumbnail(source, "large")
            if isinstance(photo, PhotoProblem):
                print(f"ferjekoen: {source} is left out: {photo.message}", file=sys.stderr)
                continue
            yield f"{folder.name}/{square}.jpg", photo
            if source.name in cropped:
                shipped[f"{square}.jpg"] = cropped[source.name]
        if shipped:
            yield f"{folder.name}/{crops.FILE_NAME}", crops.format_crops(shipped)
