"""What each move tells. The screen, the log and saved games know nothing but these events."""

import pytest

from game.rules import events as e
from game.rules import moves as m
from game.rules import play
from game.rules.position import BANK, POT, Terms
from tests.rules.helpers import CASH, on_top, position

THROW = m.Throw((1, 2))
POOR = {"cash": 0}
GROUP = {1: 1, 3: 1}


def told(p, move):
    log = []
    assert play(p, move, log) is None
    return log


def landing_on(square, player=None, *others, **keys):
    """The events that follow from player 0's landing there."""
    log = told(position({"square": square - 3} | (player or {}), *(others or [{}]), **keys), THROW)
    assert log[:2] == [e.Threw(0, (1, 2)), e.Moved(0, square, 3)]
    return log[2:]


def built(owner, houses):
    return {lot: {"owner": owner, "houses": houses} for lot in (1, 3)}


@pytest.mark.parametrize(
    ("square", "lots", "charge"),
    [
        (3, {3: 1}, (1, 40_000, "rent", 3, 0)),
        (3, GROUP, (1, 80_000, "rent-group", 3, 0)),
        (3, built(1, 2), (1, 600_000, "rent-houses", 3, 2)),
        (5, {5: 1, 15: 1, 25: 0}, (1, 500_000, "rent-torg", 5, 2)),
        (12, {12: 1}, (1, 300_000, "rent-newspaper", 12, 3)),
        (4, {}, (BANK, 2_000_000, "tax", 4, 0)),
    ],
)
def test_a_charge_is_paid_or_owed(square, lots, charge):
    assert landing_on(square, lots=lots) == [e.Paid(0, *charge)]
    assert landing_on(square, POOR, lots=lots) == [e.Owed(0, *charge)]


def test_rent_that_is_spared_and_the_pot():
    assert landing_on(3, lots={3: {"owner": 1, "mortgaged": True}}) == [e.Spared(0, 3, "mortgaged")]
    queued = {"square": 10, "queue": 0}
    assert landing_on(3, {}, queued, lots={3: 1}, rules={"no_queue_rent": True}) == [e.Spared(0, 3, "queue")]
    assert landing_on(20, rules={"pot": True}, pot=7) == [e.Paid(POT, 0, 7, "pot", 20)]
    assert landing_on(20, rules={"pot": True}) == landing_on(3) == landing_on(3, lots={3: 0}) == landing_on(10) == []


def test_salary():
    assert told(position({"square": 38}, {}), THROW)[1:] == [e.Moved(0, 1, 3), e.Paid(BANK, 0, 2_000_000, "salary")]
    double = position({"square": 37}, {}, rules={"double_start": True})
    assert told(double, THROW)[2:] == [e.Paid(BANK, 0, 4_000_000, "double-salary")]


@pytest.mark.parametrize(
    ("deck", "card", "events"),
    [
        ("lykke", 2, [e.Queued(0, "card")]),
        ("lykke", 3, []),
        ("lykke", 11, [e.Paid(BANK, 0, 100_000, "card")]),
        ("lykke", 13, [e.Paid(0, BANK, 500_000, "card")]),
        ("lykke", 15, [e.Paid(1, 0, 100_000, "card")]),
        ("lykke", 16, [e.Paid(0, BANK, 1_600_000, "card")]),
        ("sjanse", 15, [e.Paid(0, 1, 500_000, "card")]),
        ("sjanse", 11, [e.Moved(0, 19, -3)]),
        ("sjanse", 6, [e.Moved(0, 24, 2)]),
    ],
)
def test_a_card(deck, card, events):
    log = landing_on(17 if deck == "lykke" else 22, decks=on_top(deck, card), lots=built(0, 2))
    assert log == [e.Drew(0, deck, card), *events]


def test_into_the_queue():
    assert landing_on(30) == [e.Queued(0, "square")]
    assert told(position(doubles=2), m.Throw((2, 2))) == [e.Threw(0, (2, 2)), e.Queued(0, "doubles")]


@pytest.mark.parametrize(
    ("tries", "move", "events"),
    [
        (1, THROW, [e.Threw(1, (1, 2)), e.Waited(1, 2)]),
        (2, THROW, [e.Threw(1, (1, 2)), e.Freed(1, "waited"), e.Moved(1, 13, 3)]),
        (2, m.Throw((2, 2)), [e.Threw(1, (2, 2)), e.Freed(1, "doubles"), e.Moved(1, 14, 4)]),
        (0, m.UseCard(), [e.Freed(1, "card")]),
    ],
)
def test_in_the_queue(tries, move, events):
    assert told(position({}, {"square": 10, "queue": tries, "saved": ["lykke"]}, turn=1), move) == events


