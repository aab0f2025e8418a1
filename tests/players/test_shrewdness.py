"""What Vanskelig does that the other levels do not think of."""

import pytest

from game.players import Advice, Memory, advise
from game.rules import moves as m
from game.rules import play
from tests.kit.opponents import OPPONENTS
from tests.rules.helpers import position


def among_people():
    memory = Memory()
    memory.people, memory.round = frozenset({1, 2}), 50
    return memory


def moves_until_its_turn_ends(p, memory, opponent):
    """Vanskelig's moves in seat 0, with the opponent's answers."""
    moves = []
    while p.step == "act":
        moves.append(OPPONENTS["hard" if p.decider == 0 else opponent](p, memory))
        log = []
        assert play(p, moves[-1], log) is None
        memory.observe(log)
    return moves


def in_debt_with_houses():
    lots = {lot: {"owner": 0, "houses": 3} for lot in (16, 18, 19)}
    lots |= {lot: {"owner": 0, "mortgaged": True} for lot in (5, 31)}
    debt = {"debtor": 0, "creditor": 1, "amount": 2_000_000}
    return position({"cash": 0}, {}, {}, step="act", lots=lots, debts=[debt])


def test_it_sells_lots_to_a_player_sooner_than_houses_to_the_bank():
    p = in_debt_with_houses()
    offer, *rest = moves_until_its_turn_ends(p, among_people(), "miser")
    assert (offer.give, offer.take) == ((5, 31), ())
    assert offer.take_cash >= 2_000_000
    assert rest == [m.Accept(), m.Pay(), m.End()]
    assert sum(p.houses) == 9


def test_it_sells_houses_when_nobody_buys_and_does_not_ask_for_the_same_again():
    memory = among_people()
    moves = moves_until_its_turn_ends(in_debt_with_houses(), memory, "purist")
    assert [type(move) for move in moves] == [m.Offer, m.Decline] * 2 + [m.Sell] * 4 + [m.Pay, m.End]
    memory.round += 20
    assert type(advise(in_debt_with_houses(), "hard", memory).move) is m.Sell


def with_the_cheapest_group(houses):
    lots = {1: {"owner": 0, "houses": houses}, 3: {"owner": 0, "houses": houses}, 16: 0, 18: 0, 19: 1}
    return position({"cash": 9_000_000}, {"cash": 5_000_000}, {"cash": 5_000_000}, step="act", lots=lots)


@pytest.mark.parametrize("houses", [0, 2])
def test_it_trades_the_cheapest_group_for_a_better_one_with_a_player_who_only_swaps(houses):
    p, memory = with_the_cheapest_group(houses), among_people()
    moves = moves_until_its_turn_ends(p, memory, "miser")
    assert moves == [*[m.Sell(1), m.Sell(3)] * houses, m.Offer(1, give=(1,), take_cash=600_000), m.Accept(), m.End()]
    p.step, p.turn, p.dice = "act", 0, (1, 2)
    memory.round += 12
    moves_until_its_turn_ends(p, memory, "miser")
    assert [p.owner[lot] for lot in (1, 3, 16, 18, 19)] == [1, 1, 0, 0, 0]


def test_the_house_that_it_sells_for_that_has_its_own_reason():
    assert advise(with_the_cheapest_group(2), "hard", among_people()) == Advice(m.Sell(1), "sell-to-trade", 1)


def test_it_builds_on_the_cheapest_group_after_a_no_and_among_our_computers():
    p = with_the_cheapest_group(0)
    moves_until_its_turn_ends(p, among_people(), "purist")
    assert p.houses[1] == p.houses[3] == 5
    memory = Memory()
    memory.computers = frozenset(range(3))
    assert type(advise(with_the_cheapest_group(0), "hard", memory).move) is m.Build


@pytest.mark.parametrize(("square", "street"), [(12, 19), (4, 11), (7, 14)])
def test_it_builds_first_where_a_rival_is_likeliest_to_land(square, street):
    lots = dict.fromkeys((16, 18, 19) if street == 19 else (11, 13, 14), 0)
    p = position({"square": 20}, {"square": square}, {"square": square}, step="act", lots=lots)
    assert advise(p, "hard", Memory()).move == m.Build(street)


@pytest.mark.parametrize("throws", [101, 201, 202])
def test_late_in_a_game_it_still_offers_a_swap_at_once(throws):
    p, memory = position({}, {}, {}, step="act", lots={16: 0, 18: 0, 19: 1, 31: 0, 32: 1, 34: 1}), among_people()
    memory.round = throws
    assert 19 in advise(p, "hard", memory).move.take
