"""Every screen on the shipped site, against the desktop's picture of it."""

import json
from io import BytesIO

import pygame
from PIL import Image, ImageChops

from game.ui.app import Options
from tests.kit.desktop import in_window
from tests.kit.tour import Tour

SIZE = 1000, 640
BLOCK = 8
"""Letters and edges are smoothed differently, so pictures are compared in blocks of this many pixels."""
TOLERANCE = 64


def difference(a, b):
    """How much the block differs that differs most, from 0 to 255."""
    return max(high for _, high in ImageChops.difference(a.reduce(BLOCK), b.reduce(BLOCK)).getextrema())


def test_every_screen_looks_as_on_the_desktop(new_visitor, host, tmp_path):
    visitor = new_visitor(SIZE)
    visitor.open(host.url)
    visitor.bring_kit()
    visitor.python("from tests.kit.web import inside; stops = inside.tour(web, loop)")
    unlike, pictures = {}, []
    with in_window(Options(tmp_path / "data", seed=1), SIZE) as robot:
        for name in Tour(robot, tmp_path).without_kiosk():
            robot.frame(0)
            desktop = Image.frombytes("RGB", SIZE, pygame.image.tobytes(robot.surface, "RGB"))
            stop = json.loads(visitor.python("next(stops)", pausing=True))
            assert stop["name"] == name
            assert len(stop["cut"]) <= sum(line.cut for line, _ in robot.texts), name
            for _ in range(2):  # Photos are filled in later.
                browser = Image.open(BytesIO(visitor.tab.screenshot())).convert("RGB")
                if (worst := difference(desktop, browser)) <= TOLERANCE:
                    break
            else:
                unlike[name] = worst
                desktop.save(tmp_path / f"{name}-desktop.png")
                browser.save(tmp_path / f"{name}-browser.png")
            pictures.append(browser)
    assert unlike == {}, f"the pictures are in {tmp_path}"
    assert len(pictures) > 50
    assert difference(pictures[0], pictures[1]) > TOLERANCE

    # The tour has written, moved and deleted files of every kind.
    in_memory = visitor.python(
        "import pathlib; {str(p): p.stat().st_size for p in pathlib.Path('/data').rglob('*') if p.is_file()}"
    )
    assert visitor.stored() == in_memory
