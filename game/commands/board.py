"""`board`: a board file's forty squares and photos, or what is wrong with them."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from game.boards import Board, BoardError, PhotoProblem, shown_name
from game.boards.board_file import FILE_NAME, read_board
from game.boards.photo_files import candidates, photos_in
from game.desktop.photos.cache import COVER
from game.desktop.photos.picker import browse
from game.errors import UserError
from game.paths import STATIC
from game.rules.board import SIZE, SQUARES
from game.text import DEFAULT, load
from game.text.words import Words


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a board.toml, or the folder that holds it")


def run(args: Namespace) -> int:
    folder, file = _locate(args.file)
    try:
        board = read_board(file, folder.name)
    except BoardError as error:
        raise UserError(f"{file}: {error}") from None
    photos = photos_in([folder])
    problems = _photo_problems(photos)
    usable = {square: shown_name(path) for square, path in photos.items() if square not in problems}
    sys.stdout.buffer.write("".join(f"{line}\n" for line in _table(board, usable)).encode())
    sys.stdout.buffer.flush()
    for square, problem in problems.items():
        print(f"{problem.file}: {problem.message}; square {square} stays plain", file=sys.stderr)
    for note in _unused_photos(folder):
        print(note, file=sys.stderr)
    return 0


def _locate(given: Path) -> tuple[Path, Path]:
    """The folder of photos, and the board file."""
    if not os.path.isdir(given):  # noqa: PTH112  Path.is_dir can raise.
        return given.parent, given
    own, shipped = given / FILE_NAME, STATIC / "board" / given.resolve().name.lower() / FILE_NAME
    return given, shipped if not os.path.lexists(own) and os.path.lexists(shipped) else own


def _table(board: Board, photos: dict[int, str]) -> Iterator[str]:
    yield f"{board.name}: {board.description}" if board.description else board.name
    names = Words(load(DEFAULT), board).squares
    name_width, group_width = max(map(len, names)), max(map(len, board.groups))
    for number, (name, square) in enumerate(zip(names, SQUARES, strict=True)):
        group = "" if square.group is None else board.groups[square.group]
        price = f"{square.price:,}".replace(",", " ") if square.price else ""
        yield f"{number:2}  {name:{name_width}}  {group:{group_width}}  {price:9}  {photos.get(number, '')}".rstrip()


def _photo_problems(photos: dict[int, Path]) -> dict[int, PhotoProblem]:
    if not photos:
        return {}
    from game.desktop.photos.decode import decode

    results = ((square, decode(path, COVER["small"])) for square, path in photos.items())
    return {square: result for square, result in results if isinstance(result, PhotoProblem)}


def _unused_photos(folder: Path) -> Iterator[str]:
    by_square = candidates(folder)
    squares = {path: square for square, files in by_square.items() for path in files}
    for path in browse(folder)[1]:
        square = squares.get(path)
        if square is None:
            yield f"{shown_name(path)}: not used; name a photo by its square, 0 to {SIZE - 1}, like 12.jpg"
        elif path != by_square[square][0]:
            yield f"{shown_name(path)}: not used; square {square} has {shown_name(by_square[square][0])}"
