"""Where throws end, and what that makes a street earn."""

from operator import itemgetter
from typing import Final

from game.rules.board import FAMILIES, GROUPS, HOTEL, LOTS, SIZE, SQUARES
from game.rules.position import Player
from game.rules.rounds import QUEUE_TRIES

# fmt: off
LANDING: Final = tuple(share / 10_000 for share in (
    292, 201, 178, 204, 220, 280, 213, 82, 219, 217, 1153, 256, 262, 218, 243, 264, 268, 230, 282, 281,
    282, 261, 104, 257, 300, 289, 254, 252, 265, 244, 0, 252, 248, 223, 236, 229, 82, 206, 206, 249,
))
# fmt: on
"""The long-run share of throws that end on each square, from the Markov chain of the board and its cards."""
THROWS_A_TURN: Final = 1.17
MEAN_THROW: Final = 7
STEEPEST: Final = 3
"""Rent rises the most with the third house."""

_FREE: Final = tuple(max(0, 6 - abs(steps - 7)) / 36 for steps in range(SIZE))
_QUEUED: Final = tuple((steps in (2, 4, 6, 8, 10, 12)) / 36 for steps in range(SIZE))

OF_FAMILY: Final = tuple(itemgetter(*family) for family in FAMILIES)
"""By group or other family, what picks its lots' entries from a list by square, as a tuple."""
EARNINGS: Final = tuple(tuple(LANDING[n] * rent for rent in square.rents) for n, square in enumerate(SQUARES))
"""By square, `Square.rents` times the odds of landing there."""
GROUP_EARNINGS: Final = tuple(
    tuple(sum(EARNINGS[street][houses] for street in group) * (1 if houses else 2) for houses in range(HOTEL + 1))
    for group in GROUPS
)
"""What a whole group earns from one throw by another player, by the houses on each street."""


def _bare_yield(lot: int) -> float:
    return EARNINGS[lot][0] * (MEAN_THROW if SQUARES[lot].kind == "newspaper" else 1) / SQUARES[lot].mortgage


POOREST_FIRST: Final = tuple(sorted(LOTS, key=_bare_yield))
"""The lots, by what each earns alone for a krone of its mortgage."""


def next_turn(player: Player, square: int) -> float:
    """Roughly, the odds that the player's next turn lands on the square."""
    steps = (square - player.square) % SIZE
    if player.queue is not None and player.queue + 1 < QUEUE_TRIES:
        return _QUEUED[steps]
    return _FREE[steps] + (THROWS_A_TURN - 1) * LANDING[square]
