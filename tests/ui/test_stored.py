"""What the screen says and does about stored files, names and quitting."""

import errno
import shutil
from pathlib import Path

import pytest

from game import files
from game.match import Seat
from game.platform import Action, CloseRequested
from game.ui.screens.common.file_notices import FileNotices
from game.ui.screens.common.keyboard import Keyboard

EDITED = Path(__file__).parents[1] / "data" / "edited"


def put(tmp_path, sample, name):
    (tmp_path / "data").mkdir()
    shutil.copy(EDITED / sample, tmp_path / "data" / name)


def test_a_bad_setting_is_named_until_it_has_been_read(launch, tmp_path):
    put(tmp_path, "settings-volume-0.json", "settings.json")
    robot = launch()
    robot.wait(30)
    assert "settings.json Dette kan ikkje brukast: volume = 0" in robot.text
    robot.tap("back")
    assert (robot.app.sheet, robot.app.board.id) == (None, "bergen")


@pytest.mark.parametrize(
    ("sample", "cause"), [("fame-token-6.json", "Åse: token = 6"), ("fame-trailing-comma.json", "ved linje 1")]
)
def test_the_hall_names_its_slip_and_opens(launch, tmp_path, sample, cause):
    put(tmp_path, sample, "fame.json")
    robot = launch()
    robot.tap("fame")
    assert isinstance(robot.app.sheet, FileNotices) and "fame.json" in robot.text and cause in robot.text
    robot.tap("back")
    assert "Åse vant 18 av 30" in robot.text


@pytest.mark.parametrize("key", ["language", "board"])
def test_an_unknown_language_or_board_is_named(launch, tmp_path, key):
    files.write(tmp_path / "data/settings.json", b'{"version": 1, "data": {"%s": "no"}}' % key.encode())
    assert f'{key} = "no"' in launch().text


@pytest.fixture
def full(launch, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "full")

    robot = launch({"players": [{}, {}]})
    monkeypatch.setattr(files, "write_at", refuse)
    robot.tap("throw")
    return robot


def test_quitting_on_a_full_disk_says_what_would_be_lost(full):
    full.tap("menu", "menu-settings", "quit")
    assert "Dette går tapt: 1 trekk i dette spillet" in full.text
    assert "neste gang" not in full.text


@pytest.mark.parametrize("event", [CloseRequested(), Action("quit")])
def test_closing_the_window_on_a_full_disk_asks_once(full, event):
    running = []
    for _ in range(2):
        full.send(event)
        full.frame()
        running.append(full.app.running)
    assert running == [True, False]


def test_a_name_that_is_taken_is_refused(launch):
    robot = launch()
    robot.tap("new")
    for seat, name in enumerate(("Ola", "ola")):
        robot.tap(f"name-{seat}")
        robot.type(name)
        robot.tap("done")
    assert isinstance(robot.app.scene, Keyboard) and "heter allerede ola" in robot.text


@pytest.mark.parametrize(("name", "kept"), [("Олена", "Олена"), ("Ζωή", "Ζωή"), ("علي", ""), ("李", ""), ("😀", "")])
def test_a_name_is_drawn_or_refused_with_the_reason(launch, name, kept):
    robot = launch()
    robot.tap("new", "name-0", "erase")
    robot.type(name)
    assert (robot.app.scene.text, "kan ikke vise det tegnet" in robot.text) == (kept, not kept)


def test_a_stored_name_that_cannot_be_drawn_is_no_box(launch):
    robot = launch({"players": [{}, {}]}, seats=[Seat("Li 李", 0), Seat("Åse", 1)])
    assert "Li ?" in robot.text and "李" not in robot.text


def test_both_shapes_of_the_keyboard_have_the_same_letters(launch):
    def alphabets(size):
        robot = launch(size=size)
        robot.tap("new", "name-0")
        for _ in range(3):
            yield {target.id[4:] for target in robot.picture.targets if target.id.startswith("key-")}
            robot.tap("alphabet")

    wide = list(alphabets((800, 480)))
    assert wide == list(alphabets((480, 800)))
    assert all(set(word) <= keys for word, keys in zip(("æøåäöá'čđŋšŧž", "оленаї", "ζωής"), wide, strict=True))


def test_a_held_backspace_repeats_until_it_is_let_go(launch):
    robot = launch()
    robot.stride = 0.02
    robot.tap("new", "name-0")
    robot.type("Kristoffer Ole")
    robot.key("erase")
    assert robot.app.scene.text == "Kristoffer Ol"
    robot.key("erase", 1)
    left = robot.app.scene.text
    robot.wait(2)
    assert robot.app.scene.text == left and 4 < len(left) < 10
