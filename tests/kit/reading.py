"""Reading the table from its marks, as a person reads it from the screen, and comparing that with the position.

It knows where the squares lie and what things look like, but calls none of the code that draws a position.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.draw import svg
from game.draw.geometry import Point, Rect, centre_of, holds
from game.draw.marks import Drawing, Fill, Mark, Text, flatten
from game.rules import Position
from game.rules.board import HOTEL, LOTS, SIZE, SQUARES
from game.rules.rent import rent, waiver
from game.rules.rounds import QUEUE_TRIES
from game.text import money
from game.ui import theme
from game.ui.board_view import layout
from tests.kit.robot import Robot

_CORNERS_FIRST = sorted(range(SIZE), key=lambda square: square % 10 > 0)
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


def _count(marks: Sequence[Mark], art: str) -> int:
    return sum(isinstance(shape, Drawing) and shape.markup == svg.art(art) for shape, _ in marks)


def _kroner(text: str) -> int | None:
    """A sum in any of its short forms."""
    found = re.fullmatch(r"[−×]?(\d+[.,]?\d*)(mill\.|M|k)?", "".join(text.split()))
    if not found:
        return None
    return round(float(found[1].replace(",", ".")) * {"k": 1e3, None: 1}.get(found[2], 1e6))


class Reading:
    def __init__(self, robot: Robot) -> None:
        self._robot, self._seats = robot, robot.game.seats
        self._marks = list(flatten(robot.picture.marks))
        window = robot.shell.view.canvas(robot.picture)
        table = layout.table(window.area)
        self._scale, self._stage = window.scale, _within(self._marks, window.rect(table.stage))
        self._cards = [window.rect(cell.card) for cell in table.cells]
        self._roads = [window.rect(cell.road) for cell in table.cells]

    def figure(self, player: int) -> Rect | None:
        """The player's figure on the board, where it faces either way."""
        art = svg.art(f"figures/{theme.TOKENS[self._seats[player].token].icon}").split("\n", 1)[1][: -len("</svg>\n")]
        rects = [rect for shape, rect in self._marks if isinstance(shape, Drawing) and art in shape.markup]
        return next((rect for rect in rects if self._road_at(centre_of(rect)) is not None), None)

    def _road_at(self, point: Point) -> int | None:
        return next((square for square in _CORNERS_FIRST if holds(self._roads[square], point)), None)

    def square_of(self, player: int) -> int | None:
        """Where the figure stands, or where the arrow at the end of its line along the kerb is."""
        figure = self.figure(player)
        if figure is None:
            return None
        square = self._road_at(centre := centre_of(figure))
        assert square is not None
        axis = square // 10 % 2
        reach = (layout.FIGURE[axis] / 2 - 8) * self._scale
        for (line, rect), (arrow, tip) in pairwise(self._marks if square % 10 else ()):
            if isinstance(line, Fill) and line.colour == theme.WHITE and isinstance(arrow, Drawing):
                beside = abs(centre_of(rect)[1 - axis] - centre[1 - axis]) < 35 * self._scale
                ends = rect[axis] + reach, rect[axis] + rect[axis + 2] - reach
                if "rotate(" in arrow.markup and beside and any(abs(end - centre[axis]) <= 2 for end in ends):
                    return self._road_at(centre_of(tip))
        return square

    def tries_left(self, player: int) -> int:
        """The hourglasses over the player's figure."""
        x, y, w, h = self.figure(player) or (0, 0, 0, 0)
        return sum(_shows([mark], "timer-sand") for mark in _within(self._marks, (x, y - h // 5, w, h // 2)))

    def lot(self, square: int) -> tuple[int | None, int, bool]:
        """Its owner, its houses, and whether it is mortgaged."""
        marks = _within(self._marks, self._cards[square])
        colours = {shape.colour for shape, _ in marks if isinstance(shape, Fill)}
        looks = [theme.TOKENS[seat.token] for seat in self._seats]
        owner = next((n for n, look in enumerate(looks) if look.colour in colours and _shows(marks, look.icon)), None)
        icon = looks[owner or 0].icon
        houses = _count(marks, f"town/house-{icon}") + HOTEL * _count(marks, f"town/hotel-{icon}")
        return owner, houses, bool(_count(marks, "town/padlock"))

    def whole_group(self, square: int) -> bool:
        marks = _within(self._marks, self._cards[square])
        return any(isinstance(shape, Fill) and shape.colour == theme.GOLD for shape, _ in marks)

    def warns(self, square: int) -> bool:
        return bool(_count(_within(self._marks, self._cards[square]), "town/warning"))

    def sum_on(self, square: int) -> int | None:
        return _kroner(_texts(_within(self._marks, self._cards[square]))[-1])

    def name_on(self, square: int) -> list[str]:
        lines = _texts(_within(self._marks, self._cards[square]))
        return [line for line in lines if _kroner(line.lstrip("+")) is None]

    def ahead(self) -> dict[int, tuple[int, bool]]:
        """The numbers on the road, by square, each with whether it is a warning."""
        numbers = {}
        for (plate, _), (text, rect) in pairwise(self._marks):
            is_number = isinstance(text, Text) and text.text.isdigit() and text.face == "bold"
            if is_number and isinstance(plate, Fill) and (square := self._road_at(centre_of(rect))) is not None:
                numbers[square] = int(_texts([(text, rect)])[0]), plate.colour == theme.RED
        return numbers

    def dice(self) -> tuple[int, ...]:
        faces = []
        for shape, _ in self._stage:
            if isinstance(shape, Drawing) and re.search(r"rotate\(\d+ 50 50\)", shape.markup):
                pips = re.findall(r'<circle cx="(\d+)" cy="(\d+)"', shape.markup)
                faces.append(_FACES[frozenset(((int(x) - 50) // 18, (int(y) - 50) // 18) for x, y in pips)])
        return tuple(faces)

    def family_owners(self) -> list[int | str]:
        """The row of owners on the card of a lot for sale, at the foot of the screen: seats, and "+" for that lot."""
        icons: dict[str, int | str] = {theme.TOKENS[seat.token].icon: n for n, seat in enumerate(self._seats)}
        round_ones = [m for m in self._stage if isinstance(m[0], Drawing) and '<circle cx="18"' in m[0].markup]
        row = next(rect for shape, rect in round_ones if _shows([(shape, rect)], "plus"))[1]
        marks = sorted((mark for mark in round_ones if mark[1][1] == row), key=lambda mark: mark[1])
        return [who for mark in marks for icon, who in (icons | {"plus": "+"}).items() if _shows([mark], icon)]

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
    p, in_round = game.position, game.phase == "round" and not robot.app.sheet
    for player, state in enumerate(p.players):
        if (square := seen.square_of(player)) != (None if state.out else state.square):
            yield f"player {player}'s token is on {square}"
        if seen.tries_left(player) != (0 if state.queue is None else QUEUE_TRIES - state.queue):
            yield f"player {player} waits for {seen.tries_left(player)} tries"
        cash = "?" if game.counting else money(state.cash)
        if not state.out and game.phase != "auction" and cash not in seen.on_card(player):
            yield f"player {player}'s card says {seen.on_card(player)}"
    ahead = seen.ahead()
    for lot in LOTS:
        yield from _misdrawn_lot(seen, p, lot, ahead.get(lot))
    if any((p.players[p.turn].square + steps) % SIZE != square for square, (steps, _) in ahead.items()):
        yield f"the road is numbered {ahead}"
    if in_round and p.step == "act" and seen.dice() != p.dice:
        yield f"the dice show {seen.dice()}"


def _misdrawn_lot(seen: Reading, p: Position, lot: int, ahead: tuple[int, bool] | None) -> Iterator[str]:
    owner = p.owner[lot]
    if seen.lot(lot) != (owner, p.houses[lot], p.mortgaged[lot]):
        yield f"lot {lot} shows {seen.lot(lot)}"
    if seen.whole_group(lot) != (owner is not None and {p.owner[other] for other in SQUARES[lot].family} == {owner}):
        yield f"lot {lot} is wrong about its group"
    takes = owner is not None and not waiver(p, lot, owner)
    owed = takes and owner != p.turn
    pips = ahead[0] if ahead and owed else 1
    amount = (
        SQUARES[lot].price if owner is None else rent(p, lot, pips)[0] if takes else None if p.mortgaged[lot] else 0
    )
    if seen.sum_on(lot) != amount:
        yield f"lot {lot} says {seen.sum_on(lot)}"
    if ahead and ahead[1] != owed:
        yield f"the number at lot {lot} is wrong about its cost"
