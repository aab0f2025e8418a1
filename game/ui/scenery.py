"""The fjord behind the table and the title.

The landscape is laid out in units that are the same across and up: x from the middle of the picture, y up from the
waterline. A wider picture shows more of it, a taller one more sky and water.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import sin, sqrt
from random import Random
from typing import Final, NamedTuple

import pygame
from pygame.typing import ColorLike

from game.paths import STATIC
from game.ui.brush import Point, gradient, polygon, veil


class Range(NamedTuple):
    """Mountains at one distance. A peak is its x, its height, and how far its foot reaches to each side."""

    lit: str
    shaded: str
    snow: tuple[str, str]
    snowline: float
    haze: str
    peaks: Sequence[tuple[float, float, float, float]]


NARROWEST: Final = 1150
WIDEST: Final = 2200
SKY_HEIGHT: Final = 440
SUN: Final = (50, 104)
SKY: Final = (
    (0, "#44789A"),
    (0.25, "#779FB4"),
    (0.48, "#C9C3BC"),
    (0.66, "#F4CDA8"),
    (0.85, "#FABB86"),
    (1, "#F7A878"),
)
WATER: Final = ((0, "#86B0B2"), (0.1, "#5E9BA8"), (0.4, "#43899E"), (1, "#347A93"))
RANGES: Final = (
    Range(
        "#CDA9A6", "#B39CA8", ("#FDE5CC", "#E2C3BD"), 108, "#FBC79A",
        ((-190, 172, 230, 220), (265, 184, 220, 240), (-70, 112, 170, 170), (165, 110, 160, 170), (40, 52, 150, 150)),
    ),
    Range(
        "#9497B0", "#7183A3", ("#FFEEDA", "#BFC3D6"), 172, "#EBC3A8",
        (
            (-1010, 330, 330, 330), (980, 335, 330, 330), (-730, 345, 330, 330), (720, 318, 330, 330),
            (-470, 300, 310, 330), (520, 312, 320, 300), (-315, 226, 240, 280), (385, 232, 270, 240),
        ),
    ),
)  # fmt: skip
# Each wall is a colour and an outline from the outer edge to the water, with the faces that catch the light.
WALLS: Final = (
    (
        "#4C7590",
        ((-1110, 250), (-960, 268), (-840, 236), (-720, 252), (-640, 226), (-560, 232), (-490, 196), (-430, 190),
         (-392, 168), (-358, 108), (-310, 84), (-262, 42), (-190, 20), (-130, 0)),
        "#6788A0",
    ),
    (
        "#456F8B",
        ((1110, 262), (980, 240), (880, 262), (770, 240), (690, 246), (610, 208), (540, 204), (478, 176),
         (452, 120), (404, 96), (366, 52), (290, 26), (215, 0)),
        "#63859D",
    ),
)  # fmt: skip
HILLS: Final = (
    (
        "#285C6C",
        ((-1110, 190), (-980, 176), (-880, 190), (-780, 164), (-700, 160), (-640, 128), (-580, 112), (-530, 70),
         (-470, 50), (-410, 20), (-330, 0)),
        "#38707A",
    ),
    (
        "#255869",
        ((1110, 170), (1000, 186), (900, 160), (810, 166), (735, 140), (680, 128), (630, 84), (570, 66), (510, 28),
         (415, 0)),
        "#356D78",
    ),
)  # fmt: skip
FALLS: Final = (
    ((560, 204), (556, 204), (553, 176), (549, 146), (557, 150), (558, 178)),
    ((552, 150), (546, 146), (540, 100), (535, 40), (549, 40), (549, 102)),
)


def fjord(size: tuple[int, int], horizon: float) -> pygame.Surface:
    """An opaque picture, with the waterline at the share `horizon` of its height. It is the same every time."""
    scene = _Scene(size, horizon)
    scene.sky()
    for mountains in RANGES:
        scene.mountains(mountains)
    scene.shower()
    for wall in WALLS:
        scene.wall(*wall)
    scene.waterfall()
    scene.haze("#B9C3BD", 120, 150)
    for hill in HILLS:
        scene.wall(*hill)
    scene.shores()
    scene.water()
    scene.glints()
    scene.skerries()
    return scene.picture


class _Scene:
    """A picture that is being painted, from the back to the front."""

    def __init__(self, size: tuple[int, int], horizon: float) -> None:
        self.picture = pygame.Surface(size)
        self.width, self.height = size
        self.waterline = round(self.height * horizon)
        self.depth = self.height - self.waterline
        self.unit = max(self.width / WIDEST, min(self.width / NARROWEST, self.waterline / SKY_HEIGHT))
        self.edge = self.width / 2 / self.unit

    def at(self, x: float, y: float) -> Point:
        return self.width / 2 + x * self.unit, self.waterline - y * self.unit

    def shape(self, colour: ColorLike, points: Sequence[Point]) -> None:
        middle, waterline, unit = self.width / 2, self.waterline, self.unit
        polygon(self.picture, colour, [(middle + x * unit, waterline - y * unit) for x, y in points])

    def sprite(self, name: str, width: float, **place: Point) -> None:
        """Draw an SVG so many units wide, placed as a `Rect` is. None is taller than it is wide."""
        side = max(16, round(width * self.unit))
        image = pygame.image.load_sized_svg(STATIC / "art" / "fjord" / f"{name}.svg", (side, side))
        self.picture.blit(image, image.get_rect(**{key: (round(x), round(y)) for key, (x, y) in place.items()}))

    def haze(self, colour: str, height: float, strength: int) -> None:
        rows = round(height * self.unit)
        stops = [(share, (*pygame.Color(colour)[:3], round(strength * share**2))) for share in (0, 0.3, 0.6, 1)]
        veil(self.picture, self.waterline - rows, gradient(stops, rows))

    def sky(self) -> None:
        x, y = self.at(*SUN)
        glow = pygame.Color("#FFF0C8")
        rings = [(radius * self.unit, share) for radius, share in ((190, 0.12), (128, 0.27), (82, 0.46))]
        for row, colour in enumerate(gradient(SKY, self.waterline)):
            self.picture.fill(colour, (0, row, self.width, 1))
            for radius, share in rings:
                if abs(row - y) < radius:
                    half = sqrt(radius**2 - (row - y) ** 2)
                    self.picture.fill(colour.lerp(glow, share), (x - half, row, 2 * half, 1))
        pygame.draw.aacircle(self.picture, "#FFF6DC", (x, y), 48 * self.unit)
        top = self.waterline / self.unit
        for across, up, width in ((-40, 190, 210), (215, 250, 260), (600, 0.85 * top, 300), (-880, 0.9 * top, 260)):
            self.sprite("streaks", width, center=self.at(across, up))

    def shower(self) -> None:
        self.sprite("shower", 400, midbottom=self.at(-500, 140))

    def mountains(self, layer: Range) -> None:
        for x, height, left, right in layer.peaks:
            if x - left > self.edge or x + right < -self.edge:
                continue
            chance = Random(x)
            sunwards = 1 if x < SUN[0] else -1
            slopes = [_slope(x, height, reach, 0.035, chance) for reach in (-left, right)][::sunwards]
            spur = _slope(x, height, sunwards * 0.22 * height, 0.06, chance)
            self.shape(layer.shaded, [*slopes[0][::-1], *slopes[1][1:]])
            self.shape(layer.lit, [*spur[::-1], *slopes[1][1:]])
            count = sum(y > layer.snowline + 0.25 * (height - layer.snowline) for _, y in spur) + 1
            if count > 2:
                for colour, slope in zip(layer.snow[::-1], slopes, strict=True):
                    hem = _hem(slope[count - 1], spur[count - 1], chance)
                    self.shape(colour, [*slope[:count], *hem, *spur[count - 1 : 0 : -1]])
        self.haze(layer.haze, 1.1 * layer.snowline, 200)

    def wall(self, colour: str, outline: Sequence[Point], lit: str) -> None:
        inwards = 1 if outline[0][0] < 0 else -1
        self.shape(colour, [(outline[0][0], 0), *outline])
        for (x0, y0), (x1, y1) in pairwise(outline):
            if y0 - y1 > 0.45 * abs(x1 - x0) and y1 > 15:
                knee = (x0 + inwards * 0.06 * y0, 0.7 * y0)
                foot = (x1 + inwards * 0.3 * y1, 0.12 * y1)
                self.shape(
                    lit,
                    [
                        (x0, y0),
                        (x1, y1),
                        (x1 + inwards * 0.04 * y1, 0.62 * y1),
                        foot,
                        (x1 - inwards * 0.12 * y0, 0.42 * y0),
                        knee,
                    ],
                )

    def waterfall(self) -> None:
        for fall in FALLS:
            self.shape("#DCE8EA", fall)

    def shores(self) -> None:
        self.sprite("village", 330, bottomleft=(0, self.waterline + 1))
        self.sprite("farm", 290, bottomright=(self.width, self.waterline + 1))

    def water(self) -> None:
        """The sea, and in it the land upside down, row by row, rippling more and fading as it comes nearer."""
        mirrored = min(self.waterline, round(330 * self.unit), self.depth)
        row = pygame.Surface((self.width, 1))
        for down, colour in enumerate(gradient(WATER, self.depth)):
            y = self.waterline + down
            self.picture.fill(colour, (0, y, self.width, 1))
            if down < mirrored:
                near = down / self.unit
                phase = 7 * sqrt(near + 12)
                sway = round(self.unit * (0.6 + near / 28) * (sin(phase) + 0.6 * sin(0.43 * phase)))
                for shift in (0, sway):  # The first fills the end that the second leaves bare.
                    row.blit(self.picture, (shift, 0), (0, self.waterline - 1 - down, self.width, 1))
                row.set_alpha(round(150 * (1 - down / mirrored) ** 1.6))
                self.picture.blit(row, (0, y))
        self.picture.fill("#CFD8C8", (0, self.waterline, self.width, max(1, round(self.unit))))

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
        """A sliver of light, `half` long to each side, blended with the water under its middle."""
        across, y = map(round, self.at(x, -down))
        if self.picture.get_rect().collidepoint(across, y):
            ink = self.picture.get_at((across, y)).lerp(colour, strength)
            reach, rise = half * self.unit, round(thick * self.unit * 0.8)
            top = [(across - reach, y), (across - reach / 4, y - rise), (across + reach / 4, y - rise)]
            polygon(self.picture, ink, [*top, (across + reach, y), (across, y + rise // 2)])

    def skerries(self) -> None:
        """The foreground, in the lower corners and never so tall that it reaches the ferry's lane."""
        width = min(0.56 * self.edge, 1.05 * self.depth / self.unit)
        self.sprite("boathouses", width, bottomleft=(0, self.height + 1))
        self.sprite("lighthouse", width, bottomright=(self.width, self.height + 1))


def _slope(x: float, height: float, reach: float, rough: float, chance: Random) -> list[Point]:
    """A crooked line from a summit down to the water, `reach` to the side, and steepest near the top."""
    points = [(x, height)]
    for n, share in enumerate((0.07, 0.13, 0.22, 0.29, 0.4, 0.5, 0.64, 0.8, 1)):
        kink = (-1) ** n * rough * height * (0.3 + chance.random()) * min(1, 0.3 + 2 * share)
        drop = share if share == 1 else share + 0.03 * (chance.random() - 0.5)
        points.append((x + reach * (0.8 * share + 0.2 * share**2) + kink, height * (1 - drop)))
    return points


def _hem(start: Point, end: Point, chance: Random) -> list[Point]:
    """The ragged lower edge of the snow between a mountain's outline and its spur."""
    (x0, y0), (x1, y1) = start, end
    span = abs(x1 - x0)
    return [
        (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share + span * rise * (0.6 + 0.7 * chance.random()))
        for share, rise in ((0.3, 0.16), (0.3, -0.22), (0.58, 0.14), (0.68, -0.3), (0.85, 0.06))
    ]
