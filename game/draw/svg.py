"""The markup of the shipped art and icons."""

import re
from functools import cache

from game.draw.colour import Colour, hex_code
from game.paths import STATIC


def square(content: str, side: float = 24) -> str:
    """A whole drawing round some elements."""
    return f'<svg width="{side}" height="{side}" viewBox="0 0 {side} {side}">{content}</svg>'


@cache
def size(markup: str) -> tuple[float, float]:
    found = re.search(r'viewBox="0 0 ([0-9.]+) ([0-9.]+)"', markup)
    assert found, "a drawing needs a viewBox from 0 0"
    return float(found[1]), float(found[2])


@cache
def art(name: str) -> str:
    return (STATIC / "art" / f"{name}.svg").read_text(encoding="utf-8")


@cache
def icon_path(name: str) -> str:
    """The `<path>` of an icon, on a grid of 24."""
    markup = (STATIC / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    return markup[markup.index("<path") : markup.rindex("</svg>")]


@cache
def icon(name: str, colour: Colour) -> str:
    return square(f'<g fill="{hex_code(colour)}">{icon_path(name)}</g>')
