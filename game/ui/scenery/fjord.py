"""The fjord behind the table and the title.

It is never stretched: a wider picture shows more of the landscape, a taller one more sky and water.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, copysign, sin, sqrt
from random import Random
from typing import Final

from game.draw import svg
from game.draw.colour import from_hex
from game.draw.geometry import Point, Rect, grown
from game.draw.marks import Drawing, Faded, Fill, Gradient, Mark, Painting, Polygon, Reflection
from game.ui.scenery.landscape import CLIFFS, HILLS, RANGES, SKY, SUN, WATER, WATERFALL, WIDEST, Range, Wall

NARROWEST: Final = 1200
"""The least of the landscape's width that is shown."""
SKY_HEIGHT: Final = 440
"""The height above the water that is shown, where the width allows."""
_CENTRE: Final = 0.5, 0.5
_BOTTOM_LEFT: Final = 0, 1
_BOTTOM_RIGHT: Final = 1, 1


def fjord(size: tuple[int, int], horizon: float) -> Painting:
    """A painting with the waterline at the share `horizon` of its height. It is the same every time."""
    scene = _Scene(size, horizon)
    scene.sky()
    for mountains in RANGES:
        scene.mountains(mountains)
    scene.shower()
    for cliff in CLIFFS:
        scene.wall(cliff)
    for colour, strand in WATERFALL:
        scene.shape(colour, strand)
    scene.haze("#B9C3BD", 100, 0.55)
    scene.sun()
    for hill in HILLS:
        scene.forest(hill)
        scene.wall(hill)
    scene.shores()
    scene.water()
    scene.glints()
    scene.skerries()
    return Painting(size, scene.marks)


