"""The board: forty squares round the road and the fjord."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from functools import lru_cache, partial
from typing import Final

from game.draw.canvas import Canvas, FrameState
from game.draw.geometry import Box
from game.draw.picture import Picture, Target
from game.draw.text_layout import Fonts
from game.rules import Position
from game.rules.board import QUEUE
from game.text import Language
from game.text.words import Words
from game.ui import theme
from game.ui.board_view import layout, road
from game.ui.board_view.corners import draw_corner, draw_quay
from game.ui.board_view.holdings import Ahead, estates, holdings
from game.ui.board_view.plots import RADIUS, Plot, draw_plot
from game.ui.gallery import Gallery
from game.ui.scenery.backdrop import backdrop

_NOTHING_AHEAD: Final[Mapping[int, Ahead]] = {}
_REHEARSED_AT_ONCE: Final = 4


def draw_board(
    c: Canvas,
    words: Words,
    gallery: Gallery,
    position: Position | None = None,
    tokens: Sequence[int] = (),
    *,
    turn: int | None = None,
    ahead: Mapping[int, Ahead] = _NOTHING_AHEAD,
    marked: Set[int] = frozenset(),
    tap: Callable[[int], None] | None = None,
) -> None:
    """With no position, nothing is owned. The shore has the colour of the token whose `turn` it is."""
    table = layout.table(c.area)
    c.cached(road.draw_road)
    shore = theme.PAVEMENT if turn is None else theme.TOKENS[turn].colour
    c.cached_run(partial(road.draw_shore, c, shore), road.draw_shore, shore)
    board = words.board.id
    photos = {square: gallery.of_square(board, square) for square in gallery.files(board)}
    players = position.players if position else ()
    at_quay = tuple(player.queue is not None for player in players if player.square == QUEUE and not player.out)

    def draw_squares() -> None:
        held = holdings(position, tokens) if position else {}
        for square, name in enumerate(words.squares):
            plot = Plot(
                square, name, held.get(square), photos.get(square), ahead[square].cost if square in ahead else 0
            )
            if square == QUEUE:
                c.cached(draw_quay, plot, at_quay.count(True), at_quay.count(False))
            else:
                c.cached(_draw_square, plot, words.say)

    lots = position and estates(position)
    c.cached_run(draw_squares, words, lots, tuple(tokens), at_quay, tuple(photos.items()), tuple(ahead.items()))
    if ahead:
        c.cached(road.draw_numbers, tuple(ahead.items()))
    for square in marked:
        c.cached(road.light_up, square)
    if tap:
        c.picture.targets += _targets(c.area, c.scale, c.state.fonts, tap)
        for square, cell in enumerate(table.cells if c.state.pressed else ()):
            if f"square-{square}" in c.state.pressed:
                c.outline(cell.card.inset(-1.5), theme.WHITE, RADIUS, 4)


def rehearse(c: Canvas, words: Words) -> Iterator[None]:
    """Draw the empty board and its fjord, a part at each step."""
    backdrop(c, layout.table(c.area).sea)
    yield
    c.cached(road.draw_road)
    for square, name in enumerate(words.squares):
        if square % _REHEARSED_AT_ONCE == 0:
            yield
        if square != QUEUE:
            c.cached(_draw_square, Plot(square, name, None, None, 0), words.say)
    yield


def _draw_square(c: Canvas, plot: Plot, say: Language) -> None:
    if plot.square % 10:
        draw_plot(c, layout.table(c.area).cells[plot.square].card, plot, say)
    else:
        draw_corner(c, plot, say)


@lru_cache(maxsize=1)
def _targets(area: Box, scale: float, fonts: Fonts, tap: Callable[[int], None]) -> list[Target]:
    c = Canvas(Picture(0), FrameState(fonts, theme.INK), area, scale=scale)
    cells = layout.table(area).cells
    return [Target(f"square-{n}", c.rect(cell.whole), partial(tap, n), button=False) for n, cell in enumerate(cells)]
