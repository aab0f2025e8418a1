"""A move with its reason, which the languages put into words."""

from collections.abc import Generator
from typing import Literal, assert_never

from msgspec import Struct

from game.players.answers import accepts, deal_of, first_price, gains_enough, most_to_pay
from game.players.investing import build, buy
from game.players.levels import DEMANDS, HABITS, Habits, Level
from game.players.lot_values import claimant, price_of, streets_in
from game.players.memory import Memory
from game.players.player import Computer, finish
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.engine import check
from game.rules.lots import completed_groups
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
    "sell-to-trade",  # square loses a house, so that its group can be traded
    "pay",
    "give-up",
    "offer-completes",  # square completes its group
    "offer",
    "offer-for-debt",
    "accept",
    "accept-completes",  # square completes its group
    "accept-cash",  # it is paid amount
    "decline-group",  # square would hand over a group too cheaply
    "decline-price",  # amount more would do; 0 if no sum that the maker has would
    "decline-cash",  # it would leave too little cash
    "decline-mortgaged",  # it would do, were the lots not mortgaged
    "bid",  # square
    "pass",  # square
]


class Advice(Struct, frozen=True, gc=False):
    move: Move
    reason: Motive
    square: int | None = None
    amount: int = 0


def advise(position: Position, level: Level, memory: Memory) -> Advice:
    """The move for `position.decider`, and why. A throw has no dice. Raises ValueError if the game is over."""
    return finish(think(position, level, memory))


def think(position: Position, level: Level, memory: Memory) -> Generator[None, None, Advice]:
    """`advise` in short slices: the generator returns the advice. Leave the position and the memory alone meanwhile."""
    move = yield from Computer(level).think(position, memory)
    return _explain(position, move, HABITS[level], memory)


def _explain(p: Position, move: Move, habits: Habits, memory: Memory) -> Advice:
    seat = p.actor
    here = p.players[seat].square
    match move:
        case m.Throw():
            return Advice(move, "throw" if check(p, m.UseCard()) else "stay-in-queue")
        case m.UseCard():
            return Advice(move, "use-card")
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
        case m.Sell(square):
            return Advice(move, "raise-for-debt" if p.debts else "sell-to-trade", square)
        case m.Mortgage(square):
            if p.debts:
                return Advice(move, "raise-for-debt", square)
            buying = p.owner[here] is None and SQUARES[here].price and buy(p, habits, memory)
            building = not buying and build(p, memory.ownership(p), habits) == move
            return Advice(move, "mortgage-to-build" if building else "mortgage-to-buy", square)
        case m.Pay():
            return Advice(move, "pay")
        case m.GiveUp():
            return Advice(move, "give-up")
        case m.Offer():
            if p.debts:
                return Advice(move, "offer-for-debt")
            streets = streets_in(move.take, completed_groups(p, seat, move.take, move.give))
            return Advice(move, "offer-completes", streets[0]) if streets else Advice(move, "offer")
        case m.Accept() | m.Decline():
            assert p.offer is not None
            return _consent(p, p.offer) if move == m.Accept() else _objection(p, p.offer, habits, memory)
        case m.Bid() | m.Pass():
            assert p.auction is not None
            return Advice(move, "bid" if isinstance(move, m.Bid) else "pass", p.auction.square)
        case m.Withdraw() | m.TimeUp() | m.CountUp():
            raise AssertionError(f"no computer makes the move {move}")
        case _:
            assert_never(move)


def _consent(p: Position, terms: Terms) -> Advice:
    if streets := streets_in(terms.give, completed_groups(p, terms.to, terms.give, terms.take)):
        return Advice(m.Accept(), "accept-completes", streets[0])
    if terms.take and price_of(terms) > 0:
        return Advice(m.Accept(), "accept-cash", amount=price_of(terms))
    return Advice(m.Accept(), "accept")


def _objection(p: Position, terms: Terms, habits: Habits, memory: Memory) -> Advice:
    deal, price = deal_of(p, terms, memory), price_of(terms)
    enough = first_price(lambda better: accepts(deal, habits, memory, better), price, p.players[terms.by].cash)
    more = 0 if enough is None else enough - price
    if streets := streets_in(terms.take, [*deal.maker_groups, *memory.ownership(p).groups[terms.to]]):
        return Advice(m.Decline(), "decline-group", streets[0], more)
    owing = sum([SQUARES[lot].redemption for lot in terms.give if p.mortgaged[lot]])
    if owing and accepts(deal, habits, memory, price + owing):
        return Advice(m.Decline(), "decline-mortgaged", amount=more)
    dear = deal.par <= price < 0 or (price < 0 and gains_enough(deal, DEMANDS, price))
    short = dear and (-price > most_to_pay(deal, terms.to) or -2 * price > p.players[terms.to].cash)
    return Advice(m.Decline(), "decline-cash" if short else "decline-price", amount=more)
