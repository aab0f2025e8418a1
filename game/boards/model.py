"""A board's names."""

from msgspec import Struct


class Board(Struct, frozen=True):
    """Saved games hold one of these, so that they outlive an edited or deleted board file."""

    id: str
    name: str
    description: str
    squares: tuple[str | None, ...]
    """Forty names. None, for a square that is no lot, stands for the language's own name (Start, Lykke …)."""
    groups: tuple[str, ...]
    """Eight names, cheapest first."""
