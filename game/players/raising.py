"""Raising cash: which lot to mortgage, or house to sell, first."""

from functools import cache
from typing import Final

from game.players.odds import EARNINGS, OF_FAMILY
from game.players.ownership import Ownership
from game.rules.board import GROUPS, SQUARES
from game.rules.moves import Mortgage, Move, Sell
from game.rules.position import Position

HOUSES_KEPT: Final = 0.06 / 1_000_000
"""What each krone adds to the log-odds of winning, that need not be raised by selling houses at half their cost."""


def _loss(street: int, houses: int) -> float:
    """The rent that is lost for each krone, when the last of so many houses is sold."""
    return (EARNINGS[street][houses] - EARNINGS[street][houses - 1]) / SQUARES[street].house


@cache
def _next_sale(group: int, houses: tuple[int, ...]) -> tuple[float, int]:
    """The least loss among the streets that have the most houses, and its street."""
    most = max(houses)
    return min((_loss(street, most), street) for street, own in zip(GROUPS[group], houses, strict=True) if own == most)


def loose_lots(p: Position, ownership: Ownership, seat: int) -> list[int]:
    """The player's unmortgaged lots outside whole groups, poorest first."""
    mortgaged = p.mortgaged
    return [lot for lot in ownership.loose(seat) if not mortgaged[lot]]


def mortgage_towards(p: Position, lots: list[int], lack: int) -> Mortgage | None:
    """Mortgage the first of these lots that can be, if together they would raise what is lacking."""
    mortgaged, first = p.mortgaged, 0
    for lot in lots:
        if not mortgaged[lot]:
            first = first or lot
            lack -= SQUARES[lot].mortgage
            if lack <= 0:
                return Mortgage(first)
    return None


def raise_for_debt(p: Position, ownership: Ownership, seat: int) -> Move:
    """Mortgage the loose lots, then the bare groups, and last sell the houses that earn the least."""
    mortgaged, groups = p.mortgaged, ownership.groups[seat]
    for lot in ownership.loose(seat):
        if not mortgaged[lot]:
            return Mortgage(lot)
    sales = []
    for group in reversed(groups):
        if any(houses := OF_FAMILY[group](p.houses)):
            sales.append(_next_sale(group, houses))
            continue
        for street in GROUPS[group]:
            if not mortgaged[street]:
                return Mortgage(street)
    return Sell(min(sales)[1])
