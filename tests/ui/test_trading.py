"""Trades at the table: suggestions, the scale, counter-offers, tips, and undoing by agreement."""

import pytest

from game.rules import moves as m
from game.rules.lots import whole_groups
from game.rules.position import Terms
from game.text.news import lines
from tests.kit.positions import COMPUTERS, MID_GAME, owned

SWAP = {
    "players": [{}, {}, {}],
    "step": "act",
    "dice": [1, 2],
    "lots": owned(0, 16, 18, 24) | owned(1, 19, 21, 23),
}
"""Each has the street that the other lacks."""


def log(robot):
    return [line.text for entry in robot.game.match.entries for line in lines(robot.game.words, entry.events)]


def owners(robot, *lots):
    return [robot.game.position.owner[lot] for lot in lots]


def test_byte_opens_with_a_suggestion_that_one_tap_fills_in_and_a_computer_accepts(launch):
    robot = launch(SWAP, seats=COMPUTERS)
    robot.tap("trade")
    assert "Forslag som er bra for begge" in robot.text
    robot.tap("suggestion-0")
    assert (robot.app.sheet.empty, robot.game.match.entries) == (False, [])
    robot.tap("confirm", "send")
    robot.wait(3)
    assert [len(whole_groups(robot.game.position, player)) for player in (0, 1)] == [1, 1]


def test_both_see_that_a_swap_is_even_and_it_takes_no_hold(launch):
    robot = launch(SWAP)
    robot.tap("trade", "suggestion-0")
    assert ("Jevnt byte" in robot.text, robot.find("confirm").hold) == (True, 0)
    robot.tap("confirm", "take-over")
    assert ("Jevnt byte" in robot.text, robot.find("accept").hold) == (True, 0)


@pytest.mark.parametrize(
    ("taps", "last", "words"),
    [
        (["square-24"], "confirm", "Skjevt! Ingrid gir mye mer enn Aksel"),
        (["square-19", "confirm", "take-over"], "accept", "Skjevt! Aksel gir mye mer enn Ingrid"),
    ],
)
def test_no_tap_gives_a_street_away(launch, taps, last, words):
    robot = launch(SWAP)
    robot.tap("trade", *taps)
    assert words in robot.text
    entries = len(robot.game.match.entries)
    for _ in range(5):
        robot.wait(1.1)
        robot.touch(last)
    assert len(robot.game.match.entries) == entries
    robot.tap(last)
    assert len(robot.game.match.entries) == entries + 1


def test_a_gift_to_a_computer_takes_a_hold(launch):
    robot = launch(SWAP, seats=COMPUTERS)
    robot.tap("trade", "square-24", "confirm")
    assert robot.find("send").hold


def test_a_counter_offer_that_the_maker_accepts_is_told_as_that(launch):
    robot = launch(SWAP)
    robot.tap("trade", "square-19", "square-24", "confirm", "take-over", "counter")
    assert robot.find("confirm").why
    robot.tap("maker-cash", "add-500000", "done", "confirm", "take-over")
    assert "Motbud fra Aksel" in robot.text
    assert (robot.game.player, robot.game.side) == (0, 0)
    robot.press("confirm")
    assert (robot.game.busy, robot.game.player, robot.game.side) == (True, 0, 0)
    assert log(robot)[1:3] == [
        "Aksel kom med et motbud: Lepsøy og 500\u00a0000\u00a0kr mot Mobergsvikjo",
        "Ingrid godtok motbudet",
    ]
    assert (owners(robot, 19, 24), robot.game.position.players[0].cash) == ([0, 1], 14_500_000)


def test_a_no_to_a_counter_offer_ends_the_offer_and_leaves_the_draft(launch):
    robot = launch(SWAP)
    robot.tap("trade", "square-19", "square-24", "confirm", "take-over", "counter", "maker-cash", "add-500000", "done")
    robot.tap("confirm", "take-over", "back")
    assert (robot.game.position.offer, owners(robot, 19, 24)) == (None, [1, 0])
    robot.tap("trade")
    assert robot.app.sheet.terms == Terms(0, 1, (24,), (19,))
    robot.tap("back", "trade")
    assert robot.app.sheet.empty


@pytest.mark.parametrize(("more", "agreed"), [(False, True), (True, False)])
def test_a_computer_weighs_a_counter_offer(launch, more, agreed):
    offer = {"by": 1, "to": 0, "take": [25], "give_cash": 500_000}
    position = {"players": [{}, {}], "turn": 1, "step": "act", "dice": [1, 2], "lots": {"25": {"owner": 0}}}
    robot = launch(position | {"offer": offer}, seats=COMPUTERS)
    robot.tap("take-over", "counter", "maker-cash", *["add-1000000"] * 12 * more, "add-100000", "done", "confirm")
    assert ("sa nei til motbudet" in robot.text, owners(robot, 25)) == (not agreed, [int(agreed)])
    assert agreed or (robot.app.sheet.terms.give_cash, robot.game.position.offer.give_cash) == (12_600_000, 500_000)


