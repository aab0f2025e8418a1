"""Judging another player's offer."""

from bisect import bisect_left
from collections.abc import Callable

from game.players.levels import Habits
from game.players.lot_values import balance
from game.players.memory import Memory
from game.players.offers import POCKET, STEP
from game.players.win_odds import Deal, WinOdds
from game.rules.endings import heir_of
from game.rules.position import Position, Terms


class Verdict:
    """What the receiver makes of an offer's lots, at any price. The price is what the maker pays, net."""

    def __init__(self, p: Position, terms: Terms, habits: Habits, memory: Memory) -> None:
        by, to, give, take = terms.by, terms.to, terms.give, terms.take
        self.price = terms.give_cash - terms.take_cash
        self._most = p.players[by].cash
        self.fair: Callable[[int], bool]
        ownership = memory.ownership(p)
        if habits.shrewd:
            deal = Deal(WinOdds(p, ownership, habits), by, to, give, take)
            self.fair = lambda price: deal.suits(to, price)
            self._spare = deal.odds.funds[to] - deal.security - POCKET
        else:
            least = -balance(p, ownership, habits, to, by, give, take)
            stands_to_inherit = bool(p.debts) and heir_of(p, by) == to and not habits.trusting
            self.fair = lambda price: price >= least and not stands_to_inherit
            self._spare = p.players[to].cash - (POCKET if take or habits.trusting else habits.reserve)

    def good(self, price: int) -> bool:
        """Fair, and within the receiver's means."""
        return (price >= 0 or self._spare + price >= 0) and self.fair(price)

    def shortfall(self) -> int | None:
        """How much more, in whole steps, would make the offer good; None if the maker has not that much."""
        better = range(self.price, self._most + 1, STEP)
        steps = bisect_left(better, True, key=self.good)
        return steps * STEP if steps < len(better) else None


def accepts(p: Position, terms: Terms, habits: Habits, memory: Memory) -> bool:
    verdict = Verdict(p, terms, habits, memory)
    return verdict.good(verdict.price)
