"""Buying, building and redeeming."""

from typing import Final

from game.players.levels import Habits
from game.players.lot_values import claimant
from game.players.memory import Memory
from game.players.odds import (
    EARNINGS,
    GROUP_EARNINGS,
    LANDING,
    MEAN_THROW,
    STEEPEST,
    THROWS_A_TURN,
    next_turn,
)
from game.players.ownership import Ownership
from game.players.raising import loose_lots, mortgage_towards
from game.rules.board import GROUPS, HOTEL, LOTS, SQUARES, TAXES
from game.rules.money import mortgage_value
from game.rules.moves import Build, Buy, End, Mortgage, Move, Redeem
from game.rules.position import Player, Position
from game.rules.rent import rent, waiver

_BUY: Final = Buy()
_LATER_THROWS: Final = 3
"""The throws after the next turns in which the houses are counted on to stand as they do."""
SAVE_UP: Final = End()
"""What `build` answers when the next house must wait for more money."""


def _urge(group: int, houses: int) -> float:
    """The rent for each krone of the next round of houses, counting on the better ones that it leads to."""
    if houses == HOTEL:
        return 0.0
    earnings, streets, goal = GROUP_EARNINGS[group], GROUPS[group], max(houses + 1, STEEPEST)
    return (earnings[goal] - earnings[houses]) / ((goal - houses) * len(streets) * SQUARES[streets[0]].house)


def _sites(group: int) -> tuple[int, int, int, list[float]]:
    """The group's best, second and last street, and its urge by the fewest houses on a street."""
    streets = sorted(GROUPS[group], key=lambda street: -EARNINGS[street][STEEPEST])
    return streets[0], streets[1], streets[-1], [_urge(group, houses) for houses in range(HOTEL + 1)]


_SITES: Final = [_sites(group) for group in range(len(GROUPS))]


def buy(p: Position, habits: Habits, memory: Memory) -> Move | None:
    """Buy the unsold lot that the player stands on, or mortgage to do so."""
    seat = p.turn
    lot = p.players[seat].square
    left = p.players[seat].cash - SQUARES[lot].price
    if left >= habits.buying_reserve:
        return _BUY
    own_group = claimant(p, lot) == seat
    if habits.trusting:
        return _BUY if own_group and left >= 0 else None
    loose = memory.ownership(p).loose(seat)
    if own_group:
        loose = [other for other in loose if other not in SQUARES[lot].family]
    return None if p.laps_left == 1 else mortgage_towards(p, loose, -left)


def build(p: Position, ownership: Ownership, habits: Habits) -> Move | None:
    """The next step towards the best house: build it, or redeem or mortgage first."""
    houses, seat = p.houses, p.turn
    urge, site = 0.0, 0
    for group in ownership.groups[seat]:
        street, second, last, urges = _SITES[group]
        if houses[second] < houses[street]:
            street = second
        if houses[last] < houses[street]:
            street = last
        if urges[houses[street]] > urge:
            urge, site = urges[houses[street]], street
    if not site:
        return None
    cash, square = p.players[seat].cash, SQUARES[site]
    cost, pledged = square.house, 0
    if not houses[site]:
        for street in square.family:
            if p.mortgaged[street]:
                cost, pledged = cost + SQUARES[street].redemption, street
        if pledged and p.laps_left == 1:
            return SAVE_UP
    if habits.shrewd:
        loose = [lot for lot in loose_lots(p, ownership, seat) if _yield(p, lot) < urge]
        if (spare := cash + mortgage_value(p, loose) - cost) < 0 or not _worth_the_risk(p, habits, site, urge, spare):
            return SAVE_UP
        if cash < (SQUARES[pledged].redemption if pledged else cost):
            return Mortgage(loose[0])
        site = _in_the_way(p, site)
    elif houses[site] >= habits.houses:
        if cash - cost < habits.luxury_reserve:
            return SAVE_UP
    elif (lack := habits.reserve + cost - cash) > 0:
        if habits.trusting or p.laps_left == 1:
            return SAVE_UP
        return mortgage_towards(p, ownership.loose(seat), lack) or SAVE_UP
    return Redeem(pledged) if pledged else Build(site)


def _rivals(p: Position) -> list[Player]:
    return [player for seat, player in enumerate(p.players) if seat != p.turn and not player.out]


def _in_the_way(p: Position, site: int) -> int:
    """Of the streets that may have the same house as `site`, the one that earns the most, by where the tokens stand."""
    houses = p.houses[site]
    rivals = _rivals(p)

    def earnings(street: int) -> float:
        visits = sum([next_turn(rival, street) for rival in rivals]) + _LATER_THROWS * LANDING[street]
        return visits * (SQUARES[street].rents[houses + 1] - SQUARES[street].rents[houses])

    return max([street for street in SQUARES[site].family if p.houses[street] == houses], key=earnings)


def _worth_the_risk(p: Position, habits: Habits, site: int, urge: float, spare: int) -> bool:
    """Whether a house may earn more before the player's next chance to build than it may lose by a forced sale."""
    seat = p.turn
    me = p.players[seat]
    rivals = _rivals(p)
    if p.laps_left == 1:
        rivals = [player for other, player in enumerate(p.players) if _still_to_play(p, other)]
        if not p.doubles:
            return bool(rivals)
    danger = sum([next_turn(me, square) for square, tax in TAXES.items() if tax > spare])
    for lot in LOTS:
        owner = p.owner[lot]
        if owner is not None and owner != seat and not waiver(p, lot, owner) and rent(p, lot, MEAN_THROW)[0] > spare:
            danger += next_turn(me, lot)
    if p.doubles:
        return danger < 0.01  # Nobody else throws before the next chance.
    streets = SQUARES[site].family
    visits = sum([next_turn(rival, street) for rival in rivals for street in streets])
    usual = sum([EARNINGS[street][0] / SQUARES[street].rents[0] for street in streets])
    return habits.daring * urge * visits / usual >= danger


def _yield(p: Position, lot: int) -> float:
    """The rent of a throw for each krone of the lot's mortgage."""
    return LANDING[lot] * rent(p, lot, MEAN_THROW)[0] / SQUARES[lot].mortgage


def _still_to_play(p: Position, seat: int) -> bool:
    seats = len(p.players)
    return not p.players[seat].out and (seat - p.first) % seats > (p.turn - p.first) % seats


def redeem(p: Position, habits: Habits, memory: Memory) -> Move | None:
    """Redeem the lot that earns the most, with cash to spare and time left to earn the fee back."""
    mortgaged, best = p.mortgaged, 0
    for lot in memory.ownership(p).lots(p.turn):
        if mortgaged[lot]:
            best = lot
    if not best or memory.mortgaged == memory.round:
        return None
    affordable = p.players[p.turn].cash - SQUARES[best].redemption >= habits.redeeming_reserve
    return Redeem(best) if affordable and _pays_back(p, best) else None


def _pays_back(p: Position, lot: int) -> bool:
    if p.laps_left is None:
        return True
    throws = (p.laps_left - 1) * THROWS_A_TURN * (sum(not player.out for player in p.players) - 1)
    return throws * LANDING[lot] * rent(p, lot, MEAN_THROW)[0] > SQUARES[lot].redemption - SQUARES[lot].mortgage
