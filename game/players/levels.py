"""What sets the three levels apart."""

from typing import Final, Literal

from msgspec import Struct

from game.players.score import Scorer
from game.players.weights import WEIGHTS
from game.rules.board import HOTEL

Level = Literal["easy", "normal", "hard"]


class Habits(Struct, frozen=True):
    reserve: int = 0
    """The cash that it keeps back from building, up to `houses` on a street."""
    houses: int = HOTEL
    luxury_reserve: int = 0
    """The cash that it keeps back from building more than that."""
    buying_reserve: int = 0
    """The cash that it keeps back from buying a lot that neither completes nor blocks a group."""
    redeeming_reserve: int = 0
    """The cash that it keeps back from redeeming a lot that it cannot build on."""
    patience: int = 1
    """It thinks of trading and redeeming in two rounds out of so many."""
    trusting: bool = False
    """It sets little store by groups in a trade, asks no profit, and never mortgages to buy."""
    shrewd: bool = False
    """It trades by the odds of winning, mortgages to invest, and builds by where the tokens stand."""

    # The rest is for a shrewd player.
    margin: float = 0.12
    """What a trade must add to the log-odds of winning."""
    daring: float = 1.5
    """What a krone of expected rent is worth against a krone lost by selling a house again."""
    scorer: Scorer = Scorer(WEIGHTS)


HABITS: Final[dict[Level, Habits]] = {
    "easy": Habits(
        reserve=8_000_000,
        houses=2,
        luxury_reserve=35_000_000,
        buying_reserve=4_000_000,
        redeeming_reserve=10_000_000,
        patience=23,
        trusting=True,
    ),
    "normal": Habits(
        reserve=4_000_000,
        houses=3,
        luxury_reserve=15_000_000,
        buying_reserve=500_000,
        redeeming_reserve=7_000_000,
        patience=7,
    ),
    "hard": Habits(redeeming_reserve=6_000_000, shrewd=True),
}
LEVELS: Final = tuple(HABITS)
