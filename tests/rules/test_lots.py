import pytest

from game.rules import mover
from game.rules import moves as m
from game.rules.lots import completed_groups, owns_family, whole_groups
from game.rules.money import mortgage_value
from tests.rules.helpers import position

OWNERS = {1: 0, 3: 0, 6: 0, 8: 0, 9: 1, 12: 0, 28: 0, 37: 1, 39: {"owner": 1, "mortgaged": True}}


def test_whole_groups_are_of_streets_and_may_be_mortgaged():
    p = position(lots=OWNERS)
    assert (whole_groups(p, 0), whole_groups(p, 1)) == ([0], [7])
    assert [owns_family(p, 0, lot) for lot in (3, 6, 12, 5)] == [True, False, True, False]


@pytest.mark.parametrize(
    ("gets", "gives", "groups"),
    [((9,), (), [1]), ((9,), (6,), []), ((9,), (1,), [1]), ((37,), (), []), ((5, 37, 39, 9), (), [7, 1])],
)
def test_the_groups_that_a_trade_completes(gets, gives, groups):
    assert completed_groups(position(lots=OWNERS), 0, gets, gives) == groups


def test_a_mortgaged_lot_raises_nothing():
    assert mortgage_value(position(lots=OWNERS), (9, 37, 39)) == 600_000 + 1_750_000


def test_who_makes_a_move():
    debts = [{"debtor": 1, "creditor": 0, "amount": 5}]
    p = position({}, {}, {}, {}, step="act", debts=debts, offer={"by": 1, "to": 2, "give_cash": 1})
    moves = m.Accept(), m.Decline(), m.Withdraw(), m.Pay(), m.Sell(1), m.GiveUp(3)
    assert [mover(p, move) for move in moves] == [2, 2, 1, 1, 1, 3]
