"""Raising cash: which lot to mortgage, or house to sell, first."""

from typing import Final

from game.players.advice import Advice, Reason
from game.players.holdings import Holdings
from game.players.odds import EARNINGS, LANDING, MEAN_THROW
from game.rules.board import GROUPS, LOTS, SQUARES
from game.rules.moves import Mortgage, Sell
from game.rules.position import Position
from game.rules.rent import rent

_GROUP: Final = tuple(square.group for square in SQUARES)


def loose_lots(p: Position, holdings: Holdings, seat: int) -> list[int]:
    """The player's unmortgaged lots outside whole groups."""
    owner, mortgaged, groups = p.owner, p.mortgaged, holdings.groups[seat]
    return [lot for lot in LOTS if owner[lot] == seat and not mortgaged[lot] and _GROUP[lot] not in groups]


def rent_yield(p: Position, lot: int) -> float:
    """What a bare lot earns from a throw, for each krone of its mortgage."""
    return LANDING[lot] * rent(p, lot, MEAN_THROW)[0] / SQUARES[lot].mortgage


def raise_by_mortgage(p: Position, lots: list[int], reason: Reason) -> Advice:
    lot = min(lots, key=lambda lot: rent_yield(p, lot))
    return Advice(Mortgage(lot), reason, lot)


def raise_for_debt(p: Position, holdings: Holdings, seat: int) -> Advice | None:
    """Mortgage the loose lots, then the bare groups, and last sell the houses that earn the least."""
    if loose := loose_lots(p, holdings, seat):
        return raise_by_mortgage(p, loose, "raise-for-debt")
    houses = p.houses
    bare: list[int] = []
    cheapest: tuple[float, int] | None = None
    for group in holdings.groups[seat]:
        streets = GROUPS[group]
        most = max([houses[street] for street in streets])
        for street in streets:
            if not most:
                if not p.mortgaged[street]:
                    bare.append(street)
            elif houses[street] == most:
                loss = (EARNINGS[street][most] - EARNINGS[street][most - 1]) / SQUARES[street].house
                if cheapest is None or loss < cheapest[0]:
                    cheapest = loss, street
    if bare:
        return raise_by_mortgage(p, bare, "raise-for-debt")
    return None if cheapest is None else Advice(Sell(cheapest[1]), "raise-for-debt", cheapest[1])
