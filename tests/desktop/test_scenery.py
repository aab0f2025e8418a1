"""The fjord and the vector art."""

from itertools import pairwise
from xml.etree import ElementTree

import pygame
import pytest

from game.desktop.brush import polygon
from game.desktop.painter import Painter
from game.draw.marks import Layer, Polygon
from game.paths import STATIC
from game.ui import theme
from game.ui.scenery.fjord import fjord as compose_fjord
from tests.kit.inspection import contrast

SIZES = [(480, 300), (800, 480), (970, 590), (1920, 1080), (3840, 2160), (600, 1024), (2560, 720)]
SPRITES = {
    "ferry": (300, 110),
    "wake": (160, 24),
    "quay": (220, 130),
    "gull": (60, 30),
    "trophy": (200, 200),
    "icon": (128, 128),
}


def fjord(size, horizon):
    surface = pygame.Surface(size)
    Painter().paint(surface, [(Layer(compose_fjord(size, horizon)), (0, 0, *size))])
    return surface


def found(picture, colour, within=6):
    return pygame.mask.from_threshold(picture, colour, (within, within, within, 255))


@pytest.mark.parametrize("horizon", [0.42, 0.55])
@pytest.mark.parametrize("size", SIZES)
def test_the_fjord_fills_any_size_and_keeps_the_ferrys_lane_clear(size, horizon):
    picture = fjord(size, horizon)
    assert picture.size == size
    assert not picture.get_flags() & pygame.SRCALPHA
    assert found(picture, "black").count() == 0

    waterline = round(size[1] * horizon)
    lane = pygame.Rect(0, waterline + 1, size[0], (size[1] - waterline) // 3)
    for solid in ("#CF4A34", "#123C46"):  # Red paint, and the tallest spruce.
        assert found(picture, solid).count() > 0
        assert found(picture.subsurface(lane), solid).count() == 0


@pytest.mark.parametrize("size", SIZES)
def test_the_sun_is_round_at_any_shape_of_picture(size):
    sky = fjord(size, 0.55).subsurface(size[0] * 0.4, 0, size[0] * 0.22, size[1] * 0.55)
    (sun,) = found(sky, "#FFF6DC").connected_component().get_bounding_rects()
    assert sun.width > 20
    assert sun.height == pytest.approx(sun.width, abs=2)


def test_the_fjord_is_the_same_every_time():
    first, second = (pygame.image.tobytes(fjord((970, 590), 0.42), "RGB") for _ in range(2))
    assert first == second


@pytest.mark.parametrize(("size", "horizon"), [((1, 1), 0.5), ((40, 900), 0.42), ((900, 9), 0.55), ((99, 99), 1)])
def test_a_window_dragged_to_a_sliver_still_gets_a_picture(size, horizon):
    assert fjord(size, horizon).size == size


def test_both_dark_and_cream_panels_stand_out_from_the_water():
    picture = fjord((970, 590), 0.42)
    for y in range(320, 580, 20):
        water = pygame.transform.average_color(picture, (280, y, 410, 10))
        assert contrast(water, theme.PANEL) > 2
        assert contrast(water, theme.CREAM) > 2.5


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("corners", [[(5, 60), (28, 3), (70, 60)], [(5, 60), (16, 9), (40, 3), (61, 22), (70, 60)]])
def test_a_polygons_edges_are_smooth_and_meet_its_fill(corners, order):
    surface = pygame.Surface((80, 64))
    polygon(surface, Polygon(theme.WHITE, tuple(corners[::order])))
    rows = [[surface.get_at((x, y)).r for x in range(80)] for y in range(25, 58)]
    for row in rows:
        assert row[:38] == sorted(row[:38])
        assert row[38:] == sorted(row[38:], reverse=True)
    (x0, y0), (x1, y1) = corners[:2]
    for upper, lower in pairwise(rows):
        assert (sum(lower[:38]) - sum(upper[:38])) / 255 == pytest.approx((x1 - x0) / (y0 - y1), abs=0.05)


@pytest.mark.parametrize(("name", "size"), SPRITES.items())
def test_a_sprite_has_its_size_and_fills_it(name, size):
    image = pygame.image.load_sized_svg(STATIC / "art" / f"{name}.svg", (2 * size[0], 2 * size[1]))
    assert image.size == (2 * size[0], 2 * size[1])
    drawn = image.get_bounding_rect()
    assert drawn.width > 0.75 * image.width
    assert drawn.height > 0.7 * image.height


def test_the_ferry_floats_on_its_lower_edge_and_the_quay_has_room_for_a_token():
    assert pygame.image.load(STATIC / "art" / "ferry.svg").get_at((150, 109)).a == 255
    quay = pygame.image.load(STATIC / "art" / "quay.svg")
    assert quay.subsurface(65, 0, 55, 130).get_bounding_rect().top == 85


@pytest.mark.parametrize("path", sorted((STATIC / "art").rglob("*.svg")), ids=lambda path: path.stem)
def test_the_art_uses_only_what_pygame_can_draw(path):
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}"
    for element in root.iter():
        assert element.tag.split("}")[1] in {"svg", "g", "path", "rect", "circle", "ellipse", "linearGradient", "stop"}
        for key in ("fill", "stroke", "stop-color"):
            assert element.get(key, "none").startswith(("#", "none", "url(#"))
