"""The data folder as the screens see it. Trouble with the disk is a state to show, never an exception."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final

from game import files
from game.match import Match, Seat
from game.storage.crashes import log_crash
from game.storage.data_folder import DataFolder
from game.storage.envelope import Damaged, Newer
from game.storage.fame import Champion, HallFile
from game.storage.forgetting import forget_names
from game.storage.game_folders import UNFINISHED, GameFolder, GameFolders, Saved
from game.storage.locks import Locker
from game.storage.notices import Notice
from game.storage.opening import open_save
from game.storage.save import Save
from game.storage.settings import SettingsFile
from game.storage.snapshot import read_heading
from game.storage.trouble import Trouble, Unsaved, trouble_of

MAX_UNSAVED: Final = 50
"""The games that wait in memory for a disk that takes nothing."""


class Store:
    def __init__(self, folder: Path, locker: Locker) -> None:
        self.folder = folder
        self.commit_trouble: Trouble | None = None
        """Set by a front end whose files are in memory, while it fails to store them for good."""
        self._trouble: Trouble | None = None
        self.data = DataFolder(folder, locker)
        self._games = GameFolders(self.data)
        self._settings = SettingsFile(self.data)
        self._hall = HallFile(self.data)
        self.settings = self._settings.settings
        self._current: Save | None = None
        self._held: list[Save] = []
        """The game in progress, and before it the games that were left with something unsaved."""
        self._ended: Save | None = None
        """The game that has just ended, while its players are at the table and may undo the ending."""
        self._order = 0
        self._chores: dict[str, Callable[[], None]] = {}
        """Other writes that have yet to succeed."""
        self._hopeless: set[str] = set()
        """The folders of games that could not be opened, of which the list need not tell again."""
        self._do("folder", partial(files.make_folder, folder))
        self._games.separate_twins(set())

    @property
    def trouble(self) -> Trouble | None:
        """Why saving is failing now."""
        return self._trouble or self.commit_trouble

    def resume(self) -> Match | None:
        """The game in progress, from its save. None if the latest game is finished or was put away."""
        if self._current:
            return self.open(self._current.id)
        latest = self._games.latest()
        if self._held or latest is None or latest.section != UNFINISHED or latest.id in self._chores:
            return None
        with suppress(Damaged, Newer):
            if read_heading(self._games.path(latest)).put_away:
                return None
        return self.open(latest.id)

    def begin(self, match: Match) -> None:
        """Save a new match after every change, as the game in progress. The one before is put away."""
        self._play(Save(self._games, match))

    def open(self, id: str) -> Match | None:
        """Make an unfinished game the one in progress. If it can't be opened, a notice says why."""
        save = next((save for save in self._held if save.id == id), None)
        if not (save and (save.dirty or save.over or save.deleted)) and id not in self._chores:
            if save:
                self._drop(save)
            if folder := self._games.find(id):
                save = open_save(self._games, folder, self._hopeless) or save
        if save is None or save.deleted:
            return None
        if save.over:
            self._wind_up(save)
            return None
        self._play(save)
        return save.match

    def unfinished(self) -> list[Saved]:
        """Latest first."""
        held = {save.id for save in self._held}
        self._games.separate_twins(held)
        games, odd = self._games.survey()
        for folder in odd:
            if folder.id not in held and folder.name not in self._hopeless:
                save = open_save(self._games, folder, self._hopeless)
                if save:
                    self._wind_up(save)
                if save and not save.over:
                    games.append((folder.order, self._listing(save)))
        games = [game for game in games if game[1].id not in held and game[1].id not in self._chores]
        waiting = [save for save in self._held if save.id in held and not (save.over or save.deleted)]
        games += [(save.order, self._listing(save)) for save in waiting]
        return [saved for _, saved in sorted(games, key=lambda game: (game[0], game[1].saved_at), reverse=True)]

    def delete(self, id: str) -> None:
        """Move an unfinished game to the bin."""
        if save := next((save for save in self._held if save.id == id), None):
            if save is self._current:
                self._leave()
            save.deleted = True
        elif folder := self._games.find(id):
            self._chores[id] = partial(self._delete, folder)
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
        self._leave()
        for save in self._held[:]:
            self._drop(save)

    def unsaved(self) -> Unsaved:
        waiting = [save for save in self._held if save.dirty and not save.deleted]
        games = [save for save in waiting if not save.over and (save.changes or not save.folder)]
        moves = max(1, self._current.changes) if self._current and self._current in games else 0
        deleted = any(save.deleted for save in self._held)
        changes = deleted or bool(self._chores.keys() - {"folder"}) or self.commit_trouble is not None
        return Unsaved(moves, len(games) - bool(moves), sum(save.over for save in waiting), changes)

    def take_notices(self) -> list[Notice]:
        """What the players have yet to be told."""
        notices, self.data.notices = self.data.notices, []
        return notices

    def save_settings(self) -> None:
        self._do("settings", self._settings.save)

    def fame(self) -> list[Champion]:
        """Most wins first, with the games that are still waiting for the disk."""
        hall = self._hall.read()
        for save in self._held:
            if save.over and save.counts:
                hall = hall.with_game(save.id, save.match)
        return hall.ranked()

    def clear_fame(self) -> None:
        """Move the hall of fame to the bin."""
        self.remove_champion(None)

    def remove_champion(self, champion: Champion | None) -> None:
        """Take one player out of the hall of fame, or with None all. The hall as it was goes to the bin."""
        for save in self._held:
            if save.over and save.counts:
                self._hall.enter(save.id, save.match)
                save.counts = False
        self._hall.remove(champion)
        self._do("fame", self._hall.save)

    def forget_names(self, before: float, name_of: Callable[[Seat], str]) -> None:
        """Rename the seats of all games that were last played before that time, but not the one in progress."""
        forget_names(self._games, before, name_of, {save.id for save in self._held})

    def log_crash(self, text: str) -> None:
        log_crash(self.folder, text)

    @staticmethod
    def _listing(save: Save) -> Saved:
        return Saved(save.id, save.match.seats, save.match.board.name, save.saved_at)

    def _play(self, save: Save) -> None:
        if save is not self._current:
            self._leave()
        self._held = [*(other for other in self._held if other is not save), save]
        self._current, save.put_away, save.order = save, False, self._next_order()
        save.match.on_change = self._changed
        save.touch()
        self._flush()

    def _next_order(self) -> int:
        latest = self._games.latest()
        self._order = max(self._order, latest.order if latest else 0) + 1
        return self._order

    def _changed(self) -> None:
        if save := self._current:
            if not (save.counts or save.over):  # Its ending was entered, and undone before the game could be filed.
                self._withdraw(save)
            save.touch()
            save.changes += 1
        self._flush()

    def _reopen(self) -> None:
        """The move that ended the game has been undone."""
        if (save := self._ended) and not save.over:
            self._withdraw(save)
            self._play(save)

    def _withdraw(self, save: Save) -> None:
        self._hall.withdraw(save.id)
        self._chores["fame"], save.counts = self._hall.save, True

    def _leave(self) -> None:
        if self._ended:
            self._ended.match.on_change = lambda: None
            self._ended = None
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

    def _delete(self, folder: GameFolder) -> None:
        try:
            self._games.delete(folder)
        except TimeoutError:
            self.data.tell("busy", self._games.path(folder))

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
                trouble = trouble_of(error)
        try:
            for save in self._held[::-1]:  # The game in progress first, and no time spent on the rest if it fails.
                self._write(save)
        except OSError as error:
            trouble = trouble_of(error)
        if len(self._held) > MAX_UNSAVED:
            save = min(self._held[:-1], key=lambda save: not (save.over or save.deleted))
            self._drop(save)
            self.data.tell("dropped", self.folder / UNFINISHED, ", ".join(seat.name for seat in save.match.seats))
        self._trouble = trouble

    def _write(self, save: Save) -> None:
        if save.dirty:
            if save is self._current and save.folder is None and self._trouble:
                save.order = self._next_order()  # The other games may have been out of sight when this one began.
            save.write()
        if save.over:
            # In this order, and with the hall remembering the id, an ending cut short at any point counts once.
            if save.counts:
                self._hall.enter(save.id, save.match)
                save.counts = False
            self._hall.save()
            save.file_as_finished()
            at_table = save is self._current
            self._drop(save)
            if at_table:
                self._ended, save.match.on_change = save, self._reopen
            self._games.prune()
        elif save.deleted and save.folder:
            self.data.bin.put(self._games.path(save.folder))
            self._drop(save)
            files.remove(self.data.lock_path(save.id))
        elif save is not self._current:
            self._drop(save)
