"""Public use, opening hours and the screen's sleep."""

import time
from datetime import datetime

import pytest

from game.owner import Hours, Owner, Span
from game.storage import Settings
from game.ui.idling import CLOSE_AFTER, CLOSED_SIGN
from game.ui.screens.home.title import Title
from game.ui.screens.owner.closed import Closed
from tests.kit.positions import MID_GAME

DAY = 86_400


@pytest.fixture
def clock(monkeypatch):
    """The wall clock, from Monday at noon. It runs with the time of the robot that is given to it."""

    class Clock:
        start, robot = datetime(2027, 1, 4, 12).timestamp(), None

        def read(self):
            return self.start + (self.robot.app.now if self.robot else 0)

        def follow(self, robot):
            self.start, self.robot = self.read(), robot
            return robot

    clock = Clock()
    monkeypatch.setattr(time, "time", clock.read)
    return clock


@pytest.fixture
def kiosk(launch, tmp_path, clock):
    def start(position=None, **choices):
        Owner(tmp_path / "data" / "owner.json").change(**choices)
        robot = clock.follow(launch(position, kiosk=True))
        robot.shell.idling.demos = False
        return robot

    return start


def visit(robot):
    robot.tap("settings", "large_text", "back", "new", "name-0")
    robot.type("Hemmelig")
    robot.tap("done", "start", "menu", "menu-language", "language-en")
    return robot.game.position


def files_with(robot, name):
    return [path for path in robot.app.options.data.rglob("*") if path.is_file() and name in path.read_bytes()]


def test_the_next_visitor_meets_no_name_or_setting_and_the_game_is_kept(kiosk):
    robot = kiosk(public=True)
    position = visit(robot)
    robot.wait(595)
    assert robot.app.in_play
    robot.wait(10)
    robot.touch((1, 1))
    robot.settle()
    assert isinstance(robot.app.scene, Title) and "Nytt spill" in robot.text
    assert not robot.app.settings.large_text
    robot.tap("new")
    assert "Hemmelig" not in robot.text
    robot = kiosk()
    robot.tap("continue", "saved-0")
    assert robot.game.position == position and "Hemmelig" in robot.text


def test_at_home_the_game_and_the_names_wait(kiosk):
    robot = kiosk()
    visit(robot)
    robot.wait(30 * DAY)
    assert robot.app.in_play and robot.app.say.code == "en" and files_with(robot, b"Hemmelig")


@pytest.mark.parametrize(("seconds", "same_people"), [(60, True), (3600, False)])
def test_after_a_power_cut_only_the_same_people_meet_their_game(kiosk, clock, seconds, same_people):
    robot = kiosk(public=True)
    visit(robot)
    robot.shell.close()
    clock.start += seconds
    robot = kiosk()
    assert (robot.app.in_play, robot.app.say.code == "en") == (same_people, same_people)
    assert len(robot.app.store.unfinished()) == 1


def test_a_game_that_nobody_comes_back_to_loses_its_names_everywhere(kiosk):
    robot = kiosk(public=True, forget_after=2)
    position = visit(robot)
    robot.wait(2 * DAY - 60)
    assert files_with(robot, b"Hemmelig")
    robot.wait(2 * 3600)
    assert files_with(robot, b"Hemmelig") == []
    robot = kiosk()
    robot.tap("continue", "saved-0")
    assert robot.game.position == position


def test_old_games_keep_their_names_for_the_whole_wait_after_public_use_begins(kiosk, clock):
    robot = kiosk()
    visit(robot)
    robot.app.store.put_away()
    clock.start += 100 * DAY
    robot = kiosk(public=True, forget_after=1)
    robot.wait(DAY - 60)
    assert files_with(robot, b"Hemmelig")
    robot.wait(2 * 3600)
    assert files_with(robot, b"Hemmelig") == []


def test_the_owners_standard_is_what_comes_back(kiosk):
    robot = kiosk(public=True)
    robot.key("unlock")
    robot.tap("language", "language-nn", "back", "settings", "owner", "owner-visitors", "standard")
    robot.tap("back", "back", "back", "language", "language-en")
    robot.wait(601)
    assert robot.app.say.code == "nn"


def test_the_screen_dims_goes_off_and_does_so_again_after_a_waking(launch):
    robot = launch(kiosk=True, dim_after=10)
    for _ in range(2):
        states = []
        for seconds in 9, 2, 10:
            robot.wait(seconds)
            states.append((robot.last.keep_awake, robot.last.screen_off))
        assert states == [(True, False), (False, False), (False, True)]
        robot.touch("new")
        assert isinstance(robot.app.scene, Title)


def test_it_closes_at_a_pause_and_wakes_when_the_place_opens(kiosk):
    robot = kiosk(MID_GAME, hours=Hours(Span(9 * 60, 12 * 60 + 1)))
    for _ in range(3):
        robot.wait(CLOSE_AFTER - 5)
        robot.touch((1, 1))
    assert not isinstance(robot.app.scene, Closed)
    robot.wait(CLOSE_AFTER + 1)
    assert robot.last.screen_off
    robot.touch((1, 1))
    robot.key("back")
    assert "tirsdag kl. 09:00" in robot.text and [target.id for target in robot.picture.targets] == ["owner"]
    robot.wait(CLOSED_SIGN + 1)
    assert robot.last.screen_off
    robot.wait(21 * 3600 + 60 - robot.app.now)
    assert robot.app.scene.in_play and not robot.app.dimmed
    robot.wait(3600)
    assert (robot.app.dimmed, robot.last.keep_awake, robot.last.screen_off) == (True, True, False)


def test_a_restart_after_hours_is_closed_until_the_owner_says_otherwise(kiosk):
    robot = kiosk(hours=Hours(None), public=True)
    assert "lørdag kl. 10:00" in robot.text
    robot.wait(3600)
    robot.app.owner.set_pin("2580")
    robot.touch((1, 1))
    robot.settle()
    robot.tap("owner")
    robot.type("2580")
    robot.tap("done", "owner-hours", "weekdays", "open", "opens-more")
    assert robot.app.owner.choices.hours.weekdays == Span(9 * 60 + 30, 20 * 60)
    robot.tap("back", "back", "back", "new")


def test_a_standard_board_that_is_deleted_gives_no_notice_at_each_start(kiosk):
    kiosk(public=True, standard=Settings(board="deleted"))
    robot = kiosk()
    assert (robot.app.file_notices, robot.app.settings.board) == ([], "os")
