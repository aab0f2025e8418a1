"""How Lett and Vanlig size up the commonest trades at a glance."""

from functools import cache
from typing import Final

from game.players.levels import Habits
from game.players.lot_values import Exchange, streets_in
from game.players.memory import Memory
from game.players.ownership import Ownership
from game.players.score import Curve, affordable_rent, rent_curve
from game.players.traders import Trader, price_tag
from game.rules.board import SQUARES
from game.rules.money import mortgage_value, raisable
from game.rules.position import Position

POCKET: Final = 1_000_000
"""No trade that costs cash may leave a player less than this: its maker to raise, and its receiver in hand."""
_FAIR: Final = 0.5
"""In a swap of groups, each side wants to gain at least this share of the rent that the other gains."""
FARTHEST: Final = 3_000_000
"""How far from the printed prices the price of such a swap may be."""
RESTLESS: Final = Trader(1.5, picky=True)
RESTLESS_AFTER: Final = 160
"""The throws after which a player with no group would rather trade at the printed prices than wait."""
_TRUSTING: Final = Trader(1.1, key_markup=2.0, splurge=1.5)
_SAVINGS: Final = 2_000_000
"""What a player is counted on to add to its building money before long."""
_LAST_LAPS: Final = 8
"""From so many laps before the count, only the odds will do."""


class Builder:
    """A player, sized up by the rent that it can afford to build for."""

    def __init__(self, p: Position, ownership: Ownership, seat: int) -> None:
        assets = raisable(p, seat, ownership.lots(seat))
        self._groups, self._budget = ownership.groups[seat], assets.total + assets.houses + _SAVINGS
        self._rent = affordable_rent(rent_curve(self._groups), self._budget) if self._groups else 0.0

    def gain(self, group: int, funds: int) -> float:
        """The rent of a throw that it gains by one more group, and by this change in its funds."""
        return affordable_rent(_curve_with(self._groups, group), self._budget + funds) - self._rent


@cache
def _curve_with(groups: tuple[int, ...], another: int) -> Curve:
    return rent_curve(tuple(sorted((*groups, another))))


def is_fair(own: float, theirs: float) -> bool:
    """Whether a party to a swap is content with these gains in rent."""
    return own > 0 and own >= _FAIR * theirs


def count_is_near(laps_left: int | None) -> bool:
    return laps_left is not None and laps_left <= _LAST_LAPS


def looks_fair(exchange: Exchange, habits: Habits, memory: Memory, price: int) -> bool:
    """Whether the receiver takes the offer without working out the odds. It never breaks up a group so."""
    p, ownership = exchange.position, memory.ownership(exchange.position)
    if habits.shrewd or count_is_near(p.laps_left) or p.debts or price < min(0, POCKET - p.players[exchange.to].cash):
        return False
    groups = ownership.groups[exchange.to]
    if groups and streets_in(exchange.take, groups):
        return False
    if habits.trusting and price >= _TRUSTING.least_price(price_tag(exchange)):
        return True
    if memory.round >= RESTLESS_AFTER and not groups and price >= RESTLESS.least_price(price_tag(exchange)):
        return True
    families = {SQUARES[lot].family for lot in exchange.give + exchange.take}
    plain = len(families) == 2 and len(exchange.maker_groups) == len(exchange.receiver_groups) == 1
    if not plain or price < exchange.par - FARTHEST:
        return False
    funds = mortgage_value(p, exchange.take) - mortgage_value(p, exchange.give) - price
    maker = Builder(p, ownership, exchange.by).gain(exchange.maker_groups[0], funds)
    return is_fair(Builder(p, ownership, exchange.to).gain(exchange.receiver_groups[0], -funds), maker)
