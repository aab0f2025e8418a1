"""The engine's front door: may this move be made, make it, and which moves may."""

from collections.abc import Callable
from typing import Any, Final, assert_never, get_args

from game.rules import auction, endings, lots, money, rounds, trade
from game.rules import moves as m
from game.rules.events import Bargained, Log
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.refusals import Refusal

_Rule = tuple[Callable[[Position, Any], Refusal | None], Callable[[Position, Any, Log], None]]
"""What checks a move, and what makes it."""


def _rule(kind: type[Move]) -> _Rule:
    if issubclass(kind, m.Throw):
        return rounds.check_throw, rounds.throw
    if issubclass(kind, m.UseCard):
        return rounds.check_use_card, rounds.use_card
    if issubclass(kind, m.End):
        return rounds.check_free, rounds.end
    if issubclass(kind, m.Pay):
        return money.check_pay, money.pay
    if issubclass(kind, m.Buy):
        return lots.check_buy, lots.buy
    if issubclass(kind, m.Build):
        return lots.check_build, lots.build
    if issubclass(kind, m.Sell):
        return lots.check_sell, lots.sell
    if issubclass(kind, m.Mortgage):
        return lots.check_mortgage, lots.mortgage
    if issubclass(kind, m.Redeem):
        return lots.check_redeem, lots.redeem
    if issubclass(kind, m.Offer):
        return trade.check_offer, trade.offer
    if issubclass(kind, (m.Accept, m.Decline, m.Withdraw)):
        return trade.check_answer, trade.answer
    if issubclass(kind, m.Bid):
        return auction.check_bid, auction.bid
    if issubclass(kind, m.Pass):
        return auction.check_bidder, auction.drop_out
    if issubclass(kind, m.GiveUp):
        return endings.check_give_up, endings.give_up
    if issubclass(kind, m.TimeUp):
        return endings.check_time_up, endings.time_up
    if issubclass(kind, m.CountUp):
        return endings.check_count_up, endings.count_up
    assert_never(kind)


_RULES: Final = {kind: _rule(kind) for kind in get_args(Move)}


def check(position: Position, move: Move) -> Refusal | None:
    """Why the rules refuse the move, or None if they allow it."""
    return _RULES[type(move)][0](position, move)


def play(position: Position, move: Move, log: Log) -> Refusal | None:
    """Make the move in place and append its events to `log`; or change nothing, and say why."""
    refuse, make = _RULES[type(move)]
    if refusal := refuse(position, move):
        return refusal
    if position.offer is None:
        return make(position, move, log)
    terms = position.offer
    make(position, move, log)
    if position.offer is not None and trade.lapses(position, terms, move):
        position.offer = None
        log.append(Bargained(terms, "lapsed"))
    return None


def mover(position: Position, move: Move) -> int:
    """Who makes the move. What the clock or the whole table does is put down to the player who acts."""
    match move:
        case m.Bid() | m.Pass() | m.GiveUp():
            return move.player
        case m.Accept() | m.Decline():
            return position.decider
        case m.Throw() | m.UseCard() | m.Buy() | m.Pay() | m.End() | m.Offer() | m.Withdraw():
            return position.actor
        case m.Build() | m.Sell() | m.Mortgage() | m.Redeem() | m.TimeUp() | m.CountUp():
            return position.actor
        case _:
            assert_never(move)


def legal_moves(position: Position) -> list[Move]:
    """Every allowed move but offers, giving up, `time-up` and `count-up`. A throw has no dice; a bid is the lowest."""
    return [move for move in _candidates(position) if check(position, move) is None]


def _candidates(p: Position) -> list[Move]:
    match p.step:
        case "throw":
            return [m.Throw(), m.UseCard()]
        case "act":
            moves: list[Move] = [m.Buy(), m.Pay(), m.End(), m.Accept(), m.Decline(), m.Withdraw()]
            owned = money.lots_of(p, p.actor)
            return moves + [kind(lot) for kind in (m.Build, m.Sell, m.Mortgage, m.Redeem) for lot in owned]
        case "auction":
            assert p.auction is not None
            return [move for seat in p.bidders for move in (m.Bid(seat, p.auction.minimum), m.Pass(seat))]
        case "over":
            return []
        case _:
            assert_never(p.step)
