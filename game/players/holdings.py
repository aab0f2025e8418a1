"""Who holds what of each group: all that follows from the owners alone."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from operator import itemgetter
from typing import Final

from msgspec import Struct

from game.rules.board import GROUPS, SQUARES
from game.rules.position import MAX_PLAYERS, Position

Owners = tuple[int | None, ...]

BEST_FIRST: Final = (3, 7, 4, 5, 1, 2, 6, 0)
"""The groups, by what they do for a player of ordinary means."""
_OWNERS: Final = tuple((group, itemgetter(*GROUPS[group])) for group in BEST_FIRST)
_HOLDERS: Final = {
    owners: tuple(set(owners)) for size in (2, 3) for owners in product(range(MAX_PLAYERS), repeat=size)
}
"""From the owners of a group that is sold out, to the different players among them."""


class Holdings(Struct, frozen=True, gc=False):
    """Groups are indexes in GROUPS, best first."""

    owner: list[int | None]
    groups: list[tuple[int, ...]]
    """By seat, the whole groups."""
    shared: list[tuple[tuple[int, int], ...]]
    """By seat, each group that it and one other player hold all of between them, as (group, the other)."""
    swaps: list[tuple[tuple[int, int, int], ...]]
    """By seat, each pair of groups that it shares with one player, as (better group, worse group, the other)."""
    scattered: tuple[int, ...]
    """The groups that three players hold a street each of."""


def survey(owner: list[int | None]) -> Holdings:
    groups: list[tuple[int, ...]] = [()] * MAX_PLAYERS
    shared: list[tuple[tuple[int, int], ...]] = [()] * MAX_PLAYERS
    swaps: list[tuple[tuple[int, int, int], ...]] = [()] * MAX_PLAYERS
    scattered: tuple[int, ...] = ()
    for group, owners in _OWNERS:
        holders = _HOLDERS.get(owners(owner))
        if holders is None:
            continue
        if len(holders) == 2:
            a, b = holders
            for better, other in shared[a]:
                if other == b:
                    swaps[a] += ((better, group, b),)
                    swaps[b] += ((better, group, a),)
            shared[a] += ((group, b),)
            shared[b] += ((group, a),)
        elif len(holders) == 1:
            groups[holders[0]] += (group,)
        else:
            scattered += (group,)
    return Holdings(owner, groups, shared, swaps, scattered)


@cache
def streets_of(groups: tuple[int, ...]) -> Callable[[Sequence[int]], tuple[int, ...]]:
    """Picks the entries for these groups' streets out of a list by square."""
    return itemgetter(*[street for group in groups for street in GROUPS[group]])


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
