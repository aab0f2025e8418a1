"""The fjord behind the table and the title.

It is never stretched: a wider picture shows more of the landscape, a taller one more sky and water.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import copysign, sin, sqrt
from random import Random
from typing import Final

import pygame
from pygame.typing import ColorLike

from game.desktop.brush import Point, gradient, polygon, veil
from game.paths import STATIC
from game.ui.scenery.landscape import CLIFFS, HILLS, RANGES, SKY, SUN, WATER, WATERFALL, WIDEST, Range, Wall

NARROWEST: Final = 1200
"""The least of the landscape's width that is shown."""
SKY_HEIGHT: Final = 440
"""The height above the water that is shown, where the width allows."""


def fjord(size: tuple[int, int], horizon: float) -> pygame.Surface:
    """An opaque picture, with the waterline at the share `horizon` of its height. It is the same every time."""
    scene = _Scene(size, horizon)
    scene.sky()
    for mountains in RANGES:
        scene.mountains(mountains)
    scene.shower()
    for cliff in CLIFFS:
        scene.wall(cliff)
    for colour, strand in WATERFALL:
        scene.shape(colour, strand)
    scene.haze("#B9C3BD", 100, 140)
    scene.sun()
    for hill in HILLS:
        scene.forest(hill)
        scene.wall(hill)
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

    def sprite(self, name: str, size: float) -> pygame.Surface:
        """An SVG whose longer side is so many units."""
        side = max(8, round(size * self.unit))
        image = pygame.image.load_sized_svg(STATIC / "art" / "fjord" / f"{name}.svg", (side, side))
        # In this byte order it is blitted five times as fast, and unlike `convert_alpha` this needs no window.
        return pygame.image.frombuffer(pygame.image.tobytes(image, "BGRA"), image.size, "BGRA")

    def put(self, image: pygame.Surface, **place: Point) -> None:
        self.picture.blit(image, image.get_rect(**place))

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
        top = self.waterline / self.unit
        for across, up, width in ((-50, 190, 210), (235, 252, 260), (self.edge - 190, 0.87 * top, 280)):
            self.put(self.sprite("streaks", width), center=self.at(across, up))

    def sun(self) -> None:
        pygame.draw.aacircle(self.picture, "#FFF6DC", self.at(*SUN), 46 * self.unit)

    def shower(self) -> None:
        self.put(self.sprite("shower", 350), bottomleft=self.at(max(-700, 30 - self.edge), 200))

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
        self.haze(layer.haze, layer.haze_height, 200)

    def wall(self, wall: Wall) -> None:
        self.shape(wall.shaded, [(wall.outline[0][0], 0), *wall.outline])
        for face in wall.faces:
            self.shape(wall.lit, face)

    def forest(self, hill: Wall) -> None:
        """Spruces along a hill's outline, smaller towards the water."""
        chance = Random(1)
        spruces = [self.sprite("spruce", tall) for tall in (15, 19, 23, 27, 31)]
        for (x0, y0), (x1, y1) in pairwise(hill.outline[:-1]):
            count = round(abs(x1 - x0) / 8)
            for n in range(count):
                x, y = x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count
                if sin(x / 23) > -0.6:
                    self.put(spruces[int(min(y / 60, 2) + 3 * chance.random())], midbottom=self.at(x, y - 5))

    def shores(self) -> None:
        self.put(self.sprite("village", 330), bottomleft=(0, self.waterline + 1))
        self.put(self.sprite("farm", 290), bottomright=(self.width + 1, self.waterline + 1))

    def water(self) -> None:
        """The sea, and in it the land upside down, row by row, rippling more and fading as it comes nearer."""
        mirrored = min(self.waterline, round(330 * self.unit), self.depth)
        row = pygame.Surface((self.width, 1))
        for down, colour in enumerate(gradient(WATER, self.depth)):
            y = self.waterline + down
            self.picture.fill(colour, (0, y, self.width, 1))
            if down < mirrored:
                near = down / self.unit
                phase = 6 * sqrt(near + 12)
                sway = round(self.unit * near / 32 * (sin(phase) + 0.6 * sin(0.43 * phase)))
                # The few pixels that the sway leaves bare keep those of the row before.
                row.blit(self.picture, (sway, 0), (0, self.waterline - 1 - down, self.width, 1))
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
        self.put(self.sprite("boathouses", width), bottomleft=(0, self.height + 1))
        self.put(self.sprite("lighthouse", width), bottomright=(self.width + 1, self.height + 1))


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
