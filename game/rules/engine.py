"""The engine's front door: may this move be made, make it, and which moves may."""

from collections.abc import Callable
from typing import Any, Final

from game.rules import endings, lots, money, rounds, trade
from game.rules import moves as m
from game.rules.events import Bargained, Log
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.refusals import Refusal

_Rule = tuple[Callable[[Position, Any], Refusal | None], Callable[[Position, Any, Log], None]]
_RULES: Final[dict[type, _Rule]] = {
    m.Throw: (rounds.check_throw, rounds.throw),
    m.UseCard: (rounds.check_use_card, rounds.use_card),
    m.End: (rounds.check_free, rounds.end),
    m.Pay: (money.check_pay, money.pay),
    m.Buy: (lots.check_buy, lots.buy),
    m.Build: (lots.check_build, lots.build),
    m.Sell: (lots.check_sell, lots.sell),
    m.Mortgage: (lots.check_mortgage, lots.mortgage),
    m.Redeem: (lots.check_redeem, lots.redeem),
    m.Offer: (trade.check_offer, trade.offer),
    m.Accept: (trade.check_answer, trade.answer),
    m.Decline: (trade.check_answer, trade.answer),
    m.Withdraw: (trade.check_answer, trade.answer),
    m.GiveUp: (endings.check_give_up, endings.give_up),
    m.TimeUp: (endings.check_time_up, endings.time_up),
    m.CountUp: (endings.check_count_up, endings.count_up),
}


def check(position: Position, move: Move) -> Refusal | None:
    """Why the rules refuse the move, or None if they allow it."""
    return _RULES[type(move)][0](position, move)


def play(position: Position, move: Move, log: Log) -> Refusal | None:
    """Make the move in place and append its events to `log`; or change nothing, and say why."""
    refuse, make = _RULES[type(move)]
    refusal = refuse(position, move)
    if refusal is not None:
        return refusal
    terms = position.offer
    make(position, move, log)
    if terms is not None and position.offer is not None and trade.lapses(position, terms, move):
        position.offer = None
        log.append(Bargained(terms, "lapsed"))
    return None


def legal_moves(position: Position) -> list[Move]:
    """Every allowed move but offers, giving up, `time-up` and `count-up`. A throw has no dice."""
    moves: list[Move] = [m.Throw(), m.UseCard(), m.Buy(), m.Pay(), m.End(), m.Accept(), m.Decline(), m.Withdraw()]
    owned = money.lots_of(position, position.actor)
    moves += [kind(lot) for kind in (m.Build, m.Sell, m.Mortgage, m.Redeem) for lot in owned]
    return [move for move in moves if check(position, move) is None]
