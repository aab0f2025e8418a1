"""Impossible positions, each with the message that names its cause, and the possible ones just beside them."""

import pytest

from game.rules.invariants import fault
from game.rules.notation import NotationError
from tests.rules.helpers import position

ACT = {"step": "act"}
OUT = {"out": True}
DEBT = {"debtor": 0, "creditor": 1, "amount": 1}
OFFER = {"by": 0, "to": 1, "give_cash": 1}
COUNTED = {"step": "over", "counted": True}
AUCTION = {"players": [{"square": 3, "cash": 100_000}, {}, {}, OUT], "step": "auction", "rules": {"auction": True}}


def lots(*deeds):
    return {"lots": {lot: dict(zip(("owner", "houses", "mortgaged"), deed, strict=False)) for lot, *deed in deeds}}


def auction(**keys):
    return AUCTION | {"auction": {"square": 3} | keys}


IMPOSSIBLE = {
    "a game has 2 to 4 players, not 1": [{"players": [{}]}],
    "a game has 2 to 4 players, not 5": [{"players": [{}] * 5}],
    "turn -1 is out of range": [{"turn": -1}],
    "turn 2 is out of range": [{"turn": 2}],
    "player 0's square 40 is out of range": [{"players": [{"square": 40}, {}]}],
    "player 0's queue must be null, 0, 1 or 2": [{"players": [{"queue": 3, "square": 10}, {}]}],
    "player 0 is in the queue, but not on square 10": [{"players": [{"queue": 0}, {}]}],
    "player 2 is out, but has cash, a lot, a card or a place in the queue": [
        {"players": [{}, {}, OUT | {"cash": 1}]},
        {"players": [{}, {}, OUT]} | lots((1, 2)),
        {"players": [{}, {}, OUT | {"saved": ["lykke"]}]},
        {"players": [{}, {}, OUT | {"queue": 0, "square": 10}]},
    ],
    "player 0 is out, but has the turn": [{"players": [OUT, {}, {}]}],
    "player 1 has negative cash": [{"players": [{}, {"cash": -1}]}],
    "the pot is negative, or the house rules have none": [{"pot": 5}, {"pot": -1, "rules": {"pot": True}}],
    "square -1 is out of range": [lots((-1, 0))],
    "square 40 is out of range": [lots((40, 0))],
    "square 0 is owned, but is no lot": [lots((0, 0))],
    "square 1's owner 2 is out of range": [lots((1, 2))],
    "square 1 cannot have 6 houses": [lots((1, 0, 6), (3, 0, 5))],
    "square 5 cannot have 1 houses": [lots((5, 0, 1))],
    "houses stand on the incomplete group [1, 3]": [lots((1, 0, 1))],
    "houses stand on the group [1, 3], which has a mortgage": [lots((1, 0, 1), (3, 0, 0, True))],
    "houses are uneven on the group [1, 3]": [lots((1, 0, 2), (3, 0, 0))],
    "the deck lykke, with its saved card, is not 1 to 16": [
        {"decks": {"lykke": [1] * 16}},
        {"players": [{"saved": ["lykke"]}] * 2},
    ],
    'the dice do not fit the step "act": it always has dice': [ACT | {"dice": None}],
    'the dice do not fit the step "throw": only "act" has dice': [{"dice": [1, 2]}],
    'the dice do not fit the step "auction": only "act" has dice': [auction() | {"dice": [1, 2]}],
    'debts or an offer do not fit the step "throw"': [{"debts": [DEBT]}, {"offer": OFFER}],
    'doubles cannot be 3 at the step "throw"': [{"doubles": 3}],
    'doubles cannot be 1 at the step "over"': [{"players": [{}, OUT], "step": "over", "doubles": 1}],
    'a counted game has the step "over", several players left, and the richest on turn': [
        COUNTED | {"players": [{"cash": 1}, {}]},
        COUNTED | {"players": [{}, OUT]},
        {"counted": True, "turn": 1},
    ],
    'the step is "over" with 2 player(s) left': [{"step": "over"}],
    'the step is "throw" with 1 player(s) left': [{"players": [{}, OUT]}],
    "a debt is owed by a player who is still in, to the bank or to another who is": [
        ACT | {"players": [{}, {}, OUT], "debts": [DEBT | wrong]}
        for wrong in ({"creditor": 0}, {"creditor": 2}, {"debtor": 2})
    ],
    "a debt's amount must be above 0": [ACT | {"debts": [DEBT | {"amount": 0}]}],
    "laps, minutes and laps_left must be at least 1": [{"rules": {"laps": 0}}, {"rules": {"minutes": 0}}],
    "laps_left cannot be 1 under these rules, at this step": [
        {"laps_left": 1},
        COUNTED | {"turn": 1, "rules": {"laps": 2}, "laps_left": 1},
    ],
    "laps_left cannot be 2 under these rules, at this step": [{"rules": {"minutes": 5}, "laps_left": 2}],
    "first 2 is out of range": [{"first": 2}],
    "the rules' cash has one sum for each player, and none negative": [
        {"rules": {"cash": cash}} for cash in ([1], [1, -1])
    ],
    "the offer could not be made (not-owner)": [ACT | {"offer": OFFER | {"give": [1]}}],
    "the offer could not be made (no-player)": [ACT | {"offer": OFFER | {"by": 1, "to": 0}}],
    'the step "auction" and the key "auction" go together': [AUCTION, auction() | {"step": "throw"}],
    "there is an auction, but the house rules have none": [auction() | {"rules": {}}],
    "an auction is of a free lot, on which the player on turn stands": [
        auction() | lots((3, 1)),
        auction(square=1),
        auction(square=99),
        auction(square=0) | {"turn": 1},
    ],
    "an auction's leader and those who have passed are different players who are still in": [
        auction(passed=[1, 1]),
        auction(passed=[3]),
        auction(leader=7, bid=100_000),
        auction(leader=1, bid=100_000, passed=[1]),
    ],
    "an auction with no leader has the bid 0": [auction(bid=100_000)],
    "the highest bid is at least 100000, and at most its leader's cash": [
        auction(leader=1, bid=99_999),
        auction(leader=0, bid=100_001),
    ],
    "the auction is over, as nobody is left to bid": [auction(leader=1, bid=100_000, passed=[2])],
}
POSSIBLE = [
    {"players": [{"square": 39, "cash": 0}, {}, {}, {}], "turn": 3, "first": 3, "doubles": 2},
    {"rules": {"minutes": 1, "cash": [0, 1]}, "laps_left": 1},
    {"rules": {"laps": 1}},
    COUNTED | {"turn": 1, "rules": {"laps": 2}},
    ACT | {"debts": [DEBT]},
    auction(leader=0, bid=100_000),
]


def composed(keys):
    return position(*keys.get("players", ()), **{key: value for key, value in keys.items() if key != "players"})


@pytest.mark.parametrize("cause", IMPOSSIBLE)
def test_an_impossible_position_is_refused_with_its_cause(cause):
    for keys in IMPOSSIBLE[cause]:
        with pytest.raises(NotationError) as refused:
            composed(keys)
        assert str(refused.value) == f"impossible position: {cause}"


@pytest.mark.parametrize("keys", POSSIBLE)
def test_a_position_on_the_edge_is_possible(keys):
    assert fault(composed(keys)) is None


def test_faults_that_the_notation_cannot_express():
    leaking, built, pledged = position(), position(), position()
    leaking.bank += 1
    built.houses[1] = 1
    pledged.mortgaged[1] = True
    assert fault(leaking) == "cash is not conserved: the accounts sum to 1"
    assert fault(built) == fault(pledged) == "square 1 has houses or a mortgage, but no owner"
