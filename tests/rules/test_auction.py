import json

import pytest

from game.rules import Refusal, check, legal_moves, mover, play
from game.rules import events as e
from game.rules import moves as m
from game.rules.notation import read_record, replay, write_position, write_record
from game.rules.position import BANK, Auction
from tests.rules.helpers import CASH, cash, make, position

RULE = {"auction": True}


def on_a_free_lot(*sums, rules=RULE, **keys):
    players = [{"cash": own, "square": 3} for own in sums or (CASH,) * 3]
    return position(*players, step="act", rules=rules, **keys)


def opened(*sums, **keys):
    return make(on_a_free_lot(*sums, **keys), m.End())


def test_the_example_in_the_rules():
    p, log = on_a_free_lot(5_000_000, 900_000, 3_000_000, lots={1: 2}, rules=RULE | {"pot": True}), []
    for move, bidders in (m.End(), [1, 2, 0]), (m.Bid(1, 500_000), [2, 0]), (m.Bid(2, 1_000_000), [0]):
        assert play(p, move, log) is None
        assert (p.step, p.turn, p.bidders, p.decider) == ("auction", 0, bidders, bidders[0])
        assert cash(p) == [5_000_000, 900_000, 3_000_000]
    assert play(p, m.Pass(0), log) is None
    assert (p.step, p.turn, p.auction, p.bidders, p.pot) == ("throw", 1, None, [], 0)
    assert cash(p) == [5_000_000, 900_000, 2_000_000]
    assert log == [
        e.Auctioned(3),
        e.BidMade(1, 3, 500_000),
        e.BidMade(2, 3, 1_000_000),
        e.Passed(0, 3),
        e.Paid(2, BANK, 1_000_000, "auction", 3),
        e.Deeded(3, 2, 0, False),
        e.Completed(2, 0),
        e.NextThrow(1, False),
    ]


@pytest.mark.parametrize(
    "p",
    [
        on_a_free_lot(rules={}),
        on_a_free_lot(lots={3: 1}),
        on_a_free_lot(99_999, 99_999),
        position({"square": 20}, {"square": 3}, step="act", rules=RULE),
    ],
    ids=["no rule", "owned", "nobody can bid", "no lot"],
)
def test_no_auction(p):
    p = make(p.copy(), m.End())
    assert (p.step, p.turn, p.auction) == ("throw", 1, None)
    assert check(p, m.Bid(0, 100_000)) == check(p, m.Pass(0)) == Refusal("no-auction")


def test_the_only_one_who_can_bid_wins_at_once():
    p = make(opened(100_000, 99_999), m.Bid(0, 100_000))
    assert (p.owner[3], cash(p), p.step) == (0, [0, 99_999], "throw")


def test_a_lot_with_no_bid_stays_for_sale_and_doubles_still_count():
    p, log = make(opened(doubles=2), m.Pass(2), m.Pass(0)), []
    assert (p.auction, p.decider) == (Auction(3, None, 0, (0, 2)), 1)
    play(p, m.Pass(1), log)
    assert log == [e.Passed(1, 3), e.Unsold(3), e.NextThrow(0, True)]
    assert (p.owner[3], p.step, p.turn, p.doubles, cash(p)) == (None, "throw", 0, 2, [CASH] * 3)


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (m.Bid(0, 500_000), Refusal("bid-too-low", None, 0, 600_000)),
        (m.Bid(0, 599_999), Refusal("bid-too-low", None, 0, 600_000)),
        (m.Bid(0, 600_000), None),
        (m.Bid(0, CASH), None),
        (m.Bid(0, CASH + 1), Refusal("short", None, 0, 1)),
        *((move, Refusal("highest-bidder", None, 1)) for move in (m.Bid(1, 900_000), m.Pass(1))),
        *((move, Refusal("not-bidding", None, 2)) for move in (m.Bid(2, 900_000), m.Pass(2))),
        (m.Pass(3), Refusal("not-bidding", None, 3)),
        *((move, Refusal("no-player")) for move in (m.Pass(-1), m.Bid(4, 900_000))),
        *(
            (move, Refusal("auction-first"))
            for move in (m.Throw(), m.Buy(), m.End(), m.Mortgage(1), m.Offer(1, (1,)), m.GiveUp(1), m.CountUp())
        ),
    ],
)
def test_what_is_refused(move, refusal):
    p = make(opened(CASH, CASH, CASH, 599_999, lots={1: 0}), m.Pass(2), m.Bid(1, 500_000))
    assert check(p, move) == refusal


def test_the_legal_moves_are_each_bidders_lowest_bid_and_pass():
    p = make(opened(), m.Bid(1, 250_001))
    assert legal_moves(p) == [m.Bid(2, 350_001), m.Pass(2), m.Bid(0, 350_001), m.Pass(0)]
    assert [mover(p, move) for move in legal_moves(p)] == [2, 2, 0, 0]


def test_a_standing_offer_lapses():
    assert make(on_a_free_lot(), m.Offer(1, give_cash=1), m.End()).offer is None


def test_the_last_round_has_its_auction_before_the_count():
    p = make(opened(CASH, CASH, turn=1, rules=RULE | {"minutes": 5}), m.TimeUp(), m.Bid(0, 100_000), m.Pass(1))
    assert (p.step, p.turn, p.counted) == ("over", 0, True)


def test_the_notation():
    start, moves = on_a_free_lot(), [m.End(), m.Pass(2), m.Bid(1, 500_000)]
    record = write_record(start, moves)
    assert json.loads(record)["moves"][1:] == [
        {"do": "pass", "player": 2},
        {"do": "bid", "player": 1, "amount": 500000},
    ]
    p, read = read_record(record)
    assert (replay(p, read), read) == ([], moves)
    written = json.loads(write_position(p))
    assert (written["step"], written["dice"], written["rules"]) == ("auction", None, RULE)
    assert written["auction"] == {"square": 3, "leader": 1, "bid": 500_000, "passed": [2]}
    assert "auction" not in write_position(position(auction=None))


def test_an_auction_is_read_with_its_defaults_and_its_passes_in_order():
    p = position({"square": 3}, {}, {}, step="auction", rules=RULE, auction={"square": 3, "passed": [2, 0]})
    assert p.auction == Auction(3, None, 0, (0, 2))
