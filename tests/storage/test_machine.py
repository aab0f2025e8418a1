"""Whatever is done to a data folder, no game, board, photo or win goes unless the user chose it, and then to the bin.

After every step a copy of the folder is opened, as the next start would open it after a power cut.
"""

import errno
import os
import shutil
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from game import files
from game.boards import Catalogue
from game.rules import legal_moves
from game.rules import moves as m
from game.storage import Store, backup, no_lock
from game.storage.documents import Faults, parse
from game.storage.fame import parse_hall
from game.storage.snapshot import in_folder, load
from tests.kit.matches import SEATS, finish, new_match
from tests.storage.conftest import Disk
from tests.storage.helpers import RICH, contents

PICK = st.integers(0, 5)
EDITS = {
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "trailing comma": lambda text: text.replace("\n    ]", ",\n    ]", 1).encode(),
    "bad token": lambda text: text.replace('"token": 1', '"token": 6').encode(),
    "bad volume": lambda text: text.replace('"volume": 3', '"volume": 0').encode(),
    "a name twice": lambda text: text.replace(
        '"champions": [', '"champions": [{"name": "kari", "wins": 0},', '"name"' in text
    ).encode(),
}


def history(match):
    return match.seed, tuple(match.entries)


def begins(earlier, later):
    return earlier[0] == later[0] and later[1][: len(earlier[1])] == earlier[1]


def wins_of(champions):
    return Counter({champion.name.title(): champion.wins for champion in champions})


def one_of(things, pick):
    return things[pick % len(things)] if things else None


class DataFolderMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root, self.patch = Path(tempfile.mkdtemp()), pytest.MonkeyPatch()
        self.disk = Disk(self.root / "disk", self.patch)
        self.data, self.copy = self.root / "disk/a", self.root / "disk/b"
        self.numbers, self.backups = count(1), []
        # What the user has been shown as saved, and what of it they chose to delete or replace.
        self.games, self.deleted_games = set(), set()
        self.things, self.deleted_things = set(), set()
        self.wins, self.cleared_wins = Counter(), []
        self.endings, self.ended_seeds = Counter(), set()
        self.start()

    def teardown(self):
        self.patch.undo()
        shutil.rmtree(self.root)

    def start(self):
        self.store = Store(self.data, no_lock)
        self.catalogue = Catalogue(self.data, self.root / "none shipped")
        self.match = self.store.resume()
        self.store.unfinished()
        self.unsaved_games, self.unsaved_wins = set(), Counter()

    def shown(self):
        if self.match:
            self.unsaved_games.add(history(self.match))
        if not self.store.trouble:
            self.games |= self.unsaved_games
            self.wins += self.unsaved_wins
            self.unsaved_games, self.unsaved_wins = set(), Counter()

    def heal(self):
        self.disk.error, self.disk.held = None, lambda path: False

    @initialize()
    def have_something_to_lose(self):
        self.new_game()
        self.end_game()
        self.new_game()
        self.new_board()
        self.set_photo(0, 1)
        self.change_settings()
        self.copy_folder_over_older_copy(go_on_there=False)

    @rule()
    def new_game(self):
        self.match = new_match(next(self.numbers), RICH)
        self.store.begin(self.match)
        self.shown()

    @precondition(lambda self: self.match)
    @rule(moves=st.sampled_from([1, 2, 40]), buy=st.booleans())
    def play(self, moves, buy):
        wanted = (m.Throw, m.End, *[m.Buy] * buy)
        for _ in range(moves):
            legal = legal_moves(self.match.position)
            self.match.play(next(move for move in legal if isinstance(move, wanted)))
        self.shown()

    @precondition(lambda self: self.match)
    @rule()
    def end_game(self):
        seed = self.match.seed
        winner = SEATS[seed % 3].name
        finish(self.match, seed % 3)
        self.endings[winner] += 1
        self.unsaved_wins[winner] += seed not in self.ended_seeds  # A game from a backup may end once more.
        self.ended_seeds.add(seed)
        self.shown()
        self.match = None

    @rule(pick=PICK)
    def open_game(self, pick):
        if saved := one_of(self.store.unfinished(), pick):
            self.store.put_away()
            self.match = self.store.open(saved.id)
            self.shown()

    @rule(pick=PICK)
    def delete_game(self, pick):
        rows = self.store.unfinished()
        if (saved := one_of(rows, pick)) and (match := self.store.open(saved.id)):
            self.deleted_games.add(history(match))
            self.match = None
            self.store.put_away()
            self.store.delete(saved.id)
            assert {row.id for row in self.store.unfinished()} == {row.id for row in rows} - {saved.id}
            self.shown()

    @rule()
    def clear_hall(self):
        self.cleared_wins.append(self.wins)
        self.wins, self.unsaved_wins = Counter(), Counter()
        self.store.clear_fame()

    @rule()
    def change_settings(self):
        self.store.settings.seats, self.store.settings.muted = SEATS, not self.store.settings.muted
        self.store.save_settings()

    def own_board(self, pick):
        return one_of([board for board in self.catalogue.boards if self.catalogue.editable(board.id)], pick)

    def photos(self, board):
        return {square: path.read_bytes() for square, path in self.catalogue.photo_files(board.id).items()}

    @rule()
    def new_board(self):
        name = f"Brett {next(self.numbers)}"
        with suppress(OSError):
            self.catalogue.add(replace(self.catalogue.boards[0], name=name, description=f"Første {name}"))
            self.things.add(f"Første {name}".encode())

    @rule(pick=PICK)
    def edit_board(self, pick):
        if board := self.own_board(pick):
            text = f"Utgåve {next(self.numbers)} av brettet"
            self.deleted_things.add(board.description.encode())
            with suppress(OSError):
                self.catalogue.save(replace(board, description=text))
                self.things.add(text.encode())

    @rule(pick=PICK, square=st.sampled_from([1, 3]))
    def set_photo(self, pick, square):
        if board := self.own_board(pick):
            number = next(self.numbers)
            (self.root / "photo.jpg").write_bytes(content := f"photo {number}.".encode())
            self.deleted_things.add(self.photos(board).get(square))
            time.sleep(0.02)  # Steps come faster than the disk's clock ticks.
            with suppress(OSError):
                self.catalogue.set_photo(board.id, square, self.root / "photo.jpg")
                self.things.add(content)

    @rule(pick=PICK, whole=st.booleans())
    def delete_board_or_photo(self, pick, whole):
        if board := self.own_board(pick):
            photos = self.photos(board)
            self.deleted_things |= {board.description.encode(), *photos.values()} if whole else {photos.get(1)}
            with suppress(OSError):
                self.catalogue.delete(board.id) if whole else self.catalogue.remove_photo(board.id, 1)

    @rule(name=st.sampled_from(["fame.json", "settings.json", "board.toml"]), edit=st.sampled_from(list(EDITS)))
    def edit_file(self, name, edit):
        for path in (*self.data.glob(name), *self.data.glob(f"board/*/{name}")):
            with open(path, "r+b") as file:  # noqa: PTH123  Unlike Path's, this goes past the failing disk.
                content = EDITS[edit](files.decode(file.read()).replace("\r\n", "\n"))
                file.seek(0)
                file.truncate(file.write(content))

    @rule(name=st.sampled_from(["a.json", "b.json", "journal.jsonl", "fame.json", "settings.json", "board.toml"]))
    def lock_file(self, name):
        self.disk.held = lambda path: path.name == name

    @rule(name=st.sampled_from(["a.json", "b.json", "journal.jsonl"]))
    def start_while_a_games_file_is_locked(self, name):
        self.new_game()
        self.play(moves=40, buy=True)
        self.lock_file(name)
        self.start()
        self.disk.held = lambda path: False
        self.store.sync()

    @rule(error=st.sampled_from([errno.ENOSPC, errno.EROFS]), writes_left=st.integers(0, 8))
    def fill_disk(self, error, writes_left):
        self.disk.error, self.disk.grace = error, writes_left

    @rule()
    def free_disk(self):
        self.heal()
        self.store.sync()
        assert self.store.trouble is None
        self.shown()

    @rule(kill=st.booleans(), healed=st.booleans())
    def quit_or_kill(self, kill, healed):
        if not kill:
            self.store.close()
            self.shown()
        if healed:
            self.heal()
        self.start()

    @rule()
    def back_up(self):
        with suppress(OSError):
            backup.make(self.data, file := self.root / f"{next(self.numbers)}.zip")
            self.backups.append(file)

    @precondition(lambda self: self.backups)
    @rule(pick=PICK)
    def open_backup(self, pick):
        with suppress(OSError):
            backup.restore(self.store.data, one_of(self.backups, pick))
        self.catalogue.reload()

    @rule()
    def move_to_a_new_machine(self):
        """All that is not in the bin must come along in a backup."""
        self.free_disk()
        self.back_up()
        store = Store(self.root / f"new {next(self.numbers)}", no_lock)
        backup.restore(store.data, self.backups[-1])
        if (self.data / "bin").exists():
            shutil.copytree(self.data / "bin", store.folder / "bin", dirs_exist_ok=True)
        self.check(store)

    @rule(go_on_there=st.booleans())
    def copy_folder_over_older_copy(self, go_on_there):
        self.free_disk()
        self.store.close()
        shutil.copytree(self.data, self.copy, dirs_exist_ok=True)
        if go_on_there:
            self.data, self.copy = self.copy, self.data
        self.start()

    @invariant()
    def nothing_is_lost(self):
        folder = shutil.copytree(self.data, self.root / "next start")
        self.check(Store(folder, no_lock))
        shutil.rmtree(folder)

    def check(self, store):
        def games_in(pattern):
            return [history(load(in_folder(path)).match) for path in store.folder.glob(pattern)]

        rows = store.unfinished()
        games = games_in("games/*")
        assert len({row.id for row in rows}) == len(rows) == len(games)
        games += games_in("finished/*")
        for game in self.games:
            if not any(begins(game, later) for later in games):
                assert any(begins(game, chosen) for chosen in self.deleted_games)
                assert any(begins(game, later) for later in games_in("bin/*/games/*"))

        catalogue, binned = Catalogue(store.folder, self.root / "none shipped"), contents(store.folder / "bin")
        things = {board.description.encode() for board in catalogue.boards}
        things |= {path.read_bytes() for board in catalogue.boards for path in catalogue.photo_files(board.id).values()}
        for thing in self.things - things:
            assert thing in self.deleted_things
            kept = (*binned.values(), *contents(store.folder / "board").values())
            assert any(thing.decode() in files.decode(content) for content in kept)

        wins = wins_of(store.fame())
        assert self.wins <= wins <= self.endings
        halls = [parse(content, parse_hall, Faults()) for path, content in binned.items() if path.name == "fame.json"]
        for cleared in self.cleared_wins:
            assert any(cleared <= each for each in (wins, *(wins_of(hall.champions) for hall in halls)))
        assert {notice.cause for notice in store.take_notices()} <= {"recovered", "syntax", "bad-entry"}


TestDataFolder = DataFolderMachine.TestCase
_EXAMPLES = int(os.environ.get("DATA_FOLDER_RUNS", "0"))
TestDataFolder.settings = settings(
    max_examples=_EXAMPLES or 15,
    stateful_step_count=30,
    derandomize=not _EXAMPLES,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
