"""Sales that once went wrong: for a song to meet a debt, and at a loss on the last turn."""

from pathlib import Path

import pytest

from game.players import LEVELS, Memory, advise
from game.rules import moves as m
from game.rules import play
from game.rules.notation import read_record
from tests.rules.helpers import make, position

DATA = Path(__file__).parents[1] / "data" / "players"


def played(name):
    """The position after the first record of a file."""
    p, moves = read_record((DATA / name).read_bytes().splitlines()[0])
    for move in moves:
        assert play(p, move, []) is None
    return p


def takes(p, level, offer):
    return advise(make(p.copy(), offer), level, Memory()).move == m.Accept()


def test_a_debtor_asks_near_what_the_buyer_will_pay():
    p = played("fire-sale.jsonl")
    offer = advise(p, "hard", Memory()).move
    assert (offer.to, offer.give) == (2, (37, 39))
    most = max(
        price for price in range(100_000, 12_000_000, 100_000) if takes(p, "hard", m.Offer(2, (37, 39), (), 0, price))
    )
    assert offer.take_cash >= max(3_300_000, 0.95 * most)
    assert all(takes(p, level, offer) for level in LEVELS)


def test_a_debtor_asks_a_person_no_less_than_the_printed_prices():
    p, memory = played("fire-sale.jsonl"), Memory()
    memory.people = frozenset({2})
    assert advise(p, "hard", memory).move.take_cash >= 3_300_000


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_sells_a_won_game_on_the_last_turn(level):
    assert advise(played("last-turn-sale.jsonl"), level, Memory()).move == m.Decline()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [{"laps": 25}, {"minutes": 15}])
def test_no_level_pays_over_the_count_for_a_group_in_the_last_lap(level, rules):
    lots = {16: 1, 18: 1, 19: 0, 21: 0, 23: 0, 24: 1}
    p = position(step="act", lots=lots, rules=rules, laps_left=1)
    assert not takes(p, level, m.Offer(1, give=(19,), take_cash=2_100_000))
    assert not takes(p, level, m.Offer(1, give=(19,), take=(24,), give_cash=300_000))
    assert takes(p, level, m.Offer(1, give=(19,), take_cash=1_000_000))
