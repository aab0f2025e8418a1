"""The offers of Vanskelig: it weighs each exchange by its gain and its chance of a yes, and adds lots to the best."""

from collections.abc import Generator, Iterable, Iterator
from heapq import nlargest
from itertools import accumulate, permutations
from math import inf
from typing import Final

from msgspec import Struct

from game.players.answers import judges_limits, most_to_pay
from game.players.levels import DEMANDS
from game.players.lot_values import STEP, round_up
from game.players.manners import Manners, may_ask
from game.players.memory import Memory
from game.players.ownership import Lots, Ownership
from game.players.raising import loose_lots
from game.players.traders import guess, price_tag
from game.players.win_odds import Deal, WinOdds, odds_at
from game.rules.board import SQUARES
from game.rules.money import mortgage_value
from game.rules.moves import Mortgage, Move
from game.rules.position import Position

MOST_LOTS: Final = 4
"""On one side of an offer."""
_MOST_SWAPS: Final = 6
"""With more swaps than this to choose from, as between two players, it adds lots only to the best two."""
_LEAST_CHANCE: Final = 0.25
"""It makes no offer that has less chance of a yes."""
_LEAST_PROMISE: Final = 0.04
_BETTER: Final = 0.015
"""What another parcel must add to the promise."""
_REBUFF: Final = 0.12
"""What a no costs, since the next offer must then wait."""
_SECOND_TRY: Final = 0.7
"""The share of a swap's gain that outlasts a first no, since a better offer may follow."""
_SECOND_THOUGHTS: Final = 0.25
"""How far it still believes in a way of trading by which the last offer should have been taken."""


class _Proposal(Struct):
    promise: float
    """The gain that can be expected; or the loss, if it is one."""
    deal: Deal
    price: int


def best_offer(p: Position, memory: Memory) -> Generator[None, None, Move | None]:
    """The best offer that the player on turn has, or a mortgage to pay for it. It yields after each exchange."""
    seat, ownership = p.turn, memory.ownership(p)
    seats = [to for to, player in enumerate(p.players) if to != seat and not player.out and may_ask(memory, seat, to)]
    seats = [to for to in seats if ownership.parcels[seat] or ownership.parcels[to]]
    if not seats:
        return None
    odds, loose = odds_at(p, memory), loose_lots(p, ownership, seat)
    best: _Proposal | None = None
    for to in seats:
        bar = _LEAST_PROMISE if best is None else best.promise
        best = (yield from _Partner(odds, memory, loose, to).search(bar)) or best
    if best is None:
        return None
    if best.price > p.players[seat].cash:
        return Mortgage(next(lot for lot in loose if lot not in best.deal.give))
    return best.deal.offer(best.price)


def swaps(ownership: Ownership, seat: int, to: int) -> Iterator[tuple[Lots, Lots]]:
    """The exchanges that give each of two players a group, as (lots to give, lots to take)."""
    for wanted, spare in permutations(ownership.shared(seat, to), 2):
        yield ownership.streets(seat, spare), ownership.streets(to, wanted)


def other_exchanges(ownership: Ownership, seat: int, to: int) -> Iterator[tuple[Lots, Lots]]:
    """Purchases and sales of one parcel, where the buyer has a use for the lots or the seller for the money."""
    owner = ownership.owner
    for take in ownership.parcels[to]:
        if len(take) > 1 or any(owner[lot] == seat for lot in SQUARES[take[0]].family):
            yield (), take
    for give in ownership.parcels[seat]:
        if ownership.groups[seat] or SQUARES[give[0]].group in ownership.shared(seat, to):
            yield give, ()


