"""A move with its reason, which the languages put into words."""

from typing import Final, Literal

from msgspec import Struct

from game.players.answers import Verdict
from game.players.investing import build, buy
from game.players.levels import Habits, Level
from game.players.memory import Memory
from game.players.ownership import claimant, completed
from game.players.player import Computer
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.engine import check
from game.rules.money import lots_of
from game.rules.moves import Move
from game.rules.position import Position, Terms

Motive = Literal[
    "throw",
    "use-card",
    "stay-in-queue",  # throws, though it has a card
    "buy-completes",  # square
    "buy-blocks",  # square
    "buy",  # square
    "end",
    "end-keep-cash",  # could buy or build, but keeps a reserve
    "build",  # square
    "redeem",  # square
    "mortgage-to-buy",  # square is mortgaged, to buy from the bank or from a player
    "mortgage-to-build",  # square is mortgaged
    "raise-for-debt",  # square is mortgaged, or loses a house
    "pay",
    "give-up",
    "offer-completes",  # square completes its group
    "offer",
    "offer-for-debt",
    "accept",
    "decline-group",  # square would hand over a group too cheaply
    "decline-price",  # amount more would do; 0 if no sum that the maker has would
    "decline-cash",  # it would leave too little cash
    "decline-mortgaged",  # it would do, were the lots not mortgaged
]


class Advice(Struct, frozen=True, gc=False):
    move: Move
    reason: Motive
    square: int | None = None
    amount: int = 0


_PLAIN: Final[dict[type, Motive]] = {m.UseCard: "use-card", m.Pay: "pay", m.GiveUp: "give-up", m.Accept: "accept"}


def advise(position: Position, level: Level, memory: Memory) -> Advice:
    """The move for `position.decider`, and why. A throw has no dice. Raises ValueError if the game is over."""
    computer = Computer(level)
    return _explain(position, computer.move(position, memory), computer.habits, memory)


def _explain(p: Position, move: Move, habits: Habits, memory: Memory) -> Advice:
    seat = p.actor
    here = p.players[seat].square
    match move:
        case m.Throw():
            return Advice(move, "throw" if check(p, m.UseCard()) else "stay-in-queue")
        case m.Buy():
            keen = claimant(p, here)
            return Advice(move, "buy" if keen is None else "buy-completes" if keen == seat else "buy-blocks", here)
        case m.End():
            spending: list[Move] = [m.Buy(), *map(m.Build, lots_of(p, seat))]
            return Advice(move, "end" if all(check(p, other) for other in spending) else "end-keep-cash")
        case m.Build(square):
            return Advice(move, "build", square)
        case m.Redeem(square):
            return Advice(move, "redeem", square)
        case m.Sell(square) | m.Mortgage(square) if p.debts:
            return Advice(move, "raise-for-debt", square)
        case m.Mortgage(square):
            buying = p.owner[here] is None and SQUARES[here].price and buy(p, habits, memory)
            building = not buying and build(p, memory.ownership(p), habits) == move
            return Advice(move, "mortgage-to-build" if building else "mortgage-to-buy", square)
        case m.Offer() if p.debts:
            return Advice(move, "offer-for-debt")
        case m.Offer():
            streets = completed(p, seat, move.take, move.give)
            return Advice(move, "offer-completes", streets[0]) if streets else Advice(move, "offer")
        case m.Decline() if p.offer:
            return _objection(p, p.offer, Verdict(p, p.offer, habits, memory))
    return Advice(move, _PLAIN[type(move)])


def _objection(p: Position, terms: Terms, verdict: Verdict) -> Advice:
    more = verdict.shortfall() or 0
    if verdict.fair(verdict.price):
        return Advice(m.Decline(), "decline-cash", amount=more)
    broken = [lot for lot in terms.take if claimant(p, lot) == terms.to]
    if streets := completed(p, terms.by, terms.take, terms.give) + broken:
        return Advice(m.Decline(), "decline-group", streets[0], more)
    owing = sum([SQUARES[lot].redemption for lot in terms.give if p.mortgaged[lot]])
    mortgaged = owing and verdict.fair(verdict.price + owing)
    return Advice(m.Decline(), "decline-mortgaged" if mortgaged else "decline-price", amount=more)