def offer_too_little(launch, cash):
    robot = launch(SWAP | {"players": [{"cash": cash}, {}, {}], "lots": owned(1, 5)}, seats=COMPUTERS)
    robot.tap("trade", "square-5", "maker-cash", "add-100000", "done", "confirm", "send")
    robot.wait(2)
    assert robot.game.position.offer is None
    return robot


def test_one_tap_accepts_a_computers_counter_offer(launch):
    robot = offer_too_little(launch, 15_000_000)
    assert "Motbud fra Aksel" in robot.text
    price = robot.app.sheet.terms.give_cash
    robot.touch("confirm")
    assert (owners(robot, 5), robot.game.position.players[0].cash) == ([0], 15_000_000 - price)
    assert price > 1_000_000
    assert "Ingrid godtok motbudet" in log(robot)


def test_the_draft_stays_after_a_computers_no(launch):
    robot = offer_too_little(launch, 100_000)
    assert "Aksel: «" in robot.text
    assert robot.app.sheet.terms == Terms(0, 1, (), (5,), 100_000)
    robot = offer_too_little(launch, 15_000_000)
    robot.tap("back")
    assert robot.app.sheet.terms == Terms(0, 1, (), (5,), 100_000)


def test_a_deal_between_computers_is_shown_with_its_reason_even_to_one_who_hurries(launch):
    lots = owned(1, 16, 18, 24) | owned(2, 19, 21, 23)
    robot = launch(
        SWAP
        | {"turn": 1, "lots": lots, "offer": {"by": 1, "to": 2, "give": [24], "take": [19], "give_cash": 2_000_000}},
        seats=COMPUTERS,
    )
    robot.touch((1, 1))
    robot.wait(1.5)
    assert "Aksel og Mormor bytter" in robot.text
    assert "Mormor får hele Lysefjorden og kan bygge" in robot.text
    robot.wait(3)
    assert owners(robot, 19, 24) == [1, 2]


def test_one_tap_carries_out_a_tip(launch, acting):
    robot = launch(acting)
    robot.tap("tips")
    assert "2 000 000" in robot.text
    robot.tap("do")
    assert [entry.moves for entry in robot.game.match.entries] == [(m.Buy(),)]


def test_a_trade_is_undone_only_when_both_agree(launch):
    robot = launch(SWAP)
    robot.tap("trade", "square-19", "square-24", "confirm", "take-over", "accept", "undo")
    assert robot.picture.target("agree-2") is None
    robot.tap("agree-0", "agree-0", "agree-1")
    assert owners(robot, 19, 24) == [0, 1]
    robot.tap("agree-0")
    assert robot.game.position == robot.game.match.start
    assert "Angret: Ingrid ga Aksel Lepsøy og fikk Mobergsvikjo" in robot.text


def test_a_trade_with_a_computer_can_be_undone_until_the_next_throw(launch):
    offer = {"by": 1, "to": 0, "give": [19], "take": [24]}
    robot = launch(SWAP | {"turn": 1, "offer": offer}, seats=COMPUTERS)
    robot.tap("take-over", "accept")
    while robot.game.position.step != "throw":
        robot.wait(0.5)
    robot.wait(1)
    assert any(robot.game.position.houses)
    robot.tap("undo")
    robot.press("agree-0")
    assert (owners(robot, 19, 24), any(robot.game.position.houses), robot.game.position.offer) == ([1, 0], False, None)


def test_a_giving_up_that_ended_the_game_is_undone_and_saved_so(launch):
    robot = launch({"players": [{}, {}], "lots": owned(0, 1)})
    robot.tap("menu", "menu-give-up", "who-0", "hold")
    assert robot.game.over
    robot.wait(20)
    robot.tap("undo", "agree-0", "agree-1")
    assert robot.game.position == robot.game.match.start
    assert launch().game.position == robot.game.match.start


def test_one_button_gives_the_result_when_only_computers_are_left(launch):
    robot = launch(MID_GAME, seats=COMPUTERS)
    robot.tap("menu", "menu-give-up", "who-0", "hold")
    robot.wait(20)
    assert robot.game.match.throws == 0
    robot.tap("watch")
    robot.wait(10)
    assert robot.game.match.throws > 0
    robot.touch((1, 1))
    while not robot.picture.target("result"):
        robot.wait(0.5)
    robot.settle()
    robot.tap("result")
    assert robot.game.over


def test_giving_up_among_computers_can_be_undone(launch):
    robot = launch(MID_GAME, seats=COMPUTERS)
    robot.tap("menu", "menu-give-up", "who-0", "hold", "undo", "agree-0")
    assert robot.game.position == robot.game.match.start
