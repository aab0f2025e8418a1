"""Whether a trade is good enough, and if not, why."""

from bisect import bisect_left
from typing import Final

from game.players.advice import Advice
from game.players.holdings import list_value
from game.players.memory import Memory
from game.players.outlook import Deal, Outlook
from game.players.styles import Style
from game.rules.board import SQUARES
from game.rules.moves import Accept, Decline
from game.rules.position import Position, Terms

STEP: Final = 100_000
"""Prices are named in whole steps."""
POCKET: Final = 1_000_000
"""No trade that costs cash may leave less than this to raise."""


def least_surplus(deal: Deal, seat: int) -> int:
    """The least that a party must gain at the printed prices, whatever the valuation says; negative for a premium."""
    outlook = deal.outlook
    p, trusting = outlook.position, outlook.style.trusting
    other, given, got = (deal.to, deal.give, deal.take) if seat == deal.by else (deal.by, deal.take, deal.give)
    own = sum([SQUARES[lot].price for lot in deal.completes[seat]])
    theirs = sum([SQUARES[lot].price for lot in deal.completes[other]])
    if own:
        return -own // 2 if trusting else -(own if deal.breaks[seat] else 4 * own)
    if theirs or deal.breaks[seat]:
        handed = theirs or sum([SQUARES[lot].price for lot in given])
        return handed // 2 if trusting else 0 if p.laps_left == 1 else handed
    if seat == deal.by and not trusting:
        return -list_value(p, got)
    return 0


def suits(deal: Deal, seat: int, price: int) -> bool:
    """Whether a party is content with the deal, if the maker pays `price`.

    A trade must raise the party's edge, which is a function of the position. So no run of trades can bring back the
    same lots with less cash.
    """
    outlook = deal.outlook
    sign = -1 if seat == deal.by else 1
    if sign * (price - deal.par) < least_surplus(deal, seat) or _too_dear(deal, seat, price):
        return False
    if outlook.style.trusting:
        return True
    gift = not (deal.give if seat == deal.by else deal.take) and sign * price >= 0
    return gift or deal.gain(seat, price) > outlook.style.margin


def _too_dear(deal: Deal, seat: int, price: int) -> bool:
    sign = -1 if seat == deal.by else 1
    outlook = deal.outlook
    if sign * price >= 0:
        return False
    if outlook.style.shrewd:
        return outlook.funds[seat] + sign * (price - deal.security) < POCKET
    return outlook.position.players[seat].cash + sign * price < POCKET


def asking_price(deal: Deal, low: int, high: int) -> int | None:
    """The least price from `low` to `high`, in whole steps, that suits the receiver."""
    prices = range(-(-low // STEP) * STEP, high + 1, STEP)
    if not prices or not suits(deal, deal.to, prices[-1]):
        return None
    return prices[bisect_left(prices, True, hi=len(prices) - 1, key=lambda price: suits(deal, deal.to, price))]


def answer(p: Position, terms: Terms, style: Style, memory: Memory) -> Advice:
    by, to, price = terms.by, terms.to, terms.give_cash - terms.take_cash
    deal = Deal(Outlook(p, memory.holdings(p), style), by, to, terms.give, terms.take)
    if suits(deal, to, price):
        return Advice(Accept(), "accept")
    enough = asking_price(deal, price, p.players[by].cash)
    more = 0 if enough is None else -((price - enough) // STEP) * STEP
    if deal.completes[by]:
        return Advice(Decline(), "decline-group", deal.completes[by][0], more)
    if deal.breaks[to]:
        lot = next(lot for lot in terms.take if SQUARES[lot].group in deal.outlook.holdings.groups[to])
        return Advice(Decline(), "decline-group", lot, more)
    owing = sum(SQUARES[lot].redemption for lot in terms.give if p.mortgaged[lot])
    if owing and suits(deal, to, price + owing):
        return Advice(Decline(), "decline-mortgaged", amount=more)
    if terms.give and _too_dear(deal, to, price):
        return Advice(Decline(), "decline-cash", amount=more)
    return Advice(Decline(), "decline-price", amount=more)
