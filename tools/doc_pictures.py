"""The two pictures of the docs that are more than a screenshot: a round in motion, and the table's parts by name."""

from pathlib import Path
from typing import Final

import pygame
from PIL import Image

from game.draw.geometry import Box
from game.draw.picture import Picture
from game.ui import theme
from game.ui.board_view import layout
from game.ui.board_view.standing import spot
from game.ui.sizes import Radius, Space, TextSize
from tests.kit.desktop import DesktopRobot
from tests.kit.tour.guide import Guide

_FRAME: Final = 0.05
_FILM_SIZE: Final = 960, 600
_QUALITY: Final = 85


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def save_still(surface: pygame.Surface, file: Path) -> None:
    _image(surface).save(file, quality=_QUALITY)


def film_round(robot: DesktopRobot, guide: Guide, file: Path) -> None:
    """A throw, a purchase that completes a group, and the stage turning to the next player."""
    frames = []

    def film(seconds: float) -> None:
        """Until nothing moves, and for so long after that."""
        while seconds > 0:
            robot.frame(_FRAME)
            frames.append(_image(robot.surface).resize(_FILM_SIZE, Image.Resampling.LANCZOS))
            seconds -= _FRAME * (not robot.game.busy)

    guide.sit()
    film(1.6)
    guide.throw(4, 5)
    film(1.5)
    for button, seconds in ("buy", 1.4), ("confirm", 1.0), ("end", 1.5):
        robot.press(button)
        film(seconds)
    frames[0].save(
        file, save_all=True, append_images=frames[1:], duration=1000 * _FRAME, quality=_QUALITY, minimize_size=True
    )


def label_parts(robot: DesktopRobot, guide: Guide, file: Path) -> None:
    guide.sit()
    guide.throw(4, 5)
    robot.settle()
    c = robot.shell.view.canvas(Picture(0))
    table = layout.table(c.area)
    buttons = table.side_panels[1].buttons
    parts = {
        "stage": (table.stage, (0, -220)),
        "landing card": (table.stage.middle(layout.CLEAR.w, 116).moved(0, 54), (150, -78)),
        "step bar": (table.stage.middle(layout.CLEAR.w, 36).moved(0, 228), (0, 38)),
        "player card": (Box(*robot.find("player-0").rect), (0, -76)),
        "side panel": (buttons[0]._replace(w=buttons[1].right - buttons[0].x), (0, -58)),
        "plot": (table.cells[23].card, (0, 72)),
        "figure": (spot(table.cells[26]), (74, 0)),
        "quay": (table.cells[10].card, (20, -24)),
    }
    for name, (box, offset) in parts.items():
        c.outline(box.inset(-Space.HAIR), theme.FOCUS, Radius.CHIP, Space.TIGHT)
        tag = box.middle(c.text_width(name, TextSize.BODY, "bold") + Space.PAD, 32).moved(*offset)
        c.box(tag, theme.FOCUS, Radius.CHIP)
        c.text(tag, name, TextSize.BODY, theme.INK, "centre", "bold")
    surface = robot.surface.copy()
    for shape, rect in c.picture.marks:
        robot.loop.painter.draw(surface, shape, rect)
    save_still(surface, file)
