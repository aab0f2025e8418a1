"""The dice: waiting to be thrown, tumbling, and lying as they fell."""

import math
from collections.abc import Callable
from typing import Final

from game.draw.canvas import Canvas
from game.draw.easing import ease_out, span
from game.draw.geometry import Box, between
from game.draw.picture import Target
from game.rules import events as e
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.sizes import Radius, Space, TextSize

_IN_HAND: Final = Box(226, 202, 204, 98)
_FALLEN: Final = Box(134, 206, 292, 88)
_SQUARE: Final = Box(110, 310, 340, 52)
_DIE: Final = 76
_RESTING: Final = (5, -15), (2, 15)
"""The faces and the angles of dice that have not been thrown."""
_ROLLS: Final = -15, 11
"""How far each die turns, in steps of 30 degrees."""
_BOUNCE: Final = 110


def offer_dice(c: Canvas, throw: Callable[[], object]) -> None:
    """They are thrown by a tap or a flick."""
    c.picture.targets.append(Target("dice", c.rect(_IN_HAND), throw, risk="weighty", button=False, flicks=True))
    lifted = Space.SNUG * ("dice" in c.state.pressed)
    for (pips, angle), half in zip(_RESTING, _IN_HAND.columns(2, 0), strict=True):
        widgets.die(c, half.middle(_DIE).moved(0, -lifted), pips, angle)


def draw_rolling(c: Canvas, game: LiveGame) -> bool:
    """While a throw is played back, until the figure has come to its square. Returns whether it is."""
    playback = game.playback
    match playback.event:
        case e.Threw(_, dice):
            _tumble(c, dice, span(c.motion(playback.since, playback.seconds), 0, 0.8))
        case e.Moved(_, square, _) if game.shown.dice and not any(isinstance(seen, e.Drew) for seen in playback.seen):
            c.cached(_tumble, game.shown.dice, 1)
            c.cached(_destination, square, game.words.squares[square])
        case e.Waited() if game.shown.dice:
            c.cached(_tumble, game.shown.dice, 1)
        case _:
            return False
    return True


def draw_fallen(c: Canvas, game: LiveGame) -> None:
    """The throw and the square that it led to, lying as they were when the figure stopped."""
    p = game.shown
    if p.dice:
        c.cached(_tumble, p.dice, 1)
        square = p.players[p.turn].square
        c.cached(_destination, square, game.words.squares[square])


def _tumble(c: Canvas, dice: tuple[int, int], progress: float) -> None:
    *spots, total = _FALLEN.columns(3, 0)
    rest = 1 - ease_out(progress)
    bounce = abs(math.sin(progress * math.pi * 3)) * _BOUNCE * (1 - progress) ** 1.5
    for index, (pips, hand, spot) in enumerate(zip(dice, _IN_HAND.columns(2, 0), spots, strict=True)):
        x, y = between(spot.centre, hand.centre, rest)
        # Each of six angles has a face of its own, so that all tumbles are made of the same few sprites.
        roll = round(_ROLLS[index] * rest)
        face = (roll * 5) % 6 + 1 if roll else pips
        widgets.die(c, Box.around((x, y - bounce * (1 - 0.3 * index)), _DIE), face, 30 * roll)
    if progress >= 1:
        _sum(c, total.middle(_DIE), sum(dice))


def _destination(c: Canvas, square: int, name: str) -> None:
    look = widgets.look_of(square)
    plate = _SQUARE.middle(min(c.text_width(name, TextSize.LABEL, "bold") + 76, _SQUARE.w + 140), _SQUARE.h)
    c.box(plate.inset(-3), theme.WHITE, Radius.CARD + 3)
    c.box(plate, look.colour, Radius.CARD)
    symbol, rest = plate.inset(Space.PAD, 0).cut_left(32, Space.GAP)
    c.icon(look.icon, symbol.middle(32), look.ink)
    c.text(rest, name, TextSize.LABEL, look.ink, "centre", "bold")


def draw_throw(c: Canvas, box: Box, dice: tuple[int, int]) -> None:
    """Both dice and their sum."""
    *spots, total = box.columns(3, 0)
    for pips, spot in zip(dice, spots, strict=True):
        widgets.die(c, spot.middle(box.h), pips)
    _sum(c, total.middle(box.h), sum(dice))


def _sum(c: Canvas, box: Box, total: int) -> None:
    """It looks like the numbers on the road."""
    c.box(box, theme.NIGHT, box.h)
    c.box(box.inset(3), theme.CREAM, box.h)
    c.text(box, str(total), box.h * 0.62, theme.INK, "centre", "bold")