class _Partner:
    """What might be offered to one player, given how they have traded before."""

    def __init__(self, odds: WinOdds, memory: Memory, loose: list[int], to: int) -> None:
        p = odds.position
        self.odds, self.loose, self.seat, self.to = odds, loose, p.turn, to
        self.manners, self.guess = Manners(p, memory, p.turn, to), guess(p, memory, to)
        self.means = p.players[p.turn].cash + mortgage_value(p, loose)
        self.judging = sum([chance for _, chance in self.guess.judges])

    def search(self, bar: float) -> Generator[None, None, _Proposal | None]:
        """The best proposal whose promise is above the bar."""
        ownership = self.odds.ownership
        cores, found = [], []
        for give, take in swaps(ownership, self.seat, self.to):
            cores.append((give, take, (yield from self._best_of([(give, take)], -inf))))
        if len(cores) > _MOST_SWAPS:
            cores = nlargest(2, cores, key=lambda core: core[2].promise if core[2] else -inf)
        for give, take, proposal in cores:
            found.append((yield from self._enlarged(give, take, proposal)))
        if plain := (yield from self._best_of(other_exchanges(ownership, self.seat, self.to), bar / 2)):
            found.append((yield from self._enlarged(plain.deal.give, plain.deal.take, plain)))
        good = [one for one in found if one and one.promise > bar and one.deal.gains(one.price)[0] > DEMANDS.margin]
        return max(good, key=lambda one: one.promise, default=None)

    def _enlarged(self, give: Lots, take: Lots, best: _Proposal | None) -> Generator[None, None, _Proposal | None]:
        """Add one parcel after another to an exchange, for as long as that betters its best proposal."""
        while larger := (yield from self._best_of(self._larger(give, take), best.promise + _BETTER if best else -inf)):
            best, give, take = larger, larger.deal.give, larger.deal.take
        return best

    def _larger(self, give: Lots, take: Lots) -> Iterator[tuple[Lots, Lots]]:
        parcels = self.odds.ownership.parcels
        touched = {SQUARES[lot].group for lot in give + take} - {None}
        for seat, lots in (self.seat, give), (self.to, take):
            for parcel in parcels[seat]:
                fresh = parcel[0] not in lots and SQUARES[parcel[0]].group not in touched
                if fresh and len(lots) + len(parcel) <= MOST_LOTS:
                    more = tuple(sorted(lots + parcel))
                    yield (more, take) if seat == self.seat else (give, more)

    def _best_of(self, exchanges: Iterable[tuple[Lots, Lots]], bar: float) -> Generator[None, None, _Proposal | None]:
        best = None
        for give, take in exchanges:
            if proposal := self._priced(Deal(self.odds, self.seat, self.to, give, take), bar):
                best, bar = proposal, proposal.promise
            yield
        return best

    def _priced(self, deal: Deal, bar: float) -> _Proposal | None:
        """The deal at its most promising price, if that is above the bar. Each way of trading has its limit."""
        lowest = self.manners.lowest_price(deal)
        if lowest is None:
            return None
        pledged = mortgage_value(deal.position, [lot for lot in deal.give if lot in self.loose])
        highest = min(self.means - pledged, most_to_pay(deal, self.seat)) // STEP * STEP
        if lowest > highest:
            return None
        tag = price_tag(deal)
        limits = [limit for limit in self.guess.traders_limits(tag, lowest) if limit[0] <= highest]
        if sum([chance for _, chance in limits]) + self.judging < _LEAST_CHANCE:
            return None
        if self.judging:
            # What the two gain between them bounds what is left for it, so most deals need no search for a limit.
            joint = sum(deal.gains(min(max(lowest, round_up(deal.par)), highest)))
            if joint > 2 * DEMANDS.margin and 1.3 * (joint - DEMANDS.margin) * self.judging > bar:
                limits += judges_limits(deal, self.guess, lowest, highest)
        declined = self.manners.declined(deal)
        if declined:  # Whoever would take the lowest price would most likely have taken the last.
            left = 1 - (1 - _SECOND_THOUGHTS) * sum([chance for price, chance in limits if price == lowest])
            limits = [(price, chance / left * (_SECOND_THOUGHTS if price == lowest else 1)) for price, chance in limits]
        limits.sort()
        chances = dict(zip([price for price, _ in limits], accumulate([chance for _, chance in limits]), strict=True))
        best = None
        for price, chance in chances.items():
            if chance >= _LEAST_CHANCE:
                gain = deal.gains(price)[0]
                if gain <= bar:
                    break
                if tag.swap and not declined:
                    chance += (1 - chance) * _SECOND_TRY
                if (promise := min(gain, gain * chance - (1 - chance) * _REBUFF)) > bar:
                    best, bar = _Proposal(promise, deal, price), promise
        return best
