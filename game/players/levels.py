"""What sets the three levels apart."""

from typing import Final, Literal

from msgspec import Struct

from game.rules.board import HOTEL

Level = Literal["easy", "normal", "hard"]


class Demands(Struct, frozen=True):
    """What a player wants of a trade, in log-odds of winning."""

    margin: float
    """The least that it must gain."""
    share: float = 0.0
    """The least that it must gain, as a share of what the other party gains."""


DEMANDS: Final = Demands(margin=0.12, share=0.4)
"""Those of every level. So an offer that meets them is taken by any computer, and none need be made in vain."""


class Habits(Struct, frozen=True):
    reserve: int = 0
    """The cash that it keeps back from building, up to `houses` on a street."""
    houses: int = HOTEL
    luxury_reserve: int = 0
    """The cash that it keeps back from building more than that."""
    buying_reserve: int = 0
    """The cash that it keeps back from buying a lot."""
    redeeming_reserve: int = 0
    """The cash that it keeps back from redeeming a lot that it cannot build on."""
    patience: int = 1
    """It thinks of trading and redeeming in one round out of so many."""
    trusting: bool = False
    """It also takes trades that are only fair at the printed prices, and never mortgages to buy or to build."""
    shrewd: bool = False
    """It searches for trades, learns how each player trades, and builds by where the tokens stand."""
    daring: float = 1.5
    """To a shrewd player, what a krone of expected rent is worth against a krone lost by selling a house again."""


HABITS: Final[dict[Level, Habits]] = {
    "easy": Habits(
        reserve=8_000_000,
        houses=2,
        luxury_reserve=35_000_000,
        buying_reserve=10_000_000,
        redeeming_reserve=10_000_000,
        patience=23,
        trusting=True,
    ),
    "normal": Habits(reserve=1_000_000, houses=3, luxury_reserve=6_000_000, redeeming_reserve=7_000_000, patience=3),
    "hard": Habits(redeeming_reserve=6_000_000, shrewd=True),
}
LEVELS: Final = tuple(HABITS)
