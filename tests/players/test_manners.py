from collections import Counter
from itertools import pairwise

import pytest

from game.players import LEVELS, Computer, Memory
from game.players.lot_values import Exchange, printed_price
from game.players.manners import PEACE, Manners
from game.players.traders import guess
from game.rules import HouseRules, play
from game.rules import moves as m
from game.simulation import Plan
from tests.rules.helpers import position

SHORT = HouseRules(laps=25)


def naysayer(p, memory):
    move = Computer("normal").move(p, memory)
    return m.Decline() if p.offer else m.End() if isinstance(move, m.Offer) else move


def games(level, count, **keys):
    """Each game's answered offers, and the seat of the person who declines all."""
    plan = Plan([naysayer, *[Computer(level).move] * 3], people=frozenset({0}), **keys)
    return [(game.memory.answers, entries.index(0)) for game, entries in plan.games(range(count))]


@pytest.fixture(scope="module")
def short_games():
    return games("hard", 16, rules=SHORT)


@pytest.mark.parametrize("level", LEVELS)
def test_a_person_is_neither_pestered_nor_asked_outrageous_prices(level):
    played = [
        [answer for answer in answers if answer.terms.to == person]
        for answers, person in games(level, 8, max_throws=300)
    ]
    assert any(played)
    for answers in played:
        # A computer in debt may ask sooner, and it only sells.
        rounds = [answer.round for answer in answers if answer.terms.take]
        assert all(later - earlier >= PEACE for earlier, later in pairwise([0, *rounds]))
        assert all(answer.terms.take_cash <= 2 * printed_price(answer.terms.give) for answer in answers)


def test_a_short_game_has_few_offers_and_computers_take_each_others(short_games):
    assert sum(len(answers) for answers, _ in short_games) <= 10 * len(short_games)
    between = [answer for answers, person in short_games for answer in answers if answer.terms.to != person]
    assert {answer.accepted for answer in between} == {True}


def test_no_offer_is_made_more_than_twice(short_games):
    for answers, _ in short_games:
        offers = Counter((a.terms.by, a.terms.to, a.terms.give, a.terms.take) for a in answers if not a.accepted)
        assert max(offers.values(), default=0) <= 2


def test_a_lot_that_was_bought_is_not_offered_back():
    p, memory = (
        position({"cash": 30_000_000}, {}, {}, step="act", lots={16: 1, 18: 1, 19: 1, 11: 0, 13: 0, 14: 1}),
        Memory(),
    )
    bought = p.copy()
    bought.owner[19] = 0
    assert Manners(bought, memory, 0, 1).lowest_price(Exchange(bought, 0, 1, (19,), ())) == -4_000_000
    for move in m.Offer(1, take=(19,), give_cash=5_800_000), m.Accept():
        play(p, move, log := [])
        memory.observe(log)
    for to, take in (1, ()), (1, (14,)), (2, ()):
        assert Manners(p, memory, 0, to).lowest_price(Exchange(p, 0, to, (19,), take)) is None


def test_what_hard_has_learnt_from_a_trade_outlasts_later_trades_and_mortgages():
    lots = {5: {"owner": 0, "mortgaged": True}, 16: 0, 18: 0, 19: 1, 31: 0, 32: 1, 34: 1}
    p, memory = position({}, {}, {}, step="act", lots=lots), Memory()

    def make(*moves):
        for move in moves:
            log = []
            assert play(p, move, log) is None
            memory.observe(log)

    before = guess(p, memory, 1)
    make(m.Offer(1, give=(5, 31), take=(19,), take_cash=1_900_000), m.Accept())
    learnt = guess(p, memory, 1)
    assert learnt != before
    make(m.Offer(2, give=(16,)), m.Accept(), m.End(), m.Throw((4, 6)), m.Redeem(5), m.Mortgage(31))
    assert guess(p, memory, 1) == learnt


def test_hard_learns_who_does_not_sell():
    def chance_of_never_selling():
        return sum(chance for trader, chance in guess(p, memory, 1).traders if trader.markup > 10)

    p, memory = position({"cash": 40_000_000}, {}, step="act", lots={5: 1, 12: 1}), Memory()
    memory.people = frozenset({1})
    assert chance_of_never_selling() < 0.2
    for lot in 5, 12:
        for move in m.Offer(1, take=(lot,), give_cash=7_000_000), m.Decline():
            play(p, move, log := [])
            memory.observe(log)
    assert chance_of_never_selling() > 0.5
