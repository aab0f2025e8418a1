"""Each refusal with the square, player and sum that its sentence needs."""

import pytest

from game.rules import Refusal, check, play
from game.rules import moves as m
from tests.rules.helpers import position

LOTS = {
    1: {"owner": 0, "houses": 5},
    3: {"owner": 0, "houses": 4},
    5: 0,
    **{6: 0, 8: 0, 9: 1},
    **{11: 0, 13: 0, 14: {"owner": 0, "mortgaged": True}},
    **{16: {"owner": 1, "houses": 1}, 18: 1, 19: 1},
    **{37: {"owner": 0, "houses": 5}, 39: {"owner": 0, "houses": 5}},
}
OUT = {"out": True}


def acting(square=0, **keys):
    return position({"cash": 100, "square": square}, {"cash": 200}, OUT, step="act", lots=LOTS, **keys)


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (m.Throw(), Refusal("already-thrown")),
        (m.UseCard(), Refusal("already-thrown")),
        (m.Pay(), Refusal("no-debt")),
        (m.Buy(), Refusal("no-lot")),
        *((m.Build(square), Refusal("no-lot")) for square in (-1, 0, 40)),
        *((kind(9), Refusal("not-owner", 9, 0)) for kind in (m.Build, m.Sell, m.Mortgage, m.Redeem)),
        (m.Build(5), Refusal("no-street", 5)),
        (m.Build(6), Refusal("group-incomplete", 9)),
        (m.Build(11), Refusal("group-mortgaged", 14)),
        (m.Build(1), Refusal("build-evenly", 3)),
        (m.Build(37), Refusal("has-hotel", 37)),
        (m.Build(3), Refusal("short", None, 0, 499_900)),
        (m.Sell(6), Refusal("no-houses", 6)),
        (m.Sell(3), Refusal("sell-evenly", 1)),
        (m.Mortgage(14), Refusal("mortgaged", 14)),
        (m.Mortgage(3), Refusal("group-built", 1)),
        (m.Redeem(13), Refusal("not-mortgaged", 13)),
        (m.Redeem(14), Refusal("short", None, 0, 879_900)),
        *((move, Refusal("no-offer")) for move in (m.Accept(), m.Decline(), m.Withdraw())),
        *((m.Offer(to, (5,)), Refusal("no-player")) for to in (-1, 0, 2, 3)),
        (m.Offer(1), Refusal("empty-offer")),
        (m.Offer(1, (5, 5)), Refusal("bad-offer")),
        (m.Offer(1, (5,), give_cash=-1), Refusal("bad-offer")),
        (m.Offer(1, (5,), take_cash=-1), Refusal("bad-offer")),
        (m.Offer(1, (9,)), Refusal("not-owner", 9, 0)),
        (m.Offer(1, (), (6,)), Refusal("not-owner", 6, 1)),
        (m.Offer(1, (), (19,)), Refusal("group-built", 16)),
        (m.Offer(1, give_cash=101), Refusal("short", None, 0, 1)),
        (m.Offer(1, take_cash=202), Refusal("short", None, 1, 2)),
        (m.Offer(1, give_cash=100), None),
        (m.Offer(1, take_cash=200), None),
        *((m.GiveUp(player), Refusal("no-player")) for player in (-1, 2, 3)),
        (m.TimeUp(), Refusal("no-clock")),
    ],
    ids=str,
)
def test_during_handling(move, refusal):
    assert check(acting(), move) == refusal


def test_buying():
    assert check(acting(9), m.Buy()) == Refusal("owned", 9, 1)
    assert check(acting(15), m.Buy()) == Refusal("short", None, 0, 1_999_900)


def test_one_offer_at_a_time():
    assert check(acting(offer={"by": 0, "to": 1, "give": [5]}), m.Offer(1, (6,))) == Refusal("offer-stands")


def test_before_the_throw():
    moves = m.Buy(), m.End(), m.Build(1), m.Sell(1), m.Mortgage(5), m.Redeem(14), m.Offer(1, (5,))
    assert {check(position(lots=LOTS), move) for move in moves} == {Refusal("throw-first")}
    assert check(position(), m.UseCard()) == Refusal("not-in-queue")
    assert check(position({"square": 10, "queue": 0}, {}), m.UseCard()) == Refusal("no-card")
    with pytest.raises(ValueError, match=r"^a throw that is played needs its dice$"):
        play(position(), m.Throw(), [])


def test_in_debt():
    p = acting(15, debts=[{"debtor": 0, "creditor": 1, "amount": 103}])
    assert {check(p, move) for move in (m.Buy(), m.End(), m.Build(3), m.Redeem(14), m.CountUp())} == {
        Refusal("debt-first")
    }
    assert check(p, m.Pay()) == Refusal("short", None, 0, 3)


@pytest.mark.parametrize(
    ("offer", "refusal"),
    [
        (m.Offer(1, (1,)), Refusal("leaves-debt", None, 0, 300_000)),
        (m.Offer(1, (1,), take_cash=299_999), Refusal("leaves-debt", None, 0, 1)),
        (m.Offer(1, (1,), (3,)), None),
        (m.Offer(1, (1,), (3,), 1), Refusal("leaves-debt", None, 0, 1)),
        (m.Offer(1, (), (3,)), Refusal("leaves-debt", None, 1, 300_000)),
    ],
)
def test_neither_side_may_trade_away_what_its_debt_needs(offer, refusal):
    debts = [{"debtor": debtor, "creditor": 2, "amount": 800_000} for debtor in (0, 1)]
    p = position({"cash": 500_000}, {"cash": 500_000}, {}, turn=2, step="act", lots={1: 0, 3: 1}, debts=debts)
    assert check(p, offer) == refusal


def test_when_it_is_over():
    p = position({}, OUT, step="over", rules={"minutes": 5})
    assert {check(p, move) for move in (m.Throw(), m.End(), m.GiveUp(0), m.TimeUp(), m.CountUp())} == {Refusal("over")}
