"""The one file that holds a board with its cards and photos: a zip of a board's folder."""

import io
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Final

from game.boards import MAX_FILE, Board, board_file, crops
from game.boards.catalogue import SquarePhoto
from game.boards.photo_files import by_square, is_photo
from game.exchange.archive import Archive
from game.exchange.remarks import Refused, Remark, quoted

MAX_BYTES: Final = 100_000_000
"""For the file, and for all that it unpacks to."""

_LEADS_OUT: Final = re.compile(r"^([/\\]|[A-Za-z]:)|(^|[/\\])\.\.([/\\]|$)")


def write_bundle(board: Board, photos: Sequence[SquarePhoto]) -> bytes:
    """The photos must be scaled down and without metadata already. Raises BoardError and Refused."""
    entries = {board_file.FILE_NAME: board_file.format_board(board)}
    entries |= {f"{photo.square}{photo.suffix}": photo.content for photo in photos}
    if cropped := {f"{photo.square}{photo.suffix}": photo.crop for photo in photos if photo.crop != crops.WHOLE}:
        entries[crops.FILE_NAME] = crops.format_crops(cropped)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as bundle:
        for name, content in entries.items():
            entry = zipfile.ZipInfo(name)  # With no date, so that a board always gives the same file.
            entry.external_attr = 0o644 << 16
            bundle.writestr(entry, content)
    if file.tell() > MAX_BYTES:
        raise Refused(Remark("sheet.too-big", most=MAX_BYTES // 10**6))
    return file.getvalue()


def read_bundle(archive: Archive) -> tuple[Board, list[SquarePhoto]]:
    """The board may lie in a folder, as when somebody has zipped one. Raises BoardError and Refused."""
    if outside := next(filter(_LEADS_OUT.search, archive.sizes), None):
        raise Refused(Remark("sheet.leads-out", name=quoted(outside)))
    if sum(archive.sizes.values()) > MAX_BYTES:
        raise Refused(Remark("sheet.too-big", most=MAX_BYTES // 10**6))
    paths = {PurePosixPath(name): name for name in sorted(archive.sizes) if not name.endswith("/")}
    folders = [path.parent for path in paths if path.name == board_file.FILE_NAME]
    if not folders:
        raise Refused(Remark("sheet.not-a-table"))
    if len(folders) > 1:
        raise Refused(Remark("sheet.several-boards"))
    names = {path.name: name for path, name in paths.items() if path.parent == folders[0]}
    board = board_file.parse_board(archive.read(names[board_file.FILE_NAME]), "")
    has_crops = crops.FILE_NAME in names and archive.sizes[names[crops.FILE_NAME]] <= MAX_FILE
    cropped = crops.parse_crops(archive.read(names[crops.FILE_NAME])) if has_crops else {}
    chosen = {
        square: files[0]
        for square, files in by_square(Path(name) for name in names if Path(name).name == name).items()
        if is_photo(files[0])
    }
    return board, [
        SquarePhoto(square, path.suffix, archive.read(names[str(path)]), cropped.get(path.name, crops.WHOLE))
        for square, path in sorted(chosen.items())
    ]
