"""Text for places where room runs out."""

from collections.abc import Sequence
from typing import Final

from game.draw.canvas import Canvas
from game.draw.colour import Colour
from game.draw.geometry import Box

_SQUEEZE: Final = 0.9
"""A longer form is preferred as long as it needs to shrink no more than this."""


def shortened(c: Canvas, box: Box, name: str, size: float) -> str:
    """The name, or as much of it as the box can hold in the narrow face."""
    forms = (name if end == len(name) else name[:end].rstrip() + "…" for end in range(len(name), 0, -1))
    return next((form for form in forms if c.fits(box, form, size, "narrow", hyphens=True)), "")


def first_that_fits(c: Canvas, box: Box, forms: Sequence[str], size: float, colour: Colour) -> None:
    """One line in the narrow face. `forms` say the same, from the longest to the shortest."""
    form = next((form for form in forms if c.text_width(form, size * _SQUEEZE, "narrow") <= box.w + 1), forms[-1])
    c.text(box, form, size, colour, "centre", "narrow")
