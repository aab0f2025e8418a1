"""Every screen on the shipped site, against the desktop's picture of it."""

from io import BytesIO

import pygame
from msgspec.structs import replace
from PIL import Image, ImageChops

from game.desktop.fonts import SdlFonts
from game.ui.app import Options
from tests.kit.desktop import in_window
from tests.kit.tour import Tour

SIZE = 1000, 640
BLOCK = 8
"""Letters and edges are smoothed differently, so pictures are compared in blocks of this many pixels."""
TOLERANCE = 96


def difference(a, b):
    """How much the block differs that differs most, from 0 to 255."""
    return max(high for _, high in ImageChops.difference(a.reduce(BLOCK), b.reduce(BLOCK)).getextrema())


class BrowsersWidths:
    """A width that differs by a hair can break a line elsewhere, so the desktop lays text out by the browser's."""

    def __init__(self):
        self.known = {}

    def width(self, word, face):
        return self.known.get((word, face)) or SdlFonts().width(word, face)


def test_every_screen_looks_as_on_the_desktop(new_visitor, host, tmp_path):
    visitor = new_visitor(SIZE)
    visitor.open(host.url)
    visitor.bring_kit()
    visitor.python("from tests.kit.web import inside; stops = inside.tour(web, loop)")
    unlike, pictures, widths = {}, [], BrowsersWidths()
    with in_window(Options(tmp_path / "data", seed=1), SIZE) as robot:
        robot.app.platform = replace(robot.app.platform, fonts=widths, can_speak=lambda language: False)
        stops = Tour(robot, tmp_path).without_kiosk()
        while stop := visitor.python("next(stops, None)", pausing=True):
            name, measured = stop
            widths.known.update({(word, face): width for word, face, width in measured})
            assert next(stops) == name
            robot.frame(0)
            desktop = Image.frombytes("RGB", SIZE, pygame.image.tobytes(robot.surface, "RGB"))
            for _ in range(2):  # Photos are filled in later.
                browser = Image.open(BytesIO(visitor.tab.screenshot())).convert("RGB")
                if (worst := difference(desktop, browser)) <= TOLERANCE:
                    break
            else:
                unlike[name] = worst
                desktop.save(tmp_path / f"{name}-desktop.png")
                browser.save(tmp_path / f"{name}-browser.png")
            pictures.append(browser)
        assert next(stops, None) is None
    assert unlike == {}, f"the pictures are in {tmp_path}"
    assert len(pictures) > 50
    assert difference(pictures[0], pictures[1]) > TOLERANCE
    gaps = sorted(abs(SdlFonts().width(*word) / width - 1) for word, width in widths.known.items() if width > 1)
    assert gaps[len(gaps) * 95 // 100] < 0.03

    # The tour has written, moved and deleted files of every kind.
    in_memory = visitor.python(
        "import pathlib; {str(p): p.stat().st_size for p in pathlib.Path('/data').rglob('*') if p.is_file()}"
    )
    assert visitor.stored() == in_memory
