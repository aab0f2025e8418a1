"""The offers of Vanskelig: it weighs every promising exchange, opens low, and comes back with more."""

from collections.abc import Iterator
from itertools import permutations
from typing import Final

from msgspec import Struct

from game.players.levels import Habits
from game.players.memory import Memory
from game.players.offers import POCKET, STEP, least_price, may_ask, offer_at, round_up
from game.players.ownership import Lots, Ownership, claims, list_value, printed_price
from game.players.raising import loose_lots, security
from game.players.win_odds import Deal, WinOdds
from game.rules.board import SQUARES
from game.rules.moves import Mortgage, Move
from game.rules.position import Position

_LONG_SHOT: Final = 0.25
"""Roughly how often a player parts with a group for cash, against how often other offers get a yes."""


class _Bid(Struct):
    promise: float
    deal: Deal
    price: int


def best_offer(p: Position, ownership: Ownership, habits: Habits, memory: Memory) -> Move | None:
    """The best offer that the player on turn has, or a mortgage to pay for it."""
    seat = p.turn
    partners = [
        to for to, player in enumerate(p.players) if to != seat and not player.out and may_ask(memory, seat, to)
    ]
    if not partners:
        return None
    odds, loose = WinOdds(p, ownership, habits), loose_lots(p, ownership, seat)
    bids = [bid for to in partners for bid in _Partner(odds, memory, loose, to).bids()]
    if not bids:
        return None
    best = max(bids, key=lambda bid: bid.promise)
    if best.price > p.players[seat].cash:
        return Mortgage(next(lot for lot in loose if lot not in best.deal.give))
    return offer_at(best.deal.to, best.deal.give, best.deal.take, best.price)


class _Partner:
    """What might be offered to one player, given how they have answered before."""

    def __init__(self, odds: WinOdds, memory: Memory, loose: list[int], to: int) -> None:
        self.odds, self.memory, self.loose, self.to = odds, memory, loose, to
        self.p = odds.position
        self.seat = self.p.turn
        self.means = self.p.players[self.seat].cash + security(loose)
        self.obliging = memory.obliging.get((self.seat, to))

    def bids(self) -> Iterator[_Bid]:
        ownership, seat, to = self.odds.ownership, self.seat, self.to
        owner = ownership.owner
        shared = ownership.shared(seat, to)
        for wanted, spare in permutations(shared, 2):
            yield from self._swap(claims(owner, spare, seat), claims(owner, wanted, to))
        for take in ownership.parcels[to]:
            yield from self._purchase(take, SQUARES[take[0]].group in shared)
        for group in shared:
            yield from self._sale(claims(owner, group, seat))

    def _swap(self, give: Lots, take: Lots) -> Iterator[_Bid]:
        par, printed = list_value(self.p, take) - list_value(self.p, give), printed_price(take)
        return self._bid(give, take, [par, max(0, par + printed // 2), max(0, par) + 3 * printed // 2], 1)

    def _purchase(self, take: Lots, completes: bool) -> Iterator[_Bid]:
        value, printed = list_value(self.p, take), printed_price(take)
        dearer = [value + 3 * printed // 2, value + 3 * printed] if completes else [2 * printed, 3 * printed]
        prices = [value + printed // 2 + 1, *dearer]
        if self.obliging or (self.obliging is None and not completes):
            prices.insert(0, value + STEP)
        if prices[0] <= self.means:
            yield from self._bid((), take, prices, _LONG_SHOT if completes and not self.obliging else 1)

    def _sale(self, give: Lots) -> Iterator[_Bid]:
        """The streets that the other player lacks for a group, dearly."""
        value, printed = list_value(self.p, give), printed_price(give)
        markups = (1,) if self.to in self.memory.people else (4, 3, 2, 1)
        return self._bid(give, (), [-value - printed * times for times in markups], _LONG_SHOT)

    def _bid(self, give: Lots, take: Lots, prices: list[int], likelihood: float) -> Iterator[_Bid]:
        """A bid at the first of these rising prices that is not yet declined, if that is worth paying."""
        odds, seat = self.odds, self.seat
        least = least_price(self.p, self.memory, self.to, give, take)
        if least is None:
            return
        for price in map(round_up, prices):
            if price >= least:
                break
        else:
            return
        deal = Deal(odds, seat, self.to, give, take)
        if price > 0:
            means = self.means - security([lot for lot in give if lot in self.loose])
            if price > min(means, odds.funds[seat] + deal.security - POCKET):
                return
        if deal.suits(seat, price):
            tries = len(self.memory.declined.get((seat, self.to, give, take), ()))
            yield _Bid(deal.gain(seat, price) * likelihood / (1 + tries), deal, price)
