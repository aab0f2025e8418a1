import pytest

from game.draw.geometry import overlap
from game.platform import Interrupted, Pointer
from game.rules import moves as m
from game.ui.screens.actions.purchase import Purchase
from tests.kit.positions import COMPUTERS, MID_GAME


def test_a_game_starts_in_two_taps(launch):
    robot = launch()
    robot.tap("new", "start")
    assert [player.cash for player in robot.game.position.players] == [15_000_000] * 2
    assert robot.find("throw").gold


def test_an_idle_round_takes_two_taps_and_a_purchase_four(launch, monkeypatch):
    robot = launch({"players": [{}, {}]})
    monkeypatch.setattr("game.match.dice_of", lambda seed, throw: (1, 2))
    robot.tap("throw", "buy", "confirm", "end")
    assert robot.game.position.owner.count(0) == 1
    robot.tap("throw", "end")
    assert [type(entry.moves[0]) for entry in robot.game.match.entries] == [m.Throw, m.Buy, m.End, m.Throw, m.End]


def test_a_button_fires_on_release_and_shows_it_in_that_frame(launch, acting):
    robot = launch(acting)
    at = robot.where("buy")
    robot.finger("down", at)
    robot.wait(0.2)
    assert robot.app.sheet is None
    assert "Kjøp for" not in robot.text
    robot.finger("up", at)
    robot.frame()
    assert isinstance(robot.app.sheet, Purchase)
    assert "Kjøp for" in robot.text


@pytest.mark.parametrize("path", [("end", "buy"), ("buy", "end"), ("buy", "end", "buy")])
def test_a_finger_that_slides_on_or_off_presses_nothing(launch, acting, path):
    robot = launch(acting)
    robot.finger("down", path[0])
    for name in path[1:]:
        robot.finger("move", name)
    robot.finger("up", path[-1])
    robot.frame()
    assert robot.app.sheet is None
    assert robot.game.match.entries == []


def test_only_the_finger_that_went_down_fires(launch, acting):
    robot = launch(acting)
    robot.finger("down", "end", finger=1)
    robot.finger("up", "end", finger=2)
    robot.frame()
    assert robot.game.match.entries == []


def test_a_palm_that_rests_blocks_nothing_and_presses_nothing(launch, acting):
    robot = launch(acting)
    robot.tap("buy")
    palm = robot.where("confirm")
    robot.finger("down", palm, finger=7)
    robot.wait(5)
    robot.finger("up", palm, finger=7)
    robot.finger("down", "square-3", finger=8)
    robot.frame()
    assert robot.game.match.entries == []
    robot.tap("confirm", "end")
    assert robot.game.position.owner[19] == 0
    assert robot.game.position.turn == 1


@pytest.mark.parametrize(("wait", "bought"), [(0.25, False), (0.32, True)])
def test_the_stage_is_deaf_for_300_ms_after_it_changes(launch, acting, wait, bought):
    robot = launch(acting)
    robot.touch("buy")
    robot.wait(wait)
    robot.touch("confirm")
    assert (robot.game.position.owner[19] == 0) == bought


def test_a_slow_double_tap_does_not_reach_a_confirmation_that_lay_underneath(launch, acting):
    robot = launch(acting)
    robot.tap("buy")
    at = robot.where("confirm")
    robot.tap("square-39")
    robot.touch(at)
    robot.wait(0.6)
    robot.touch(at)
    assert isinstance(robot.app.sheet, Purchase)
    robot.wait(0.5)
    robot.touch(at)
    assert robot.game.position.owner[19] == 0


@pytest.mark.parametrize(
    ("path", "confirmation"),
    [
        (["buy"], "confirm"),
        (["build"], "confirm"),
        (["sell"], "confirm"),
        (["mortgage"], "confirm"),
        (["trade"], "confirm"),
        *((["trade", f"partner-{to}", "square-13", "confirm", "take-over"], "accept") for to in (1, 2, 3)),
        *((["menu", "menu-give-up", f"who-{who}"], "hold") for who in range(4)),
        (["menu", "menu-leave"], "hold"),
    ],
)
def test_a_confirmation_never_lies_where_its_opener_lay(launch, acting, path, confirmation):
    robot = launch(acting)
    robot.tap(*path[:-1])
    opener = robot.find(path[-1]).rect
    robot.tap(path[-1])
    assert not overlap(opener, robot.find(confirmation).rect)


def test_a_tap_hurries_an_animation_and_presses_nothing(launch):
    robot = launch(MID_GAME)
    menu = robot.where("menu")
    robot.touch("throw")
    assert robot.game.busy
    robot.touch(menu)
    assert not robot.game.busy
    assert robot.app.sheet is None
    assert len(robot.game.match.entries) == 1


def test_a_dimmed_button_says_why(launch, acting):
    robot = launch(acting | {"players": [{"cash": 1_600_000, "square": 19}, *acting["players"][1:]]})
    assert "Du mangler 400 000 kr" in robot.text
    robot.tap("build", "add-9")
    assert "Bygg på Kuventræ først" in robot.text
    assert robot.app.sheet.draft.moves == ()


def test_giving_up_takes_one_steady_hold(launch, acting):
    robot = launch(acting)
    robot.tap("menu", "menu-give-up", "who-0")
    robot.touch("hold", 1.2)
    assert robot.app.notice[0] == robot.app.say("common.hold-longer")
    robot.finger("down", "hold")
    for _ in range(6):
        robot.wait(0.5)
        robot.finger("down", (400, 200), finger=2)
    robot.finger("up", "hold")
    robot.frame()
    assert not robot.game.position.players[0].out
    robot.tap("hold")
    assert robot.game.position.players[0].out


@pytest.mark.parametrize("ending", [Interrupted(), Pointer(1, "cancel", (0, 0))])
def test_lost_focus_or_a_cancelled_touch_lets_go_of_a_hold(launch, acting, ending):
    robot = launch(acting)
    robot.tap("menu", "menu-give-up", "who-0")
    robot.finger("down", "hold")
    robot.send(ending)
    robot.wait(3)
    assert not robot.game.position.players[0].out


@pytest.mark.parametrize("gap", [0.05, 0.5])
def test_a_double_tap_on_end_does_not_make_a_computer_throw(launch, acting, gap):
    robot = launch(acting, seats=COMPUTERS)
    at = robot.where("end")
    robot.touch(at)
    robot.wait(gap)
    robot.touch(at)
    assert robot.game.match.throws == 0


@pytest.mark.parametrize("less_motion", [False, True])
def test_taps_that_end_the_game_do_not_run_on_into_the_rematch(launch, acting, less_motion):
    robot = launch(acting | {"rules": {"laps": 1}, "first": 1})
    robot.app.settings.less_motion = less_motion
    match, (x, y, w, h) = robot.game.match, robot.find("end").rect
    for _ in range(5):
        robot.touch((x + 0.85 * w, y + h / 2))
        robot.wait(0.15)
    assert robot.game.match is match
    assert match.position.step == "over"


@pytest.mark.parametrize(("path", "last"), [(["square-39"], "back"), (["trade", "square-13"], "confirm")])
def test_a_slow_double_tap_neither_ends_the_round_nor_withdraws(launch, acting, path, last):
    robot = launch(acting)
    robot.tap(*path)
    at = robot.where(last)
    robot.touch(at)
    robot.wait(0.45)
    robot.touch(at)
    assert not {entry.moves[0] for entry in robot.game.match.entries} & {m.End(), m.Withdraw()}
