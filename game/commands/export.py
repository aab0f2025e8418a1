"""`export`: the latest saved game as a record. It only reads, so the game may be in play meanwhile."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from typing import Final

from game.errors import UserError
from game.paths import data_folder
from game.storage.files import Damaged, Newer
from game.storage.shelf import Shelf
from game.storage.snapshot import Loaded, load, record_of

_TRIES: Final = 5
"""A file that is being written or moved looks damaged, but only for a moment."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where the games are saved")


def latest_game(folder: Path) -> Loaded:
    shelf, place, loaded = Shelf(folder), None, None
    for _ in range(_TRIES):
        if place := shelf.latest():
            try:
                with suppress(Damaged):
                    loaded = load(shelf.path(place))
            except Newer:
                raise UserError(f"the latest game, {shelf.path(place)}, was saved by a newer version") from None
        if loaded and not loaded.progress.damaged:
            break
    if loaded:
        return loaded
    raise UserError(f"the latest game, {shelf.path(place)}, is damaged" if place else f"no game is saved in {folder}")


def run(args: Namespace) -> int:
    loaded = latest_game(data_folder(args.data_dir))
    if loaded.history_lost:
        print("ferjekoen: the game's history is damaged; this record starts from its last position", file=sys.stderr)
    elif loaded.progress.damaged:
        print("ferjekoen: a snapshot could not be read; this is the last good save", file=sys.stderr)
    print(record_of(loaded.match), flush=True)
    return 0
