"""Raising cash: which lot to mortgage, or house to sell, first."""

from typing import Final

from game.players.odds import EARNINGS
from game.players.ownership import Ownership
from game.rules.board import GROUPS, HOTEL, SQUARES
from game.rules.moves import Mortgage, Move, Sell
from game.rules.position import Position

_GROUP: Final = tuple(square.group for square in SQUARES)
_LOSSES: Final = {
    street: [(EARNINGS[street][n] - EARNINGS[street][n - 1]) / SQUARES[street].house for n in range(HOTEL + 1)]
    for group in GROUPS
    for street in group
}
"""By street and houses, the rent that is lost for each krone, when the last of them is sold."""


def loose_lots(p: Position, ownership: Ownership, seat: int) -> list[int]:
    """The player's unmortgaged lots outside whole groups, poorest first."""
    mortgaged, groups = p.mortgaged, ownership.groups[seat]
    return [lot for lot in ownership.lots(seat) if not mortgaged[lot] and _GROUP[lot] not in groups]


def raise_for_debt(p: Position, ownership: Ownership, seat: int) -> Move:
    """Mortgage the loose lots, then the bare groups, and last sell the houses that earn the least."""
    houses, mortgaged, groups = p.houses, p.mortgaged, ownership.groups[seat]
    for lot in ownership.lots(seat):
        if not mortgaged[lot] and _GROUP[lot] not in groups:
            return Mortgage(lot)
    least, site = 1.0, 0
    for group in reversed(groups):
        streets = GROUPS[group]
        most = 0
        for street in streets:
            if houses[street] > most:
                most = houses[street]
        for street in streets:
            if not most:
                if not mortgaged[street]:
                    return Mortgage(street)
            elif houses[street] == most and _LOSSES[street][most] < least:
                least, site = _LOSSES[street][most], street
    return Sell(site)
