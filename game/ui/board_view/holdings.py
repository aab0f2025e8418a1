"""What the board tells of a position: who holds each lot, what it takes, and what the next throw may cost."""

from collections.abc import Hashable, Sequence
from typing import Final, NamedTuple

from msgspec import Struct

from game.rules import Position
from game.rules.board import LOTS, SIZE, SQUARES, TAXES
from game.rules.rent import rent, waiver
from game.rules.rounds import QUEUE_TRIES

_THROWS: Final = range(2, 13)


class Holding(Struct, frozen=True):
    token: int
    houses: int
    mortgaged: bool
    rent: int
    """What it takes just now; for a newspaper, for each pip."""
    whole: bool
    """Its owner has all of its family."""
    ruinous: bool
    """The player on turn has not the cash for it."""


class Ahead(NamedTuple):
    """A square that the next throw can lead to."""

    steps: int
    cost: int


def cost_of_landing(p: Position, square: int, throw: int) -> int:
    """The rent or tax that the player on turn would owe."""
    owner = p.owner[square]
    if owner is None or owner == p.turn or waiver(p, square, owner):
        return TAXES.get(square, 0)
    return rent(p, square, throw)[0]


def ahead_of(p: Position) -> dict[int, Ahead]:
    """By square. From the queue only a double leads anywhere, until the last try."""
    player = p.players[p.turn]
    throws = _THROWS if player.queue in (None, QUEUE_TRIES - 1) else _THROWS[::2]
    squares = {(player.square + steps) % SIZE: steps for steps in throws}
    return {square: Ahead(steps, cost_of_landing(p, square, steps)) for square, steps in squares.items()}


def holding_of(p: Position, lot: int, tokens: Sequence[int]) -> Holding | None:
    owners = p.owner
    if (owner := owners[lot]) is None:
        return None
    takes = 0 if waiver(p, lot, owner) else rent(p, lot, 1)[0]
    whole = all(owners[other] == owner for other in SQUARES[lot].family)
    ruinous = owner != p.turn and p.step != "over" and takes > p.players[p.turn].cash
    return Holding(tokens[owner], p.houses[lot], p.mortgaged[lot], takes, whole, ruinous)


def estates(p: Position) -> Hashable:
    """All of a position that holdings and the players' worth depend on."""
    players = tuple((player.cash, player.queue, player.out) for player in p.players)
    return tuple(p.owner), tuple(p.houses), tuple(p.mortgaged), players, p.turn, p.step, p.rules


def holdings(p: Position, tokens: Sequence[int]) -> dict[int, Holding]:
    return {lot: holding for lot in LOTS if (holding := holding_of(p, lot, tokens))}
