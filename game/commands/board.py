"""`board`: print a board from a table or a board file, add it to the game, or write it to a file."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct
from msgspec.structs import replace

from game import files
from game.boards import Board, BoardError, Catalogue, PhotoProblem, shown_name
from game.boards.board_file import FILE_NAME, format_board, parse_board, read_board
from game.boards.catalogue import SquarePhoto
from game.boards.crops import WHOLE, Crop, crops_in
from game.boards.kinds import BUNDLE_SUFFIX, TABLE_SUFFIXES
from game.boards.matching import MAX_AT_ONCE, match_photos
from game.boards.photo_files import candidates, is_photo, photos_in, read_photo
from game.desktop.photos.picker import browse
from game.errors import UserError
from game.exchange import board_bundle, table_writer
from game.exchange.opening import open_file, undrawable_in
from game.exchange.remarks import Refused, Remark
from game.paths import STATIC, data_folder
from game.rules.board import SIZE, SQUARES
from game.text import DEFAULT, load
from game.text.language import codes
from game.text.words import Words


class _Draft(Struct):
    board: Board
    photos: dict[int, Path] = {}
    crops: dict[int, Crop] = {}
    waiting: list[Path] = []
    notes: list[str] = []


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        type=Path,
        nargs="?",
        help="a table, a .ferjekoen file, a board.toml or its folder, or a board's id",
    )
    add(
        "--photos",
        metavar="PATH",
        type=Path,
        nargs="+",
        default=[],
        help="photos, or folders of them, named by square or street",
    )
    add("--name", help="the board's name (default: a table's file name)")
    add("--add", action="store_true", help="put the board in the data folder, as a new one")
    add(
        "--write",
        metavar="OUT",
        type=Path,
        help="write a .ferjekoen file, or a table (.xlsx, .csv, .tsv, .md); with no FILE, an empty table",
    )
    add("--lang", choices=codes(), default=DEFAULT, help="the language of a table that is written")
    add("--data-dir", type=Path, metavar="DIR", help="where the game keeps its boards")


def run(args: Namespace) -> int:
    if args.write:
        _check_target(args.write)
    if args.file is None:
        if args.add or not args.write or args.write.suffix.lower() == BUNDLE_SUFFIX:
            raise UserError("give a FILE to read, or --write table.xlsx for an empty table to fill in")
        _write(_Draft(table_writer.BLANK), args)
        return 0
    with TemporaryDirectory() as scratch:
        draft = _read(args, Path(scratch))
        _take_photos(draft, args.photos)
        _drop_bad_photos(draft)
        sys.stdout.buffer.write("".join(f"{line}\n" for line in _table(draft)).encode())
        sys.stdout.buffer.flush()
        for note in draft.notes:
            print(note, file=sys.stderr)
        if args.write:
            _write(draft, args)
        if args.add:
            _add(draft, data_folder(args.data_dir))
    return 0


def _said(remarks: Iterable[Remark]) -> list[str]:
    return [remark.text(load("en")) for remark in remarks]


def _read(args: Namespace, scratch: Path) -> _Draft:
    given = args.file
    try:
        if os.path.isdir(given) or given.suffix.lower() == ".toml":  # noqa: PTH112  Path.is_dir can raise.
            folder, given = _locate(given)
            draft = _from_folder(folder, given)
        elif not os.path.lexists(given) and (board := (known := Catalogue(data_folder(args.data_dir))).get(str(given))):
            draft = _Draft(board, known.photo_files(board.id), known.crops(board.id))
        else:
            board, photos, notes, _ = open_file(given, load(DEFAULT)("boards.new-name"))
            draft = _Draft(board, notes=_said(notes))
            for square, suffix, content, crop in photos:
                draft.photos[square], draft.crops[square] = scratch / f"{square}{suffix}", crop
                draft.photos[square].write_bytes(content)
        if args.name is not None:
            draft.board = parse_board(format_board(replace(draft.board, name=args.name)), "")
        letters = undrawable_in(draft.board)
        if letters and (args.add or (args.write and args.write.suffix.lower() == BUNDLE_SUFFIX)):
            raise Refused(*letters)
        draft.notes += _said(letters)
    except BoardError as error:
        raise UserError(f"{given}: {error}") from None
    except Refused as refusal:
        raise UserError(f"{given}: {' '.join(_said(refusal.remarks[:5]))}") from None
    return draft


def _locate(given: Path) -> tuple[Path, Path]:
    """The folder of photos, and the board file."""
    if not os.path.isdir(given):  # noqa: PTH112
        return given.parent, given
    own, shipped = given / FILE_NAME, STATIC / "board" / given.resolve().name.lower() / FILE_NAME
    return given, shipped if not os.path.lexists(own) and os.path.lexists(shipped) else own


def _from_folder(folder: Path, file: Path) -> _Draft:
    board, photos, by_name = read_board(file, folder.name), photos_in([folder]), crops_in(folder)
    crops = {square: by_name.get(path.name, WHOLE) for square, path in photos.items()}
    return _Draft(board, photos, crops, notes=list(_unused_photos(folder)))


def _unused_photos(folder: Path) -> Iterator[str]:
    by_square = candidates(folder)
    squares = {path: square for square, paths in by_square.items() for path in paths}
    for path in browse(folder)[1]:
        square = squares.get(path)
        if square is None:
            yield f"{shown_name(path)}: not used; name a photo by its square, 0 to {SIZE - 1}, like 12.jpg"
        elif path != by_square[square][0]:
            yield f"{shown_name(path)}: not used; square {square} has {shown_name(by_square[square][0])}"


def _take_photos(draft: _Draft, places: list[Path]) -> None:
    photos: list[Path] = []
    for place in places:
        found = [place] if is_photo(place) and os.path.isfile(place) else browse(place)[1]  # noqa: PTH113
        if not found:
            raise UserError(f"{place}: there are no photos here")
        photos += found
    if len(photos) > MAX_AT_ONCE:
        raise UserError(f"--photos: {len(photos)} photos, and at most {MAX_AT_ONCE} can be taken at once")
    for photo, square in match_photos(photos, Words(load(DEFAULT), draft.board).squares).items():
        if square is None:
            draft.waiting.append(photo)
            draft.notes.append(f"{shown_name(photo)}: its name gives it no square of its own; place it in the editor")
        else:
            draft.photos[square], draft.crops[square] = photo, WHOLE


def _drop_bad_photos(draft: _Draft) -> None:
    if not draft.photos:
        return
    from game.desktop.photos.decode import thumbnail

    problems = {
        n: found for n, path in draft.photos.items() if isinstance(found := thumbnail(path, "small"), PhotoProblem)
    }
    draft.notes[:0] = [f"{found.file}: {found.message}; square {n} stays plain" for n, found in problems.items()]
    draft.photos = {square: path for square, path in draft.photos.items() if square not in problems}


def _table(draft: _Draft) -> Iterator[str]:
    board, words = draft.board, Words(load(DEFAULT), draft.board)
    yield f"{board.name}: {board.description}" if board.description else board.name
    name_width, group_width = max(map(len, words.squares)), max(map(len, board.groups))
    for number, (name, square) in enumerate(zip(words.squares, SQUARES, strict=True)):
        group = "" if square.group is None else board.groups[square.group]
        price = f"{square.price:,}".replace(",", " ") if square.price else ""
        photo = shown_name(draft.photos[number]) if number in draft.photos else ""
        yield f"{number:2}  {name:{name_width}}  {group:{group_width}}  {price:9}  {photo}".rstrip()
    for deck, number, _ in board.cards:
        yield f"{words.say(f'square.{deck}')} {number}: {words.card(deck, number)}"


def _check_target(target: Path) -> None:
    if target.suffix.lower() not in (suffixes := (BUNDLE_SUFFIX, *TABLE_SUFFIXES)):
        raise UserError(f"{target}: the name must end in one of {', '.join(suffixes)}")
    if os.path.lexists(target):
        raise UserError(f"{target} is there already, and is not written over")


def _write(draft: _Draft, args: Namespace) -> None:
    target, suffix = args.write, args.write.suffix.lower()
    try:
        if suffix == BUNDLE_SUFFIX:
            files.write(target, board_bundle.write_bundle(draft.board, list(_scaled_down(draft))))
        else:
            files.write(target, table_writer.write_table(draft.board, load(args.lang), suffix))
    except OSError as error:
        raise UserError(f"{target} cannot be written: {error.strerror}") from None
    except Refused as refusal:
        raise UserError(f"{target}: {' '.join(_said(refusal.remarks))}") from None


def _scaled_down(draft: _Draft) -> Iterator[SquarePhoto]:
    from game.desktop.photos.decode import thumbnail

    for square, path in sorted(draft.photos.items()):
        if isinstance(jpeg := thumbnail(path, "large"), PhotoProblem):
            raise UserError(f"{path}: {jpeg.message}")
        yield SquarePhoto(square, ".jpg", jpeg, draft.crops.get(square, WHOLE))


def _add(draft: _Draft, folder: Path) -> None:
    catalogue = Catalogue(folder)
    photos = (
        SquarePhoto(n, path.suffix, read_photo(path), draft.crops.get(n, WHOLE)) for n, path in draft.photos.items()
    )
    try:
        board = catalogue.add(draft.board, photos)
        print(f"Added as {board.id}. Choose it under Brett, or start with --board {board.id}", file=sys.stderr)
        for photo in draft.waiting:
            catalogue.add_waiting_photo(board.id, photo)
    except OSError as error:
        raise UserError(f"{error.filename or folder}: {error.strerror}") from None
