"""What the screens ask of the players: suggested deals, the scale, counter-offers, tips and thinking in slices."""

from random import Random

import pytest

from game.players import LEVELS, Computer, Memory, Scale, advise, counter_offer, suggestions, think, weigh
from game.players.answers import deal_of
from game.players.lot_values import price_of
from game.rules import HouseRules, check, new_game
from game.rules import moves as m
from game.rules.lots import check_bare
from game.rules.money import lots_of
from game.rules.position import Terms
from game.rules.trade import terms_of
from game.simulation import play_game
from tests.rules.helpers import make, position

SWAP = {16: 0, 18: 0, 19: 1, 21: 1, 23: 1, 24: 0}


@pytest.fixture(scope="module")
def tables():
    """Positions from the middle of games, each with its memory. The player on turn is the one person."""
    found = []
    for seed in range(40):
        rng = Random(seed)
        p = new_game(2 + seed % 3, rng, HouseRules(laps=25 if seed % 4 == 0 else None))
        memory = play_game(p, [Computer("easy").move] * len(p.players), rng, rng.randrange(30, 130)).memory
        if p.step != "over":
            p.step, p.dice, p.doubles, memory.people = "act", (1, 2), 0, frozenset({p.turn})
            found.append((p, memory))
    return found


def answer(p, offer, level, memory):
    return advise(make(p.copy(), offer), level, memory).move


def test_a_swap_of_groups_is_the_first_suggestion():
    first = suggestions(position({}, {}, {}, {}, step="act", lots=SWAP), Memory())[0]
    assert (first.to, {*first.give, *first.take} in ({19, 24}, {16, 18, 21, 23})) == (1, True)


def test_two_players_are_also_told_of_a_swap():
    assert suggestions(position(step="act", lots=SWAP), Memory())


def test_suggestions_keep_to_the_chosen_partner():
    assert suggestions(position({}, {}, {}, step="act", lots=SWAP), Memory(), to=2) == []


def test_suggestions_help_both_and_every_level_accepts_them(tables):
    count = 0
    for p, memory in tables:
        offers = suggestions(p, memory)
        assert len(set(offers)) == len(offers) <= 3
        for offer in offers:
            count += 1
            terms = terms_of(p, offer)
            assert weigh(p, terms).loser is None
            assert [answer(p, offer, level, memory) for level in LEVELS] == [m.Accept()] * 3
            deal = deal_of(p, terms, memory)
            assert min(deal.gains(price_of(offer))) > 0 or (deal.maker_groups and deal.receiver_groups)
    assert count >= 15


@pytest.mark.parametrize(
    ("terms", "loser"),
    [
        (Terms(0, 1, give=(5,)), 0),
        (Terms(0, 1, take=(19,)), 1),
        (Terms(0, 1, give_cash=5_000_000, take_cash=100_000), 0),
        (Terms(0, 1, take=(19,), give_cash=2_000_000), 1),
        (Terms(0, 1, give=(5,), take_cash=9_000_000), 1),
        (Terms(0, 1, give=(5,), take_cash=2_000_000), None),
        (Terms(0, 1, give=(24,), take=(19,)), None),
    ],
)
def test_the_scale_names_who_loses_by_a_lopsided_trade(terms, loser):
    assert weigh(position({}, {}, {}, {}, step="act", lots=SWAP | {5: 0}), terms).loser == loser


def test_the_scale_weighs_cash_as_it_is():
    assert weigh(position(step="act"), Terms(0, 1)) == Scale(0, 0, None)
    assert weigh(position(step="act"), Terms(0, 1, give_cash=300, take_cash=200)) == Scale(200, 300, None)


def test_any_lot_for_nothing_is_lopsided(tables):
    for p, _ in tables:
        to = next(seat for seat, player in enumerate(p.players) if seat != p.turn and not player.out)
        assert {weigh(p, Terms(p.turn, to, give=(lot,))).loser for lot in lots_of(p, p.turn)} <= {p.turn}


@pytest.mark.parametrize("level", LEVELS)
def test_a_counter_offer_is_accepted_and_no_less_would_be(level, tables):
    count = 0
    for p, memory in tables:
        for lot, owner in list(enumerate(p.owner))[::3]:
            if owner in (None, p.turn) or check_bare(p, lot):
                continue
            if counter := counter_offer(p, Terms(p.turn, owner, take=(lot,)), level, memory):
                count += 1
                assert (counter.to, counter.take) == (owner, (lot,))
                assert answer(p, counter, level, memory) == m.Accept()
                less = m.Offer(owner, counter.give, counter.take, max(0, counter.give_cash - 100_000))
                assert less == counter or answer(p, less, level, memory) == m.Decline()
    assert count >= 40


def test_a_maker_without_cash_is_asked_for_a_lot_instead():
    p = position({"cash": 5_000_000}, {"cash": 5_000_000}, {}, {}, step="act", lots=SWAP)
    counter = counter_offer(p, Terms(0, 1, take=(21, 23)), "normal", Memory())
    assert (bool(counter.give), counter.take) == (True, (21, 23))
    assert answer(p, counter, "normal", Memory()) == m.Accept()


def test_there_is_no_counter_offer_to_a_beggar():
    assert counter_offer(position(step="act"), Terms(0, 1, take_cash=500_000), "easy", Memory()) is None


def test_a_computer_accepts_the_offer_that_a_tip_suggests(tables):
    tips = [(p, memory, advise(p, "hard", memory).move) for p, memory in tables]
    tips = [tip for tip in tips if isinstance(tip[2], m.Offer)]
    assert len(tips) >= 3
    for p, memory, offer in tips:
        assert [answer(p, offer, level, memory) for level in LEVELS] == [m.Accept()] * 3


def test_thinking_in_slices_gives_the_move_of_one_go(tables):
    most = 0
    for p, memory in tables:
        before, thinking, slices = p.copy(), think(p, "hard", memory), 0
        with pytest.raises(StopIteration) as stop:
            while True:
                next(thinking)
                slices += 1
        assert stop.value.value.move == Computer("hard").move(p, memory)
        assert check(p, stop.value.value.move) is None
        assert p == before
        most = max(most, slices)
    assert most > 10


def test_a_deal_between_computers_has_a_reason_on_each_side():
    p = position({}, {}, {}, {}, step="act", lots=SWAP)
    offer = advise(p, "normal", Memory())
    consent = advise(make(p, offer.move), "normal", Memory())
    assert (offer.reason, offer.square, consent.reason, consent.square) == (
        "offer-completes",
        19,
        "accept-completes",
        24,
    )
