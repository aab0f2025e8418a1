"""Who holds what of each group: all that follows from the owners alone."""

from functools import cache
from operator import itemgetter
from typing import Final

from msgspec import Struct

from game.rules.board import GROUPS, SQUARES
from game.rules.position import MAX_PLAYERS, Position

Owners = tuple[int | None, ...]
_OWNERS: Final = tuple(itemgetter(*group) for group in GROUPS)


class Holdings(Struct, frozen=True, gc=False):
    owner: list[int | None]
    groups: list[tuple[int, ...]]
    """By seat, the whole groups."""
    shared: list[tuple[tuple[int, int], ...]]
    """By seat, each group that it and one other player hold all of between them, as (group, the other)."""


@cache
def _holders(owners: Owners) -> tuple[int, ...]:
    """The one or two players who hold all of a group, if so few do."""
    holders = {owner for owner in owners if owner is not None}
    return () if None in owners or len(holders) > 2 else tuple(holders)


def survey(owner: list[int | None]) -> Holdings:
    groups: list[tuple[int, ...]] = [()] * MAX_PLAYERS
    shared: list[tuple[tuple[int, int], ...]] = [()] * MAX_PLAYERS
    for group, owners in enumerate(_OWNERS):
        if holders := _holders(owners(owner)):
            if len(holders) == 1:
                groups[holders[0]] += (group,)
            else:
                a, b = holders
                shared[a] += ((group, b),)
                shared[b] += ((group, a),)
    return Holdings(owner, groups, shared)


def claimant(p: Position, lot: int) -> int | None:
    """The player who has every other street of this street's group."""
    square = SQUARES[lot]
    if square.group is None:
        return None
    owners = {p.owner[street] for street in square.family if street != lot}
    return owners.pop() if len(owners) == 1 else None


def list_value(p: Position, lots: tuple[int, ...]) -> int:
    """The printed prices, less what it costs to redeem."""
    value = 0
    for lot in lots:
        square = SQUARES[lot]
        value += square.price - square.redemption if p.mortgaged[lot] else square.price
    return value
