"""What the players do in composed positions, and the reasons that they give."""

import pytest

from game.players import LEVELS, Advice, Memory, advise
from game.rules import moves as m
from game.rules import play
from tests.rules.helpers import make, position

ORANGE = {16: 0, 18: 0, 19: 0}
BLUE_HOTELS = {lot: {"owner": 1, "houses": 5} for lot in (37, 39)}


def built(houses, *lots, owner=0):
    return {lot: {"owner": owner, "houses": houses} for lot in lots}


def pledged(*lots, owner=0):
    return {lot: {"owner": owner, "mortgaged": True} for lot in lots}


def owing(amount, cash=0, **keys):
    return position({"cash": cash}, {}, {}, step="act", debts=[{"debtor": 0, "creditor": 1, "amount": amount}], **keys)


def own_moves(p, level):
    """Play the acting player's moves, up to an offer or the end of the round."""
    memory, moves = Memory(), []
    while p.step == "act" and not p.offer:
        moves.append(advise(p, level, memory).move)
        log = []
        assert play(p, moves[-1], log) is None
        memory.observe(log)
    return moves


@pytest.mark.parametrize("level", LEVELS)
class TestEveryLevel:
    def test_a_throw_has_no_dice(self, level):
        assert advise(position(), level, Memory()) == Advice(m.Throw(), "throw")

    def test_a_finished_game_has_no_move(self, level):
        with pytest.raises(ValueError, match="over"):
            advise(position({}, {"out": True}, step="over"), level, Memory())

    @pytest.mark.parametrize(
        ("lots", "reason"), [({}, "buy"), ({16: 0, 18: 0}, "buy-completes"), ({16: 1, 18: 1}, "buy-blocks")]
    )
    def test_buys(self, level, lots, reason):
        p = position({"square": 19}, {}, step="act", lots=lots)
        assert advise(p, level, Memory()) == Advice(m.Buy(), reason, 19)

    def test_builds_on_the_best_street_of_a_group(self, level):
        assert advise(position(step="act", lots=ORANGE), level, Memory()) == Advice(m.Build(19), "build", 19)

    def test_redeems_a_group_before_it_builds(self, level):
        p = position(step="act", lots=ORANGE | pledged(18))
        assert own_moves(p, level)[:2] == [m.Redeem(18), m.Build(19)]

    def test_redeems_with_cash_to_spare(self, level):
        assert advise(position(step="act", lots=pledged(5)), level, Memory()) == Advice(m.Redeem(5), "redeem", 5)

    def test_pays_no_fee_to_redeem_in_the_last_lap(self, level):
        p = position(step="act", lots=ORANGE | pledged(5, 18), rules={"laps": 25}, laps_left=1)
        assert own_moves(p, level) == [m.End()]

    def test_mortgages_loose_lots_before_it_sells_houses(self, level):
        p = owing(1_400_000, lots=built(2, 16, 18, 19) | {5: 0})
        assert advise(p, level, Memory()) == Advice(m.Mortgage(5), "raise-for-debt", 5)
        assert own_moves(p, level)[:3] == [m.Mortgage(5), m.Sell(16), m.Pay()]

    def test_raises_its_last_krone_rather_than_give_up(self, level):
        p = owing(4_300_000, lots=built(1, 16, 18, 19))
        own_moves(p, level)
        assert (p.players[0].out, p.players[0].cash, p.debts) == (False, 0, ())

    def test_gives_up_at_once_when_nothing_can_help(self, level):
        assert advise(owing(40_000_000, lots=built(1, 16, 18, 19)), level, Memory()) == Advice(m.GiveUp(0), "give-up")

    def test_uses_a_card_while_the_board_is_harmless(self, level):
        p = position({"square": 10, "queue": 0, "saved": ["lykke"]}, {})
        assert advise(p, level, Memory()) == Advice(m.UseCard(), "use-card")

    def test_copes_with_the_largest_sums(self, level):
        p = position({"cash": 10**15}, {"cash": 10**15}, step="act", lots={16: 0, 18: 0, 19: 1})
        make(p, m.Offer(1, take=(19,), give_cash=1))
        assert advise(p, level, Memory()).reason == "decline-group"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_stays_in_the_queue_among_hotels(level):
    p = position({"square": 10, "queue": 0, "saved": ["lykke"]}, {}, lots=BLUE_HOTELS)
    assert advise(p, level, Memory()) == Advice(m.Throw(), "stay-in-queue")


def test_leaves_the_queue_when_it_would_take_no_rent_there():
    queued = {"square": 10, "queue": 0, "saved": ["lykke"]}
    p = position(queued, {}, lots=BLUE_HOTELS | built(3, 16, 18, 19), rules={"no_queue_rent": True})
    assert advise(p, "hard", Memory()).move == m.UseCard()


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_mortgages_another_lot_to_complete_a_group(level):
    p = position({"square": 19, "cash": 1_200_000}, {}, step="act", lots={16: 0, 18: 0, 5: 0})
    assert advise(p, level, Memory()) == Advice(m.Mortgage(5), "mortgage-to-buy", 5)
    assert own_moves(p, level)[:2] == [m.Mortgage(5), m.Buy()]


def test_hard_mortgages_to_build_when_a_rival_comes():
    p = position({"square": 20, "cash": 100_000}, {"square": 11}, step="act", lots=ORANGE | {39: 0})
    assert advise(p, "hard", Memory()) == Advice(m.Mortgage(39), "mortgage-to-build", 39)


def test_hard_keeps_its_cash_in_front_of_houses():
    def advice(square):
        lots = ORANGE | built(1, 31, 32, 34, owner=1)
        return advise(
            position({"square": square, "cash": 1_600_000}, {"square": 14}, step="act", lots=lots), "hard", Memory()
        )

    assert advice(25) == Advice(m.End(), "end-keep-cash")
    assert advice(5).reason == "build"


def test_hard_builds_with_all_it_has_before_the_last_throw_of_the_game():
    keys = {"step": "act", "lots": ORANGE | BLUE_HOTELS, "rules": {"laps": 25}, "laps_left": 1}
    p = position({"square": 33, "cash": 3_000_000}, {"square": 11}, **keys)
    assert own_moves(p, "hard") == [m.Build(19), m.Build(18), m.Build(16), m.End()]


def test_hard_sells_a_street_to_meet_a_debt_that_it_cannot_raise():
    p = owing(3_000_000, lots={19: 0, 16: 2, 18: 2})
    advice = advise(p, "hard", Memory())
    assert (advice.move.to, advice.move.give, advice.reason) == (2, (19,), "offer-for-debt")
    assert advice.move.take_cash >= 3_000_000
    memory = Memory()
    for move in advice.move, m.Decline():
        play(p, move, log := [])
        memory.observe(log)
    assert advise(p, "hard", memory).move == m.GiveUp(0)
