"""Who holds what of each group: all that follows from the owners alone."""

from typing import Final

from game.players.odds import POOREST_FIRST
from game.rules.board import GROUPS, NEWSPAPERS, SQUARES, TORGS
from game.rules.position import MAX_PLAYERS, Position

Lots = tuple[int, ...]
Owners = tuple[int | None, ...]

BEST_FIRST: Final = (3, 7, 4, 5, 1, 2, 6, 0)
"""The groups, by what they do for a player of ordinary means."""
_STREETS: Final = tuple((group, GROUPS[group][0], GROUPS[group][1], GROUPS[group][-1]) for group in BEST_FIRST)
_NOTHING: Final = [()] * MAX_PLAYERS


class Holdings:
    """A survey of the owners by square. Groups are indexes in GROUPS, best first."""

    __slots__ = ("_after", "_lots", "_parcels", "groups", "owner", "scattered", "powers", "shared", "swaps")

    def __init__(self, owner: list[int | None]) -> None:
        self.owner = owner
        self.groups: list[tuple[int, ...]] = [*_NOTHING]
        """By seat, the whole groups."""
        self.shared: list[tuple[tuple[int, int], ...]] = [*_NOTHING]
        """By seat, each group that it and one other player hold all of between them, as (group, the other)."""
        self.swaps: list[tuple[tuple[int, int, int], ...]] = [*_NOTHING]
        """By seat, each pair of groups that it shares with one player, as (better group, worse group, the other)."""
        self.scattered: tuple[int, ...] = ()
        """The groups that three players hold a street each of."""
        self.powers: tuple[object, list[float]] | None = None
        """Where a valuation keeps its latest result, with itself as the key."""
        self._lots: dict[int, list[int]] = {}
        self._parcels: list[list[Lots]] | None = None
        self._after: dict[tuple[int, int, Lots, Lots], Holdings] = {}
        for group, first, second, last in _STREETS:
            a, b, c = owner[first], owner[second], owner[last]
            if a is None or b is None or c is None:
                continue
            if a == b:
                if b == c:
                    self.groups[a] += (group,)
                    continue
                b = c
            elif c != a and c != b:
                self.scattered += (group,)
                continue
            shared = self.shared
            for better, other in shared[a]:
                if other == b:
                    self.swaps[a] += ((better, group, b),)
                    self.swaps[b] += ((better, group, a),)
            shared[a] += ((group, b),)
            shared[b] += ((group, a),)

    def lots(self, seat: int) -> list[int]:
        """The player's lots, poorest first."""
        lots = self._lots.get(seat)
        if lots is None:
            owner = self.owner
            lots = self._lots[seat] = [lot for lot in POOREST_FIRST if owner[lot] == seat]
        return lots

    def parcels(self, seat: int) -> list[Lots]:
        """The player's lots as they are traded: all the streets in a group that is not whole, or one other lot."""
        if self._parcels is None:
            self._parcels = [[] for _ in range(MAX_PLAYERS)]
            for group, streets in enumerate(GROUPS):
                for holder in {self.owner[street] for street in streets}:
                    if holder is not None and group not in self.groups[holder]:
                        self._parcels[holder].append(claims(self.owner, group, holder))
            for lot in TORGS + NEWSPAPERS:
                if (holder := self.owner[lot]) is not None:
                    self._parcels[holder].append((lot,))
        return self._parcels[seat]

    def after(self, by: int, to: int, give: Lots, take: Lots) -> "Holdings":
        """The holdings that a trade would lead to."""
        after = self._after.get((by, to, give, take))
        if after is None:
            owner = self.owner[:]
            for lot in give:
                owner[lot] = to
            for lot in take:
                owner[lot] = by
            after = self._after[by, to, give, take] = Holdings(owner)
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


def list_value(p: Position, lots: tuple[int, ...]) -> int:
    """The printed prices, less what it costs to redeem."""
    value = 0
    for lot in lots:
        square = SQUARES[lot]
        value += square.price - square.redemption if p.mortgaged[lot] else square.price
    return value
