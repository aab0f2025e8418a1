"""A report as one picture of four charts."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil, floor, log10
from typing import Final, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.paths import STATIC
from game.rules.board import QUEUE, SQUARES
from game.simulation.report import Report, headline, setting, spaced

WIDTH, HEIGHT = 1600, 1060
_FINE: Final = 2
"""The picture is drawn this many times larger, and scaled down for smooth edges."""
_PAPER, _INK, _FAINT, _GRID, _SEA, _GREY, _RUST = (
    "#ffffff", "#14293a", "#5b6b78", "#e1e6ea", "#2474a6", "#b9c3cb", "#c9622e"
)  # fmt: skip
_FAMILY_COLOURS: Final = (
    "#8a5a3c", "#6bb8e0", "#cf5c9e", "#ee8f2e", "#d63f3a", "#e6c229", "#2f9e5b", "#2c4fa8", "#44525e", "#8b7bb8"
)  # fmt: skip


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class _Canvas:
    def __init__(self) -> None:
        self.image = Image.new("RGB", (WIDTH * _FINE, HEIGHT * _FINE), _PAPER)
        self._draw = ImageDraw.Draw(self.image)

    def text(self, x: float, y: float, text: str, size: int = 17, colour: str = _FAINT, anchor: str = "mm") -> None:
        font = ImageFont.truetype(STATIC / "fonts" / "FerjeSans-SemiBold.ttf", size * _FINE)
        self._draw.text((x * _FINE, y * _FINE), text, colour, font, anchor)

    def rect(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        if right > left and bottom > top:
            self._draw.rectangle([edge * _FINE for edge in (left, top, right, bottom)], colour)

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: str, width: int = 1) -> None:
        self._draw.line([end * _FINE for end in (x1, y1, x2, y2)], colour, width * _FINE)


class _Chart:
    """A title, a grid, and a row of equal slots for bars."""

    def __init__(self, canvas: _Canvas, box: _Box, title: str, note: str, slots: int, highest: float) -> None:
        canvas.text(box.left, box.top, title, 26, _INK, "ls")
        canvas.text(box.left, box.top + 26, note, anchor="ls")
        self.canvas = canvas
        self.box = box = _Box(box.left + 40, box.top + 62, box.right, box.bottom - 44)
        self.slot = (box.right - box.left) / slots
        step = _round_step(highest / 5)
        lines = max(1, ceil(highest / step))
        self.top = step * lines
        for n in range(lines + 1):
            canvas.line(box.left, self.y(n * step), box.right, self.y(n * step), _GRID if n else _FAINT)
            canvas.text(box.left - 8, self.y(n * step), f"{n * step:g}", anchor="rm")

    def x(self, slot: float) -> float:
        return self.box.left + slot * self.slot

    def y(self, value: float) -> float:
        return self.box.bottom - (self.box.bottom - self.box.top) * value / self.top

    def bar(self, start: float, end: float, value: float, colour: str) -> None:
        self.canvas.rect(self.x(start), self.y(value), self.x(end), self.box.bottom, colour)

    def label(self, slot: float, text: str, row: int = 0, size: int = 17) -> None:
        self.canvas.text(self.x(slot), self.box.bottom + 16 + 20 * row, text, size, _FAINT if row else _INK)

    def figure(self, slot: float, value: float, text: str) -> None:
        self.canvas.text(self.x(slot), self.y(value) - 7, text, 18, _INK, "ms")


def _round_step(least: float) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that is at least this."""
    if least <= 0:
        return 1
    power = 10.0 ** floor(log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _wins(canvas: _Canvas, box: _Box, r: Report) -> None:
    highest = 100 * max(high for _, high in r.intervals)
    chart = _Chart(canvas, box, "Wins", "Per cent of all games, with 95 % intervals", len(r.wins), highest)
    for n, (name, wins, (low, high)) in enumerate(zip(r.players, r.wins, r.intervals, strict=True)):
        chart.bar(n + 0.2, n + 0.8, 100 * wins / r.games, _SEA)
        x, ends = chart.x(n + 0.5), (chart.y(100 * low), chart.y(100 * high))
        canvas.line(x, ends[0], x, ends[1], _INK, 2)
        for y in ends:
            canvas.line(x - 10, y, x + 10, y, _INK, 2)
        chart.figure(n + 0.5, 100 * high, f"{100 * wins / r.games:.1f} %")
        chart.label(n + 0.5, f"{n + 1}  {name}")


def _lengths(canvas: _Canvas, box: _Box, r: Report) -> None:
    width = max(1, round(_round_step(r.length.longest / 50)))
    slots, cut_off = r.length.longest // width + 1, r.games - r.finished
    counts = [0] * slots
    for length, games in r.lengths.items():
        counts[length // width] += games
    note = f"Per cent of games by throws. Median {r.length.median}, mean {r.length.mean:.0f}"
    note += f"; {100 * cut_off / r.games:.1f} % cut off, in orange" if cut_off else ""
    chart = _Chart(canvas, box, "Game length", note, slots, 100 * max(counts) / r.games)
    for n, games in enumerate(counts):
        chart.bar(n + 0.08, n + 0.92, 100 * games / r.games, _SEA)
    chart.bar(slots - 0.92, slots - 0.08, 100 * cut_off / r.games, _RUST)
    for throws in range(0, slots * width, max(width, round(_round_step(slots * width / 11)))):
        chart.label(throws / width, spaced(throws))


def _colours(r: Report) -> dict[int, str]:
    return {square: colour for group, colour in zip(r.groups, _FAMILY_COLOURS, strict=True) for square in group.squares}


def _landings(canvas: _Canvas, box: _Box, r: Report) -> None:
    shares = [100 * landings / r.throws for landings in r.landings]
    note = "Per cent of throws, by the square that they end on"
    chart = _Chart(canvas, box, "Landings", note, len(shares), 1.15 * max(shares[:QUEUE] + shares[QUEUE + 1 :]))
    colours = _colours(r)
    for square, share in enumerate(shares):
        chart.bar(square + 0.1, square + 0.9, min(share, chart.top), colours.get(square, _GREY))
        if not square % 5:
            chart.label(square + 0.5, str(square))
        if not square % 10:
            chart.label(square + 0.5, SQUARES[square].kind, row=1)
    if shares[QUEUE] > chart.top:
        y = chart.y(chart.top * 0.93)
        canvas.line(chart.x(QUEUE) - 2, y + 5, chart.x(QUEUE + 1) + 2, y - 5, _PAPER, 5)
        chart.figure(QUEUE + 0.5, chart.top, f"{shares[QUEUE]:.1f} %")


def _earnings(canvas: _Canvas, box: _Box, r: Report) -> None:
    note = "Million kroner a game: rent charged in colour, paid for lots and houses in grey"
    highest = max(max(group.rent, group.invested) for group in r.groups) / 1e6
    chart = _Chart(canvas, box, "What each group earns", note, len(r.groups), highest)
    for n, (group, colour) in enumerate(zip(r.groups, _FAMILY_COLOURS, strict=True)):
        chart.bar(n + 0.12, n + 0.58, group.rent / 1e6, colour)
        chart.bar(n + 0.61, n + 0.88, group.invested / 1e6, _GREY)
        chart.figure(n + 0.35, group.rent / 1e6, f"{group.rent / 1e6:.1f}")
        chart.label(n + 0.5, group.name, size=15)
        chart.label(n + 0.5, _span(group.squares), row=1, size=15)


def _span(squares: Sequence[int]) -> str:
    return f"{squares[0]}–{squares[-1]}" if SQUARES[squares[0]].group is not None else ""


def as_png(r: Report) -> bytes:
    canvas = _Canvas()
    canvas.text(50, 62, f"Ferjekøen: {headline(r)}", 34, _INK, "ls")
    canvas.text(50, 94, setting(r), 19, anchor="ls")
    _wins(canvas, _Box(50, 160, 760, 570), r)
    _lengths(canvas, _Box(830, 160, 1550, 570), r)
    _landings(canvas, _Box(50, 620, 760, 1030), r)
    _earnings(canvas, _Box(830, 620, 1550, 1030), r)
    png = BytesIO()
    canvas.image.reduce(_FINE).save(png, "PNG")
    return png.getvalue()
