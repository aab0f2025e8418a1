"""The data folder as the screens see it. Trouble with the disk is a state to show, never an exception."""

import errno
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final, Literal

from game.match import Match
from game.storage.crashes import log_crash
from game.storage.fame import Champion, Hall
from game.storage.files import Damaged, Document, Newer, keep_aside, make_folder, take_lock
from game.storage.save import Save
from game.storage.settings import Settings
from game.storage.shelf import UNFINISHED, Place, Saved, Shelf
from game.storage.snapshot import load, read_heading

Trouble = Literal["full", "read-only", "busy"]
Notice = Literal["recovered", "damaged", "newer", "busy"]

MAX_UNSAVED: Final = 50
"""The games that wait in memory for a disk that takes nothing."""


def _trouble(error: OSError) -> Trouble:
    if isinstance(error, TimeoutError):
        return "busy"
    return "full" if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else "read-only"


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble: Trouble | None = None
        """Why saving is failing now."""
        self._shelf = Shelf(folder)
        self._settings = Document(folder, "settings", Settings)
        self._hall = Document(folder, "fame", Hall)
        self.settings = self._settings.read()
        self._current: Save | None = None
        self._held: list[Save] = []
        """The game in progress, and before it the games that were left with something unsaved."""
        self._order = 0
        self._chores: dict[str, Callable[[], None]] = {}
        """Other writes that have yet to succeed."""
        self._notices: list[Notice] = []
        self._reported: set[str] = set()
        """The folders of games that could not be opened, of which the list need not tell again."""
        self._do("folder", partial(make_folder, folder))

    def resume(self) -> Match | None:
        """The game in progress, from its save. None if the latest game is finished or was put away."""
        if self._current:
            return self.open(self._current.id)
        latest = self._shelf.latest()
        if self._held or latest is None or latest.section != UNFINISHED or latest.id in self._chores:
            return None
        with suppress(Damaged, Newer):
            if read_heading(self._shelf.path(latest)).put_away:
                return None
        return self.open(latest.id)

    def begin(self, match: Match) -> None:
        """Save a new match after every change, as the game in progress. The one before is put away."""
        self._play(Save(self._shelf, match))

    def open(self, id: str) -> Match | None:
        """Make an unfinished game the one in progress. If it can't be opened, a notice says why."""
        save = next((save for save in self._held if save.id == id), None)
        if not (save and (save.dirty or save.over)) and id not in self._chores:
            if save:
                self._drop(save)
            if place := self._shelf.find(id):
                save = self._load(place) or save
        if save is None:
            return None
        if save.over:
            self._wind_up(save)
            return None
        self._play(save)
        return save.match

    def unfinished(self) -> list[Saved]:
        """Latest first."""
        games, odd = self._shelf.survey()
        held = {save.id for save in self._held}
        for place in odd:
            if place.id not in held and place.name not in self._reported:
                save = self._load(place)
                if save:
                    self._wind_up(save)
                if save and not save.over:
                    games.append((place.order, self._listing(save)))
        games = [game for game in games if game[1].id not in held and game[1].id not in self._chores]
        games += [(save.order, self._listing(save)) for save in self._held if save.id in held and not save.over]
        return [saved for _, saved in sorted(games, key=lambda game: game[0], reverse=True)]

    def delete(self, id: str) -> None:
        for save in [save for save in self._held if save.id == id]:
            self._drop(save)
        if place := self._shelf.find(id):
            self._do(id, partial(self._remove, place))
        else:
            self._flush()

    def put_away(self) -> None:
        """The players have left the game. It stays in the list, and its match is saved no further."""
        self._leave()
        self._flush()

    def sync(self) -> None:
        """Save a running clock, and try again whatever has failed."""
        save = self._current
        if save and save.match.position.rules.minutes and save.match.seconds != save.saved_seconds:
            save.touch()
        self._flush()

    def close(self) -> None:
        """Save what is left and let go of the files. The game in progress stays so."""
        if self._current and self._current.match.seconds != self._current.saved_seconds:
            self._current.touch()
        self._flush()
        for save in self._held[:]:
            self._drop(save)

    def take_notices(self) -> list[Notice]:
        """What the players have yet to be told."""
        notices, self._notices = list(dict.fromkeys(self._notices)), []
        return notices

    def save_settings(self) -> None:
        self._do("settings", partial(self._settings.update, lambda _: self.settings))

    def fame(self) -> list[Champion]:
        """Most wins first, with the games that are still waiting for the disk."""
        hall = self._hall.read()
        if "fame" in self._chores:
            hall = hall.cleared()
        for save in self._held:
            if save.over and save.counts:
                hall = hall.with_game(save.id, save.match)
        return hall.ranked()

    def clear_fame(self) -> None:
        for save in self._held:
            save.counts = save.counts and not save.over
        self._do("fame", partial(self._hall.update, Hall.cleared))

    def log_crash(self, text: str) -> None:
        log_crash(self.folder, text)

    @staticmethod
    def _listing(save: Save) -> Saved:
        return Saved(save.id, save.match.seats, save.match.board.name, save.saved_at)

    def _load(self, place: Place) -> Save | None:
        try:
            lock = take_lock(self.folder, place.id)
        except TimeoutError:
            self._notices.append("busy")
            return None
        except OSError:
            lock = None  # Nothing can be written now. The save takes the lock before it does.
        path = self._shelf.path(place)
        try:
            loaded = load(path)
        except Newer:
            self._notices.append("newer")
        except Damaged:
            with suppress(OSError):
                if not path.exists():  # Another copy opened it and put it away, all since the look at the shelf.
                    self._notices.append("busy")
                else:
                    self._notices.append("damaged")
                    keep_aside(self.folder, path, place.name)
        else:
            if loaded.progress.damaged:
                self._notices.append("recovered")
            save = Save(self._shelf, loaded.match, place, loaded.progress, lock)
            save.order, save.saved_at = place.order, loaded.heading.saved_at
            return save
        self._reported.add(place.name)
        if lock:
            lock.release()
        return None

    def _play(self, save: Save) -> None:
        if save is not self._current:
            self._leave()
        self._held = [*(other for other in self._held if other is not save), save]
        self._current, save.put_away, save.order = save, False, self._next_order()
        save.match.on_change = self._changed
        self._changed()

    def _next_order(self) -> int:
        latest = self._shelf.latest()
        self._order = max(self._order, latest.order if latest else 0) + 1
        return self._order

    def _changed(self) -> None:
        if self._current:
            self._current.touch()
        self._flush()

    def _leave(self) -> None:
        if save := self._current:
            self._current, save.put_away = None, True
            save.match.on_change = lambda: None
            save.touch()

    def _wind_up(self, save: Save) -> None:
        """Complete the writes of a game that is not to be played now."""
        save.put_away = True
        if save not in self._held:
            self._held.insert(0, save)
        self._flush()

    def _drop(self, save: Save) -> None:
        if save is self._current:
            self._leave()
        self._held.remove(save)
        save.release()

    def _remove(self, place: Place) -> None:
        try:
            self._shelf.remove(place)
        except TimeoutError:
            self._notices.append("busy")

    def _do(self, name: str, chore: Callable[[], None]) -> None:
        self._chores[name] = chore
        self._flush()

    def _flush(self) -> None:
        """Do all that waits for the disk, and note what stood in the way."""
        trouble = None
        for name, chore in list(self._chores.items()):
            try:
                chore()
                del self._chores[name]
            except OSError as error:
                trouble = _trouble(error)
        try:
            for save in self._held[::-1]:  # The game in progress first, and no time spent on the rest if it fails.
                self._write(save)
        except OSError as error:
            trouble = _trouble(error)
        if len(self._held) > MAX_UNSAVED:
            self._drop(min(self._held[:-1], key=lambda save: not save.over))
        self.trouble = trouble

    def _write(self, save: Save) -> None:
        if save.dirty:
            if save is self._current and save.place is None and self.trouble:
                save.order = self._next_order()  # The shelf may have been out of sight when the game began.
            save.write()
        if save.over:
            # In this order, and with the hall remembering the id, an ending cut short at any point counts once.
            if save.counts:
                if "fame" in self._chores:
                    return
                self._hall.update(lambda hall: hall.with_game(save.id, save.match))
            save.file_as_finished()
            self._drop(save)
            self._shelf.prune()
        elif save is not self._current:
            self._drop(save)
