"""Opening a backup. It adds what the data folder lacks and overwrites nothing, so doing it twice does no harm."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zlib import adler32, crc32

import msgspec

from game import files
from game.match import Match
from game.storage.backup.archive import BOARDS, HALL, BackupError, Contents, Members, opened
from game.storage.backup.boards import add_board
from game.storage.data_folder import DataFolder
from game.storage.documents import Faults, parse
from game.storage.envelope import Damaged, Newer
from game.storage.fame import Hall, HallFile, parse_hall
from game.storage.game_folders import FINISHED, KEPT_FINISHED, UNFINISHED, GameFolder, GameFolders, folder_named
from game.storage.notices import Cause
from game.storage.save import Save
from game.storage.snapshot import Loaded, continues, load


def restore(data: DataFolder, source: Path) -> Contents:
    """Add from a backup, a copied data folder or a thing in the bin.

    Raises BackupError, and has then changed nothing. Raises OSError if the disk refuses; what was added is whole.
    """
    with opened(source) as members:
        folders: defaultdict[tuple[str, ...], Members] = defaultdict(dict)
        for place, read in members.items():
            folders[place.parts[:2]][PurePosixPath(*place.parts[2:])] = read
        games = _games(folders)
        hall = None
        try:
            for inner in games.values():
                _load(inner)
            if read_hall := members.get(PurePosixPath(HALL)):
                with suppress(Damaged):
                    hall = parse(read_hall(), parse_hall, Faults())
        except Newer:
            raise BackupError("newer") from None
        from_bin = source.parent.name == data.bin.folder.name
        added = Contents(games=_add_games(GameFolders(data), games))
        for (section, *name), inner in folders.items():
            if section == BOARDS:
                boards, photos = add_board(data.path / BOARDS, name[0], inner, a_part=from_bin and len(inner) == 1)
                added.boards, added.photos = added.boards + boards, added.photos + photos
        if hall:
            added.wins = _add_hall(data, hall)
        elif read_hall:
            _keep_damaged(data, HALL, {PurePosixPath(): read_hall}, "unreadable")
    return added


def _games(folders: dict[tuple[str, ...], Members]) -> dict[GameFolder, Members]:
    named = {folder_named(key[1], key[0]): inner for key, inner in folders.items() if key[0] in (UNFINISHED, FINISHED)}
    return {folder: inner for folder, inner in named.items() if folder}


def _load(members: Members) -> Loaded | None:
    with suppress(Damaged):
        return load(lambda name: members.get(PurePosixPath(name), bytes)())
    return None


def _keep_damaged(data: DataFolder, name: str, members: Members, cause: Cause) -> None:
    """What was damaged before it went into the backup is handled as it would have been where it came from."""
    path = data.damaged_path(name)
    for place, read in members.items():
        files.write(path / place, read())
    data.tell(cause, path)


def _add_games(folders: GameFolders, games: dict[GameFolder, Members]) -> int:
    """Each gets order 0, so that the game in progress stays the latest."""
    finished = folders.within(FINISHED)
    here = {folder.id: folder for folder in (*finished, *reversed(folders.within(UNFINISHED)))}
    room, added = KEPT_FINISHED - len(finished), 0
    for theirs in sorted(games, reverse=True):
        if theirs.section == FINISHED and (theirs.id in here or room <= 0):
            continue
        if not (loaded := _load(games[theirs])):
            _keep_damaged(folders.data, theirs.name, games[theirs], "damaged")
            continue
        game = theirs.id
        if game in here:
            if _has_all_of(folders, here[game], loaded.match):
                continue
            # It was played on elsewhere. The id follows from how, so the next time it is found to be here.
            history = msgspec.json.encode((game, loaded.match.throws, loaded.match.entries))
            game = f"{crc32(history):08x}{adler32(history):08x}"[:12]
            if game in here:
                continue
        save = Save(folders, loaded.match, id=game)
        save.put_away, save.saved_at = True, loaded.heading.saved_at
        try:
            save.write()
            if theirs.section == FINISHED:
                save.file_as_finished()
                room -= 1
        finally:
            save.release()
        here[game] = save.folder or theirs
        added += not save.over
    folders.forget_list()
    return added


def _has_all_of(folders: GameFolders, folder: GameFolder, match: Match) -> bool:
    with suppress(Damaged, Newer):
        return continues(folders.load(folder).match, match)
    return False


def _add_hall(data: DataFolder, hall: Hall) -> int:
    file = HallFile(data)
    before = file.read().wins
    file.add(hall)
    file.save()
    return file.read().wins - before
