"""What lots are worth in kroner, by rules of thumb. This is how Lett and Vanlig judge a trade.

A player's own measure of wealth is cash, printed prices and `BONUSES`, with the street that completes a group at twice
its bonus. What it gets never counts for more than that, and what it gives never for less. So no run of trades can bring
back the same lots with less cash.
"""

from typing import Final

from game.players.levels import Habits
from game.players.odds import STEEPEST
from game.players.ownership import Lots, Ownership, list_value
from game.rules.board import GROUPS, NEWSPAPERS, SQUARES, TORGS
from game.rules.money import raisable
from game.rules.position import Position

_WHOLE: Final = (2_000_000, 7_000_000, 8_000_000, 10_000_000, 9_500_000, 9_500_000, 9_000_000, 9_000_000)
BONUSES: Final[dict[Lots, tuple[int, ...]]] = {
    TORGS: (0, 0, 700_000, 2_000_000, 4_500_000),
    NEWSPAPERS: (0, 0, 2_500_000),
    **{
        group: (0, 0, SQUARES[group[0]].price, whole) if len(group) > 2 else (0, 0, whole)
        for group, whole in zip(GROUPS, _WHOLE, strict=True)
    },
}
"""By family and how many of it one player has, what they are worth beyond their prices."""
_PENNILESS: Final = 0.6
"""The share of a group's bonus that is left to an owner who cannot afford a house."""
_RICH: Final = 1.6
"""The most that a group's bonus grows to, for an owner with money to burn."""
_HARM_IN_SWAP: Final = 0.55
"""It wants to be paid all of another player's new bonus, but only this share in a swap that leaves others behind."""
_PROFIT: Final = 0.5
"""What it asks on top of the price of any lot."""
_PROFIT_IN_SWAP: Final = 0.2
_DISCOUNT: Final = 0.1
"""What it takes off the price of any lot that it gets."""
_FULL_VALUE_LAPS: Final = 15


def balance(p: Position, ownership: Ownership, habits: Habits, seat: int, other: int, gets: Lots, gives: Lots) -> int:
    """The most that the player would pay `other` for this exchange; if negative, the least that it would ask."""
    owner = p.owner
    bonus = harm = 0.0
    gains_group = False
    seen: Lots = ()
    for traded in gets + gives:
        if traded in seen:
            continue
        family = SQUARES[traded].family
        seen += family
        own = theirs = change = 0
        for lot in family:
            if owner[lot] == seat:
                own += 1
                change -= lot in gives
            elif owner[lot] == other:
                theirs += 1
                change += lot in gets
        bonuses = BONUSES[family]
        if change > 0:
            bonus += (bonuses[own + change] - bonuses[own]) * _means(p, ownership, seat, family, own + change)
            gains_group |= own + change == len(family)
        elif change < 0:
            bonus -= (bonuses[own] - bonuses[own + change]) * (2 if own == len(family) else 1)
            if not theirs and not own + change and _blocks(p, seat, family):
                harm += bonuses[-1] / 2
            else:
                after = theirs - change
                harm += (bonuses[after] - bonuses[theirs]) * min(1, _means(p, ownership, other, family, after))
    if gains_group and [player.out for player in p.players].count(False) > 2:
        harm *= _HARM_IN_SWAP
    bonus -= harm
    if habits.trusting:
        bonus /= 3
    else:
        for lot in gives:
            bonus -= SQUARES[lot].price * (_PROFIT_IN_SWAP if gains_group else _PROFIT)
        for lot in gets:
            bonus -= SQUARES[lot].price * _DISCOUNT
    if p.laps_left is not None:
        bonus *= min(1, (p.laps_left - 0.5) / _FULL_VALUE_LAPS)
    return list_value(p, gets) - list_value(p, gives) + int(bonus)


def _means(p: Position, ownership: Ownership, seat: int, family: Lots, owned: int) -> float:
    """The share of the bonus that the player can make use of: a whole group wants three houses on each street."""
    ample = 2 * STEEPEST * SQUARES[family[0]].house * owned
    if owned < len(family) or not ample:
        return 1.0
    funds = raisable(p, seat, ownership.lots(seat)).total
    if funds < ample:
        return _PENNILESS + (1 - _PENNILESS) * funds / ample
    return min(_RICH, 1 + (funds - ample) / 40_000_000)


def _blocks(p: Position, seat: int, family: Lots) -> bool:
    """Whether the player's streets are all that stands between another player and a group."""
    holders = {p.owner[lot] for lot in family} - {seat}
    return SQUARES[family[0]].group is not None and len(holders) == 1 and None not in holders