@pytest.mark.parametrize(
    ("lots", "move", "events"),
    [
        ({}, m.Buy(), [e.Paid(1, BANK, 600_000, "buy", 3), e.Deeded(3, 1, 0, False)]),
        ({1: 1}, m.Buy(), [e.Paid(1, BANK, 600_000, "buy", 3), e.Deeded(3, 1, 0, False), e.Completed(1, 0)]),
        (built(1, 2), m.Build(1), [e.Paid(1, BANK, 500_000, "build", 1, 3), e.Deeded(1, 1, 3, False)]),
        (built(1, 2), m.Sell(1), [e.Deeded(1, 1, 1, False), e.Paid(BANK, 1, 250_000, "sell", 1, 1)]),
        (GROUP, m.Mortgage(1), [e.Deeded(1, 1, 0, True), e.Paid(BANK, 1, 300_000, "mortgage", 1)]),
        (
            {1: {"owner": 1, "mortgaged": True}},
            m.Redeem(1),
            [e.Paid(1, BANK, 330_000, "redeem", 1), e.Deeded(1, 1, 0, False)],
        ),
    ],
)
def test_a_move_on_a_lot(lots, move, events):
    assert told(position({}, {"square": 3}, turn=1, step="act", lots=lots), move) == events


def test_paying_a_debt():
    p = position(step="act", debts=[{"debtor": 1, "creditor": 0, "amount": 5}])
    assert told(p, m.Pay()) == [e.Paid(1, 0, 5, "debt")]


@pytest.mark.parametrize(
    ("keys", "move", "events"),
    [
        ({}, m.End(), [e.NextThrow(1, False)]),
        ({"doubles": 1}, m.End(), [e.NextThrow(0, True)]),
        ({"rules": {"laps": 2}, "first": 1}, m.End(), [e.LastLap(), e.NextThrow(1, False)]),
        ({"rules": {"laps": 3}, "first": 1}, m.End(), [e.NextThrow(1, False)]),
        ({"rules": {"laps": 1}, "first": 1, "lots": {1: 1}}, m.End(), [e.Won(1, True)]),
        ({"rules": {"minutes": 5}}, m.TimeUp(), [e.LastLap()]),
        ({"lots": {1: 0}}, m.CountUp(), [e.Won(0, True)]),
    ],
)
def test_the_end_of_a_round_or_of_the_game(keys, move, events):
    assert told(position(step="act", **keys), move) == events


TERMS = Terms(0, 1, (1, 6), (3,), 5, 7)


@pytest.mark.parametrize(
    ("move", "events"),
    [
        (m.Decline(), [e.Bargained(TERMS, "declined")]),
        (m.Withdraw(), [e.Bargained(TERMS, "withdrawn")]),
        (m.End(), [e.NextThrow(1, False), e.Bargained(TERMS, "lapsed")]),
        (
            m.Accept(),  # Player 1 has both 1 and 3 for a moment, which completes nothing.
            [
                e.Bargained(TERMS, "accepted"),
                e.Paid(0, 1, 5, "trade"),
                e.Paid(1, 0, 7, "trade"),
                e.Deeded(1, 1, 0, False),
                e.Deeded(6, 1, 0, True),
                e.Completed(1, 1),
                e.Deeded(3, 0, 0, False),
            ],
        ),
    ],
)
def test_an_offer_and_its_end(move, events):
    p = position(step="act", lots={1: 0, 3: 1, 6: {"owner": 0, "mortgaged": True}, 8: 1, 9: 1})
    assert told(p, m.Offer(1, (6, 1), (3,), 5, 7)) == [e.Bargained(TERMS, "offered")]
    assert told(p, move) == events


def owing(amount, creditor):
    debt = {"debtor": 0, "creditor": creditor, "amount": amount}
    return position(step="act", lots=built(0, 1), debts=[debt], rules={"pot": True})


@pytest.mark.parametrize(("creditor", "payee"), [(1, 1), (None, POT)])
def test_giving_up_to_the_bank(creditor, payee):
    raised = CASH + 1_100_000
    assert told(owing(raised - 1, creditor), m.GiveUp(0)) == [
        e.GaveUp(0, None),
        e.Paid(BANK, 0, 1_100_000, "estate"),
        e.Paid(0, payee, raised - 1, "debt"),
        e.Paid(0, BANK, 1, "estate"),
        e.Deeded(1, None, 0, False),
        e.Deeded(3, None, 0, False),
        e.Won(1, False),
    ]


def test_giving_up_to_a_creditor_takes_a_debt_above_what_can_be_raised():
    assert told(owing(CASH + 1_100_000, 1), m.GiveUp(0))[0] == e.GaveUp(0, None)
    assert told(owing(CASH + 1_100_001, 1), m.GiveUp(0)) == [
        e.GaveUp(0, 1),
        e.Paid(BANK, 0, 500_000, "estate"),
        e.Paid(0, 1, CASH + 500_000, "estate"),
        e.Deeded(1, 1, 0, False),
        e.Deeded(3, 1, 0, False),
        e.Completed(1, 0),
        e.Won(1, False),
    ]
