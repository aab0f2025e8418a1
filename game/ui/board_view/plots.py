"""One square as a plot in the town: a name sign, a garden with what stands on it, and a price or a rent."""

from typing import Final

from msgspec import Struct

from game.draw.canvas import BOTTOM, TOP, Canvas
from game.draw.colour import Colour, mix
from game.draw.geometry import Box
from game.rules.board import HOTEL, SQUARES, TAXES
from game.rules.cards import DECKS
from game.text import Language
from game.text.sums import short_sums
from game.text.words import square_kind
from game.ui import theme, widgets
from game.ui.board_view.holdings import Holding
from game.ui.gallery import Framed
from game.ui.widgets.labels import first_that_fits, shortened

RADIUS: Final = 6
_TEXT: Final = 16.5
_GARDEN: Final = 26
"""The least height in which houses can be counted."""
_TREES: Final = "spruces", "orchard", "birch"
_CORNERS: Final = {"queue": "ferry", "free": "parking"}
_HOUSE: Final = 52 / 56
"""Its width to its height."""
_TERRACE: Final = 0.72
"""How far each house in a row is from the one before, in widths."""
_ZIGZAG: Final = 0.46
_BEHIND: Final = 0.3
"""In a zigzag: the same, and how much of a house at the back shows above those in front."""
_WIDEST: Final = 40
_DIAGONAL: Final = 0b0101
_RIGHT: Final = 0b0110
"""The corners of a plate to round."""


class Plot(Struct, frozen=True):
    """All that a square shows."""

    square: int
    name: str
    holding: Holding | None = None
    photo: Framed | None = None
    cost: int = 0
    """What it will cost if the next throw leads here."""


def picture_of(square: int) -> str:
    """The name of the art that stands on a square with no houses."""
    kind = square_kind(square)
    return f"town/{_TREES[square % len(_TREES)] if kind == 'street' else _CORNERS.get(kind, kind)}"


def draw_plot(c: Canvas, box: Box, plot: Plot, say: Language, with_price: bool = True) -> None:
    holding = plot.holding
    wide, tall = box.w > 1.9 * box.h, box.h > 1.5 * box.w
    size = _TEXT * min(1.3, max(1, min(box.w / 96, box.h / 62)))
    priced = bool(SQUARES[plot.square].price) or plot.square in TAXES
    line = min(c.text_size(size), box.h * (0.37 if wide else 0.25))
    plate_h = (line + 6) * (1.8 if tall and holding else 1) * (priced and with_price)
    lines = 1 if wide else _name_lines(c, plot, size, box.w - 3, box.h - plate_h, 3 if tall else 2)
    sign, ground = box.cut_top(min(lines * 1.02 * line + 5, max(lines * 1.02 * c.least_size + 4, box.h * 0.42)))
    if wide and priced:
        plate, garden = ground.cut_right(ground.w * (0.57 if holding and holding.houses else 0.63))
        plate = plate.cut_bottom(plate_h)[0]
    else:
        plate, garden = ground.cut_bottom(plate_h)

    paper, ink = _sign_colours(plot.square)
    c.box(box, theme.STONE if holding and holding.mortgaged else theme.LAWN if priced else paper, RADIUS)
    if priced and not (holding and holding.mortgaged):
        c.box(ground.cut_top(garden.h * 0.55)[0], theme.SKY)
    c.box(sign, paper, RADIUS, TOP)
    if SQUARES[plot.square].group is not None:  # The palest signs would melt into the sky.
        c.box(ground.cut_top(1.5)[0], widgets.look_of(plot.square).colour)
    name = sign.inset(1.5, 1)
    c.text(name, shortened(c, name, plot.name, size), size, ink, "centre", "narrow", hyphens=True)
    if plot.photo:
        plot.photo.draw(c, garden, 3)
    _garden(c, garden, plot)
    if holding:
        _rent_plate(c, plate, plot, holding, say, size + 1, _DIAGONAL if wide else BOTTOM)
        if holding.ruinous:
            c.art("town/warning", Box(plate.right - 21, plate.y - 17, 20, 18))
    elif priced and with_price:
        _price_sign(c, plate, plot, say, size + 1)


def _name_lines(c: Canvas, plot: Plot, size: float, width: float, height: float, most: int) -> int:
    """A name has the lines that it needs, but not the room that its houses or its photo need."""
    if c.text_width(plot.name, size * 0.88, "narrow") <= width + 2:
        return 1
    two_lines = Box(0, 0, width, 2.1 * c.text_size(size))
    lines = 2 if c.fits(two_lines, plot.name, size, "narrow", hyphens=True) else most
    pictured = plot.photo or (plot.holding and plot.holding.houses)
    crowded = pictured and height - lines * c.least_size - 4 < _GARDEN
    return lines - bool(crowded)


