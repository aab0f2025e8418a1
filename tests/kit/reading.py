"""Reading the table from its marks, as a person reads it from the screen, and comparing that with the position.

It knows where the squares lie and what things look like, but calls none of the code that draws a position.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cache

from game.draw import svg
from game.draw.colour import hex_code
from game.draw.geometry import Box, Rect
from game.draw.marks import Drawing, Fill, Mark, Text, flatten
from game.rules.board import HOTEL, LOTS
from game.text import money
from game.ui import theme
from game.ui.board_view import layout
from tests.kit.robot import Robot

_FACES = {
    frozenset(pips): len(pips)
    for pips in (
        {(0, 0)},
        {(1, -1), (-1, 1)},
        {(1, -1), (0, 0), (-1, 1)},
        {(-1, -1), (1, -1), (-1, 1), (1, 1)},
        {(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)},
        {(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)},
    )
}


def _within(marks: Sequence[Mark], area: Rect) -> list[Mark]:
    left, top, w, h = area
    return [m for m in marks if 0 <= m[1][0] + m[1][2] / 2 - left < w and 0 <= m[1][1] + m[1][3] / 2 - top < h]


def _shows(marks: Sequence[Mark], icon: str) -> bool:
    return any(isinstance(shape, Drawing) and svg.icon_path(icon) in shape.markup for shape, _ in marks)


def _texts(marks: Sequence[Mark]) -> list[str]:
    return [shape.text for shape, _ in marks if isinstance(shape, Text)]


@cache
def _spots(area: Box, scale: float) -> dict[Rect, int]:
    """Every place where a token may stand, with its square."""
    return {
        (round(spot.x * scale), round(spot.y * scale), round(spot.w * scale), round(spot.h * scale)): square
        for square, cell in enumerate(layout.table(area).cells)
        for count in range(1, 5)
        for spot in layout.standing(cell, count)
    }


class Reading:
    def __init__(self, robot: Robot) -> None:
        self._robot, self._seats = robot, robot.game.seats
        self._marks = list(flatten(robot.picture.marks))
        window = robot.shell.view.canvas(robot.picture)
        table = layout.table(window.area)
        self._stage = _within(self._marks, window.rect(table.stage))
        self._cells = [window.rect(cell.whole) for cell in table.cells]
        self._spots = _spots(window.area, window.scale)

    def square_of(self, player: int) -> int | None:
        """Where the player's token stands. It is drawn last of all that bears their symbol."""
        look = theme.TOKENS[self._seats[player].token]
        for shape, rect in reversed(self._marks):
            if (
                isinstance(shape, Drawing)
                and hex_code(look.colour) in shape.markup
                and _shows([(shape, rect)], look.icon)
            ):
                near = (square for spot, square in self._spots.items() if math.dist(rect, spot) <= 3)
                return next(near, None)
        return None

    def lot(self, square: int) -> tuple[int | None, int, bool]:
        """Its owner, its houses, and whether it is mortgaged."""
        marks = _within(self._marks, self._cells[square])
        colours = {shape.colour for shape, _ in marks if isinstance(shape, Fill)}
        looks = [theme.TOKENS[seat.token] for seat in self._seats]
        owner = next((n for n, look in enumerate(looks) if look.colour in colours and _shows(marks, look.icon)), None)
        houses = HOTEL if _shows(marks, "domain") else int(_texts(marks)[-1]) if _shows(marks, "home") else 0
        return owner, houses, _shows(marks, "bank") or self._robot.app.say("deed.mortgaged-short") in _texts(marks)

    def dice(self) -> tuple[int, ...]:
        faces = []
        for shape, _ in self._stage:
            if isinstance(shape, Drawing) and "rotate(" in shape.markup:
                pips = re.findall(r'<circle cx="(\d+)" cy="(\d+)"', shape.markup)
                faces.append(_FACES[frozenset(((int(x) - 50) // 18, (int(y) - 50) // 18) for x, y in pips)])
        return tuple(faces)

    def on_card(self, player: int) -> list[str]:
        """What is written on a player's card."""
        return _texts(_within(self._marks, self._robot.find(f"player-{player}").rect))

    def marked_rent(self) -> list[str]:
        """What stands in the marked row of the open deed."""
        bars = [rect for shape, rect in self._stage if isinstance(shape, Fill) and shape.colour == theme.DEEP]
        return [text for bar in bars if max(bar[2:]) > 8 * min(bar[2:]) for text in _texts(_within(self._stage, bar))]


def misdrawn(robot: Robot) -> Iterator[str]:
    """Where the picture of a table at rest differs from its position."""
    game, seen = robot.game, Reading(robot)
    p = game.position
    for player, state in enumerate(p.players):
        if (square := seen.square_of(player)) != (None if state.out else state.square):
            yield f"player {player}'s token is on {square}"
        if not state.out and money(state.cash) not in seen.on_card(player):
            yield f"player {player}'s card says {seen.on_card(player)}"
    for lot in LOTS:
        if seen.lot(lot) != (p.owner[lot], p.houses[lot], p.mortgaged[lot]):
            yield f"lot {lot} shows {seen.lot(lot)}"
    if game.phase == "round" and not robot.app.sheet and seen.dice() != (p.dice or ()):
        yield f"the dice show {seen.dice()}"
