"""How Lett and Vanlig size up the commonest trades at a glance."""

from typing import Final

from game.players.levels import Habits
from game.players.lot_values import Exchange
from game.players.memory import Memory
from game.players.ownership import Ownership
from game.players.score import affordable_rent, rent_curve
from game.players.traders import Trader, price_tag
from game.rules.board import SQUARES
from game.rules.money import mortgage_value, raisable

POCKET: Final = 1_000_000
"""No trade that costs cash may leave a player less than this: its maker to raise, and its receiver in hand."""
FAIR: Final = 0.7
"""In a swap of groups, each side wants to gain at least this share of the rent that the other gains."""
FARTHEST: Final = 3_000_000
"""How far from the printed prices the price of such a swap may be."""
RESTLESS: Final = Trader(1.5, picky=True)
RESTLESS_AFTER: Final = 180
"""The throws after which a player with no group would rather trade at the printed prices than wait."""
_TRUSTING: Final = Trader(1.1, key_markup=2.0, splurge=1.5)
_SAVINGS: Final = 2_000_000
"""What a player is counted on to add to its building money before long."""
_LAST_LAPS: Final = 8
"""From so many laps before the count, only the odds will do."""


class GroupSwap:
    """A swap that gives each party one group, weighed by the rent that each can then afford to build for."""

    def __init__(self, exchange: Exchange, ownership: Ownership) -> None:
        p = exchange.position
        security = mortgage_value(p, exchange.take) - mortgage_value(p, exchange.give)
        self._sides = []
        for seat, won, change in (
            (exchange.by, exchange.maker_groups, security),
            (exchange.to, exchange.receiver_groups, -security),
        ):
            assets, groups = raisable(p, seat, ownership.lots(seat)), ownership.groups[seat]
            budget = assets.total + assets.houses + _SAVINGS
            before = affordable_rent(rent_curve(groups), budget) if groups else 0.0
            self._sides.append((rent_curve((*groups, *won)), budget + change, before))

    def gains(self, price: int) -> tuple[float, float]:
        """The maker's, and the receiver's."""
        (maker, maker_budget, maker_before), (receiver, receiver_budget, receiver_before) = self._sides
        return (
            affordable_rent(maker, maker_budget - price) - maker_before,
            affordable_rent(receiver, receiver_budget + price) - receiver_before,
        )


def count_is_near(laps_left: int | None) -> bool:
    return laps_left is not None and laps_left <= _LAST_LAPS


def looks_fair(exchange: Exchange, habits: Habits, memory: Memory, price: int) -> bool:
    """Whether the receiver takes the offer without working out the odds. It never breaks up a group so."""
    p, ownership = exchange.position, memory.ownership(exchange.position)
    if habits.shrewd or count_is_near(p.laps_left) or p.debts or price < min(0, POCKET - p.players[exchange.to].cash):
        return False
    groups = ownership.groups[exchange.to]
    if any(SQUARES[lot].group in groups for lot in exchange.take):
        return False
    if habits.trusting and price >= _TRUSTING.least_price(price_tag(exchange)):
        return True
    if memory.round >= RESTLESS_AFTER and not groups and price >= RESTLESS.least_price(price_tag(exchange)):
        return True
    families = {SQUARES[lot].family for lot in exchange.give + exchange.take}
    plain = len(families) == 2 and len(exchange.maker_groups) == len(exchange.receiver_groups) == 1
    if not plain or price < exchange.par - FARTHEST:
        return False
    maker, receiver = GroupSwap(exchange, ownership).gains(price)
    return receiver > 0 and receiver >= FAIR * maker
