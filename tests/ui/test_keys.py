import pytest

from game.rules import moves as m
from game.ui.screens.table.menu import Menu
from game.ui.screens.table.scene import TableScene
from tests.kit.tour import Tour


def focus(robot, name):
    for _ in range(80):
        if robot.shell.view.focus.shown and robot.shell.view.focus.target == name:
            return
        robot.key("next")
    raise AssertionError(f"Tab never reaches {name}")


def test_space_plays_on_and_never_spends(launch):
    robot = launch()
    for _ in range(150):
        robot.key("go-on", seconds=0.3)
    moves = {type(move) for entry in robot.game.match.entries for move in entry.moves}
    assert moves == {m.Throw, m.End}
    assert robot.game.match.throws > 20


def test_space_and_a_doubled_enter_do_not_confirm(launch, acting):
    robot = launch(acting)
    robot.key("press")
    robot.key("go-on")
    assert robot.app.sheet is not None
    robot.key("press")
    assert robot.app.sheet is None
    assert robot.game.match.entries == []


def test_arrows_and_enter_buy(launch, acting):
    robot = launch(acting)
    for key in "press", "right", "press":
        robot.key(key, seconds=0.2)
    assert robot.game.position.owner[19] == 0


def test_a_held_enter_is_a_hold(launch, acting):
    robot = launch(acting)
    robot.tap("menu", "menu-give-up", "who-0")
    focus(robot, "hold")
    robot.key("press", seconds=0.5)
    assert not robot.game.position.players[0].out
    robot.key("press", seconds=1.6)
    assert robot.game.position.players[0].out


def test_escape_backs_out_one_level_and_does_nothing_at_the_table(launch, acting):
    robot = launch(acting)
    robot.tap("menu", "menu-settings")
    robot.key("back")
    assert isinstance(robot.app.sheet, Menu)
    for _ in range(3):
        robot.key("back")
        assert isinstance(robot.app.stack[-1], TableScene)
    assert robot.app.running
    assert robot.game.match.entries == []


def test_names_are_typed_on_either_keyboard(launch):
    robot = launch()
    robot.tap("new", "name-0", "key-å", "key-s", "key-ø", "erase", "key-e", "done", "name-1")
    robot.type("Bjørn {s1}\x00x")
    robot.key("erase")
    robot.type("far too long a name")
    robot.key("press")
    robot.settle()
    robot.tap("start")
    assert [seat.name for seat in robot.game.seats] == ["Åse", "Bjørn {s1}"]
    assert "Bjørn {s1}" in robot.text


def test_arrows_alone_reach_everything_on_every_screen(launch, tmp_path):
    robot = launch()
    focused = robot.shell.view.focus
    for name in Tour(robot, tmp_path):
        everything = {target.id for target in robot.picture.targets}
        focused.shown = True
        focused.arrow(robot.picture, 0, 1)
        reached, todo = set(), [focused.target] if everything else []  # A progress sheet has no targets.
        while todo:
            if (here := todo.pop()) not in reached:
                reached.add(here)
                for way in (1, 0), (-1, 0), (0, 1), (0, -1):
                    focused.target = here
                    focused.arrow(robot.picture, *way)
                    todo.append(focused.target)
        assert reached == everything, name
        focused.hide()


@pytest.mark.parametrize("key", ["go-on", "press"])
def test_a_bouncing_key_does_not_throw_for_the_next_player(launch, key):
    robot = launch({"players": [{}, {}], "step": "act", "dice": [1, 2]})
    robot.key(key)
    robot.key(key)
    assert [entry.moves for entry in robot.game.match.entries] == [(m.End(),)]


def test_a_focus_that_is_hidden_by_a_touch_does_not_spend(launch, acting):
    robot = launch(acting)
    robot.tap("build", "add-6")
    focus(robot, "confirm")
    robot.tap("add-8")
    robot.key("press")
    assert robot.game.match.entries == []
