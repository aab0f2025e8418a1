"""What is drawn, against the position."""

from random import Random

import pytest
from msgspec.structs import replace

from game.draw.marks import flatten
from game.draw.picture import Picture
from game.rules import HouseRules
from game.rules import moves as m
from game.rules.board import SIZE
from game.ui import widgets
from game.ui.board_view import squares, tokens
from game.ui.screens.info import deed
from game.ui.screens.table import player_cards
from game.ui.screens.table.scene import sit_down
from tests.kit.positions import MID_GAME, SEATS, owned, played_match
from tests.kit.reading import Reading, misdrawn
from tests.kit.tour import Tour


@pytest.mark.parametrize("size", [(800, 480), (1280, 800), (480, 800)], ids=str)
def test_the_table_shows_the_position_all_through_a_game(launch, size):
    robot, chance = launch(size=size), Random(1)
    played = played_match(robot, SEATS, HouseRules(), 10_000)
    sit_down(robot.app, played_match(robot, SEATS, HouseRules(), 0))
    for entry in played.entries[:-1]:
        robot.game.play(*entry.moves)
        if chance.random() < 0.04 or isinstance(entry.moves[0], m.GiveUp):
            robot.settle()
            assert list(misdrawn(robot)) == []


RENTS = [
    (13, {}, "Leie 100 000 kr"),
    (1, {}, "Hele gruppa 40 000 kr"),
    (6, {}, "3 hus 2 700 000 kr"),
    (9, {}, "4 hus 4 500 000 kr"),
    (37, {}, "Hotell 15 000 000 kr"),
    (5, {}, "500 000 kr"),
    (12, {}, "× 100 000 kr"),
    (12, owned(2, 28), "× 250 000 kr"),
]


def marked_rent(robot, square):
    robot.tap(f"square-{square}")
    return " ".join(" ".join(Reading(robot).marked_rent()).split())


@pytest.mark.parametrize(("square", "lots", "row"), RENTS)
def test_a_deed_marks_the_rent_that_applies(launch, square, lots, row):
    robot = launch(MID_GAME | {"lots": MID_GAME["lots"] | lots})
    assert marked_rent(robot, square).lower().endswith(row.lower())


@pytest.mark.parametrize("square", [25, 34], ids=["mortgaged", "free"])
def test_a_deed_marks_no_rent_where_none_is_taken(launch, square):
    assert marked_rent(launch(MID_GAME), square) == ""


@pytest.mark.parametrize(
    ("square", "owners"), [(19, [0, 0, "+"]), (35, [2, 2, 0, "+"]), (28, [2, "+"]), (32, [3, "+"]), (26, ["+", 2])]
)
def test_a_lot_for_sale_shows_who_has_the_rest_of_its_group(launch, acting, square, owners):
    robot = launch(acting | {"players": [{"square": square}, *acting["players"][1:]]})
    assert Reading(robot).family_owners() == owners


def one_square_on(patch):
    true = tokens.Place
    patch.setattr(tokens, "Place", lambda square, waiting: true((square + 1) % SIZE, waiting))


def changing_lots(**changes):
    def plant(patch):
        true = squares.holdings

        def wrong(held):
            return replace(held, **{part: change(getattr(held, part)) for part, change in changes.items()})

        patch.setattr(squares, "holdings", lambda *args: {lot: wrong(held) for lot, held in true(*args).items()})

    return plant


def a_try_too_many(patch):
    patch.setattr(tokens, "QUEUE_TRIES", 4)


def dice_upside_down(patch):
    die = widgets.die
    patch.setattr(widgets, "die", lambda c, box, pips, *more: die(c, box, 7 - pips, *more))


def a_krone_too_many(patch):
    cash = player_cards.counted_cash
    patch.setattr(player_cards, "counted_cash", lambda *args: cash(*args) + 1)


@pytest.mark.parametrize(
    ("plant", "found"),
    [
        (one_square_on, "player 0's token is on 20"),
        (changing_lots(token=lambda token: (token + 1) % 4), "lot 6 shows (1, 3, False)"),
        (changing_lots(houses=lambda houses: max(0, houses - 1)), "lot 37 shows (1, 4, False)"),
        (changing_lots(mortgaged=lambda mortgaged: False), "lot 25 shows (0, 0, False)"),
        (changing_lots(rent=lambda rent: rent + 10_000), "lot 6 says 2710000"),
        (changing_lots(whole=lambda whole: False), "lot 1 is wrong about its group"),
        (a_try_too_many, "player 2 waits for 3 tries"),
        (dice_upside_down, "the dice show (3, 2)"),
        (a_krone_too_many, "player 0's card says"),
    ],
)
def test_a_planted_fault_in_the_drawing_is_found(launch, acting, monkeypatch, plant, found):
    assert list(misdrawn(launch(acting))) == []
    plant(monkeypatch)
    assert any(fault.startswith(found) for fault in misdrawn(launch(acting)))


def test_a_wrongly_marked_rent_is_found(launch, monkeypatch):
    rows = deed._rent_rows
    monkeypatch.setattr(deed, "_rent_rows", lambda *args: (rows(*args)[0], rows(*args)[1] + 1))
    assert marked_rent(launch(MID_GAME), 6) == "4 hus 4 000 000 kr"


CACHES = "gallery", "_outcomes"
"""These remember answers that would come out the same again."""


def state_of(value, seen):
    """All that can be reached from a value through the game's own objects, as plain data."""
    if isinstance(value, list | tuple):
        return [state_of(item, seen) for item in value]
    if isinstance(value, dict | set | frozenset):
        return repr(value)
    if not type(value).__module__.startswith("game.ui") or id(value) in seen:
        return repr(value) if hasattr(value, "__struct_fields__") or isinstance(value, str | int | float) else id(value)
    seen.add(id(value))
    fields = vars(value) if hasattr(value, "__dict__") else {}
    return {name: state_of(field, seen) for name, field in fields.items() if name not in CACHES}


def test_drawing_changes_no_state_and_gives_the_same_picture_again(launch, tmp_path, monkeypatch):
    robot = launch()
    view, drawn = robot.shell.view, []
    compose = view.compose

    def checked():
        screens = tuple(robot.app.stack), robot.app.sheet and robot.app.sheet.key
        if drawn and drawn[-1] == screens:
            return compose()
        drawn.append(screens)
        before = state_of(robot.app, set())
        picture = compose()
        assert state_of(robot.app, set()) == before, screens
        return picture

    monkeypatch.setattr(view, "compose", checked)
    for name in Tour(robot, tmp_path):
        robot.frame(0)
        assert compose().marks == robot.picture.marks, name
    assert len(drawn) > 80


def test_a_cached_layer_follows_what_it_shows(launch, acting):
    robot = launch(acting)
    robot.game.reseat(0, replace(SEATS[0], name="Ragnhild"))
    robot.frame(0)
    assert "Ragnhild" in Reading(robot).on_card(0)


def test_what_is_taken_over_from_the_last_picture_is_what_would_be_drawn_anew(launch):
    robot = launch()
    rules = HouseRules(laps=5, no_queue_rent=True)
    played, view = played_match(robot, SEATS, rules, 10_000), robot.shell.view
    sit_down(robot.app, played_match(robot, SEATS, rules, 0))
    for entry in played.entries:
        robot.play(*entry.moves)
        for seconds in 0.7, 0.7, 9:
            robot.frame(seconds)
            reused, view.latest = view.latest, Picture(0)
            assert list(flatten(view.compose().marks)) == list(flatten(reused.marks))
            view.latest = reused