class _Scene:
    """A painting that is being composed, from the back to the front."""

    def __init__(self, size: tuple[int, int], horizon: float) -> None:
        self.marks: list[Mark] = []
        self.width, self.height = size
        self.waterline = round(self.height * horizon)
        self.depth = self.height - self.waterline
        self.unit = max(self.width / WIDEST, min(self.width / NARROWEST, self.waterline / SKY_HEIGHT))
        self.edge = self.width / 2 / self.unit

    def at(self, x: float, y: float) -> Point:
        return self.width / 2 + x * self.unit, self.waterline - y * self.unit

    def shape(self, colour: str, points: Sequence[Point]) -> None:
        middle, waterline, unit = self.width / 2, self.waterline, self.unit
        self.marks.append(_polygon(colour, [(middle + x * unit, waterline - y * unit) for x, y in points]))

    def put(self, name: str, length: float, at: Point, anchor: Point = _CENTRE) -> None:
        """A drawing whose longer side is so many units, with the point at those shares of it at `at`."""
        markup = svg.art(f"fjord/{name}")
        sides = svg.size(markup)
        zoom = max(8, round(length * self.unit)) / max(sides)
        w, h = (ceil(side * zoom) for side in sides)
        self.marks.append((Drawing(markup, (w, h)), (int(at[0] - w * anchor[0]), int(at[1] - h * anchor[1]), w, h)))

    def wash(self, top: int, rows: int, stops: Iterable[tuple[float, str, float]]) -> None:
        gradient = Gradient(tuple((at, from_hex(colour), opacity) for at, colour, opacity in stops))
        self.marks.append((gradient, (0, top, self.width, rows)))

    def haze(self, colour: str, height: float, strength: float) -> None:
        rows = round(height * self.unit)
        self.wash(self.waterline - rows, rows, ((share, colour, strength * share**2) for share in (0, 0.3, 0.6, 1)))

    def round_the_sun(self, colour: str, radius: float) -> tuple[Fill, Rect]:
        (x, y), r = self.at(*SUN), round(radius * self.unit)
        return Fill(from_hex(colour), r), (round(x) - r, round(y) - r, 2 * r, 2 * r)

    def sky(self) -> None:
        self.wash(0, self.waterline, ((at, colour, 1) for at, colour in SKY))
        for radius, opacity in (190, 0.12), (128, 0.17), (82, 0.26):
            glow, rect = self.round_the_sun("#FFF0C8", radius)
            self.marks.append((Faded(glow, opacity), rect))
        top = self.waterline / self.unit
        for across, up, width in ((-50, 190, 210), (235, 252, 260), (self.edge - 190, 0.87 * top, 280)):
            self.put("streaks", width, self.at(across, up))

    def sun(self) -> None:
        self.marks.append(self.round_the_sun("#FFF6DC", 46))

    def shower(self) -> None:
        self.put("shower", 350, self.at(max(-700, 30 - self.edge), 200), _BOTTOM_LEFT)

    def mountains(self, layer: Range) -> None:
        for x, height, left, right, bends in layer.peaks:
            if x - left > self.edge or x + right < -self.edge:
                continue
            chance = Random(x)
            sunwards = 1 if x < SUN[0] else -1
            slopes = [_slope(x, height, reach, 0.035, chance) for reach in (-left, right)][::sunwards]
            spur = _slope(x, height, sunwards * 0.2 * height, 0.04, chance)
            for slope, rock, snow in zip(slopes, layer.rock, layer.snow, strict=True):
                hem = _hem(spur[bends], slope[bends], chance) if bends else []
                if hem:
                    self.shape(snow, [*spur[: bends + 1], *hem, *slope[bends:0:-1]])
                self.shape(rock, [*spur[bends:][::-1], *hem, *slope[bends:]])
        self.haze(layer.haze, layer.haze_height, 0.78)

    def wall(self, wall: Wall) -> None:
        self.shape(wall.shaded, [(wall.outline[0][0], 0), *wall.outline])
        for face in wall.faces:
            self.shape(wall.lit, face)

    def forest(self, hill: Wall) -> None:
        """Spruces along a hill's outline, smaller towards the water."""
        chance = Random(1)
        for (x0, y0), (x1, y1) in pairwise(hill.outline[:-1]):
            count = round(abs(x1 - x0) / 8)
            for n in range(count):
                x, y = x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count
                if sin(x / 23) > -0.6:
                    tall = 15 + 4 * int(min(y / 60, 2) + 3 * chance.random())
                    self.put("spruce", tall, self.at(x, y - 5), (0.5, 1))

    def shores(self) -> None:
        self.put("village", 330, (0, self.waterline + 1), _BOTTOM_LEFT)
        self.put("farm", 290, (self.width + 1, self.waterline + 1), _BOTTOM_RIGHT)

    def water(self) -> None:
        """The sea, and in it the land upside down, row by row, rippling more and fading as it comes nearer."""
        mirrored = min(self.waterline, round(330 * self.unit), self.depth)
        self.wash(self.waterline, self.depth, ((at, colour, 1) for at, colour in WATER))
        rows = []
        for down in range(mirrored):
            near = down / self.unit
            phase = 6 * sqrt(near + 12)
            sway = round(self.unit * near / 32 * (sin(phase) + 0.6 * sin(0.43 * phase)))
            rows.append((sway, 0.59 * (1 - down / mirrored) ** 1.6))
        self.marks.append((Reflection(tuple(rows)), (0, self.waterline, self.width, mirrored)))
        self.marks.append((Fill(from_hex("#CFD8C8")), (0, self.waterline, self.width, max(1, round(self.unit)))))

    def glints(self) -> None:
        """The sun's path, and ripples over the rest of the water."""
        chance = Random(3)
        depth = self.depth / self.unit
        for n in range(46):
            near = (n + 1) / 47
            x = (2 * (n * 0.618 % 1) - 1) * self.edge
            self.glint(x, depth * near**1.4, 14 + 46 * near * (0.4 + chance.random()), 0.5 + near, "#CFE8E6", 0.2)
        for n in range(34):
            near = (n + 1) / 35
            x = SUN[0] + (2 * (n * 0.618 % 1) - 1) * (10 + 75 * near)
            half = (16 + 34 * chance.random()) * (1 - 0.4 * near)
            self.glint(x, min(depth, 330) * 0.72 * near**1.6 + 2, half, 0.6 + 1.5 * near, "#FFE6B4", 0.95 - 0.8 * near)

    def glint(self, x: float, down: float, half: float, thick: float, colour: str, strength: float) -> None:
        """A sliver of light, `half` long to each side."""
        across, y = map(round, self.at(x, -down))
        reach, rise = half * self.unit, round(thick * self.unit * 0.8)
        top = [(across - reach, y), (across - reach / 4, y - rise), (across + reach / 4, y - rise)]
        sliver, rect = _polygon(colour, [*top, (across + reach, y), (across, y + rise // 2)])
        self.marks.append((Faded(sliver, strength), rect))

    def skerries(self) -> None:
        """The foreground, in the lower corners and never so tall that it reaches the ferry's lane."""
        width = min(0.56 * self.edge, 1.05 * self.depth / self.unit)
        self.put("boathouses", width, (0, self.height + 1), _BOTTOM_LEFT)
        self.put("lighthouse", width, (self.width + 1, self.height + 1), _BOTTOM_RIGHT)


def _polygon(colour: str, points: Sequence[Point]) -> tuple[Polygon, Rect]:
    corners = tuple([(round(x), round(y)) for x, y in points])
    xs, ys = zip(*corners, strict=True)
    rect = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    return Polygon(from_hex(colour), corners), grown(rect, 2)  # With room for smooth edges.


def _slope(x: float, height: float, reach: float, rough: float, chance: Random) -> list[Point]:
    """A crooked line from a blunt summit down to the water, `reach` to the side."""
    points = [(x, height)]
    for n, share in enumerate((0.04, 0.12, 0.18, 0.29, 0.38, 0.5, 0.64, 0.8)):
        kink = (-1) ** n * copysign(rough, reach) * height * (0.3 + 0.7 * chance.random())
        points.append((x + reach * share + kink, height * (1 - share * (0.94 + 0.12 * chance.random()))))
    return [*points, (x + reach, 0)]


def _hem(spur: Point, outline: Point, chance: Random) -> list[Point]:
    """The lower edge of the snow on one face, with tongues that run down the gullies."""
    (x0, y0), (x1, y1) = spur, outline
    span = abs(x1 - x0)
    return [
        (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share + span * rise * (0.6 + 0.7 * chance.random()))
        for share, rise in ((0.2, -0.2), (0.24, 0.14), (0.62, -0.17), (0.56, 0.16), (0.78, 0.02))
    ]
