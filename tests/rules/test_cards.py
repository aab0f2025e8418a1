"""Every card, against the rule book's table typed out again."""

import pytest

from game.rules import moves as m
from game.rules.position import Debt
from tests.rules.helpers import CASH, cash, land, make, on_top, position

SQUARES = {"lykke": (2, 17, 33), "sjanse": (7, 22, 36)}
START = 2_000_000
GAINS = {
    "lykke": {4: 2_000_000, 5: 1_000_000, 6: 1_000_000, 7: 1_000_000, 8: 500_000, 9: 250_000, 10: 200_000}
    | {11: 100_000, 12: -1_000_000, 13: -500_000, 14: -500_000},
    "sjanse": {12: 1_500_000, 13: 500_000, 14: -150_000},
}
JOURNEYS = {
    ("lykke", 1): [(0, START), (0, START), (0, START)],
    ("sjanse", 1): [(0, START), (0, START), (0, START)],
    ("sjanse", 4): [(5, START), (5, START), (5, START)],
    ("sjanse", 5): [(11, 0), (11, START), (11, START)],
    ("sjanse", 6): [(24, 0), (24, 0), (24, START)],
    ("sjanse", 7): [(39, 0), (39, 0), (39, 0)],
    ("sjanse", 8): [(15, 0), (25, 0), (5, START)],
    ("sjanse", 9): [(15, 0), (25, 0), (5, START)],
    ("sjanse", 10): [(12, 0), (28, 0), (12, START)],
    ("sjanse", 11): [(4, -2_000_000), (19, 0), (33, 100_000)],  # The tax, a lot for sale, and Lykke's card 11.
}
"""From each of the deck's squares: where the card leads, and what is gained on the way."""


def draw(deck, card, *players, square=None, **keys):
    p = position(*players, decks=on_top("lykke", 11) | on_top(deck, card), **keys)
    return land(p, square or SQUARES[deck][1], (1, 1))


@pytest.mark.parametrize(("deck", "card"), [(deck, card) for deck in GAINS for card in GAINS[deck]])
def test_money_from_or_to_the_bank(deck, card):
    p = draw(deck, card)
    assert (cash(p), p.players[0].square) == ([CASH + GAINS[deck][card], CASH], SQUARES[deck][1])


@pytest.mark.parametrize(("deck", "card"), JOURNEYS)
def test_journeys(deck, card):
    players = [draw(deck, card, square=square).players[0] for square in SQUARES[deck]]
    assert [(player.square, player.cash - CASH) for player in players] == JOURNEYS[deck, card]


@pytest.mark.parametrize(("card", "lot", "rent"), [(7, 39, 500_000), (8, 25, 250_000), (10, 28, 200_000)])
def test_a_journey_ends_at_ordinary_rent_with_the_throw_that_reached_the_card(card, lot, rent):
    assert cash(draw("sjanse", card, lots={lot: 1})) == [CASH - rent, CASH + rent]


@pytest.mark.parametrize("deck", SQUARES)
def test_to_the_queue_without_start_money_or_another_throw(deck):
    p = draw(deck, 2, square=SQUARES[deck][2])
    assert (p.players[0].square, p.players[0].queue, cash(p), p.step) == (10, 0, [CASH, CASH], "act")
    assert make(p, m.End()).turn == 1


@pytest.mark.parametrize("deck", SQUARES)
def test_a_used_card_goes_to_the_bottom_and_a_saved_one_is_kept(deck):
    for card in range(1, 17):
        p = draw(deck, card)
        rest = [other for other in range(1, 17) if other != card]
        assert (p.decks[deck], p.players[0].saved) == ((rest, (deck,)) if card == 3 else ([*rest, card], ()))


def test_the_oldest_saved_card_is_used_first():
    p = make(position({"square": 10, "queue": 1, "saved": ["sjanse", "lykke"]}, {}), m.UseCard())
    assert (p.players[0].saved, p.players[0].queue, p.decks["sjanse"][-1]) == (("lykke",), None, 3)


def test_collecting_from_each_goes_in_seat_order_from_the_drawer():
    p = draw("lykke", 15, {"cash": 1}, {}, {"cash": 2}, {"cash": 100_000}, turn=1)
    assert (cash(p), p.debts) == ([1, CASH + 100_000, 2, 0], (Debt(2, 1, 100_000), Debt(0, 1, 100_000)))


def test_paying_each_pays_as_far_as_the_cash_goes_and_skips_who_is_out():
    p = draw("sjanse", 15, {"cash": 0}, {"cash": 0}, {"cash": 999_999}, {"out": True}, turn=2)
    assert (cash(p), p.debts) == ([500_000, 0, 499_999, 0], (Debt(2, 1, 500_000),))


@pytest.mark.parametrize(("deck", "house", "hotel"), [("lykke", 400_000, 1_150_000), ("sjanse", 250_000, 1_000_000)])
def test_repairs_count_only_the_players_own_houses(deck, house, hotel):
    built = {1: (0, 5), 3: (0, 4), 37: (1, 2), 39: (1, 2)}
    p = draw(deck, 16, lots={lot: {"owner": owner, "houses": houses} for lot, (owner, houses) in built.items()})
    assert cash(p) == [CASH - hotel - 4 * house, CASH]
    assert cash(draw(deck, 16)) == [CASH, CASH]