def _sign_colours(square: int) -> tuple[Colour, Colour]:
    """A group's sign is pale, so that the strong colours on the plots are the owners'."""
    look = widgets.look_of(square)
    if SQUARES[square].group is not None:
        return mix(look.colour, theme.WHITE, 0.55), theme.INK
    return (look.colour, look.ink) if SQUARES[square].kind in DECKS else (theme.CREAM, theme.INK)


def _garden(c: Canvas, garden: Box, plot: Plot) -> None:
    holding, room = plot.holding, garden.inset(2, 1)
    if holding and holding.houses:
        # A photo is not to be hidden, so the houses keep to its lower part.
        ground = room.cut_bottom(min(room.h, max(_GARDEN, room.h / 2)))[0] if plot.photo else room
        draw_buildings(c, ground, holding.token, holding.houses)
    elif holding and holding.mortgaged:
        c.art("town/padlock", room.middle(min(room.h - 2, 34)))
    elif not plot.photo:
        standing = room.cut_bottom(min(room.h, room.w * 0.9))[0]
        c.art(picture_of(plot.square), room if SQUARES[plot.square].kind in DECKS else standing)
    if holding and holding.whole and not holding.houses:
        c.art("town/bunting", garden.cut_top(garden.w * 0.16)[0])


def draw_buildings(c: Canvas, room: Box, token: int, count: int) -> None:
    """Houses, or the hotel, in their owner's colour."""
    owner = theme.TOKENS[token].icon
    if count == HOTEL:
        c.art(f"town/hotel-{owner}", room.cut_bottom(min(room.h, room.w * 0.69))[0])
        return
    width = min(room.h * _HOUSE, room.w / (1 + _TERRACE * (count - 1)), _WIDEST)
    # Where a row would make them small, every other house stands further back, and shows between those in front.
    zigzag = min(room.h * _HOUSE / (1 + _BEHIND), room.w / (1 + _ZIGZAG * (count - 1)), _WIDEST)
    back = room.h - zigzag / _HOUSE if zigzag > 1.15 * width else 0
    width = zigzag if back else width
    height, step = width / _HOUSE, min(width, (room.w - width) / max(1, count - 1))
    for index in sorted(range(count), key=lambda index: index % 2 == 0 and back > 0):
        x = room.centre[0] + (index - (count - 1) / 2) * step
        y = room.bottom - height / 2 - min(back, 0.8 * height) * (index % 2)
        c.art(f"town/house-{owner}", Box.around((x, y), width, height))


def _rent_plate(c: Canvas, plate: Box, plot: Plot, holding: Holding, say: Language, size: float, corners: int) -> None:
    """The owner's colour and symbol, with a gold edge for a whole group. It is dark when the next throw may cost it."""
    owner = theme.TOKENS[holding.token]
    if holding.whole:
        c.box(plate, theme.GOLD, RADIUS, corners)
        plate = plate.inset(2)
    stacked = plate.h > 0.55 * plate.w
    symbol, rest = plate.cut_top(plate.h * 0.46) if stacked else plate.cut_left(min(plate.h, 21))
    radius = RADIUS - 2 * holding.whole
    c.box(plate, owner.colour, radius, corners)
    if plot.cost or holding.mortgaged:
        c.box(rest, theme.NIGHT if plot.cost else theme.SAND, radius, corners & (BOTTOM if stacked else _RIGHT))
    c.icon(owner.icon, symbol.middle(min(symbol.w, symbol.h, 22) - 2), owner.ink)
    ink = owner.ink
    if holding.mortgaged:
        forms, ink = [say("board.mortgaged")], theme.INK
    elif plot.cost:
        forms, ink = short_sums(say, plot.cost), theme.GOLD
    else:
        per_pip = SQUARES[plot.square].kind == "newspaper" and holding.rent
        forms = ["×" * bool(per_pip) + form for form in short_sums(say, holding.rent)]
    room = rest.inset(0.5, -2) if stacked else rest.inset(1.5, -2).moved(-1, 0)
    first_that_fits(c, room, forms, size, ink)


def _price_sign(c: Canvas, plate: Box, plot: Plot, say: Language, size: float) -> None:
    """A board on a post: what a free lot costs, or the tax."""
    tax = TAXES.get(plot.square)
    forms = ["−" * bool(tax) + form for form in short_sums(say, tax or SQUARES[plot.square].price)]
    board = plate.middle(min(plate.w - 2, c.text_width(forms[0], size, "narrow") + 12), plate.h - 1).moved(0, -3)
    c.box(Box(board.centre[0] - 2, board.bottom, 4, 3.5), theme.WOOD)
    c.box(board, theme.WOOD, 5)
    c.box(board.inset(1.5), theme.NIGHT if plot.cost else theme.WHITE, 3.5)
    first_that_fits(c, board.inset(1, -2), forms, size, theme.GOLD if plot.cost else theme.RED if tax else theme.INK)
