"""Vanskelig trading up: the cheapest group for the streets that complete a better one.

Those who go by the printed prices hand over a group only in a swap that completes one for each. So it first sells them
one street of the cheap group, and that swap is then there to be made.
"""

from dataclasses import replace
from typing import Final

from game.players.lot_values import Exchange, round_up
from game.players.manners import Manners, may_ask
from game.players.memory import Memory
from game.players.raising import HOUSES_KEPT
from game.players.traders import guess, price_tag
from game.players.win_odds import Deal, odds_at
from game.rules.board import GROUPS, SQUARES
from game.rules.moves import Offer, Sell
from game.rules.position import Position

_CHEAPEST: Final = 0
"""No other group is risked so, since the buyer may keep the street and refuse the swap."""
_STREETS: Final = GROUPS[_CHEAPEST]


def trade_up(p: Position, memory: Memory) -> Sell | Offer | None:
    """The next step, if the player on turn has just that group and no swap: sell its houses, then offer the street."""
    seat, ownership = p.turn, memory.ownership(p)
    if ownership.groups[seat] != (_CHEAPEST,) or ownership.swaps[seat]:
        return None
    # It is judged as if the houses were sold, so that selling one never makes it change its mind.
    refund = sum([p.houses[street] * SQUARES[street].refund for street in _STREETS])
    bare = replace(p, players=p.players[:], houses=[0 if n in _STREETS else built for n, built in enumerate(p.houses)])
    bare.players[seat] = replace(p.players[seat], cash=p.players[seat].cash + refund)
    best, bar = None, HOUSES_KEPT * refund
    for to in range(len(p.players)):
        if to == seat or not ownership.shared(seat, to) or not (sale := _likely_sale(p, memory, to)):
            continue
        odds = odds_at(bare, memory)
        for group in () if odds.laps else ownership.shared(seat, to):
            swap = Deal(odds, seat, to, _STREETS, ownership.streets(to, group))
            if (gain := swap.gains(swap.par)[0]) > bar:
                best, bar = sale, gain
    return Sell(max(_STREETS, key=p.houses.__getitem__)) if best and refund else best


def _likely_sale(p: Position, memory: Memory, to: int) -> Offer | None:
    """One street at its printed price, if the player may be asked and is more likely than not to buy it."""
    sale, manners = Exchange(p, p.turn, to, _STREETS[:1], ()), Manners(p, memory, p.turn, to)
    if not may_ask(memory, p.turn, to) or manners.declined(sale) or manners.lowest_price(sale) is None:
        return None
    tag, price = price_tag(sale), round_up(sale.par)
    chances = [chance for trader, chance in guess(p, memory, to).traders if trader.least_price(tag) <= price]
    return sale.offer(price) if sum(chances) > 0.5 else None
