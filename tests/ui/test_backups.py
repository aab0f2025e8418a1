"""The backup buttons and the bin, with and without a system's own file dialogs."""

import pytest
from msgspec.structs import replace

from game.platform import FilesGiven
from game.ui.app import Options
from tests.kit.fake_platform import fake_platform
from tests.kit.robot import running


class Dialogs:
    def __init__(self):
        self.picks, self.given = 0, {}

    def pick(self, suffixes, many):
        self.picks += 1

    def give(self, name, content):
        self.given[name] = content


@pytest.fixture
def with_a_game(launch, tmp_path):
    (tmp_path / "stick").mkdir()
    launch({"players": [{}, {}]}).app.store.put_away()
    return launch()


def test_a_backup_goes_to_a_stick_and_into_another_machine(with_a_game, tmp_path):
    with_a_game.tap("settings", "backups", "make", "choice-0")
    assert "Spill: 1" in with_a_game.text and "stick" in with_a_game.text
    (file,) = (tmp_path / "stick").iterdir()
    (tmp_path / "stick/ferie").mkdir()
    file.rename(tmp_path / "stick/ferie/hytta.zip")
    with running(Options(tmp_path / "other")) as other:
        other.tap("settings", "backups", "open", "choice-0")
        assert other.app.store.unfinished() == with_a_game.app.store.unfinished()
        other.tap("back", "open", "choice-0")
        assert "Alt dette er her fra før" in other.text


def test_a_browser_hands_the_file_over_and_takes_one_in(with_a_game, tmp_path):
    dialogs, file = Dialogs(), tmp_path / "picked"
    platform = replace(fake_platform(tmp_path / "data"), dialogs=dialogs)
    with running(Options(tmp_path / "data"), platform=platform) as robot:
        robot.tap("settings", "backups", "make")
    (content,) = dialogs.given.values()
    with running(Options(tmp_path / "other"), platform=platform) as robot:
        robot.tap("settings", "backups")
        for given, words in (content[:-30], "skadet"), (b"holiday", "ikke en sikkerhetskopi"), (content, "Spill: 1"):
            file.write_bytes(given)
            robot.tap("open")
            robot.send(FilesGiven((file,)))
            robot.settle()
            assert words in robot.text
            robot.tap("back")
        assert (dialogs.picks, len(robot.app.store.unfinished())) == (3, 1)


def test_a_deleted_game_comes_back_from_the_bin(with_a_game):
    robot, before = with_a_game, with_a_game.app.store.unfinished()
    robot.tap("continue", "delete-0", "hold", "back")
    assert robot.app.store.unfinished() == []
    robot.tap("settings", "backups", "bin")
    assert before[0].seats[0].name in robot.text
    robot.tap("choice-0")
    assert robot.app.store.unfinished() == before


def test_a_locked_kiosk_keeps_backups_for_its_owner(launch):
    robot = launch(kiosk=True)
    robot.tap("settings")
    assert robot.picture.target("backups") is None


def test_a_stick_that_is_pulled_out_gets_no_folder_on_the_disk(with_a_game, tmp_path):
    with_a_game.tap("settings", "backups", "make")
    (tmp_path / "stick").rmdir()
    with_a_game.tap("choice-0")
    assert "tatt ut" in with_a_game.text
    assert not (tmp_path / "stick").exists()
