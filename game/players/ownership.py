"""Who holds what of each group: all that follows from the owners alone."""

from collections.abc import Iterable
from functools import cached_property
from typing import Final

from game.players.odds import POOREST_FIRST
from game.rules.board import GROUPS, NEWSPAPERS, SQUARES, TORGS
from game.rules.position import MAX_PLAYERS, Position

Lots = tuple[int, ...]
Owners = tuple[int | None, ...]

BEST_FIRST: Final = (3, 7, 4, 5, 1, 2, 6, 0)
"""The groups, by what they do for a player of ordinary means."""
_STREETS: Final = tuple((group, GROUPS[group][0], GROUPS[group][1], GROUPS[group][-1]) for group in BEST_FIRST)
_SEATS: Final = range(MAX_PLAYERS)
_HOLDERS: Final = [[[frozenset((a, b, c)) for c in _SEATS] for b in _SEATS] for a in _SEATS]


class Ownership:
    """A survey of the owners by square. Groups are indexes in GROUPS, best first."""

    powers: tuple[object, list[float]] | None = None
    """Where a valuation keeps its latest result, with itself as the key."""

    def __init__(self, owner: list[int | None]) -> None:
        self.owner = owner
        self.groups: list[tuple[int, ...]] = [()] * MAX_PLAYERS
        """By seat, the whole groups."""
        self.swaps: list[tuple[tuple[int, int, int], ...]] = [()] * MAX_PLAYERS
        """By seat, each pair of groups that it shares with one player, as (better group, worse group, the other)."""
        self._shared: list[tuple[int, frozenset[int]]] = []
        self._lots: dict[int, list[int]] = {}
        for group, first, second, last in _STREETS:
            if (a := owner[first]) is None or (b := owner[second]) is None or (c := owner[last]) is None:
                continue
            holders = _HOLDERS[a][b][c]
            if len(holders) == 1:
                self.groups[a] += (group,)
            elif len(holders) == 2:
                a, b = holders
                for better, others in self._shared:
                    if others == holders:
                        self.swaps[a] += ((better, group, b),)
                        self.swaps[b] += ((better, group, a),)
                self._shared.append((group, holders))

    def shared(self, seat: int, other: int) -> list[int]:
        """The groups that two players hold all of between them."""
        return [group for group, holders in self._shared if seat in holders and other in holders]

    def lots(self, seat: int) -> list[int]:
        """The player's lots, poorest first."""
        lots = self._lots.get(seat)
        if lots is None:
            owner = self.owner
            lots = self._lots[seat] = [lot for lot in POOREST_FIRST if owner[lot] == seat]
        return lots

    @cached_property
    def parcels(self) -> list[list[Lots]]:
        """By seat, the lots as they are traded: all the streets held of a group that is not whole, or one other lot."""
        parcels: list[list[Lots]] = [[] for _ in _SEATS]
        for group, streets in enumerate(GROUPS):
            for holder in {self.owner[street] for street in streets}:
                if holder is not None and group not in self.groups[holder]:
                    parcels[holder].append(claims(self.owner, group, holder))
        for lot in TORGS + NEWSPAPERS:
            if (holder := self.owner[lot]) is not None:
                parcels[holder].append((lot,))
        return parcels

    @cached_property
    def _after(self) -> dict[tuple[int, int, Lots, Lots], "Ownership"]:
        return {}

    def after(self, by: int, to: int, give: Lots, take: Lots) -> "Ownership":
        """The ownership that a trade would lead to."""
        after = self._after.get((by, to, give, take))
        if after is None:
            owner = self.owner[:]
            for lot in give:
                owner[lot] = to
            for lot in take:
                owner[lot] = by
            after = self._after[by, to, give, take] = Ownership(owner)
        return after


def claims(owner: list[int | None], group: int, seat: int) -> tuple[int, ...]:
    """The player's streets in a group."""
    return tuple([street for street in GROUPS[group] if owner[street] == seat])


_MATES: Final = {street: [mate for mate in group if mate != street] for group in GROUPS for street in group}


def claimant(p: Position, lot: int) -> int | None:
    """The player who has every other street of this street's group."""
    mates = _MATES.get(lot)
    return p.owner[mates[0]] if mates and p.owner[mates[0]] == p.owner[mates[-1]] else None


def completed(p: Position, seat: int, gets: tuple[int, ...], gives: tuple[int, ...]) -> list[int]:
    """The streets among `gets` that make a whole group for the player."""
    owner = p.owner
    return [
        lot
        for lot in gets
        if lot in _MATES and all(mate in gets or (owner[mate] == seat and mate not in gives) for mate in _MATES[lot])
    ]


def printed_price(lots: Iterable[int]) -> int:
    return sum([SQUARES[lot].price for lot in lots])


def list_value(p: Position, lots: tuple[int, ...]) -> int:
    """The printed prices, less what it costs to redeem."""
    value = 0
    for lot in lots:
        square = SQUARES[lot]
        value += square.price - square.redemption if p.mortgaged[lot] else square.price
    return value
