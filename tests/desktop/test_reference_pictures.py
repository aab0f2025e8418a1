"""A few screens against their stored pictures. `python -m tools.screenshots --reference` renews those."""

from pathlib import Path

import pygame
from PIL import Image, ImageChops, ImageFilter

from tests.kit.tour import Tour

FOLDER = Path(__file__).parents[1] / "data" / "pictures"
ALLOWED = 20
"""Pixels. One token in the wrong place changes some hundreds."""


def differing_pixels(one, other):
    """Blurred first, since versions of SDL smooth their edges differently, and space a word a pixel or two apart."""
    blurred = (picture.convert("RGB").filter(ImageFilter.GaussianBlur(3)) for picture in (one, other))
    return sum(sum(band.histogram()[48:]) for band in ImageChops.difference(*blurred).split())


def test_screens_look_as_their_reference_pictures(launch_window, tmp_path):
    robot, left = launch_window(), {path.stem: path for path in FOLDER.glob("*.png")}
    assert len(left) >= 4
    for name in Tour(robot, tmp_path):
        if name in left:
            robot.frame(0)
            shown = Image.frombytes("RGB", robot.surface.size, pygame.image.tobytes(robot.surface, "RGB"))
            assert differing_pixels(shown, Image.open(left.pop(name))) <= ALLOWED, name
        if not left:
            break
    assert not left


def test_the_comparison_notices_one_small_thing_moved():
    table = Image.open(FOLDER / "table.png")
    moved = table.copy()
    moved.paste(table.crop((0, 0, 24, 24)), (300, 440))
    assert differing_pixels(table, moved) > ALLOWED
