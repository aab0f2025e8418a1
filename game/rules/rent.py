"""What a lot takes in rent."""

from typing import Literal

from game.rules.board import SQUARES
from game.rules.events import Why
from game.rules.position import Position


def waiver(p: Position, lot: int, owner: int) -> Literal["mortgaged", "queue"] | None:
    """Why an owned lot takes no rent just now, if it doesn't."""
    if p.mortgaged[lot]:
        return "mortgaged"
    if p.rules.no_queue_rent and p.players[owner].queue is not None:
        return "queue"
    return None


def rent(p: Position, lot: int, throw: int) -> tuple[int, Why, int]:
    """The rent of an owned lot with no waiver, with the `why` and `count` of its payment."""
    square = SQUARES[lot]
    houses = p.houses
    if built := houses[lot]:
        return square.rents[built], "rent-houses", built
    owners = p.owner
    owner = owners[lot]
    if square.group is not None:
        for street in square.others:
            if owners[street] != owner or houses[street]:
                return square.rents[0], "rent", 0
        return 2 * square.rents[0], "rent-group", 0
    owned = 1
    for other in square.others:
        if owners[other] == owner:
            owned += 1
    if square.kind == "torg":
        return square.rents[owned - 1], "rent-torg", owned
    return square.rents[owned - 1] * throw, "rent-newspaper", throw
