"""Judging another player's offer."""

from collections.abc import Callable

from game.players.appraisal import balance
from game.players.memory import Memory
from game.players.offers import POCKET
from game.players.outlook import Deal, Outlook
from game.players.styles import Style
from game.rules.position import Position, Terms


class Verdict:
    """What the receiver makes of an offer's lots, at any price. The price is what the maker pays, net."""

    def __init__(self, p: Position, terms: Terms, style: Style, memory: Memory) -> None:
        by, to, give, take = terms.by, terms.to, terms.give, terms.take
        self.price = terms.give_cash - terms.take_cash
        self.fair: Callable[[int], bool]
        if style.shrewd:
            deal = Deal(Outlook(p, memory.holdings(p), style), by, to, give, take)
            self.fair = lambda price: deal.suits(to, price)
            self._means = deal.outlook.funds[to] - deal.security
        else:
            least = -balance(p, memory.holdings(p), style, to, by, give, take)
            self.fair = lambda price: price >= least
            self._means = p.players[to].cash

    def good(self, price: int) -> bool:
        """Fair, and within the receiver's means."""
        return (price >= 0 or self._means + price >= POCKET) and self.fair(price)


def accepts(p: Position, terms: Terms, style: Style, memory: Memory) -> bool:
    verdict = Verdict(p, terms, style, memory)
    return verdict.good(verdict.price)
