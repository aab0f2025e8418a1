"""Answering an offer, and saying why not."""

from bisect import bisect_left
from typing import Final

from game.players.advice import Advice
from game.players.appraisal import balance
from game.players.holdings import claimant, completed
from game.players.memory import Memory
from game.players.offers import POCKET, STEP
from game.players.outlook import Deal, Outlook
from game.players.styles import Style
from game.rules.board import SQUARES
from game.rules.moves import Accept, Decline
from game.rules.position import Position, Terms

_ACCEPT: Final = Advice(Accept(), "accept")


def answer(p: Position, terms: Terms, style: Style, memory: Memory) -> Advice:
    by, to, give, take = terms.by, terms.to, terms.give, terms.take
    price = terms.give_cash - terms.take_cash
    if style.shrewd:
        deal = Deal(Outlook(p, memory.holdings(p), style), by, to, give, take)
        means = deal.outlook.funds[to] - deal.security

        def fair(price: int) -> bool:
            return deal.suits(to, price)
    else:
        least, means = -balance(p, style, to, by, give, take), p.players[to].cash

        def fair(price: int) -> bool:
            return price >= least

    def good(price: int) -> bool:
        return (price >= 0 or means + price >= POCKET) and fair(price)

    if good(price):
        return _ACCEPT

    better = range(price, p.players[by].cash + 1, STEP)
    steps = bisect_left(better, True, key=good)
    more = steps * STEP if steps < len(better) else 0
    if fair(price):
        return Advice(Decline(), "decline-cash", amount=more)
    if streets := completed(p, by, take, give) + [lot for lot in take if claimant(p, lot) == to]:
        return Advice(Decline(), "decline-group", streets[0], more)
    owing = sum([SQUARES[lot].redemption for lot in give if p.mortgaged[lot]])
    return Advice(Decline(), "decline-mortgaged" if owing and fair(price + owing) else "decline-price", amount=more)
