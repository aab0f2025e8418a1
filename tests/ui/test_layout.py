from itertools import cycle, product
from json import dumps

import pytest
from msgspec.structs import replace

from game import text
from game.draw.canvas import Canvas, FrameState
from game.draw.geometry import Box
from game.draw.picture import Picture
from game.match import Match
from game.rules.notation import read_position
from game.ui import theme, widgets
from game.ui.screens.table.scene import sit_down
from tests.kit.fake_platform import FONTS
from tests.kit.inspection import layout_faults, overlapping_text
from tests.kit.positions import SEATS
from tests.kit.tour import Tour

BOARDS = ("os", "askoy", "bergen", "oslo")
SIZES = ((800, 480), (1280, 800), (480, 800), (1024, 768), (1366, 768))
TOURS = [
    (language, board, size, index % 3 == 1, index % 2 == 1)
    for index, ((language, board), size) in enumerate(zip(product(text.codes(), BOARDS), cycle(SIZES)))
]


@pytest.mark.parametrize(("language", "board", "size", "large_text", "long_names"), TOURS, ids=str)
def test_every_screen_is_whole_and_easy_to_touch(
    launch_with_fonts, tmp_path, language, board, size, large_text, long_names
):
    robot = launch_with_fonts(size=size, language=language, board=board)
    robot.app.settings.large_text = large_text
    faults = []
    for name in Tour(robot, tmp_path, long_names=long_names):
        covered = robot.app.notice is not None
        found = layout_faults(robot.picture, size) + ([] if covered else overlapping_text(robot.picture))
        faults += [f"{name}: {fault}" for fault in found]
    assert faults == []


@pytest.mark.parametrize("language", text.codes())
def test_no_text_is_under_12_px_on_the_smallest_screen(launch_with_fonts, tmp_path, language):
    robot = launch_with_fonts(size=(800, 480), language=language)
    stops = Tour(robot, tmp_path)
    assert {(name, line.text) for name in stops for line, _ in robot.texts if line.size < 12} == set()


@pytest.mark.parametrize("size", [*SIZES, (1920, 1080), (1920, 1200), (1080, 1920), (3840, 2160)], ids=str)
def test_every_name_of_every_board_fits_at_every_size(launch_with_fonts, size):
    robot = launch_with_fonts(size=size)
    robot.tap("boards")
    for _ in BOARDS:
        assert layout_faults(robot.picture, size) + overlapping_text(robot.picture) == []
        robot.tap("page-more")


@pytest.mark.parametrize("language", text.codes())
@pytest.mark.parametrize("cash", [0, 9_000_000])
@pytest.mark.parametrize("square", [19, 26], ids=["completes", "begins"])
@pytest.mark.parametrize("group", ["Hegglandsdalen", "Øvre Hammersmarka og Mjåvann"])
def test_the_card_of_a_lot_for_sale_has_room_for_any_group(launch_with_fonts, acting, language, cash, square, group):
    robot = launch_with_fonts(language=language)
    position = acting | {"players": [{"square": square, "cash": cash}, *acting["players"][1:]]}
    sit_down(robot.app, Match(replace(robot.app.board, groups=(group,) * 8), SEATS, read_position(dumps(position)), 1))
    robot.settle()
    assert layout_faults(robot.picture, robot.size) + overlapping_text(robot.picture) == []
    assert min(line.size for line, _ in robot.texts) >= 12


def test_the_inspection_finds_planted_faults():
    picture = Picture(0)
    c = Canvas(picture, FrameState(FONTS, theme.INK), Box(0, 0, 1280, 800))
    c.text(Box(0, 0, 40, 20), "Strandkaiterminalen og mye mer enn det", 24, theme.INK)
    c.text(Box(0, 100, 400, 40), "Gull på krem", 24, theme.GOLD)
    c.text(Box(20, 104, 400, 40), "Oppå", 24, theme.INK)
    widgets.button(c, "small", Box(0, 300, 200, 60), "", widgets.nothing)
    widgets.button(c, "over", Box(150, 300, 200, 80), "", widgets.nothing)
    faults = layout_faults(picture, (1280, 800)) + overlapping_text(picture)
    for kind in (
        "cut off",
        "too small or off the screen: small",
        "overlap: small and over",
        "and 'Oppå'",
    ):
        assert any(kind in fault for fault in faults), kind


def test_groups_and_owners_each_have_a_symbol_of_their_own():
    icons = [look.icon for look in (*theme.GROUPS, *theme.TOKENS, *theme.KINDS.values())]
    assert len(set(icons)) == len(icons)
