"""`export`: the latest saved game as a record. It only reads, so the game may be in play meanwhile."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from typing import Final

from game.errors import UserError
from game.paths import data_folder
from game.storage import no_lock
from game.storage.data_folder import DataFolder
from game.storage.envelope import Damaged, Locked, Newer
from game.storage.game_folders import GameFolders
from game.storage.snapshot import Loaded, record_of

_TRIES: Final = 5
"""A file that is being written or moved looks damaged, but only for a moment."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where the games are saved")


def latest_game(data: Path) -> Loaded:
    games, folder, loaded = GameFolders(DataFolder(data, no_lock)), None, None
    for _ in range(_TRIES):
        if folder := games.latest():
            try:
                with suppress(Damaged):
                    loaded = games.load(folder)
            except Newer:
                raise UserError(f"the latest game, {games.path(folder)}, was saved by a newer version") from None
            except Locked as error:
                raise UserError(str(error)) from None
        if loaded and not loaded.progress.damaged:
            break
    if loaded:
        return loaded
    raise UserError(f"the latest game, {games.path(folder)}, is damaged" if folder else f"no game is saved in {data}")


def run(args: Namespace) -> int:
    loaded = latest_game(data_folder(args.data_dir))
    if loaded.history_lost:
        print("ferjekoen: the game's history is damaged; this record starts from its last position", file=sys.stderr)
    elif loaded.progress.damaged:
        print("ferjekoen: a snapshot could not be read; this is the last good save", file=sys.stderr)
    print(record_of(loaded.match), flush=True)
    return 0
