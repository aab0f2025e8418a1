"""Offers: making, answering and lapsing."""

from typing import assert_never

from game.rules.events import Bargained, Log
from game.rules.lots import check_bare, check_owner, hand_over
from game.rules.money import check_cash, mortgage_value, owed_by, raisable, transfer
from game.rules.moves import Accept, Decline, GiveUp, Mortgage, Move, Offer, Redeem, Withdraw
from game.rules.position import Position, Terms
from game.rules.refusals import Refusal
from game.rules.rounds import check_acting, check_playing


def terms_of(p: Position, move: Offer) -> Terms:
    return Terms(p.actor, move.to, tuple(sorted(move.give)), tuple(sorted(move.take)), move.give_cash, move.take_cash)


def check_terms(p: Position, terms: Terms) -> Refusal | None:
    """Whether these terms could be offered now, if no other offer stood."""
    if refusal := check_acting(p):
        return refusal
    by, to, lots = terms.by, terms.to, terms.give + terms.take
    if by != p.actor or to == by or check_playing(p, to):
        return Refusal("no-player")
    if terms.give_cash < 0 or terms.take_cash < 0 or len(set(lots)) < len(lots):
        return Refusal("bad-offer")
    if not (lots or terms.give_cash or terms.take_cash):
        return Refusal("empty-offer")
    for player, given, cash in (by, terms.give, terms.give_cash), (to, terms.take, terms.take_cash):
        for lot in given:
            if refusal := check_owner(p, player, lot) or check_bare(p, lot):
                return refusal
        if refusal := check_cash(p, player, cash):
            return refusal
    if p.debts:
        gain = terms.take_cash - terms.give_cash + mortgage_value(p, terms.take) - mortgage_value(p, terms.give)
        for player, change in (by, gain), (to, -gain):
            lack = owed_by(p, player) - raisable(p, player).total - change
            if lack > 0:
                return Refusal("leaves-debt", None, player, lack)
    return None


def check_offer(p: Position, move: Offer) -> Refusal | None:
    return Refusal("offer-stands") if p.offer else check_terms(p, terms_of(p, move))


def offer(p: Position, move: Offer, log: Log) -> None:
    p.offer = terms_of(p, move)
    log.append(Bargained(p.offer, "offered"))


def check_answer(p: Position, move: Accept | Decline | Withdraw) -> Refusal | None:
    return None if p.offer else Refusal("no-offer")


def answer(p: Position, move: Accept | Decline | Withdraw, log: Log) -> None:
    terms, p.offer = p.offer, None
    assert terms is not None
    match move:
        case Accept():
            log.append(Bargained(terms, "accepted"))
            _exchange(p, log, terms)
        case Decline():
            log.append(Bargained(terms, "declined"))
        case Withdraw():
            log.append(Bargained(terms, "withdrawn"))
        case _:
            assert_never(move)


def _exchange(p: Position, log: Log, terms: Terms) -> None:
    transfer(p, log, terms.by, terms.to, terms.give_cash, "trade")
    transfer(p, log, terms.to, terms.by, terms.take_cash, "trade")
    # Every lot leaves before any arrives, so that no group is whole for only a moment.
    for lot in terms.give + terms.take:
        p.owner[lot] = None
    for lots, owner in (terms.give, terms.to), (terms.take, terms.by):
        for lot in lots:
            hand_over(p, log, lot, owner)


def lapses(p: Position, terms: Terms, move: Move) -> bool:
    """Whether the move just made ends an offer that stood before it."""
    if isinstance(move, Mortgage | Redeem) and move.square in terms.give + terms.take:
        return True
    return isinstance(move, GiveUp) or check_terms(p, terms) is not None
