import pytest

from game.draw.geometry import centre_of
from game.owner.choices import DIM_AFTER
from game.platform import Interrupted, Pad, Unplugged
from game.rules import moves as m


def push(robot, control, pad="a", seconds=0.05, then=0.35):
    robot.send(Pad(pad, control, 1))
    robot.frame()
    robot.wait(seconds)
    robot.send(Pad(pad, control, 0))
    robot.frame()
    robot.wait(then)


def focus(robot, pad="a"):
    return robot.shell.view.focuses[pad].target


def steer(robot, name, pad="a"):
    """By the stick alone, along the shortest way."""
    push(robot, "up", pad, then=0)
    own, start = robot.shell.view.focuses[pad], focus(robot, pad)
    ways, todo = {start: []}, [start]
    while name not in ways:
        here = todo.pop(0)
        for way in "up", "down", "left", "right":
            own.target = here
            push(robot, way, pad, seconds=0, then=0)
            if own.target not in ways:
                ways[own.target] = [*ways[here], way]
                todo.append(own.target)
    own.target = start
    for way in ways[name]:
        push(robot, way, pad, then=0)


def test_a_game_is_started_and_played_with_one_button(launch):
    robot = launch()
    for _ in range(40):
        push(robot, "west", then=0.7)
    assert robot.game.match.throws >= 8
    assert {type(move) for entry in robot.game.match.entries for move in entry.moves} == {m.Throw, m.End}


def test_spending_takes_a_move_of_the_stick_between_two_presses(launch, acting):
    robot = launch(acting)
    for _ in range(3):
        push(robot, "south", then=1.1)
    assert robot.game.match.entries == []
    push(robot, "right")
    push(robot, "south")
    assert robot.game.position.owner[19] == 0


def test_a_button_fires_when_it_is_let_go_and_not_if_it_rests(launch, acting):
    robot = launch(acting)
    push(robot, "south", seconds=5)
    assert robot.app.sheet is None
    robot.send(Pad("a", "south", 1))
    robot.wait(0.2)
    assert robot.app.sheet is None
    robot.send(Pad("a", "south", 0))
    robot.frame()
    assert robot.app.sheet is not None


@pytest.mark.parametrize(("gap", "throws"), [(0.1, 0), (0.5, 0), (0.8, 1)])
@pytest.mark.parametrize("button", ["south", "west"])
def test_a_double_press_does_not_throw_for_the_next_player(launch, button, gap, throws):
    robot = launch({"players": [{}, {}], "step": "act", "dice": [1, 2]})
    push(robot, button, then=gap)
    push(robot, button)
    assert (robot.game.match.entries[0].moves, robot.game.match.throws) == ((m.End(),), throws)


@pytest.mark.parametrize("ending", [None, Pad("a", "left", 1), Pad("a", "other", 1), Unplugged("a"), Interrupted()])
def test_a_hold_is_one_steady_button(launch, acting, ending):
    robot = launch(acting)
    robot.tap("menu", "menu-give-up", "who-0")
    steer(robot, "hold")
    robot.send(Pad("a", "south", 1))
    robot.wait(0.8)
    robot.send(*[ending] * (ending is not None))
    robot.wait(1)
    assert robot.game.position.players[0].out == (ending is None)


def test_a_trembling_stick_moves_once_and_a_held_one_goes_on(launch):
    robot = launch()
    push(robot, "up")
    push(robot, "down")
    steer(robot, "rules")
    for tilt in 0.2, 0.5, 0.7, 0.55, 0.65, 0.4, 0.7, 0.1:
        robot.send(Pad("a", "x", tilt))
        robot.frame()
    assert focus(robot) == "boards"
    robot.send(Pad("a", "x", 1))
    robot.wait(1)
    assert focus(robot) == "language"


@pytest.mark.parametrize(("token", "way"), [(0, (0, -1)), (1, (1, 0)), (3, (0, 1)), (2, (-1, 0))])
def test_up_is_the_up_of_the_seat_that_a_pad_belongs_to(launch, acting, token, way):
    robot = launch(acting)
    push(robot, "start")
    robot.tap(f"pad-{token}")
    robot.wait(3)
    robot = launch()
    robot.tap("menu")
    push(robot, "up")
    robot.shell.view.focuses["a"].target = "menu-language"
    before = centre_of(robot.find("menu-language").rect)
    push(robot, "up")
    x, y = (b - a for a, b in zip(before, centre_of(robot.find(focus(robot)).rect), strict=True))
    assert x * way[0] + y * way[1] > abs(x * way[1] + y * way[0])


def test_a_pad_that_is_shared_turns_with_the_stage(launch, acting):
    robot = launch(acting | {"turn": 2})
    robot.tap("menu")
    steer(robot, "menu-rules")
    push(robot, "right")
    assert focus(robot) == "menu-story"


def test_a_players_pad_waits_while_another_who_has_a_pad_decides(launch, acting):
    robot = launch(acting)
    robot.app.settings.pads = {"a": 0, "b": 1}
    push(robot, "other", "a")
    for button in "south", "west":
        push(robot, button, "b", then=1.1)
    assert (robot.game.match.entries, robot.app.sheet) == ([], None)
    robot.send(Unplugged("a"))
    push(robot, "west", "b")
    assert robot.game.match.entries[0].moves == (m.End(),)


def test_a_press_that_wakes_the_screen_does_nothing_else(launch, acting):
    robot = launch(acting)
    robot.wait(DIM_AFTER + 1)
    push(robot, "west")
    assert (robot.app.dimmed, robot.game.match.entries) == (False, [])


def test_each_agrees_to_undo_a_trade_on_their_own_pad(launch, acting):
    robot = launch(acting)
    robot.app.settings.pads = {"a": 0, "b": 1}
    robot.play(m.Offer(1, (13,), (14,)))
    robot.play(m.Accept())
    robot.settle()
    robot.tap("undo")
    push(robot, "other", "a")
    push(robot, "other", "b")
    focuses = robot.shell.view.focuses
    focuses["a"].target, focuses["b"].target = "agree-0", "agree-1"
    push(robot, "south", "b", then=1.1)
    assert robot.app.sheet.agreed == {1}
    push(robot, "south", "a")
    assert robot.game.position.owner[13] == 0
