"""What the board and the turn panel tell without a tap."""

import re
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game import text
from game.boards import Catalogue
from game.draw.geometry import Box, centre_of, overlap
from game.draw.marks import Drawing, Fill, Group, Layer, Photo, Text, flatten
from game.paths import STATIC
from game.rules import events as e
from game.rules import moves as m
from game.rules.board import LOTS, SIZE, SQUARES
from game.rules.cards import DECKS, NUMBERS
from game.text.sums import rough_sum, short_sums
from game.ui import theme
from game.ui.board_view import layout
from game.ui.board_view.standing import Place, standing
from tests.kit import positions
from tests.kit.inspection import layout_faults
from tests.kit.positions import COMPUTERS, LONG_NAMES, MID_GAME, SEATS, owned, top
from tests.kit.reading import Reading, misdrawn

AREAS = [Box(0, 0, *size) for size in ((1280, 800), (800, 1280), (1333, 800), (1422, 800), (1280, 960), (1900, 800))]
SMALL = [(800, 480), (480, 800)]


def with_first(**player):
    return MID_GAME | {"players": [MID_GAME["players"][0] | player, *MID_GAME["players"][1:]]}


def crowds():
    """Four on each square, and then four anywhere within a few squares of each other."""
    chance = Random(1)
    for square, spread in product(range(SIZE), (1, 2, 2, 3, 3, 4)):
        squares = [(square + chance.randrange(spread)) % SIZE for _ in range(4)]
        yield tuple(Place(at, at == 10 and chance.random() < 0.5) for at in squares)


def touches(a, b):
    return overlap(a.inset(0.1), b.inset(0.1))


@pytest.mark.parametrize("area", AREAS, ids=str)
def test_figures_keep_their_size_and_the_road_and_hide_nothing(area):
    table = layout.table(area)
    zoom = table.stage.w / layout.STAGE
    panel = table.stage.middle(layout.CLEAR.w * zoom)
    covered = [cell.card for square, cell in enumerate(table.cells) if square % 10] + [*table.cards, panel]
    covered += [box for side in table.side_panels for box in (*side.buttons, side.sign)]
    for places in crowds():
        spots = standing(area, places)
        assert not any(touches(a, b) for a, b in combinations(spots, 2)), places
        for place, spot in zip(places, spots, strict=True):
            assert spot.h >= 56
            assert not any(touches(spot, box) for box in covered), places
            ground = table.road if place.square % 10 else table.cells[place.square].whole
            assert overlap(spot, ground) == pytest.approx(spot)


@pytest.mark.parametrize("size", [(1280, 800), *SMALL], ids=str)
@pytest.mark.parametrize("squares", [(13, 13, 13, 13), (19, 19, 18, 21), (1, 1, 1, 39), (24, 25, 24, 25)], ids=str)
def test_each_figure_in_a_crowd_is_seen_to_be_on_its_own_square(launch, size, squares):
    assert list(misdrawn(launch({"players": [{"square": square} for square in squares]}, size=size))) == []


@pytest.mark.parametrize("start", [3, 14, 18, 26, 35])
def test_a_hopping_figure_hides_no_price(launch, start):
    robot = launch({"players": [{"square": start}, {}]}, size=(1280, 800))
    cards = [cell.card for square, cell in enumerate(layout.table(Box(0, 0, 1280, 800)).cells) if square % 10]
    robot.play(m.Throw((3, 5)))
    seen = set()
    while robot.game.busy:
        robot.frame()
        if isinstance(robot.game.playback.event, e.Moved) and (figure := Reading(robot).figure(0)):
            seen.add(figure)
            assert not any(overlap(Box(*figure).inset(4), card) for card in cards), figure
    assert len(seen) > 16


def test_the_quay_tells_who_waits_and_for_how_long(launch):
    players = [{"square": 10, "queue": 0}, {"square": 10}, {"square": 10, "queue": 2}]
    seen = Reading(launch({"players": players}))
    assert [seen.tries_left(player) for player in range(3)] == [3, 0, 1]
    assert max(seen.figure(0)[0], seen.figure(2)[0]) < seen.figure(1)[0]


def test_what_lies_ahead_shows_its_cost_until_the_throw(launch):
    robot = launch(with_first(square=2))
    seen = Reading(robot)
    assert {square: steps for square, (steps, _) in seen.ahead().items()} == {n + 2: n for n in range(2, 13)}
    costs = {square: seen.sum_on(square) for square, (_, costly) in seen.ahead().items() if costly}
    assert costs == {4: 2_000_000, 5: 500_000, 12: 1_000_000, 14: 120_000}
    robot.play(m.Throw((2, 4)))
    assert Reading(robot).ahead() == {}
    assert Reading(robot).sum_on(12) == 100_000


