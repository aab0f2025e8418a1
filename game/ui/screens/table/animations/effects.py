"""What the animations share: their room, their clock, and the ways in which things pop, hop and shake."""

import math
from typing import Final

from game.draw.canvas import Canvas
from game.draw.colour import Colour, mix
from game.draw.easing import ease_out, overshoot, span
from game.draw.geometry import Box, Point
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.sizes import Radius, Space

SIZE: Final = 520, 284
"""Of the canvas that an animation is drawn on."""
PICTURE: Final = 150
"""The side of a moment's picture. All have the one size, so that each is made once."""
_FIGURE: Final = 96, 120
_OPENING: Final = 0.16
"""The seconds that a plate takes to open."""
_SPARKS: Final = 14
_CONFETTI: Final = 60
_CONFETTI_COLOURS: Final = theme.GOLD, theme.WHITE, theme.GAIN, *(theme.GROUPS[group].colour for group in (1, 2, 3))


def progress_of(c: Canvas, game: LiveGame) -> float:
    return c.motion(game.playback.since, game.playback.seconds)


def pop(progress: float, start: float, end: float) -> float:
    """A zoom from nothing, by way of a little too much, to 1."""
    return 1 if progress >= end else overshoot(span(progress, start, end))


def hop(progress: float, hops: int) -> float:
    """From 0 to 1 and back, so many times, and on the ground at the end."""
    return abs(math.sin(progress * math.pi * hops))


def shake(progress: float, swings: int) -> float:
    """Between -1 and 1, and dying away."""
    return math.sin(progress * math.tau * swings) * (1 - progress)


def player_figure(c: Canvas, game: LiveGame, player: int, feet: Point, zoom: float = 1) -> None:
    if zoom > 0:
        name = theme.TOKENS[game.seats[player].token].icon
        c.art(f"figures/{name}", Box.around((feet[0], feet[1] - _FIGURE[1] * zoom / 2), *_FIGURE), zoom)


def picture(c: Canvas, name: str, centre: Point, zoom: float = 1) -> None:
    if zoom > 0:
        c.art(f"moments/{name}", Box.around(centre, PICTURE), zoom)


def plate(c: Canvas, game: LiveGame, box: Box, colour: Colour, progress: float) -> bool:
    """It springs open. Returns whether it is wide enough for what goes on it."""
    opening = 1.0 if progress >= 1 else span(progress * game.playback.seconds, 0, _OPENING)
    opened = box.middle(max(40, box.w * min(1.02, pop(opening, 0, 1))), box.h)
    c.box(opened.moved(0, 5), mix(colour, theme.NIGHT, 0.7), Radius.PANEL)
    c.box(opened, theme.CREAM, Radius.PANEL)
    c.box(opened.inset(Space.TIGHT), colour, Radius.PANEL - Space.TIGHT)
    return opening >= 0.4


def sparks(c: Canvas, centre: Point, reach: Point, progress: float, icon: str = "star-four-points") -> None:
    """A ring that flies outwards, and shrinks away."""
    if 0 < progress < 1:
        for index in range(_SPARKS):
            angle, far = math.tau * index / _SPARKS, ease_out(progress) * (1 - 0.22 * (index % 2))
            at = centre[0] + math.cos(angle) * reach[0] * far, centre[1] + math.sin(angle) * reach[1] * far
            size = 36 - 8 * int(4 * span(progress, 0.5, 1.01))
            c.icon(
                icon if index % 2 else "star-four-points",
                Box.around(at, size),
                theme.WHITE if index % 2 else theme.GOLD,
            )


def confetti(c: Canvas, sky: Box, progress: float) -> None:
    """It flutters down through the box, and the last piece has fallen when `progress` is 1."""
    for index in range(_CONFETTI):
        start = 0.55 * (index * 0.618 % 1)
        fall = span(progress, start, start + 0.33 + 0.03 * (index % 5))
        if 0 < fall < 1:
            sway = math.sin(fall * 9 + index)
            at = sky.x + 20 + (sky.w - 40) * index / _CONFETTI + 12 * sway, sky.y + 8 + (sky.h - 16) * fall
            c.box(Box.around(at, 4 + 9 * abs(sway), 13), _CONFETTI_COLOURS[index % len(_CONFETTI_COLOURS)])
