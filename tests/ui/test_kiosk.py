import errno
import json
import os

import pytest

from game.owner.choices import DIM_AFTER
from game.platform import CloseRequested
from game.rules import moves as m
from game.storage import Store, no_lock
from game.ui.idling import DEMO_AFTER
from game.ui.screens.home.demo import Demo
from game.ui.screens.home.setup import Setup
from game.ui.screens.home.title import Title
from game.ui.screens.table import turn_panel
from game.ui.screens.table.scene import TableScene
from tests.kit.matches import finish, new_match
from tests.kit.positions import MID_GAME


def test_a_throw_is_on_disk_before_it_is_shown(launch, monkeypatch):
    robot, order = launch(MID_GAME), []
    start, save = robot.game.playback.start, robot.game.match.on_change
    robot.game.match.on_change = lambda: (save(), order.append("saved"))
    monkeypatch.setattr(
        robot.game.playback, "start", lambda *args, **more: (order.append("shown"), start(*args, **more))
    )
    robot.touch("throw")
    assert order == ["saved", "shown"]
    assert Store(robot.app.options.data, no_lock).unfinished()


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"debts": [{"debtor": 1, "creditor": 0, "amount": 20_000_000}]}, "Du skylder Ingrid 20 000 000 kr"),
        ({"offer": {"by": 0, "to": 2, "give": [13]}}, "Gi nettbrettet til Mormor"),
    ],
)
def test_start_up_goes_back_into_a_debt_or_an_offer(launch, acting, changes, words):
    position = launch(acting | changes).game.position
    robot = launch()
    assert robot.game.position == position
    assert words in robot.text


def test_a_new_game_keeps_the_unfinished_one(launch, acting):
    robot = launch(acting)
    robot.tap("buy", "confirm", "menu", "menu-leave", "hold", "new", "start", "menu", "menu-leave", "hold", "continue")
    assert "Ingrid, Aksel, Mormor, Sindre Os ·" in robot.text
    robot.tap("saved-1")
    assert robot.game.position.owner[19] == 0
    robot.tap("undo")
    assert robot.game.position.owner[19] is None


def test_a_full_disk_is_shown_and_play_goes_on(launch, acting, monkeypatch):
    robot = launch(acting)

    def full(*args):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        patch.setattr(os, "fdatasync", full, raising=False)
        robot.tap("buy", "confirm")
        assert "disken er full" in robot.text
    robot.wait(3)
    assert "disken er full" not in robot.text
    assert launch().game.position.owner[19] == 0


def test_only_the_owner_leaves_a_kiosk(launch, acting):
    robot = launch(acting, kiosk=True)
    robot.send(CloseRequested())
    for action in "other", "back":
        robot.key(action)
    robot.tap("menu", "menu-settings", "quit")
    robot.touch("hold", 4)
    assert robot.app.running
    robot.touch("hold", 5.1)
    assert not robot.app.running
    robot = launch(kiosk=True)
    robot.key("quit")
    assert not robot.app.running


def test_an_idle_table_dims_keeps_its_game_and_wakes_without_a_press(launch, acting):
    robot = launch(acting | {"rules": {"minutes": 10}}, kiosk=True)
    robot.wait(DIM_AFTER + 900)
    assert type(robot.app.scene) is TableScene
    assert (robot.last.keep_awake, robot.last.wake_in) == (False, None)
    assert robot.game.match.seconds_left > 290
    robot.touch("end")
    assert robot.last.keep_awake
    assert robot.game.match.entries == []


def test_an_idle_kiosk_shows_a_demo_until_touched_or_dimmed_and_saves_none_of_it(launch):
    robot = launch(kiosk=True)
    robot.tap("new", "add")
    start = robot.where("start")
    robot.wait(DEMO_AFTER + 30)
    assert isinstance(robot.app.scene, Demo)
    assert robot.game.match.throws >= 3
    robot.touch(start)
    assert isinstance(robot.app.scene, Setup)
    assert len(robot.app.scene.seats) == 3
    robot.wait(DIM_AFTER + 5)
    assert robot.app.dimmed
    assert isinstance(robot.app.scene, Setup)
    assert (robot.app.store.unfinished(), robot.app.store.fame()) == ([], [])


