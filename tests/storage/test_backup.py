import errno
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.boards import Catalogue
from game.storage import backup
from game.storage.backup import BackupError, Contents, archive
from game.storage.envelope import pack
from tests.kit.matches import finish
from tests.storage.helpers import begun, causes, contents, game_folder, go_on, open_store, restarted, state

ROOT = Path(__file__).parents[2]


@pytest.fixture
def file(store, tmp_path):
    """A backup of one win, two unfinished games, and a board with a photo."""
    finish(begun(store, seed=1))
    begun(store, 100, seed=2)
    begun(store, 9, seed=3)
    catalogue = Catalogue(store.folder)
    (tmp_path / "photo.jpg").write_bytes(b"ferry")
    catalogue.set_photo(catalogue.copy(catalogue.get("os"), "Mitt").id, 1, tmp_path / "photo.jpg")
    assert backup.make(store.folder, tmp_path / "backup.zip") == Contents(games=2, boards=1, photos=1, wins=1)
    return tmp_path / "backup.zip"


@pytest.fixture
def other(tmp_path, disk):
    store = open_store(tmp_path / "other")
    yield store
    store.close()


def games(store):
    return sorted((state(store.open(game.id)) for game in store.unfinished()), key=lambda game: (game[2], game[4]))


def boards(store):
    catalogue = Catalogue(store.folder)
    return {
        board.name: {square: path.read_bytes() for square, path in catalogue.photo_files(board.id).items()}
        for board in catalogue.boards
        if catalogue.editable(board.id)
    }


def stored(store):
    return {path: content for path, content in contents(store.folder).items() if path.parts[0] != "locks"}


def test_a_backup_brings_everything_to_an_empty_folder_once(store, file, other):
    assert backup.restore(other.data, file) == Contents(games=2, boards=1, photos=1, wins=1)
    before = stored(other)
    assert (backup.restore(other.data, file), stored(other)) == (Contents(), before)
    assert (other.unfinished(), other.fame()) == (store.unfinished(), store.fame())
    assert (games(other), boards(other)) == (games(store), {"Mitt": {1: b"ferry"}})


def test_it_adds_to_what_is_there_and_the_game_in_progress_stays_so(file, other):
    finish(begun(other, seed=4))
    match = begun(other, 5, seed=5)
    before = contents(other.folder / "games")
    backup.restore(other.data, file)
    assert contents(other.folder / "games").items() > before.items()
    other = restarted(other)
    assert state(other.resume()) == state(match)
    assert (len(other.unfinished()), other.fame()[0].wins, other.fame()[0].games) == (3, 2, 2)


def test_an_old_backup_adds_nothing_to_games_that_have_gone_on(store, file):
    finish(store.resume())
    go_on(store.open(store.unfinished()[0].id), 1).undo_points.clear()
    assert (backup.restore(store.data, file), store.fame()[0].wins) == (Contents(), 2)


def test_a_game_that_was_played_on_elsewhere_comes_in_beside_this_one(store, file, other, tmp_path):
    backup.restore(other.data, file)
    match = go_on(other.open(other.unfinished()[0].id), 30)
    finish(begun(other), winner=1)
    finish(begun(store), winner=1)
    before = games(store)
    backup.make(other.folder, tmp_path / "back.zip")
    assert backup.restore(store.data, tmp_path / "back.zip") == Contents(games=1, wins=1)
    assert backup.restore(store.data, tmp_path / "back.zip") == Contents()
    assert games(store) == [*before, state(match)]
    assert [(champion.wins, champion.games) for champion in store.fame()] == [(2, 3), (1, 3), (0, 3)]


@pytest.mark.parametrize("change", ["name", "photo"])
def test_a_board_that_has_changed_comes_in_beside_it_once(store, file, tmp_path, change):
    catalogue = Catalogue(store.folder)
    (tmp_path / "photo.jpg").write_bytes(b"gull")
    if change == "name":
        catalogue.save(replace(catalogue.get("mitt"), name="Vårt"))
    else:
        catalogue.set_photo("mitt", 1, tmp_path / "photo.jpg")
    before = boards(store)
    assert [backup.restore(store.data, file) for _ in range(2)] == [Contents(boards=1, photos=1), Contents()]
    assert boards(store) == before | {"Mitt (2)": {1: b"ferry"}}


def test_what_was_deleted_is_added_back_from_the_bin(store, file):
    before = games(store), boards(store)
    store.delete(store.unfinished()[0].id)
    Catalogue(store.folder).delete("mitt")
    store.clear_fame()
    finish(begun(store))
    for item in (store.folder / "bin").iterdir():
        backup.restore(store.data, item)
    assert (games(store), boards(store), store.fame()[0].wins) == (*before, 2)


def test_version_1_halls_are_summed_unless_they_have_one_past(store, other, tmp_path):
    shutil.copy(ROOT / "tests/data/stored/fame.json", store.folder)
    shutil.copy(ROOT / "tests/data/edited/fame-misspelling-corrected.json", other.folder / "fame.json")
    assert backup.restore(store.data, ROOT / "tests/data/stored").wins == 0
    assert [backup.restore(store.data, other.folder).wins for _ in range(2)] == [13, 0]


def test_a_corrected_name_does_not_bring_its_wins_twice(store, file):
    hall = store.folder / "fame.json"
    hall.write_bytes(hall.read_bytes().replace("Åse".encode(), b"Aase"))
    assert backup.restore(store.data, file).wins == 0


def rezipped(file, changes):
    with zipfile.ZipFile(file) as old:
        members = {name: old.read(name) for name in old.namelist()} | changes
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in members.items():
            if content is not None:
                new.writestr(name, content)


