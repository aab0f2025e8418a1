"""Who holds what of each group: all that follows from the owners alone."""

from functools import cached_property
from itertools import product
from typing import Final

from game.players.odds import OF_FAMILY, POOREST_FIRST
from game.players.score import Worths, lot_worths
from game.rules.board import GROUPS, NEWSPAPERS, SQUARES, TORGS
from game.rules.position import MAX_PLAYERS

Lots = tuple[int, ...]

BEST_FIRST: Final = (3, 7, 4, 5, 1, 2, 6, 0)
"""The groups, by what they do for a player of ordinary means."""
_GROUP: Final = tuple(square.group for square in SQUARES)
_STREET_OWNERS: Final = tuple((group, OF_FAMILY[group]) for group in BEST_FIRST)
_HOLDERS: Final = {
    owners: tuple(sorted(set(owners)))
    for streets in (2, 3)
    for owners in product(range(MAX_PLAYERS), repeat=streets)
    if len(set(owners)) < 3
}
"""By the owners of a group's streets, the one or two players who hold all of it."""


Swaps = tuple[tuple[int, int, int], ...]
_Survey = tuple[list[tuple[int, ...]], list[Swaps], dict[tuple[int, ...], tuple[int, ...]]]


def _survey(owner: list[int | None]) -> _Survey:
    """The whole groups and the swaps by seat, and the shared groups by pair of seats."""
    groups: list[tuple[int, ...]] = [()] * MAX_PLAYERS
    swaps: list[Swaps] = [()] * MAX_PLAYERS
    shared: dict[tuple[int, ...], tuple[int, ...]] = {}
    for group, owners_of in _STREET_OWNERS:
        if not (holders := _HOLDERS.get(owners_of(owner))):
            continue
        if len(holders) == 1:
            groups[holders[0]] += (group,)
        elif holders not in shared:
            shared[holders] = (group,)
        else:
            one, other = holders
            for better in shared[holders]:
                swaps[one] += ((better, group, other),)
                swaps[other] += ((better, group, one),)
            shared[holders] += (group,)
    return groups, swaps, shared


class Ownership:
    """A survey of the owners by square. Groups are indexes in GROUPS, best first."""

    groups: list[tuple[int, ...]]
    """By seat, the whole groups."""
    swaps: list[Swaps]
    """By seat, each pair of groups that it shares with one player, as (better group, worse group, the other)."""

    def __init__(self, owner: list[int | None], survey: _Survey | None = None) -> None:
        self.owner = owner
        self.groups, self.swaps, self._shared = self._survey = survey or _survey(owner)
        self._lots: list[list[int] | None] = [None] * MAX_PLAYERS
        self._loose: list[list[int] | None] = [None] * MAX_PLAYERS
        self._worths: dict[bool, Worths] = {}
        self._after: dict[tuple[int, int, Lots, Lots], Ownership] = {}

    def renewed(self, owner: list[int | None], lot: int) -> "Ownership":
        """The ownership of these owners. It is found sooner if all that has happened is that `lot` was bought."""
        ours, buyer = self.owner[:], owner[lot]
        if ours[lot] is not None or buyer is None:
            return Ownership(owner[:])
        ours[lot] = buyer
        if ours != owner:
            return Ownership(owner[:])
        group = _GROUP[lot]
        renewed = Ownership(ours, self._survey if group is None or OF_FAMILY[group](ours) not in _HOLDERS else None)
        renewed._lots, renewed._loose = self._lots[:], self._loose[:]
        renewed._lots[buyer] = renewed._loose[buyer] = None
        return renewed

    def shared(self, seat: int, other: int) -> tuple[int, ...]:
        """The groups that two players hold all of between them."""
        return self._shared.get((seat, other) if seat < other else (other, seat), ())

    def streets(self, seat: int, group: int) -> Lots:
        """The player's streets in a group."""
        return tuple([street for street in GROUPS[group] if self.owner[street] == seat])

    def lots(self, seat: int) -> list[int]:
        """The player's lots, poorest first."""
        lots = self._lots[seat]
        if lots is None:
            owner = self.owner
            lots = self._lots[seat] = [lot for lot in POOREST_FIRST if owner[lot] == seat]
        return lots

    def loose(self, seat: int) -> list[int]:
        """The player's lots outside whole groups, poorest first."""
        loose = self._loose[seat]
        if loose is None:
            loose, groups = self.lots(seat), self.groups[seat]
            loose = self._loose[seat] = [lot for lot in loose if _GROUP[lot] not in groups] if groups else loose
        return loose

    @cached_property
    def parcels(self) -> list[list[Lots]]:
        """By seat, the lots as they are traded: all the streets held of a group that is not whole, or one other lot."""
        parcels: list[list[Lots]] = [[] for _ in range(MAX_PLAYERS)]
        for group in BEST_FIRST:
            for holder in {self.owner[street] for street in GROUPS[group]}:
                if holder is not None and group not in self.groups[holder]:
                    parcels[holder].append(self.streets(holder, group))
        for lot in TORGS + NEWSPAPERS:
            if (holder := self.owner[lot]) is not None:
                parcels[holder].append((lot,))
        return parcels

    def worths(self, market: bool) -> Worths:
        if market not in self._worths:
            self._worths[market] = lot_worths(self.owner, market)
        return self._worths[market]

    def after(self, by: int, to: int, give: Lots, take: Lots) -> "Ownership":
        """The ownership that a trade would lead to. It is kept, since the same trades are weighed turn after turn."""
        after = self._after.get((by, to, give, take))
        if after is None:
            owner = self.owner[:]
            for lots, seat in (give, to), (take, by):
                for lot in lots:
                    owner[lot] = seat
            after = self._after[by, to, give, take] = Ownership(owner)
        return after
