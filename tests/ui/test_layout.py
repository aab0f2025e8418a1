import sys
from itertools import cycle, product

import pygame
import pytest

from game import text
from game.ui import theme, widgets
from game.ui.board_view import layout
from game.ui.canvas import Canvas, FrameState
from game.ui.geometry import Box
from game.ui.picture import Picture
from game.ui.screen import Screen
from tests.kit.inspection import contrast_faults, layout_faults, overlapping_text, repainted
from tests.kit.tour import Tour

BOARDS = ("os", "askoy", "bergen", "oslo")
SIZES = ((800, 480), (1280, 800), (480, 800), (1024, 768), (1366, 768))
TOURS = [
    (language, board, size, index % 3 == 1, index % 2 == 1)
    for index, ((language, board), size) in enumerate(zip(product(text.codes(), BOARDS), cycle(SIZES)))
]


@pytest.mark.parametrize(("language", "board", "size", "large_text", "long_names"), TOURS, ids=str)
def test_every_screen_is_whole_and_easy_to_touch(launch, tmp_path, language, board, size, large_text, long_names):
    robot = launch(size=size, language=language, board=board)
    robot.app.settings.large_text = large_text
    faults = []
    for name in Tour(robot, tmp_path, long_names=long_names):
        covered = robot.app.notice is not None
        found = layout_faults(robot.picture, size) + ([] if covered else overlapping_text(robot.picture))
        faults += [f"{name}: {fault}" for fault in found]
    assert faults == []


def test_all_text_has_contrast_and_partial_painting_equals_whole(launch, tmp_path):
    size = 1280, 800
    robot, faults, seen = launch(size=size), [], set()
    for name in Tour(robot, tmp_path):
        robot.frame(0)
        seen |= {kind for screen in robot.app.stack for kind in type(screen).__mro__}
        faults += [f"{name}: {fault}" for fault in contrast_faults(robot.picture, size)]
        if pygame.image.tobytes(robot.surface, "RGB") != repainted(robot.picture, size):
            faults.append(f"{name}: the window differs from the picture")
    assert faults == []
    screens = {
        kind
        for module in list(sys.modules.values())
        if module.__name__.startswith("game.ui.screens.")
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Screen)
    }
    assert screens - seen == set(), "the tour misses these"


@pytest.mark.parametrize("size", [*SIZES, (1920, 1080), (1920, 1200), (1080, 1920), (3840, 2160)], ids=str)
def test_every_name_of_every_board_fits_at_every_size(launch, size):
    robot = launch(size=size)
    robot.tap("boards")
    for _ in BOARDS:
        assert layout_faults(robot.picture, size) + overlapping_text(robot.picture) == []
        robot.tap("page-more")


def test_the_table_follows_a_resized_window(launch, acting):
    robot = launch(acting)
    for size in (3840, 2160), (600, 1024), (800, 480):
        robot.resize(size)
        assert robot.surface.size == size
        assert layout_faults(robot.picture, size) == []
        assert pygame.image.tobytes(robot.surface, "RGB") == repainted(robot.picture, size)
    robot.settle()
    robot.tap("buy", "confirm")
    assert robot.game.position.owner[19] == 0


@pytest.mark.parametrize("area", [Box(0, 0, 1280, 800), Box(0, 0, 800, 1280), Box(0, 0, 1422, 800)], ids=str)
def test_four_tokens_on_a_square_all_show_and_hide_no_card(area):
    cells = layout.table(area).cells
    cards = [pygame.FRect(cell.card).inflate(-2, -2) for cell in cells]
    for cell, count in product(cells, range(1, 5)):
        spots = layout.standing(cell, count)
        for index, spot in enumerate(spots):
            assert spot.w >= 28
            assert pygame.FRect(spot).collidelist(cards) == -1
            assert all(
                pygame.Vector2(spot.centre).distance_to(other.centre) >= 0.65 * spot.w for other in spots[:index]
            )


def test_the_inspection_finds_planted_faults(launch):
    launch()
    picture = Picture(0, {})
    c = Canvas(picture, FrameState(False, False, {}), Box(0, 0, 1280, 800), (0, 0), 1)
    c.box(c.area, theme.CREAM)
    c.text(Box(0, 0, 40, 20), "Strandkaiterminalen og mye mer enn det", 24, theme.INK)
    c.text(Box(0, 100, 400, 40), "Gull på krem", 24, theme.GOLD)
    c.text(Box(20, 104, 400, 40), "Oppå", 24, theme.INK)
    widgets.button(c, "small", Box(0, 300, 200, 60), "", widgets.nothing)
    widgets.button(c, "over", Box(150, 300, 200, 80), "", widgets.nothing)
    faults = layout_faults(picture, (1280, 800)) + overlapping_text(picture) + contrast_faults(picture, (1280, 800))
    for kind in (
        "cut off",
        "too small or off the screen: small",
        "overlap: small and over",
        "and 'Oppå'",
        "contrast 1.5",
    ):
        assert any(kind in fault for fault in faults), kind


def test_groups_and_owners_each_have_a_symbol_of_their_own():
    icons = [look.icon for look in (*theme.GROUPS, *theme.TOKENS, *theme.KINDS.values())]
    assert len(set(icons)) == len(icons)
