"""The figures on the road."""

import math
from itertools import pairwise
from typing import Final

from game.draw import svg
from game.draw.canvas import Canvas
from game.draw.easing import ease, span
from game.draw.geometry import Box, Point, between
from game.rules import events as e
from game.rules.board import FREE, QUEUE, SIZE
from game.rules.rounds import QUEUE_TRIES
from game.ui import theme
from game.ui.board_view import layout
from game.ui.board_view.corners import draw_barrier
from game.ui.board_view.layout import FIGURE, Cell
from game.ui.board_view.road import kerb
from game.ui.board_view.standing import Place, spot, standing
from game.ui.live_game.game import LiveGame
from game.ui.widgets.symbols import figure

_HOP: Final = 14
_FLIGHT: Final = 70
_HOURGLASS: Final = 14
_POINTER: Final = 18
_ARROW: Final = '<path d="M1 15L12 4l11 11z" fill="#FFFFFF" stroke="#10242E" stroke-width="1.5"/>'


def draw_tokens(c: Canvas, game: LiveGame, *, stage_is_full: bool = False) -> None:
    """A full stage reaches out over the road, and then the figures there make themselves small."""
    table, event, p, seats = layout.table(c.area), game.playback.event, game.shown, game.seats
    places = [None if state.out else Place(state.square, state.queue is not None) for state in p.players]
    spots = list(standing(c.area, tuple(places)))
    mover = None
    if isinstance(event, e.Moved | e.Queued):
        mover, progress = event.player, c.motion(game.playback.since, game.playback.seconds)
        places[mover] = Place(event.square) if isinstance(event, e.Moved) else Place(QUEUE, waiting=True)
        # The others make room as the mover comes in.
        for player, (old, new) in enumerate(zip(spots, standing(c.area, tuple(places)), strict=True)):
            if old and new and player != mover:
                spots[player] = Box.around(between(old.centre, new.centre, ease(span(progress, 0.6, 0.9))), *FIGURE)
            elif old and new:
                at, passing = _on_the_way(table.cells, event, old.centre, new.centre, progress)
                spots[player], places[player] = Box.around(at, *FIGURE), Place(passing)

    shown = [
        (player, place, box) for player, (place, box) in enumerate(zip(places, spots, strict=True)) if place and box
    ]
    still = tuple((place, box, seats[n].token, p.players[n].queue or 0) for n, place, box in shown if n != mover)

    def draw_still() -> None:
        for place, box, _, _ in still:
            if place.square % 10:
                _point_home(c, table.cells[place.square], box)
        for place, box, token, tries in still:
            _draw_figure(c, place, box, token, tries, stage_is_full)

    c.cached_run(draw_still, draw_tokens, still, stage_is_full)
    for player, place, box in shown:
        if player == mover:
            _draw_figure(c, place, box, seats[player].token, 0, stage_is_full)


def _draw_figure(c: Canvas, place: Place, box: Box, token: int, tries: int, stage_is_full: bool) -> None:
    table, (square, waiting) = layout.table(c.area), place
    if stage_is_full and square % 10:
        box = _beside(table.stage, box, table.cells[square])
    figure(c, box, token, leftwards=square < 10 or square >= 30)
    if waiting:
        draw_barrier(c, box.moved(0, 1))
        _hourglasses(c, box, QUEUE_TRIES - tries)


def _on_the_way(
    cells: tuple[Cell, ...], event: e.Moved | e.Queued, start: Point, end: Point, progress: float
) -> tuple[Point, int]:
    """Where a moving figure is, and the square that it last touched."""
    if isinstance(event, e.Queued):
        share = ease(span(progress, 0.62, 1))
        x, y = between(start, end, share)
        return (x, y - _FLIGHT * share * math.sin(share * math.pi)), QUEUE
    steps, step = abs(event.steps), 1 if event.steps > 0 else -1
    walked, stride = divmod(steps * progress, 1)
    if walked >= steps:
        return end, event.square
    here = (event.square - step * (steps - int(walked))) % SIZE
    there = (here + step) % SIZE
    leaving = [_footing(cells, here)] if walked else _from_the_road(cells, here, start)[::-1]
    arriving = _from_the_road(cells, there, end) if walked == steps - 1 else [_footing(cells, there)]
    x, y = _along([*leaving, *arriving], ease(stride))
    ceiling = min(y, spot(cells[FREE + 1]).centre[1])
    return (x, max(ceiling, y - _HOP * math.sin(stride * math.pi))), here


def _footing(cells: tuple[Cell, ...], square: int) -> Point:
    """Where a passing figure touches the road: low along the top, so that it does not hop up over the prices."""
    if square % 10:
        return spot(cells[square]).moved(0, _HOP * (cells[square].inward == (0, 1))).centre
    before, after = _footing(cells, (square - 1) % SIZE), _footing(cells, square + 1)
    return (after[0], before[1]) if square % 20 else (before[0], after[1])


def _from_the_road(cells: tuple[Cell, ...], square: int, at: Point) -> list[Point]:
    """The way to where a figure stands. A corner is entered from the bend."""
    return [at] if square % 10 else [_footing(cells, square), spot(cells[square]).centre, at]


def _along(way: list[Point], share: float) -> Point:
    left = share * sum(math.dist(a, b) for a, b in pairwise(way))
    for a, b in pairwise(way):
        if left < (length := math.dist(a, b)):
            return between(a, b, left / length)
        left -= length
    return way[-1]


def _point_home(c: Canvas, cell: Cell, box: Box) -> None:
    """A figure that has had to give way is joined to its square by a line along the kerb, and an arrow."""
    (dx, dy), edge, home = cell.inward, kerb(cell), spot(cell)
    if math.dist(box.centre, home.centre) < 0.55 * (edge.h if dx else edge.w) - 12:
        return
    if dx:
        top, bottom = min(box.y + 8, home.centre[1]), max(box.bottom - 8, home.centre[1])
        c.box(Box(edge.x, top, edge.w, bottom - top), theme.WHITE, 3)
    else:
        left, right = min(box.x + 8, home.centre[0]), max(box.right - 8, home.centre[0])
        c.box(Box(left, edge.y, right - left, edge.h), theme.WHITE, 3)
    angle = round(math.degrees(math.atan2(-dx, dy)))
    c.svg(svg.square(f'<g transform="rotate({angle} 12 12)">{_ARROW}</g>'), edge.middle(_POINTER))


def _beside(stage: Box, box: Box, cell: Cell) -> Box:
    """The spot, made small enough to leave the stage free."""
    if box.right <= stage.x or box.x >= stage.right or box.bottom <= stage.y or box.y >= stage.bottom:
        return box
    dx, dy = cell.inward
    if dx:
        room = stage.x - box.x if dx > 0 else box.right - stage.right
        return (box.cut_left if dx > 0 else box.cut_right)(room + 2)[0].middle(room + 2, (room + 2) * box.h / box.w)
    room = stage.y - box.y if dy > 0 else box.bottom - stage.bottom
    return (box.cut_top if dy > 0 else box.cut_bottom)(room + 2)[0].middle((room + 2) * box.w / box.h, room + 2)


def _hourglasses(c: Canvas, box: Box, count: int) -> None:
    """One for each try that is left."""
    sign = Box.around((box.centre[0], box.y - 5), count * _HOURGLASS + 4, _HOURGLASS + 2)
    c.box(sign, theme.GOLD, 5)
    for glass in sign.inset(2, 1).columns(count, 0):
        c.icon("timer-sand", glass, theme.INK)
