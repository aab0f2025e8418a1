"""The house rules, the games that end in time, and the count."""

from collections import Counter
from random import Random

import pytest

from game.rules import HouseRules, check, new_game
from game.rules import moves as m
from game.rules.money import lots_of, worth
from tests.rules.helpers import CASH, cash, land, make, on_top, position

POT = {"pot": True}


def quiet_turn(p, dice=(1, 2)):
    return make(land(p, 10, dice), m.End())


def turns_to_the_end(p):
    turns = []
    while p.step != "over" and len(turns) < 200:
        turns.append(p.turn)
        quiet_turn(p)
    return turns


def test_an_ordinary_game_draws_who_begins_and_shuffles_both_decks():
    games = [new_game(4, Random(seed)) for seed in range(40)]
    assert {p.turn for p in games} == {0, 1, 2, 3}
    assert len({tuple(cards) for p in games for cards in p.decks.values()}) == 80
    assert all((cash(p), set(p.owner), p.laps_left) == ([CASH] * 4, {None}, None) for p in games)


def test_each_player_may_start_with_a_sum_of_their_own():
    assert cash(new_game(3, Random(0), HouseRules(cash=(1, 20_000_000, CASH)))) == [1, 20_000_000, CASH]


def test_tax_toll_cards_and_their_debts_fill_the_pot_and_the_free_square_empties_it():
    p = position({"cash": 2_500_000}, {}, rules=POT, decks=on_top("lykke", 12), lots={39: 0})
    assert make(land(p, 4), m.End()).pot == 2_000_000
    assert make(land(p, 17), m.End()).pot == 3_000_000
    assert make(land(p, 38), m.Mortgage(39), m.Pay(), m.End()).pot == 4_000_000
    assert (cash(land(p, 20)), p.pot) == ([1_500_000, CASH + 3_000_000], 0)


def test_buying_building_redeeming_and_rent_stay_out_of_the_pot():
    p = position(rules=POT, lots={1: {"owner": 0, "mortgaged": True}, 5: 0})
    assert land(make(land(p, 3), m.Buy(), m.Redeem(1), m.Build(1), m.End()), 5).pot == 0


@pytest.mark.parametrize(
    ("on", "square", "pay"),
    [(True, 37, 4_000_000), (True, 38, 2_000_000), (False, 37, 2_000_000), (True, 4, 4_000_000)],
)
def test_double_pay_is_for_landing_on_start_by_throw_or_card(on, square, pay):
    p = position({"square": square}, {}, rules={"double_start": on})
    assert cash(make(p, m.Throw((1, 2))))[0] == CASH + pay


@pytest.mark.parametrize(("on", "queue", "rent"), [(True, 0, 0), (True, None, 250_000), (False, 0, 250_000)])
def test_no_rent_in_the_queue_spares_no_visitor(on, queue, rent):
    p = position({}, {"square": 10, "queue": queue}, lots={5: 1}, rules={"no_queue_rent": on})
    assert cash(land(p, 5)) == [CASH - rent, CASH + rent]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_short_game_deals_equal_worth_and_gives_all_the_same_number_of_turns(players):
    for seed in range(5):
        p = new_game(players, Random(seed), HouseRules(laps=7))
        assert [len(lots_of(p, seat)) for seat in range(players)] == [4] * players
        assert (len({worth(p, seat).total for seat in range(players)}), min(cash(p))) == (1, CASH)
        assert Counter(turns_to_the_end(p)) == dict.fromkeys(range(players), 7)
        assert p.counted


def test_doubles_belong_to_the_same_turn_even_the_last():
    p = quiet_turn(position(rules={"laps": 1}, turn=1), (2, 2))
    assert turns_to_the_end(p) == [1]


def test_laps_are_counted_though_the_player_who_began_is_out():
    p = make(position({}, {}, {}, rules={"laps": 2}, turn=1, first=1), m.GiveUp(1))
    assert turns_to_the_end(p) == [2, 0, 2, 0]


def test_when_time_is_up_the_lap_is_played_out():
    p = position({}, {}, {}, {}, rules={"minutes": 30}, turn=3, first=2)
    make(p, m.TimeUp())
    assert check(p, m.TimeUp()).reason == check(position(), m.TimeUp()).reason == "no-clock"
    assert turns_to_the_end(p) == [3, 0, 1]


def test_the_count_takes_cash_lots_less_mortgages_and_houses_at_cost():
    lots = {1: {"owner": 1, "houses": 5}, 3: {"owner": 1, "houses": 4}, 39: {"owner": 1, "mortgaged": True}}
    owned = 600_000 + 600_000 + 9 * 500_000 + 2_000_000
    for rival, winner in (owned + 7 + 1, 0), (owned + 7 - 1, 1):
        p = make(position({"cash": rival}, {"cash": 7}, lots=lots), m.CountUp())
        assert (p.step, p.turn, p.counted) == ("over", winner, True)


def test_a_tie_goes_to_the_most_cash_and_then_to_the_latest_in_the_lap():
    assert make(position({}, {"cash": CASH - 600_000}, lots={1: 1}), m.CountUp()).turn == 0
    winners = [make(position({}, {}, {}, rules={"laps": 3}, first=first), m.CountUp()).turn for first in range(3)]
    assert winners == [2, 0, 1]


def test_a_player_who_is_out_wins_no_tie():
    assert make(position({"cash": 0}, {"cash": 0}, {"out": True}), m.CountUp()).turn == 1


def test_a_debt_is_settled_before_the_count_and_an_offer_lapses():
    p = make(land(position({"cash": 0}, {}, lots={39: 0}), 38), m.Mortgage(39))
    assert check(p, m.CountUp()).reason == "debt-first"
    make(p, m.Pay(), m.Offer(1, take_cash=CASH), m.CountUp())
    assert (p.turn, p.offer, p.dice) == (1, None, None)