BAD = {
    "empty": (lambda file: file.write_bytes(b""), "not-a-backup"),
    "another zip": (lambda file: rezipped(file, {archive.MARK: None}), "not-a-backup"),
    "cut off": (lambda file: file.write_bytes(file.read_bytes()[:-500]), "damaged"),
    "changed photo": (lambda file: file.write_bytes(file.read_bytes().replace(b"ferry", b"ferri")), "damaged"),
    "newer": (lambda file: rezipped(file, {archive.MARK: pack(0, 2)}), "newer"),
    "newer game": (lambda file: rezipped(file, {f"games/00000009-{'0' * 12}/a.json": pack(0, 99)}), "newer"),
    "newer hall": (lambda file: rezipped(file, {"fame.json": pack(0, 99)}), "newer"),
    "missing": (Path.unlink, "unreadable"),
}


@pytest.mark.parametrize(("spoil", "fault"), BAD.values(), ids=BAD)
def test_a_bad_backup_is_refused_and_changes_nothing(file, other, spoil, fault):
    spoil(file)
    with pytest.raises(BackupError) as refusal:
        backup.restore(other.data, file)
    assert (refusal.value.fault, contents(other.folder)) == (fault, {})


def test_any_changed_byte_is_refused_or_harmless(file, other):
    whole, rng, refused = file.read_bytes(), Random(1), 0
    for _ in range(60):
        at = rng.choice((rng.randrange(len(whole)), len(whole) - rng.randrange(1, 1000)))
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << rng.randrange(8)]) + whole[at + 1 :])
        try:
            assert backup.restore(other.data, file) == Contents(games=2, boards=1, photos=1, wins=1), at
        except BackupError:
            refused += 1
        shutil.rmtree(other.folder, ignore_errors=True)
    assert refused > 20


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_FILES", "MAX_PHOTO_BYTES"])
def test_past_a_limit_nothing_is_made_or_unpacked(store, file, other, tmp_path, monkeypatch, limit):
    monkeypatch.setattr(archive, limit, 5)
    monkeypatch.setattr(zipfile.ZipFile, "open", None)
    for job in (lambda: backup.restore(other.data, file), lambda: backup.make(store.folder, tmp_path / "big.zip")):
        with pytest.raises(BackupError, match="at most"):
            job()
    assert not (tmp_path / "big.zip").exists()


def test_nothing_is_written_outside_a_boards_folder(file, other, tmp_path):
    names = [
        "../x",
        "/x",
        "board/../../x",
        "board/a/../x",
        "owner.json",
        "board/C:/x",
        "board/a/..\\..\\x",
        "board/nul/x",
    ]
    rezipped(file, dict.fromkeys(names, b"stray"))
    backup.restore(other.data, file)
    strays = {path.as_posix() for path, content in contents(tmp_path).items() if content == b"stray"}
    assert strays == {"other/board/C_/x", "other/board/_nul/x"}


def test_a_game_that_was_damaged_before_the_backup_costs_only_itself(store, file, other):
    for path in game_folder(store).iterdir():
        path.write_bytes(b"?")
    backup.make(store.folder, file)
    assert (backup.restore(other.data, file).games, causes(other)) == (1, ["damaged"])


def test_a_disk_that_fills_up_leaves_whole_things_and_a_second_try_completes(store, file, tmp_path, disk):
    expected = games(store), boards(store), store.fame()
    for grace in range(0, 16, 2):
        other = open_store(tmp_path / str(grace))
        disk.error, disk.grace = errno.ENOSPC, grace
        with pytest.raises(OSError, match="No space"):
            backup.restore(other.data, file)
        disk.error = None
        backup.restore(other.data, file)
        assert (games(other), boards(other), other.fame(), causes(other)) == (*expected, [])
        other.close()


def test_the_command_makes_one_and_opens_it(store, file, tmp_path):
    def command(*arguments):
        done = subprocess.run([sys.executable, ROOT / "run.py", "backup", *arguments], capture_output=True, text=True)
        return done.returncode, (done.stdout + done.stderr).rpartition(": ")[2].strip()

    (tmp_path / "stick").mkdir()
    assert command(tmp_path / "stick", "--data-dir", store.folder) == (0, "2 games, 1 board, 1 photo, 1 win")
    (made,) = (tmp_path / "stick").iterdir()
    assert command("--open", made, "--data-dir", tmp_path / "new") == (0, "Added 2 games, 1 board, 1 photo, 1 win")
    status, message = command(made, "--data-dir", store.folder)
    assert status == 2 and "is there already" in message


def test_a_folder_copied_over_an_older_copy_shows_the_newer_photo(store, file, other, tmp_path):
    shutil.copytree(store.folder / "board", other.folder / "board")
    os.utime(next(other.folder.glob("board/mitt/*.jpg")), (0, 0))
    (tmp_path / "gull.png").write_bytes(b"gull")
    Catalogue(store.folder).set_photo("mitt", 1, tmp_path / "gull.png")
    shutil.copytree(store.folder / "board", other.folder / "board", dirs_exist_ok=True)
    assert boards(other) == {"Mitt": {1: b"gull"}}


def test_a_replaced_photo_comes_back_from_the_bin_in_a_whole_copy_of_its_board(store, file, tmp_path):
    catalogue = Catalogue(store.folder)
    (tmp_path / "photo.jpg").write_bytes(b"gull")
    for square in (3, 1):
        catalogue.set_photo("mitt", square, tmp_path / "photo.jpg")
    (item,) = store.data.bin.items()
    backup.restore(store.data, item)
    assert boards(store) == {"Mitt": {1: b"gull", 3: b"gull"}, "Mitt (2)": {1: b"ferry", 3: b"gull"}}
