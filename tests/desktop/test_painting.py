"""The pixels in the window."""

import pkgutil
from importlib import import_module

import pygame
import pytest

from game.desktop.fonts import SdlFonts
from game.desktop.painter import Painter
from game.draw import svg
from game.draw.canvas import Canvas, FrameState
from game.draw.geometry import Box
from game.draw.marks import Drawing, Photo, Text, flatten
from game.draw.picture import Picture
from game.ui import screens, theme
from game.ui.screen import Screen
from tests.kit.inspection import contrast, ink, layout_faults
from tests.kit.tour import Tour


def canvas(size):
    return Canvas(Picture(0), FrameState(SdlFonts(), theme.INK), Box(0, 0, *size))


def painted(c):
    surface = pygame.Surface(c.area[2:])
    Painter().paint(surface, c.picture.marks)
    return surface


def contrast_faults(picture, size, painter):
    """Each line of text against the very pixels that lie under it when it is painted."""
    surface, faults = pygame.Surface(size), []
    for shape, rect in flatten(picture.marks):
        if isinstance(shape, Text):
            area = pygame.Rect(ink(shape, rect)).clip(surface.get_rect())
            spots = [(x, y) for x in (area.left, area.centerx, area.right - 1) for y in (area.top, area.bottom - 1)]
            if (worst := min(contrast(shape.colour, surface.get_at(spot)) for spot in spots)) < 4.5:
                faults.append(f"contrast {worst:.1f}: {shape.text!r}")
        painter.draw(surface, shape, rect)
    return faults


def every_screen():
    modules = [import_module(found.name) for found in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}.")]
    values = [value for module in modules for value in vars(module).values()]
    return {value for value in values if isinstance(value, type) and issubclass(value, Screen)}


def test_on_every_screen_text_has_contrast_and_partial_painting_equals_whole(launch_window, tmp_path):
    size = 1280, 800
    robot, faults, seen = launch_window(size=size), [], set()
    for name in Tour(robot, tmp_path):
        robot.frame(0)
        seen |= {kind for screen in robot.app.stack for kind in type(screen).__mro__}
        faults += [f"{name}: the window differs from the picture"] * (not robot.window_is_true())
        faults += [f"{name}: {fault}" for fault in contrast_faults(robot.picture, size, robot.loop.painter)]
    assert faults == []
    assert len(every_screen()) > 30
    assert every_screen() - seen == set(), "the tour misses these"


def test_the_contrast_check_finds_a_planted_fault():
    c = canvas((400, 100))
    c.box(c.area, theme.CREAM)
    c.text(c.area, "Gull på krem", 24, theme.GOLD)
    assert contrast_faults(c.picture, (400, 100), Painter()) == ["contrast 1.5: 'Gull på krem'"]


def test_the_table_follows_a_resized_window(launch_window, acting):
    robot = launch_window(acting)
    for size in (3840, 2160), (600, 1024), (800, 480):
        robot.resize(size)
        assert robot.surface.size == size
        assert layout_faults(robot.picture, size) == []
        assert robot.window_is_true()
    robot.settle()
    robot.tap("buy", "confirm")
    assert robot.game.position.owner[19] == 0


def test_every_frame_of_an_animation_equals_a_whole_painting(launch_window, acting):
    robot = launch_window(acting)
    robot.tap("buy")
    robot.press("confirm")
    while robot.game.busy:
        robot.frame(0.1)
        assert robot.window_is_true()


@pytest.mark.parametrize("face", ["body", "bold", "narrow"])
@pytest.mark.parametrize("size", [8, 9, 10, 12, 24])
def test_a_line_keeps_its_lowest_and_highest_strokes(face, size):
    c = canvas((200, 60))
    c.text(c.area, "Ågj", size, theme.WHITE, face=face)
    ((_, rect),) = c.picture.marks
    drawn = pygame.mask.from_threshold(painted(c), "white", (215, 215, 215)).get_bounding_rects()
    area = drawn[0].unionall(drawn)
    assert area.h >= size
    assert area.bottom < rect[1] + rect[3]


def test_a_faded_shape_lets_the_ground_through():
    c = canvas((40, 20))
    c.box(c.area, (200, 0, 0))
    c.box(Box(0, 0, 20, 20), (0, 0, 200), opacity=0.25)
    c.box(Box(20, 0, 20, 20), (0, 0, 200), 10, opacity=0.25)
    surface = painted(c)
    for x in 10, 30:
        assert surface.get_at((x, 10))[:3] == pytest.approx((150, 0, 50), abs=3)
    assert surface.get_at((39, 0))[:3] == pytest.approx((200, 0, 0), abs=2)


def test_drawings_that_are_made_on_two_cores_each_come_in_their_own_place():
    colours = [(7, green, 77) for green in range(0, 256, 4)]
    marks = [
        (Drawing(svg.square(f'<rect width="9" height="9" fill="rgb{colour}"/>', 9), (9, 9), x % 4), (9 * x, 0, 9, 9))
        for x, colour in enumerate(colours)
    ]
    surface = pygame.Surface((9 * len(marks), 9))
    Painter().paint(surface, marks)
    assert [surface.get_at((x, 4))[:3] for x in range(4, surface.width, 9)] == colours


def test_photos_are_filled_in_one_for_each_frame(tmp_path):
    surface, painter, marks = pygame.Surface((60, 10)), Painter(), []
    for index in range(3):
        photo = pygame.Surface((8, 8))
        photo.fill("magenta")
        pygame.image.save(photo, tmp_path / f"{index}.png")
        marks.append((Photo(tmp_path / f"{index}.png"), (20 * index, 0, 10, 10)))
    for shown in 1, 2, 3:
        assert painter.paint(surface, marks)
        assert sum(surface.get_at((20 * index + 5, 5)).r > 250 for index in range(3)) == shown
    assert painter.paint(surface, marks) == []
