"""A board's names."""

from typing import Final

from msgspec import Struct

from game.rules.cards import DECKS, NUMBERS, Deck

CardId = tuple[Deck, int]
CARD_IDS: Final[tuple[CardId, ...]] = tuple((deck, number) for deck in DECKS for number in NUMBERS)


class Board(Struct, frozen=True, omit_defaults=True):
    """Saved games hold one of these, so that they outlive an edited or deleted board file."""

    id: str
    name: str
    description: str
    squares: tuple[str | None, ...]
    """Forty names. None, for a square that is no lot, stands for the language's own name (Start, Lykke …)."""
    groups: tuple[str, ...]
    """Eight names, cheapest first."""
    cards: tuple[tuple[Deck, int, str], ...] = ()
    """The cards that have the family's own words, in order."""

    def card(self, deck: Deck, number: int) -> str:
        """The family's words for a card, or "" if it has the language's."""
        return next((card[2] for card in self.cards if card[:2] == (deck, number)), "")