@pytest.mark.parametrize(("tries", "steps"), [(0, [2, 4, 6, 8, 10, 12]), (2, list(range(2, 13)))])
def test_from_the_queue_only_what_a_throw_can_reach_is_numbered(launch, tries, steps):
    assert [number for number, _ in Reading(launch(with_first(queue=tries))).ahead().values()] == steps


def test_a_rent_that_the_player_on_turn_cannot_pay_is_marked(launch):
    seen = Reading(launch(with_first(cash=15_000_000)))
    assert [lot for lot in LOTS if seen.warns(lot)] == [39]


def test_a_card_shows_worth_and_place_beside_the_cash(launch_with_fonts):
    seen = Reading(launch_with_fonts(MID_GAME))
    cards = [{" ".join(line.split()) for line in seen.on_card(player)} for player in range(4)]
    assert cards[0] == {"Ingrid", "9 420 000 kr", "Formue 23,6 mill.", "2."}
    assert cards[1] == {"Aksel", "12 150 000 kr", "Formue 42,8 mill."}
    assert "4." in cards[3]


def test_name_and_cash_stand_once(launch, acting):
    robot = launch(acting)
    assert (robot.text.count("Ingrid"), robot.text.count("9 420 000")) == (1, 1)


@pytest.mark.parametrize(
    ("position", "buttons"),
    [
        ({}, {"buy", "trade", "end"}),
        ({"players": [{"square": 19, "cash": 0}, {}]}, {"trade", "end"}),
        ({"lots": owned(0, 1, 3)}, {"buy", "trade", "mortgage", "build", "end"}),
        ({"lots": owned(0, 1, 3, houses=5)}, {"buy", "trade", "sell", "end"}),
    ],
)
def test_only_the_buttons_that_can_do_something_are_there(launch, position, buttons):
    robot = launch({"players": [{"square": 19}, {}], "step": "act", "dice": [4, 5]} | position)
    assert {target.id for target in robot.picture.targets if target.button} == buttons | {"menu", "log", "tips"}


@pytest.mark.parametrize("size", [(1280, 800), *SMALL], ids=str)
@pytest.mark.parametrize("dice", [None, (1, 2), (3, 6)], ids=["throw", "rent", "for-sale"])
def test_half_of_the_middle_is_fjord(launch_with_fonts, size, dice):
    robot = launch_with_fonts(with_first(square=0 if dice == (1, 2) else 10), size=size)
    robot.app.settings.hints = False
    if dice:
        robot.play(m.Throw(dice))
    robot.settle()
    marks = list(flatten(robot.picture.marks))
    sea = next(rect for shape, rect in marks if isinstance(shape, Layer))
    covers = [part for shape, rect in marks if isinstance(shape, Fill | Drawing) and (part := overlap(rect, sea))]
    points = list(product(range(sea[0] + 4, sea[0] + sea[2], 8), range(sea[1] + 4, sea[1] + sea[3], 8)))
    free = sum(not any(x <= a < x + w and y <= b < y + h for x, y, w, h in covers) for a, b in points)
    assert free / len(points) >= 0.5


def test_the_dice_are_thrown_by_a_tap_or_a_flick_and_the_gold_button_by_a_tap_alone(launch):
    for name, distance, thrown in ("dice", 0, 1), ("dice", 150, 1), ("throw", 150, 0):
        robot = launch(MID_GAME)
        x, y = centre_of(robot.find(name).rect)
        for phase, share in ("down", 0), ("move", 0.3), ("move", 0.7), ("up", 1):
            robot.finger(phase, (x, y - distance * share))
            robot.frame()
        assert robot.game.match.throws == thrown
        assert robot.game.busy == bool(thrown)


def test_the_dice_show_their_sum_and_the_square_while_the_figure_walks(launch):
    robot = launch(MID_GAME)
    robot.play(m.Throw((4, 5)))
    while not isinstance(robot.game.playback.event, e.Moved):
        robot.frame()
    assert Reading(robot).dice() == (4, 5)
    assert " 9 Mobergsvikjo" in robot.text


def test_a_deed_can_be_turned_to_its_reader_and_the_next_one_stays_so(launch):
    robot = launch(MID_GAME)
    robot.tap("square-39", "face-2", "square-12")
    assert {line.turn for line, _ in robot.texts if line.text == "Lukk"} == {2}
    robot.tap("back")
    assert {line.turn for line, _ in robot.texts if line.text == "Kast og flytt"} == {0}
    robot = launch(MID_GAME, seats=COMPUTERS)
    robot.tap("square-39")
    assert not any(target.id.startswith("face-") for target in robot.picture.targets)


SCENES = [
    (with_first(queue=2, saved=["sjanse"]), None),
    (MID_GAME | {"rules": {"laps": 12, "minutes": 45, "pot": True}, "laps_left": 2, "pot": 12_350_000}, (4, 5)),
    (with_first(square=0), (3, 2)),
    (with_first(square=31, cash=14_500_000), (2, 4)),
    (with_first(square=31) | {"decks": top("sjanse", 3)}, (2, 3)),
    (with_first(square=25), (2, 3)),
]


