"""The auction on the screen: everybody at once, and no bid by mistake."""

from random import Random

import pytest

from game.rules import check
from game.rules import moves as m
from game.rules.events import Paid
from game.ui.live_game.bidding import CHOICE_SECONDS
from tests.kit.hands import make
from tests.kit.positions import COMPUTERS, SEATS

FREE_LOT = {
    "players": [{"square": 19}, {}, {}, {"cash": 600_000}],
    "step": "act",
    "dice": [4, 5],
    "rules": {"auction": True},
}


@pytest.fixture
def robot(launch):
    robot = launch(FREE_LOT)
    robot.tap("end")
    return robot


def moves(robot):
    return [move for entry in robot.game.match.entries[1:] for move in entry.moves]


def together(robot, *names):
    """The fingers land together, and lift one after another."""
    spots = [robot.where(name) for name in names]
    for finger, spot in enumerate(spots):
        robot.finger("down", spot, finger)
    for finger, spot in enumerate(spots):
        robot.frame()
        robot.finger("up", spot, finger)
    robot.wait(0.4)


def test_an_auction_from_its_opening_to_its_sale(robot):
    assert "Mobergsvikjo" in robot.text
    for move in m.Bid(3, 600_000), m.Bid(1, 1_700_000), m.Pass(2):
        make(robot, move)
    for words in "Aksel leder", "1 700 000 kr", "Har sagt pass", "Har ikke råd til å by mer":
        assert words in robot.text
    make(robot, m.Pass(0))
    p = robot.game.position
    assert (p.owner[19], p.players[1].cash, p.step, p.turn) == (1, 13_300_000, "throw", 1)


def test_each_paddle_faces_its_player(robot):
    assert {text.text: text.turn for text, _ in robot.texts if text.text in robot.game.words.names} == {
        seat.name: seat.side for seat in SEATS
    }


def test_several_fingers_work_at_once_and_a_bid_that_is_overtaken_is_not_raised(robot):
    together(robot, "raise-0-500000", "raise-1-1000000", "pass-2", "raise-3-500000")
    together(robot, "confirm-0-500000", "confirm-3-500000", "confirm-2-pass", "confirm-1-1000000")
    assert moves(robot) == [m.Bid(0, 500_000), m.Pass(2), m.Bid(1, 1_000_000)]


@pytest.mark.parametrize("gap", [0.05, 0.25, 0.5, 1.2])
def test_no_tap_and_no_run_of_taps_on_one_spot_makes_a_move(robot, gap):
    for spot in [robot.where(target.id) for target in robot.picture.targets if target.seat == 1]:
        for _ in range(4):
            robot.touch(spot)
            robot.wait(gap)
        robot.wait(CHOICE_SECONDS)
    assert moves(robot) == []


def test_neither_a_palm_nor_a_double_tap_that_slides_makes_a_bid(robot):
    confirm = robot.where("confirm-1")
    robot.finger("down", confirm, 2)
    robot.touch("raise-1-1000000")
    robot.wait(0.5)
    robot.finger("up", confirm, 2)
    robot.touch("raise-1-1000000")
    robot.wait(0.15)
    robot.touch(confirm)
    assert (moves(robot), robot.game.bidding.chosen(1)) == ([], m.Bid(1, 2_000_000))


def test_nobody_can_choose_more_than_their_cash(robot):
    robot.tap("raise-3-1000000", "raise-3-500000", "raise-3-500000", "raise-3-100000", "raise-3-100000")
    assert robot.game.bidding.chosen(3) == m.Bid(3, 600_000)


def test_computers_bid_but_leave_time_to_undo_and_to_confirm(launch):
    robot = launch(FREE_LOT, seats=COMPUTERS)
    robot.tap("end")
    robot.wait(1.5)
    robot.tap("undo")
    assert robot.game.position == robot.game.match.start
    robot.tap("end", "raise-0-100000")
    robot.wait(4)
    robot.tap("confirm-0-100000")
    robot.wait(30)
    assert (moves(robot)[0], robot.game.position.bidders) == (m.Bid(0, 100_000), [0])
    make(robot, m.Pass(0))
    assert robot.game.position.owner[19] in (1, 2)


def test_start_up_goes_back_into_an_auction(robot, launch):
    make(robot, m.Bid(1, 500_000))
    again = launch()
    assert (again.game.position, "Aksel leder" in again.text) == (robot.game.position, True)


def test_the_house_rule_is_off_until_it_is_chosen_at_set_up(launch):
    for taps in [], ["house-rules", "page-more", "auction", "back"]:
        robot = launch()
        robot.app.home()
        robot.settle()
        robot.tap("new", *taps, "start")
        assert robot.game.position.rules.auction == bool(taps)


def test_a_short_game_in_which_every_lot_is_auctioned_is_played_to_its_end(launch):
    robot = launch({"players": [{}, {}, {}], "rules": {"auction": True, "laps": 6}}, seats=(*SEATS[:2], COMPUTERS[2]))
    game, rng = robot.game, Random(1)
    while not game.over:
        p = game.position
        people = [seat for seat in p.bidders if not game.seats[seat].computer]
        if game.phase == "auction" and people:
            seat = rng.choice(people)
            bid = m.Bid(seat, p.auction.minimum + 500_000)
            make(robot, bid if rng.random() < 0.6 and check(p, bid) is None else m.Pass(seat))
        elif game.phase == "auction" or game.computer or game.busy:
            robot.wait(0.5)
        else:
            make(
                robot,
                next(
                    (move for move in (m.Throw(), m.Decline(), m.End()) if check(p, move) is None), game.advice().move
                ),
            )
    events = [event for entry in game.match.entries for event in entry.events]
    buyers = {event.payer for event in events if isinstance(event, Paid) and event.why == "auction"}
    assert {bool(game.seats[buyer].computer) for buyer in buyers} == {False, True}


def test_a_trade_just_before_a_computers_auction_is_still_undone_only_by_agreement(launch):
    trade = {"lots": {5: {"owner": 0}}, "offer": {"by": 0, "to": 1, "give": [5], "take_cash": 2_000_000}}
    robot = launch(FREE_LOT | trade, seats=(COMPUTERS[1], SEATS[0], *COMPUTERS[2:]))
    robot.play(m.Accept())
    robot.play(m.End())
    robot.settle()
    robot.tap("undo")
    assert (robot.game.position.step, robot.game.position.owner[5]) == ("auction", 1)
    robot.press("agree-1")
    assert (robot.game.position.step, robot.game.position.owner[5]) == ("act", 0)
