"""What the cards of the two decks do. Their texts belong to the languages."""

from typing import Final, Literal

from msgspec import Struct

from game.rules.board import NEWSPAPERS, START, TORGS

Deck = Literal["lykke", "sjanse"]
DECKS: Final[tuple[Deck, ...]] = ("lykke", "sjanse")
NUMBERS: Final = tuple(range(1, 17))
SAVED_CARD: Final = 3


class Card(Struct, frozen=True):
    effect: Literal["go", "back", "queue", "save", "get", "pay", "collect-each", "pay-each", "repairs"]
    amount: int = 0
    """Kroner (for repairs, a house), or the squares to go back."""
    hotel: int = 0
    targets: tuple[int, ...] = ()
    """Go to the first of these that lies ahead."""


_SHARED: Final = (Card("go", targets=(START,)), Card("queue"), Card("save"))
_LYKKE: Final = (
    *_SHARED,
    *(Card("get", amount) for amount in (2_000_000, 1_000_000, 1_000_000, 1_000_000)),
    *(Card("get", amount) for amount in (500_000, 250_000, 200_000, 100_000)),
    *(Card("pay", amount) for amount in (1_000_000, 500_000, 500_000)),
    Card("collect-each", 100_000),
    Card("repairs", 400_000, 1_150_000),
)
_SJANSE: Final = (
    *_SHARED,
    *(Card("go", targets=targets) for targets in ((5,), (11,), (24,), (39,), TORGS, TORGS, NEWSPAPERS)),
    Card("back", 3),
    Card("get", 1_500_000),
    Card("get", 500_000),
    Card("pay", 150_000),
    Card("pay-each", 500_000),
    Card("repairs", 250_000, 1_000_000),
)
CARDS: Final[dict[Deck, dict[int, Card]]] = {
    "lykke": dict(zip(NUMBERS, _LYKKE, strict=True)),
    "sjanse": dict(zip(NUMBERS, _SJANSE, strict=True)),
}