@pytest.mark.parametrize(("language", "board"), [("nb", "bergen"), ("nn", "askoy"), ("en", "oslo")])
@pytest.mark.parametrize("size", SMALL, ids=str)
def test_no_text_on_a_small_table_is_under_twelve_pixels(launch_with_fonts, size, language, board):
    seats = [replace(seat, name=name) for seat, name in zip(SEATS, LONG_NAMES, strict=True)]
    for index, (position, dice) in enumerate(SCENES):
        robot = launch_with_fonts(position, seats=seats, size=size, language=language, board=board)
        robot.app.settings.large_text = index % 2 == 1
        if dice:
            robot.play(m.Throw(dice))
        robot.settle()
        assert [line.text for line, _ in robot.texts if line.size < 12] == []
        assert layout_faults(robot.picture, size) == []


@pytest.mark.parametrize("board", ["os", "askoy", "bergen", "oslo"])
@pytest.mark.parametrize("large_text", [False, True])
def test_every_name_is_whole_on_a_full_size_board(launch_with_fonts, board, large_text):
    streets = [lot for lot in LOTS if SQUARES[lot].house]
    for size in (1280, 800), (800, 1280):
        robot = launch_with_fonts({"players": [{}, {}], "lots": owned(0, *streets, houses=4)}, size=size, board=board)
        robot.app.settings.large_text = large_text
        robot.frame(0)
        seen = Reading(robot)
        shown = [re.sub("[- ]", "", "".join(seen.name_on(square))) for square in range(SIZE)]
        assert shown == [re.sub("[- ]", "", name) for name in robot.game.words.squares]


def test_larger_text_is_larger_on_the_board(launch_with_fonts):
    robot, sizes = launch_with_fonts(MID_GAME, size=(1280, 800)), []
    for large in False, True:
        robot.app.settings.large_text = large
        robot.frame(0)
        sizes.append([next(line.size for line, _ in robot.texts if line.text == t) for t in ("Kuven", "3\xa0mill.")])
    assert all(large >= small + 3 for small, large in zip(*sizes, strict=True))


def test_a_move_composes_only_the_squares_that_it_changes(launch, acting):
    robot = launch(acting)
    cards = {robot.shell.view.canvas(robot.picture).rect(cell.card) for cell in layout.table(AREAS[2]).cells}

    def squares():
        groups = [shape for shape, rect in robot.picture.marks if isinstance(shape, Group) and is_square(rect)]
        return {group for group in groups if any(isinstance(shape, Text) for shape, _ in group.marks)}

    def is_square(rect):
        return any(overlap(rect, card) and rect[2] * rect[3] < 1.3 * card[2] * card[3] for card in cards)

    before = squares()
    robot.tap("buy", "confirm")
    assert (len(before), len(squares() - before)) == (SIZE, 3)


def test_a_photo_shows_on_its_square_and_on_landing(launch, tmp_path):
    catalogue = Catalogue(tmp_path / "data")
    board = catalogue.copy(catalogue.boards[0], "Hjemme")
    catalogue.set_photo(board.id, 19, Path(positions.__file__).with_name("photo.jpg"))
    robot = launch(MID_GAME, board=board.id)

    def photos():
        return {rect for shape, rect in flatten(robot.picture.marks) if isinstance(shape, Photo)}

    (on_square,) = photos()
    robot.play(m.Throw((4, 5)))
    robot.settle()
    (on_landing,) = photos() - {on_square}
    assert on_landing[2] > 3 * on_square[2]


@pytest.mark.parametrize(
    ("language", "amount", "forms"),
    [
        ("nb", 12_750_000, ["12,75 mill.", "12,75M"]),
        ("nb", 20_000_000, ["20 mill.", "20M"]),
        ("nb", 1_000_001, ["1,000001 mill.", "1,000001M"]),
        ("nb", 140_000, ["140 000", "140k"]),
        ("nb", 140_500, ["140 500"]),
        ("nb", 0, ["0"]),
        ("en", 2_600_000, ["2.6M", "2.6M"]),
    ],
)
def test_a_short_sum_is_never_rounded(language, amount, forms):
    assert [" ".join(form.split()) for form in short_sums(text.load(language), amount)] == forms


def test_a_rough_sum_is_rounded_down():
    assert rough_sum(text.load("nb"), 23_690_000) == "23,6\xa0mill."


def test_every_card_and_token_has_pictures_of_its_own():
    names = [f"cards/{deck}-{number}" for deck in DECKS for number in NUMBERS]
    names += [f"{kind}{look.icon}" for kind in ("figures/", "town/house-", "town/hotel-") for look in theme.TOKENS]
    drawings = {(STATIC / "art" / f"{name}.svg").read_text(encoding="utf-8") for name in names}
    assert len(drawings) == len(names)