def test_a_jump_of_the_clock_costs_no_more_time_than_the_wait_that_was_asked_for(launch):
    robot = launch({"players": [{}, {}], "rules": {"minutes": 1}})
    for jump in 86_400, -3_600:
        robot.frame(jump)
    assert robot.game.match.seconds_left > 58.5
    assert not robot.app.dimmed


def test_an_exception_is_logged_and_the_game_comes_back(launch, acting, monkeypatch, capsys):
    robot = launch(acting)
    robot.tap("buy", "confirm")
    position = robot.game.position
    monkeypatch.setattr(robot.game, "update", lambda seconds: 1 / 0)
    for _ in range(3):
        robot.shell.frame(0.1, robot.size)
    assert robot.game.position == position
    report = capsys.readouterr().err
    assert "ZeroDivisionError" in report
    assert json.loads(report.splitlines()[-1])["moves"] == [{"do": "buy"}]
    assert any(report in log.read_text(encoding="utf-8") for log in robot.app.options.data.glob("*.log"))
    robot.settle()
    robot.tap("end")
    assert launch().game.match.entries[-1].moves == (m.End(),)


def test_an_exception_that_recurs_leads_to_the_start_screen(launch, acting, monkeypatch, capsys):
    robot = launch(acting)
    with monkeypatch.context() as patch:
        patch.setattr(turn_panel, "_steps", lambda c, game: 1 / 0)
        for _ in range(50):
            robot.shell.frame(0.1, robot.size)
    assert isinstance(robot.app.scene, Title)
    assert capsys.readouterr().err.count("ZeroDivisionError: ") == 2
    robot.settle()
    robot.tap("continue", "saved-0")
    assert robot.game.position.players[0].square == 19


def test_the_owner_opens_the_editor_and_the_clearing_of_lists(launch):
    robot, match = launch(kiosk=True), new_match(1)
    robot.app.store.begin(match)
    finish(match, 0)
    robot.tap("fame", "clear")
    assert robot.picture.target("hold") is None
    robot.tap("back", "boards", "copy")
    assert robot.picture.target("key-a") is None
    robot.key("unlock")
    robot.tap("copy")
    assert robot.picture.target("key-a")
    robot.tap("back", "back", "fame", "clear", "hold")
    assert robot.app.store.fame() == []


def test_an_open_editor_shuts_when_the_kiosk_is_left(launch):
    robot = launch(kiosk=True)
    robot.key("unlock")
    robot.tap("boards", "copy", "done", "square-1", "photo")
    robot.wait(DIM_AFTER + 5)
    assert isinstance(robot.app.scene, Title)
    assert not robot.app.unlocked


def test_locking_closes_the_editor(launch):
    robot = launch(kiosk=True, editor=True)
    robot.tap("boards", "copy", "done")
    robot.key("unlock")
    assert isinstance(robot.app.scene, Title)


def test_an_exception_while_opening_the_save_leads_to_the_start_screen(launch, acting, monkeypatch, capsys):
    launch(acting)
    monkeypatch.setattr(TableScene, "__init__", lambda *args: 1 / 0)
    robot = launch()
    assert isinstance(robot.app.scene, Title)
    assert len(robot.app.store.unfinished()) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_demo_that_crashes_is_not_tried_again_and_the_screen_still_dims(launch, monkeypatch, capsys):
    robot = launch(kiosk=True)
    monkeypatch.setattr(Demo, "update", lambda *args: 1 / 0)
    for _ in range(4 * (DIM_AFTER + 5)):
        robot.shell.frame(0.25, robot.size)
    assert robot.app.dimmed
    assert capsys.readouterr().err.count("ZeroDivisionError: ") == 1


@pytest.mark.parametrize("seats", [[{"name": "Åse", "token": 9}] * 2, [{"name": "Åse", "token": 1}]])
def test_odd_seats_in_the_settings_do_not_block_a_new_game(launch, tmp_path, seats):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text(json.dumps({"version": 1, "data": {"seats": seats}}))
    robot = launch()
    robot.tap(*["back"] * len(robot.app.file_notices), "new", "start")
    assert len(robot.game.seats) == 2
