"""Taking a saved game from the disk into play, and telling the players what stood in the way."""

from contextlib import suppress

from game.storage.envelope import Damaged, Locked, Newer
from game.storage.game_folders import GameFolder, GameFolders
from game.storage.save import Save


def open_save(games: GameFolders, folder: GameFolder, hopeless: set[str]) -> Save | None:
    """None if a notice says why not. The folder's name is added to `hopeless` if another try would end the same."""
    data, path = games.data, games.path(folder)
    try:
        lock = data.lock(folder.id)
    except TimeoutError:
        data.tell("busy", path)
        return None
    except OSError:
        lock = None  # Nothing can be written now. The save takes the lock before it does.
    try:
        loaded = games.load(folder)
    except Newer:
        data.tell("newer", path)
        hopeless.add(folder.name)
    except Locked as error:
        data.tell("unavailable", error.path)
    except Damaged:
        hopeless.add(folder.name)
        with suppress(OSError):
            if not path.exists():  # Another copy opened it and put it away, all since the look at the folders.
                data.tell("busy", path)
            else:
                data.tell("damaged", path)
                data.keep_aside(path, folder.name)
    else:
        if loaded.progress.damaged:
            data.tell("recovered", path / loaded.progress.damaged[0])
        save = Save(games, loaded.match, folder, loaded.progress, lock)
        save.order, save.saved_at = folder.order, loaded.heading.saved_at
        return save
    if lock:
        lock.release()
    return None
