"""What sets the three levels apart."""

from typing import Final, Literal

from msgspec import Struct

from game.players.weights import WEIGHTS, Weights

Level = Literal["easy", "normal", "hard"]


class Style(Struct, frozen=True):
    reserve: int
    """The cash that it keeps back from building."""
    buying_reserve: int
    """The cash that it keeps back from buying a lot that neither completes nor blocks a group."""
    redeeming_reserve: int
    """The cash that it keeps back from redeeming a lot that it cannot build on."""
    patience: int
    """While no lot changes hands, it looks for a trade in one round out of so many."""
    margin: float = 0.0
    """What a trade must add to the log-odds of winning."""
    rivalry: float = 0.9
    """How much the others' gain counts against its own. Below 1, even two players can find a trade."""
    trusting: bool = False
    """It answers offers by the printed prices."""
    shrewd: bool = False
    """It mortgages to invest, builds by where the tokens stand, trades for single lots, and haggles."""
    daring: float = 2.0
    """What a krone of expected rent is worth against a krone lost by selling a house again."""
    boldness: float = 1.0
    """The most that it asks on top of the printed price for streets that complete a group, as a share of it."""
    weights: Weights = WEIGHTS


STYLES: Final[dict[Level, Style]] = {
    "easy": Style(6_000_000, 3_000_000, 7_000_000, patience=11, trusting=True),
    "normal": Style(2_000_000, 500_000, 5_000_000, patience=7, margin=0.04),
    "hard": Style(0, 0, 6_000_000, patience=1, margin=0.04, shrewd=True),
}
LEVELS: Final = tuple(STYLES)
