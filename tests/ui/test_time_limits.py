"""The limit on a turn, and the game's clock."""

import pytest

from game.match import ROUND_SECONDS
from game.rules import moves as m
from tests.kit.positions import COMPUTERS, MID_GAME


def limited(robot):
    robot.tap("menu", "menu-settings", "turn-limit", "back", "back")
    return robot


def kinds(robot):
    return [type(move) for entry in robot.game.match.entries for move in entry.moves]


def test_there_is_no_limit_by_default(launch, acting):
    robot = launch(acting)
    robot.wait(200)
    assert (kinds(robot), robot.game.turn_limit.seconds_left) == ([], None)


def test_it_ends_the_round_and_throws_but_never_buys(launch, acting):
    robot = limited(launch(acting))
    robot.tap("buy")
    robot.wait(27.5)
    assert (kinds(robot), robot.game.turn_limit.seconds_left) == ([], 2)
    robot.wait(3)
    assert (kinds(robot), robot.app.sheet, robot.game.position.owner[19]) == ([m.End], None, None)
    robot.wait(31)
    assert kinds(robot) == [m.End, m.Throw]


@pytest.mark.parametrize(
    ("changes", "taps"),
    [
        ({"debts": [{"debtor": 0, "creditor": 1, "amount": 5}]}, []),
        ({"offer": {"by": 0, "to": 1, "give": [13]}}, []),
        ({}, ["menu", "menu-rules"]),
    ],
    ids=["a debt", "an offer", "the menu"],
)
def test_it_waits_for(launch, acting, changes, taps):
    robot = limited(launch(acting | changes))
    robot.tap(*taps)
    robot.wait(100)
    assert kinds(robot) == []


def test_at_an_auction_it_passes_for_the_silent_and_starts_anew_at_each_bid(launch, acting):
    robot = limited(launch(acting | {"rules": {"auction": True}}))
    robot.tap("end")
    robot.wait(20)
    robot.tap("raise-1-100000", "confirm-1-100000", "raise-2-500000")
    robot.wait(25)
    assert kinds(robot) == [m.End, m.Bid]
    robot.wait(6)
    assert (kinds(robot), robot.game.position.owner[19]) == ([m.End, m.Bid, m.Pass, m.Pass, m.Pass], 1)


def test_a_leader_cannot_sit_out_the_clock(launch):
    players = [{"cash": 16_000_000, "square": 20}, {}]
    robot = launch({"players": players, "rules": {"minutes": 2}, "step": "act", "dice": [4, 6]})
    robot.wait(200)
    assert (kinds(robot), robot.game.match.seconds_left) == ([], pytest.approx(120 - ROUND_SECONDS))


def test_the_clock_stands_while_the_menu_holds_a_computer(launch):
    robot = launch(MID_GAME | {"rules": {"minutes": 2}, "turn": 1}, seats=COMPUTERS)
    robot.touch("menu")
    left = robot.game.match.seconds_left
    robot.wait(20)
    assert (robot.app.sheet.pauses, robot.game.match.seconds_left) == (True, left)


def test_it_waits_while_a_notice_about_a_file_covers_the_table(launch, acting):
    robot = limited(launch(acting))
    robot.app.file_notices.append(("fame.json", "Skadet"))
    robot.wait(100)
    assert kinds(robot) == []
