"""Buying, building and redeeming."""

from functools import cache
from typing import Final

from game.players.advice import Advice
from game.players.holdings import Holdings, claimant
from game.players.memory import Memory
from game.players.odds import EARNINGS, GROUP_EARNINGS, LANDING, MEAN_THROW, STEEPEST, THROWS_A_TURN, next_turn
from game.players.raising import loose_lots, mortgage_first, security
from game.players.styles import Style
from game.rules.board import GROUPS, HOTEL, LOTS, SIZE, SQUARES, TAXES
from game.rules.moves import Build, Buy, End, Redeem
from game.rules.position import Position
from game.rules.rent import rent, waiver

KEEP_CASH: Final = Advice(End(), "end-keep-cash")
_BUY: Final = Buy()
_BUILD: Final = tuple(Advice(Build(square), "build", square) for square in range(SIZE))


def _urge(street: int, houses: int) -> float:
    """The rent for each krone of the next house, counting on the better houses that it leads to."""
    square = SQUARES[street]
    assert square.group is not None
    earnings, goal = GROUP_EARNINGS[square.group], max(houses + 1, STEEPEST)
    whole = (earnings[goal] - earnings[houses]) / (goal - houses) / len(square.family)
    return whole / square.house


_URGES: Final = {street: [_urge(street, houses) for houses in range(HOTEL)] for group in GROUPS for street in group}


def buy(p: Position, style: Style, memory: Memory, lot: int) -> Advice | None:
    """Buy the unsold lot that the player stands on, or mortgage to do so."""
    seat = p.turn
    left = p.players[seat].cash - SQUARES[lot].price
    keen = claimant(p, lot)
    if left >= (style.buying_reserve if keen is None else 0):
        return Advice(_BUY, "buy" if keen is None else "buy-completes" if keen == seat else "buy-blocks", lot)
    if p.laps_left != 1 and (style.shrewd or (keen is not None and not style.trusting)):
        loose = loose_lots(p, memory.holdings(p), seat)
        if keen == seat:
            loose = [other for other in loose if other not in SQUARES[lot].family]
        if left + security(loose) >= 0:
            return mortgage_first(loose, "mortgage-to-buy")
    return None


@cache
def building_order(groups: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    """Every house that these groups have room for, best first, as (street, the houses that it has before)."""
    sites = [(street, houses) for group in groups for street in GROUPS[group] for houses in range(HOTEL)]
    return tuple(sorted(sites, key=_rank, reverse=True))


def _rank(site: tuple[int, int]) -> tuple[float, int, float]:
    """A group's rounds of houses keep their order, so that building by rank is building evenly."""
    street, houses = site
    return min(_URGES[street][: houses + 1]), -houses, EARNINGS[street][houses + 1] - EARNINGS[street][houses]


def build(p: Position, holdings: Holdings, style: Style) -> Advice | None:
    """The next step towards the best house: build it, or redeem or mortgage first. KEEP_CASH if it must wait."""
    houses = p.houses
    for site, before in building_order(holdings.groups[p.turn]):
        if houses[site] == before:
            break
    else:
        return None
    seat, square, mortgaged = p.turn, SQUARES[site], p.mortgaged
    cash = p.players[seat].cash
    advice, step, cost = _BUILD[site], square.house, square.house
    if not before:
        for street in square.family:
            if mortgaged[street]:
                if p.laps_left == 1:
                    return KEEP_CASH
                advice, step = Advice(Redeem(street), "redeem", street), SQUARES[street].redemption
                cost += step
    if not style.shrewd:
        return advice if cash - cost >= style.reserve else KEEP_CASH
    loose = loose_lots(p, holdings, seat)
    spare = cash + security(loose) - cost
    if spare < style.reserve or not _worth_the_risk(p, style, site, _URGES[site][before], spare):
        return KEEP_CASH
    return advice if cash >= step else mortgage_first(loose, "mortgage-to-build")


def _worth_the_risk(p: Position, style: Style, site: int, urge: float, spare: int) -> bool:
    """Whether a house may earn more before the player's next chance to build than it may lose by a forced sale."""
    seat = p.turn
    me = p.players[seat]
    rivals = [player for player in p.players if player is not me and not player.out]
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
    return style.daring * urge * visits / usual >= danger


def _still_to_play(p: Position, seat: int) -> bool:
    seats = len(p.players)
    return not p.players[seat].out and (seat - p.first) % seats > (p.turn - p.first) % seats


def redeem(p: Position, holdings: Holdings, style: Style) -> Advice | None:
    """Redeem the lot that earns the most, with cash to spare and time left to earn the fee back."""
    seat, mortgaged = p.turn, p.mortgaged
    spare = p.players[seat].cash - style.redeeming_reserve
    for lot in reversed(holdings.lots(seat)):
        if mortgaged[lot]:
            affordable = SQUARES[lot].redemption <= spare
            return Advice(Redeem(lot), "redeem", lot) if affordable and _pays_back(p, lot) else None
    return None


def _pays_back(p: Position, lot: int) -> bool:
    if p.laps_left is None:
        return True
    throws = (p.laps_left - 1) * THROWS_A_TURN * (sum(not player.out for player in p.players) - 1)
    return throws * LANDING[lot] * rent(p, lot, MEAN_THROW)[0] > SQUARES[lot].redemption - SQUARES[lot].mortgage
