"""Prices and rents, against the rule book's table typed out again."""

import pytest

from game.rules import moves as m
from tests.rules.helpers import CASH, cash, land, make, position

TABLE = """
    1      |   600 000 |   500 000 |  20 000 |   100 000 |   300 000 |    900 000 |  1 600 000 |  2 500 000
    3      |   600 000 |   500 000 |  40 000 |   200 000 |   600 000 |  1 800 000 |  3 200 000 |  4 500 000

    6, 8   | 1 000 000 |   500 000 |  60 000 |   300 000 |   900 000 |  2 700 000 |  4 000 000 |  5 500 000
    9      | 1 200 000 |   500 000 |  80 000 |   400 000 | 1 000 000 |  3 000 000 |  4 500 000 |  6 000 000

    11, 13 | 1 400 000 | 1 000 000 | 100 000 |   500 000 | 1 500 000 |  4 500 000 |  6 250 000 |  7 500 000
    14     | 1 600 000 | 1 000 000 | 120 000 |   600 000 | 1 800 000 |  5 000 000 |  7 000 000 |  9 000 000

    16, 18 | 1 800 000 | 1 000 000 | 140 000 |   700 000 | 2 000 000 |  5 500 000 |  7 500 000 |  9 500 000
    19     | 2 000 000 | 1 000 000 | 160 000 |   800 000 | 2 200 000 |  6 000 000 |  8 000 000 | 10 000 000

    21, 23 | 2 200 000 | 1 500 000 | 180 000 |   900 000 | 2 500 000 |  7 000 000 |  8 750 000 | 10 500 000
    24     | 2 400 000 | 1 500 000 | 200 000 | 1 000 000 | 3 000 000 |  7 500 000 |  9 250 000 | 11 000 000

    26, 27 | 2 600 000 | 1 500 000 | 220 000 | 1 100 000 | 3 300 000 |  8 000 000 |  9 750 000 | 11 500 000
    29     | 2 800 000 | 1 500 000 | 240 000 | 1 200 000 | 3 600 000 |  8 500 000 | 10 250 000 | 12 000 000

    31, 32 | 3 000 000 | 2 000 000 | 260 000 | 1 300 000 | 3 900 000 |  9 000 000 | 11 000 000 | 12 750 000
    34     | 3 200 000 | 2 000 000 | 280 000 | 1 500 000 | 4 500 000 | 10 000 000 | 12 000 000 | 14 000 000

    37     | 3 500 000 | 2 000 000 | 350 000 | 1 750 000 | 5 000 000 | 11 000 000 | 13 000 000 | 15 000 000
    39     | 4 000 000 | 2 000 000 | 500 000 | 2 000 000 | 6 000 000 | 14 000 000 | 17 000 000 | 20 000 000
"""


def streets():
    for block in TABLE.replace(" ", "").strip().split("\n\n"):
        rows = [line.split("|") for line in block.split()]
        figures = {int(square): [*map(int, row[1:])] for row in rows for square in row[0].split(",")}
        for square, (price, house, *rents) in figures.items():
            yield square, (list(figures), price, house, rents)


STREETS = dict(streets())
PRICES = {square: row[1] for square, row in STREETS.items()}
PRICES |= dict.fromkeys((5, 15, 25, 35), 2_000_000) | dict.fromkeys((12, 28), 1_500_000)


def rent(square, lots, dice=(1, 2)):
    p = position({"cash": 50_000_000, "square": (square - sum(dice)) % 40}, {"cash": 0}, lots=lots)
    salary = 2_000_000 * (square < sum(dice))
    payer, owner = cash(make(p, m.Throw(dice)))
    assert payer + owner == 50_000_000 + salary
    return owner


@pytest.mark.parametrize("square", STREETS)
def test_a_streets_rent(square):
    group, _, _, rents = STREETS[square]
    other = next(street for street in group if street != square)
    whole = dict.fromkeys(group, 1)
    assert rent(square, {square: 1}) == rent(square, whole | {other: 0}) == rents[0]
    assert rent(square, whole) == rent(square, whole | {other: {"owner": 1, "mortgaged": True}}) == 2 * rents[0]
    assert rent(square, whole | {other: {"owner": 1, "houses": 1}}) == rents[0]
    assert rent(square, whole | {square: {"owner": 1, "mortgaged": True}}) == 0
    assert [rent(square, {s: {"owner": 1, "houses": n} for s in group}) for n in range(1, 6)] == rents[1:]


@pytest.mark.parametrize("square", STREETS)
def test_a_house_costs_its_price_and_sells_for_half(square):
    group, _, house, _ = STREETS[square]
    p = position(step="act", lots=dict.fromkeys(group, 0))
    assert cash(make(p, m.Build(square)))[0] == CASH - house
    assert cash(make(p, m.Sell(square)))[0] == CASH - house // 2


@pytest.mark.parametrize(("square", "price"), PRICES.items())
def test_price_mortgage_and_redemption(square, price):
    p = position({"square": square}, {}, step="act")
    assert cash(make(p, m.Buy()))[0] == CASH - price
    assert cash(make(p, m.Mortgage(square)))[0] == CASH - price // 2
    assert cash(make(p, m.Redeem(square)))[0] == CASH - price * 105 // 100


@pytest.mark.parametrize("square", [5, 15, 25, 35])
def test_a_torg_counts_mortgaged_ones_too(square):
    others = [(torg, {"owner": 1, "mortgaged": True}) for torg in (5, 15, 25, 35) if torg != square]
    rents = [rent(square, dict(others[:count]) | {square: 1}) for count in range(4)]
    assert rents == [250_000, 500_000, 1_000_000, 2_000_000]


@pytest.mark.parametrize(("square", "other"), [(12, 28), (28, 12)])
def test_a_newspaper_takes_the_throw(square, other):
    assert rent(square, {square: 1, other: 0}, (5, 6)) == 1_100_000
    assert rent(square, {square: 1, other: {"owner": 1, "mortgaged": True}}, (5, 6)) == 2_750_000


@pytest.mark.parametrize(("square", "cost"), [(4, 2_000_000), (38, 1_000_000), (10, 0), (20, 0), (39, 0)])
def test_tax_toll_and_the_squares_that_cost_nothing(square, cost):
    p = land(position(lots={39: 0}), square)
    assert (cash(p), p.players[0].queue) == ([CASH - cost, CASH], None)


def test_rent_is_paid_with_the_last_krone_and_owed_whole_with_one_less():
    assert cash(land(position({"cash": 250_000}, {"cash": 0}, lots={5: 1}), 5)) == [0, 250_000]
    p = land(position({"cash": 249_999}, {"cash": 0}, lots={5: 1}), 5)
    assert (cash(p), [debt.amount for debt in p.debts]) == ([249_999, 0], [250_000])
