import pytest

from game.players import LEVELS, Memory, advise, bid
from game.rules import moves as m
from tests.rules.helpers import make, position


def auction(*cash, lots=(), **keys):
    """Square 19, whose printed price is 2 000 000, is left unbought."""
    players = [{"cash": own, "square": 19} for own in cash]
    rules = {"auction": True} | keys.pop("rules", {})
    return make(position(*players, step="act", lots=dict(lots), rules=rules, **keys), m.End())


def highest_bid(p, level):
    """Player 1's, against a rival who always bids the least that is allowed."""
    highest = 0
    while isinstance(move := bid(p, 1, level, Memory()), m.Bid):
        highest = move.amount
        make(p, move, m.Bid(0, highest + 100_000))
        if 1 not in p.bidders:
            break
    return highest


@pytest.mark.parametrize("level", LEVELS)
class TestEveryLevel:
    def test_opens_at_half_the_price(self, level):
        advice = advise(auction(15_000_000, 15_000_000), level, Memory())
        assert (advice.move, advice.reason, advice.square) == (m.Bid(1, 1_000_000), "bid", 19)

    def test_may_bid_out_of_order(self, level):
        assert bid(auction(15_000_000, 15_000_000, 15_000_000), 2, level, Memory()) == m.Bid(2, 1_000_000)

    def test_stops_at_three_times_the_price(self, level):
        assert 1_900_000 <= highest_bid(auction(99_000_000, 30_000_000, lots={16: 1, 18: 1}), level) <= 6_000_000

    def test_bids_no_more_than_it_has(self, level):
        assert 0 < highest_bid(auction(99_000_000, 750_000, lots={16: 1, 18: 1}), level) <= 750_000

    def test_pays_no_more_than_the_lot_counts_for_in_the_last_lap(self, level):
        p = auction(99_000_000, 30_000_000, lots={16: 1, 18: 1}, rules={"laps": 25}, laps_left=1)
        assert highest_bid(p, level) <= 2_000_000

    def test_an_auction_between_computers_takes_few_bids(self, level):
        p, bids = auction(*[15_000_000] * 4), 0
        while p.auction:
            move = advise(p, level, Memory()).move
            make(p, move)
            bids += isinstance(move, m.Bid)
        assert p.owner[19] is not None
        assert bids <= 14


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("holder", [0, 1])
def test_bids_more_to_complete_or_block_a_group(level, holder):
    plain = highest_bid(auction(20_000_000, 15_000_000, 15_000_000), level)
    assert highest_bid(auction(20_000_000, 15_000_000, 15_000_000, lots={16: holder, 18: holder}), level) > plain


def test_there_is_no_bid_without_an_auction():
    with pytest.raises(ValueError, match="no auction"):
        bid(position(), 0, "hard", Memory())
