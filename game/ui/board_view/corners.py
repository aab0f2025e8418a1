"""The four corners: Start, the quay with its queue, the car park, and the ferry that has left."""

from typing import Final

from game.draw.canvas import BOTTOM, TOP, Canvas
from game.draw.colour import mix
from game.draw.geometry import Box
from game.draw.marks import ALL_CORNERS
from game.rules.board import MISSED, QUEUE, SALARY, START
from game.rules.position import MAX_PLAYERS
from game.text import Language
from game.text.sums import short_sums
from game.ui import theme
from game.ui.board_view import layout
from game.ui.board_view.plots import RADIUS, Plot, picture_of
from game.ui.board_view.standing import SIGN, bays
from game.ui.sizes import TextSize
from game.ui.widgets.labels import first_that_fits, shortened

_STREET: Final = 26


def draw_corner(c: Canvas, plot: Plot, say: Language) -> None:
    cell = layout.table(c.area).cells[plot.square]
    card, upper = cell.card, cell.inward[1] > 0
    tall = card.h > card.w
    sign, view = (card.cut_top if upper else card.cut_bottom)(SIGN * (1.7 if tall else 1))
    c.box(card, theme.SKY, RADIUS)
    street, scene = view.cut_bottom(_STREET if upper else _STREET / 2)
    picture = scene.cut_top(scene.h * (0.5 if tall else 1))[0]
    picture = picture.cut_bottom(min(picture.h, picture.w * 0.35))[0]
    ground = scene.cut_top(picture.bottom - picture.h * 0.42 - scene.y)[1]
    c.box(ground, theme.WATER if plot.square == MISSED else theme.LAWN)
    # The street runs on into the road, over the hedge round the card.
    c.box(street.inset(-1.5, 0).cut_top(street.h + 1.5 * upper)[0], theme.ROAD)
    if plot.photo:
        plot.photo.draw(c, scene, 3)
    else:
        c.art(picture_of(plot.square), picture)
        if tall:
            foreground = scene.cut_bottom(scene.h * 0.46)[0].middle(70, 50)
            c.art("gull" if plot.square == MISSED else "town/orchard", foreground)
    c.box(sign, theme.CREAM, RADIUS, TOP if upper else BOTTOM)
    if plot.square == START:
        sign, pay = sign.rows(2, 0) if tall else sign.columns(2, 0)
        first_that_fits(c, pay, [f"+{form}" for form in short_sums(say, SALARY)], TextSize.NOTE, theme.GREEN)
    _name(c, sign, plot.name)


def draw_quay(c: Canvas, plot: Plot, waiting: int, visiting: int) -> None:
    """Those who wait have a lane each. Visitors stand on the grass beside the lanes."""
    cell = layout.table(c.area).cells[QUEUE]
    card, places = cell.card, bays(cell)
    lanes = max(waiting, MAX_PLAYERS - max(1, visiting))
    c.box(card, theme.WATER, RADIUS)
    for index, bay in enumerate(places):
        c.box(bay, theme.ROAD if index < lanes else theme.LAWN)
        if index < lanes:
            c.box(bay.cut_right(2)[0], theme.CREAM)
            c.icon("chevron-double-down", bay.middle(32).moved(-1, -8), mix(theme.ROAD, theme.CREAM, 0.55))
            if index >= waiting:
                draw_barrier(c, bay)
        elif not visiting:
            c.art("town/birch", bay.middle(bay.w - 2))
    edge, water = card.cut_top(max(bay.bottom for bay in places) - card.y)[1].cut_top(3)
    c.box(edge, theme.GOLD)
    tall = card.h > card.w
    name, berth = water.cut_bottom(SIGN - 4) if tall else water.cut_left(water.w * 0.54)
    if plot.photo:
        plot.photo.draw(c, berth, 3)
    else:
        c.art(picture_of(QUEUE), berth.inset(1))
    sign = name if tall else name.inset(3).middle(name.w - 6, min(name.h - 6, _sign_height(c, plot.name, name.w - 6)))
    _name(c, sign, plot.name)


def draw_barrier(c: Canvas, bay: Box) -> None:
    """Across the front of a lane, or of whoever stands in it."""
    c.art("town/barrier", bay.cut_bottom(21)[0].middle(layout.FIGURE[0], 21))


def draw_postcard(c: Canvas, box: Box, plot: Plot, say: Language) -> None:
    """A corner as it is shown away from the board."""
    sign, view = box.cut_top(_sign_height(c, plot.name, box.w))
    draw_view(c, view, plot.square, RADIUS)
    _name(c, sign, plot.name, TOP)


def draw_view(c: Canvas, box: Box, square: int, radius: float = 0) -> None:
    """A square's picture, under the sky."""
    picture = box.inset(2, box.h * 0.08)
    c.box(box, theme.WATER if square in (QUEUE, MISSED) else theme.LAWN, radius, BOTTOM)
    c.box(box.cut_top(box.h * 0.58)[0], theme.SKY)
    c.art(picture_of(square), picture)


def _sign_height(c: Canvas, name: str, width: float) -> float:
    return SIGN * (1 if c.text_width(name, TextSize.NOTE, "narrow") <= width else 1.6)


def _name(c: Canvas, sign: Box, name: str, corners: int = ALL_CORNERS) -> None:
    c.box(sign, theme.CREAM, RADIUS, corners)
    room = sign.inset(2, 0)
    c.text(room, shortened(c, room, name, TextSize.NOTE), TextSize.NOTE, theme.INK, "centre", "narrow", hyphens=True)
