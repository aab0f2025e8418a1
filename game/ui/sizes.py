"""The sizes of text, and of the spaces and corners round it, in logical units."""

from typing import Final


class TextSize:
    """Text is set smaller only where it would not fit."""

    NOTE: Final = 20
    """12 px at 800×480."""
    SMALL: Final = 21
    BODY: Final = 24
    LABEL: Final = 27
    HEADING: Final = 31
    TITLE: Final = 36
    HEADLINE: Final = 40
    BANNER: Final = 44
    DISPLAY: Final = 52


class Space:
    HAIR: Final = 2
    TIGHT: Final = 4
    SNUG: Final = 6
    GAP: Final = 8
    LOOSE: Final = 10
    PAD: Final = 14
    WIDE: Final = 24


class Radius:
    CHIP: Final = 8
    ROW: Final = 12
    CARD: Final = 14
    PANEL: Final = 20
