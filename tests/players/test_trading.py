from random import Random

import pytest

from game.players import LEVELS, Advice, Memory, advise
from game.players.manners import FORGET
from game.rules import moves as m
from game.rules import play
from game.rules.board import GROUPS, LOTS, SQUARES
from tests.kit.milking import round_trip
from tests.rules.helpers import make, position

SHARP = ["normal", "hard"]
SWAP = {16: 0, 18: 0, 19: 1, 21: 1, 23: 1, 24: 0}

ALL_SOLD = {lot: 2 + index % 2 for index, lot in enumerate(LOTS)} | SWAP


def answer(level, lots, offer, cash=15_000_000, **keys):
    p = position({"cash": 40_000_000}, {"cash": cash}, {}, {}, step="act", lots=lots, **keys)
    return advise(make(p, offer), level, Memory())


@pytest.mark.parametrize("level", LEVELS)
def test_takes_a_gift(level):
    assert answer(level, {5: 0}, m.Offer(1, give=(5,))) == Advice(m.Accept(), "accept")
    assert answer(level, {}, m.Offer(1, give_cash=1)).move == m.Accept()


@pytest.mark.parametrize("level", LEVELS)
def test_gives_nothing_away(level):
    assert answer(level, {5: 1}, m.Offer(1, take=(5,))).reason == "decline-price"
    assert answer(level, {}, m.Offer(1, take_cash=1)).reason == "decline-price"
    assert answer(level, {5: 1}, m.Offer(1, take=(5,), give_cash=1_900_000)).reason == "decline-price"


@pytest.mark.parametrize("level", SHARP)
@pytest.mark.parametrize("group", GROUPS)
def test_the_last_street_of_a_group_is_not_for_sale_at_twice_its_price(level, group):
    *others, last = group
    offer = m.Offer(1, take=(last,), give_cash=2 * SQUARES[last].price)
    advice = answer(level, dict.fromkeys(others, 0) | {last: 1}, offer)
    assert (advice.reason, advice.square) == ("decline-group", last)


@pytest.mark.parametrize("level", SHARP)
def test_does_not_break_its_own_group_for_twice_a_street(level):
    advice = answer(level, {16: 1, 18: 1, 19: 1}, m.Offer(1, take=(16,), give_cash=3_600_000))
    assert (advice.reason, advice.square) == ("decline-group", 16)


@pytest.mark.parametrize("level", LEVELS)
def test_the_sum_that_it_names_is_the_least_that_does(level):
    more = answer(level, {5: 1}, m.Offer(1, take=(5,), give_cash=500_000)).amount
    assert answer(level, {5: 1}, m.Offer(1, take=(5,), give_cash=500_000 + more)).move == m.Accept()
    assert answer(level, {5: 1}, m.Offer(1, take=(5,), give_cash=400_000 + more)).move == m.Decline()


@pytest.mark.parametrize("level", LEVELS)
def test_names_no_sum_that_the_maker_lacks(level):
    p = make(position({"cash": 1_000_000}, {}, step="act", lots={5: 1}), m.Offer(1, take=(5,)))
    assert advise(p, level, Memory()) == Advice(m.Decline(), "decline-price", amount=0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_mortgaged_lot_is_worth_less(level):
    offer = m.Offer(1, give=(5,), take_cash=1_000_000)
    assert answer(level, {5: 0}, offer).move == m.Accept()
    assert answer(level, {5: {"owner": 0, "mortgaged": True}}, offer).reason == "decline-mortgaged"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_keeps_some_cash(level):
    assert answer(level, {39: 0}, m.Offer(1, give=(39,), take_cash=2_500_000), cash=3_000_000).reason == "decline-cash"


@pytest.mark.parametrize("level", SHARP)
def test_does_not_spend_on_a_last_street_what_it_needs_to_build(level):
    lots = {16: 1, 18: 1, 19: 0}
    assert answer(level, lots, m.Offer(1, give=(19,), take_cash=6_000_000)).move == m.Accept()
    assert answer(level, lots, m.Offer(1, give=(19,), take_cash=6_000_000), cash=6_500_000).move == m.Decline()


@pytest.mark.parametrize("level", SHARP)
def test_does_not_rescue_a_debtor_whose_estate_it_would_get(level):
    debt = {"debtor": 0, "creditor": 1, "amount": 3_000_000}
    p = position({"cash": 0}, {}, step="act", lots={39: 0}, debts=[debt])
    assert advise(make(p, m.Offer(1, give=(39,), take_cash=3_000_000)), level, Memory()).move == m.Decline()


@pytest.mark.parametrize("level", LEVELS)
def test_takes_and_makes_a_fair_swap_of_groups(level):
    p = position({}, {}, {}, {}, step="act", lots=ALL_SOLD)
    assert advise(make(p.copy(), m.Offer(1, give=(24,), take=(19,))), level, Memory()).move == m.Accept()
    advice = advise(p, level, Memory())
    assert (advice.move.to, advice.reason) == (1, "offer-completes")
    assert advise(make(p, advice.move), level, Memory()).reason == "accept-completes"


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_who_always_declines_is_soon_left_in_peace(level):
    p, memory, offers = position({}, {}, {}, {}, step="act", lots=ALL_SOLD), Memory(), []
    for memory.round in range(0, 300, 1 + (level == "hard")):
        while isinstance(offer := advise(p, level, memory).move, m.Offer):
            offers += [(memory.round, offer)] * (offer.to == 1)
            play(p, offer, log := [])
            play(p, m.Decline(), log)
            memory.observe(log)
    assert 0 < len(offers) <= 10
    early = [offer for when, offer in offers if when < FORGET]
    assert len(set(early)) == len(early)


def test_in_the_last_lap_only_the_count_matters():
    offer = m.Offer(1, take=(19,), give_cash=2_600_000)
    assert answer("hard", SWAP, offer).move == m.Decline()
    assert (
        answer("hard", SWAP, m.Offer(1, take=(19,), give_cash=4_000_000), rules={"laps": 25}, laps_left=1).move
        == m.Accept()
    )
    dear = m.Offer(1, give=(24,), take_cash=5_000_000)
    assert answer("hard", SWAP, dear).move == m.Accept()
    assert answer("hard", SWAP, dear, rules={"laps": 25}, laps_left=1).move == m.Decline()


@pytest.mark.parametrize("level", SHARP)
def test_no_run_of_trades_brings_back_the_same_lots_for_less_cash(level):
    takings = [round_trip(level, Random(run)) for run in range(60)]
    takings = [taken for taken in takings if taken is not None]
    assert len(takings) > 30
    assert max(takings) <= 0
