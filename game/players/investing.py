"""Buying, building and redeeming."""

from typing import Final

from game.players.advice import Advice
from game.players.holdings import Holdings, claimant
from game.players.odds import EARNINGS, GROUP_EARNINGS, MEAN_THROW, THROWS_A_TURN, next_turn
from game.players.raising import loose_lots, raise_by_mortgage, rent_yield
from game.players.styles import Style
from game.players.valuation import STEEPEST
from game.rules.board import GROUPS, HOTEL, LOTS, SQUARES, TAXES
from game.rules.moves import Build, Buy, End, Redeem
from game.rules.position import Position
from game.rules.rent import rent, waiver

KEEP_CASH: Final = Advice(End(), "end-keep-cash")


def _urge(street: int, houses: int) -> float:
    """The rent for each krone of the next house, counting on the better houses that it leads to."""
    square = SQUARES[street]
    assert square.group is not None
    earnings, goal = GROUP_EARNINGS[square.group], max(houses + 1, STEEPEST)
    whole = (earnings[goal] - earnings[houses]) / (goal - houses) / len(square.family)
    own = EARNINGS[street][houses + 1] - EARNINGS[street][houses]
    return (whole + own / 100) / square.house


_URGES: Final = {street: [_urge(street, houses) for houses in range(HOTEL)] for group in GROUPS for street in group}


def buy(p: Position, holdings: Holdings, style: Style, lot: int) -> Advice | None:
    """Buy the unsold lot that the player stands on, or mortgage to do so."""
    seat = p.turn
    left = p.players[seat].cash - SQUARES[lot].price
    keen = claimant(p, lot)
    if left >= (style.buying_reserve if keen is None else 0):
        return Advice(Buy(), "buy" if keen is None else "buy-completes" if keen == seat else "buy-blocks", lot)
    if p.laps_left != 1 and (style.shrewd or (keen is not None and not style.trusting)):
        loose = loose_lots(p, holdings, seat)
        if keen == seat:
            loose = [other for other in loose if other not in SQUARES[lot].family]
        if left + sum([SQUARES[other].mortgage for other in loose]) >= 0:
            return raise_by_mortgage(p, loose, "mortgage-to-buy")
    return None


def build(p: Position, holdings: Holdings, style: Style) -> Advice | None:
    """The next step towards the best house: build it, or redeem or mortgage first. KEEP_CASH if it must wait."""
    seat = p.turn
    houses, cash = p.houses, p.players[seat].cash
    urge, site = 0.0, 0
    for group in holdings.groups[seat]:
        streets = GROUPS[group]
        fewest = HOTEL
        for street in streets:
            if houses[street] < fewest:
                fewest = houses[street]
        if fewest < HOTEL:
            for street in streets:
                if houses[street] == fewest and _URGES[street][fewest] > urge:
                    urge, site = _URGES[street][fewest], street
    if not site:
        return None
    square = SQUARES[site]
    pledged = [] if houses[site] else [street for street in square.family if p.mortgaged[street]]
    cost = square.house + sum([SQUARES[street].redemption for street in pledged]) if pledged else square.house
    if pledged and p.laps_left == 1:
        return None
    if style.shrewd:
        loose = loose_lots(p, holdings, seat)
        spare = cash + sum([SQUARES[lot].mortgage for lot in loose]) - cost
        if spare < style.reserve or not _worth_the_risk(p, style, site, urge, spare):
            return KEEP_CASH
        if cash < (SQUARES[pledged[0]].redemption if pledged else cost):
            return raise_by_mortgage(p, loose, "mortgage-to-build")
    elif cash - cost < style.reserve:
        return KEEP_CASH
    return Advice(Redeem(pledged[0]), "redeem", pledged[0]) if pledged else Advice(Build(site), "build", site)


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


def redeem(p: Position, style: Style) -> Advice | None:
    """Redeem the lot that earns the most, with cash to spare and time left to earn the fee back."""
    seat = p.turn
    owner, mortgaged = p.owner, p.mortgaged
    spare = p.players[seat].cash - style.redeeming_reserve
    lots = [lot for lot in LOTS if mortgaged[lot] and owner[lot] == seat and SQUARES[lot].redemption <= spare]
    if not lots:
        return None
    lot = max(lots, key=lambda lot: rent_yield(p, lot))
    if p.laps_left is not None:
        throws = (p.laps_left - 1) * THROWS_A_TURN * (sum(not player.out for player in p.players) - 1)
        if throws * rent_yield(p, lot) * SQUARES[lot].mortgage < SQUARES[lot].redemption - SQUARES[lot].mortgage:
            return None
    return Advice(Redeem(lot), "redeem", lot)
