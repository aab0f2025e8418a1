"""A new position, copies of one, and the books that it keeps."""

from random import Random

import pytest

from game.rules import HouseRules, new_game
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.invariants import fault
from game.rules.notation import NotationError, read_position, read_record, write_position
from tests.rules.helpers import land, make, on_top, position

DEBT = {"debtor": 0, "creditor": 1, "amount": 5}


def busy():
    players = {"square": 10, "queue": 1, "saved": ["lykke"], "cash": 7}, {}, {"out": True}
    offer = {"by": 0, "to": 1, "give": [15, 5], "take": [28, 12]}
    return position(*players, step="act", lots={5: 0, 15: 0, 12: 1, 28: 1}, offer=offer)


def test_a_copy_is_equal_and_shares_nothing_that_changes():
    p = busy()
    copy = p.copy()
    assert copy == p
    copy.players[0].cash, copy.owner[1], copy.houses[1], copy.mortgaged[1] = 0, 0, 1, True
    copy.decks["sjanse"].pop()
    assert p == busy()


def test_an_offer_is_read_in_order_and_written_back():
    p = busy()
    assert (p.offer.give, p.offer.take) == ((5, 15), (12, 28))
    assert read_position(write_position(p)) == p


@pytest.mark.parametrize(
    ("record", "cause"),
    [("[]", "Expected `object`"), ('{"start": {"players": []}, "moves": [{"do": "throw"}]}', r"two dice .*moves\[0\]")],
)
def test_bad_notation_names_its_cause(record, cause):
    with pytest.raises(NotationError, match=cause):
        read_record(record)


def test_who_decides():
    assert position(turn=1).decider == 1
    assert position({}, {}, {}, turn=2, step="act", debts=[DEBT]).decider == 0
    auction = {"square": 3, "leader": 2, "bid": 100_000}
    p = position({"square": 3}, {}, {}, {}, step="auction", rules={"auction": True}, auction=auction)
    assert (p.decider, p.bidders) == (3, [3, 0, 1])


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(minutes=5), HouseRules(laps=5, pot=True)])
def test_a_new_game_is_possible_and_has_its_rules(rules):
    for seed in range(8):
        p = new_game(4, Random(seed), rules)
        assert (fault(p), p.rules, p.first) == (None, rules, 0 if rules == HouseRules() else p.turn)


def test_a_new_game_says_what_is_wrong():
    with pytest.raises(ValueError, match="2 to 4 players, not 5"):
        new_game(5, Random(0))
    with pytest.raises(ValueError, match="2 starting sums, not 1"):
        new_game(2, Random(0), HouseRules(cash=(1,)))


def test_the_bank_keeps_count_of_what_it_pays_and_takes():
    p = land(position(lots={5: 0}), 4)
    assert p.bank == -28_000_000
    assert make(p, m.Mortgage(5)).bank == -29_000_000


def test_debts_are_paid_one_at_a_time():
    p = position(step="act", debts=[DEBT, DEBT | {"amount": 6}])
    assert [debt.amount for debt in make(p, m.Pay()).debts] == [6]


def test_giving_up_drops_only_the_players_own_debts_and_returns_a_saved_card():
    debts = [{"debtor": debtor, "creditor": 0, "amount": 5} for debtor in (1, 2)]
    p = make(position({}, {"saved": ["lykke"]}, {}, step="act", debts=debts), m.GiveUp(1))
    assert ([debt.debtor for debt in p.debts], p.decks["lykke"][-1]) == ([2], 3)


def test_a_second_saved_card_comes_after_the_first():
    drawn = land(position({"saved": ["sjanse"]}, {}, decks=on_top("lykke", 3)), 17)
    ruined = position({"saved": ["lykke"], "cash": 0}, {"saved": ["sjanse"]}, {}, step="act", debts=[DEBT])
    assert drawn.players[0].saved == make(ruined, m.GiveUp(0)).players[1].saved == ("sjanse", "lykke")


def test_an_offer_outlasts_a_move_that_does_not_touch_it():
    p = position(step="act", lots={5: 0, 15: 0}, offer={"by": 0, "to": 1, "give": [5]})
    assert make(p, m.Mortgage(15)).offer is not None


def test_the_kinds_of_the_squares_and_that_all_sums_are_whole():
    kinds = {0: "start", 1: "street", 2: "lykke", 4: "tax", 5: "torg", 7: "sjanse", 10: "queue", 12: "newspaper"}
    assert {number: SQUARES[number].kind for number in (*kinds, 20, 30)} == kinds | {20: "free", 30: "missed"}
    assert {type(figure) for s in SQUARES for figure in (s.price, s.mortgage, s.redemption, s.refund)} == {int}
    assert {s.house for s in SQUARES if s.kind != "street"} == {0}
