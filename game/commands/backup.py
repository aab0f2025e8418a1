"""`backup`: make a backup file, or add what one holds to the data folder."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.desktop.locks import FileLock
from game.errors import UserError
from game.paths import data_folder
from game.storage import backup
from game.storage.data_folder import DataFolder


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="the file to make, or a folder to make one in; it overwrites nothing")
    add("--open", action="store_true", help="add from FILE: a backup, a copied data folder, or a folder in the bin")
    add("--data-dir", type=Path, metavar="DIR", help="where games, settings and boards are kept")


def _counted(contents: backup.Contents) -> str:
    counts = {"game": contents.games, "board": contents.boards, "photo": contents.photos, "win": contents.wins}
    return ", ".join(f"{count} {word}{'s' * (count != 1)}" for word, count in counts.items())


def _make(data: Path, file: Path) -> None:
    if not data.is_dir():
        raise UserError(f"there is nothing to back up: {data} is not a folder")
    target = backup.path_in(file) if file.is_dir() else file
    if os.path.lexists(target):
        raise UserError(f"{target} is there already; choose another name, or add from it with --open")
    print(f"{target}: {_counted(backup.make(data, target))}")


def _open(data: Path, file: Path) -> None:
    if not os.path.lexists(file):
        raise UserError(f"cannot read {file}: there is no such file")
    folder = DataFolder(data, FileLock)
    print(f"Added {_counted(backup.restore(folder, file))}")
    for notice in folder.notices:
        print(f"ferjekoen: {data / notice.file}: {notice.cause} {notice.detail}".rstrip(), file=sys.stderr)


def run(args: Namespace) -> int:
    try:
        (_open if args.open else _make)(data_folder(args.data_dir), args.file)
    except backup.BackupError as error:
        raise UserError(f"{args.file}: {error}") from None
    return 0
