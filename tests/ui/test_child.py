"""A child who can't read plays by the gold button and by pictures. The test knows no button's name or words."""

import pytest

from game.draw import svg
from game.draw.geometry import centre_of, holds
from game.draw.marks import Drawing, Fill, flatten
from game.rules import moves as m
from game.ui import theme
from tests.kit.positions import COMPUTERS, MID_GAME


def on(robot, target):
    return [shape for shape, rect in flatten(robot.picture.marks) if holds(target.rect, centre_of(rect))]


def shows(robot, target, icon):
    return any(isinstance(shape, Drawing) and svg.icon_path(icon) in shape.markup for shape in on(robot, target))


def is_gold(robot, target):
    fills = [shape.colour for shape in on(robot, target) if isinstance(shape, Fill)]
    return theme.GOLD in fills[-2:]


def childs_tap(robot):
    """The gold button; with none, the cross that says no. A picture of a held finger says to hold."""
    buttons = [target for target in robot.picture.targets if target.button]
    wanted = [target for target in buttons if target.gold and is_gold(robot, target)]
    wanted = wanted or [target for target in buttons if shows(robot, target, "close-thick")]
    assert wanted, f"nothing to go on with: {robot.text[-300:]}"
    robot.touch(centre_of(wanted[0].rect), 2 if shows(robot, wanted[0], "gesture-tap-hold") else 0)


def play_until(robot, done):
    for _ in range(5000):
        if done():
            return
        if robot.game.busy or robot.game.computer:
            robot.touch((1, 1))
        else:
            robot.stride = 2
            robot.wait(1.05)
            if not (robot.game.busy or robot.game.computer or done()):
                childs_tap(robot)
    raise AssertionError("the child got nowhere")


def childs_moves(robot):
    return [type(move) for entry in robot.game.match.entries if entry.player == 0 for move in entry.moves]


def test_from_the_start_screen_through_a_whole_game_against_a_computer(launch):
    robot = launch()
    robot.app.settings.seats = COMPUTERS[:2]
    for _ in range(2):
        childs_tap(robot)
        robot.settle()
    play_until(robot, lambda: robot.game.over)
    assert {m.Throw, m.Buy, m.End, m.Mortgage, m.Pay, m.GiveUp} <= set(childs_moves(robot))
    for _ in "results", "turning point", "awards":
        robot.settle()
        robot.wait(1)
        childs_tap(robot)
    assert not robot.game.over


@pytest.mark.parametrize(
    ("owed", "moves"),
    [
        (9_000_000, {m.Pay}),
        (10_500_000, {m.Mortgage, m.Pay}),
        (13_500_000, {m.Mortgage, m.Sell, m.Pay}),
        (15_500_000, {m.Mortgage, m.Sell, m.Pay}),
        (30_000_000, {m.GiveUp}),
    ],
)
def test_through_a_debt_of_any_size(launch, owed, moves):
    debt = {"step": "act", "dice": [1, 2], "debts": [{"debtor": 0, "creditor": 1, "amount": owed}]}
    robot = launch(MID_GAME | debt)
    play_until(robot, lambda: not robot.game.position.debts)
    assert set(childs_moves(robot)) == moves
