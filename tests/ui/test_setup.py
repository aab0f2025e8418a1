import re

from game.draw import svg
from game.draw.marks import Drawing, flatten
from game.ui import theme
from game.ui.screens.home import game_length
from tests.kit.positions import COMPUTERS, SEATS


def minutes_for_short(robot):
    return int(re.search(r"turer\. Ca\. (\d+) min", robot.text)[1])


def test_the_estimate_is_for_these_players_and_says_that_lots_are_dealt(launch):
    robot = launch()
    robot.tap("new", "add", "add")
    assert "Alle får tomter fra start" in robot.text
    assert 35 <= minutes_for_short(robot) <= 40
    robot.tap("kind-1", "kind-2", "kind-3")
    assert 9 <= minutes_for_short(robot) <= 14


def test_a_house_rule_says_what_it_does_and_its_effect_in_minutes(launch, monkeypatch):
    lengths = {"ordinary": 240, "pot": 210, "double_start": 242, "no_queue_rent": 258, "short": 60}
    figures = {rule: game_length._Length(throws) for rule, throws in lengths.items()}
    robot = launch()
    robot.tap("new")
    monkeypatch.setattr(game_length, "_figures", lambda: game_length._Figures(20, {2: figures, 4: figures}))
    robot.tap("house-rules")
    assert "til den som lander der. Spillet blir ca. 10 min kortere." in robot.text
    assert "dobbelt så mye. Spillet varer omtrent like lenge." in robot.text
    assert "ute av køen. Spillet varer ca. 6 min lenger." in robot.text
    assert game_length.about_minutes(COMPUTERS, "ordinary") < game_length.about_minutes(SEATS, "ordinary") / 2


def test_the_rule_book_opens_on_pictures_and_has_a_page_for_our_additions(launch):
    robot = launch()
    robot.tap("rules")
    assert "Slik spiller dere" in robot.text
    robot.tap("contents", "chapter-additions")
    assert "Regelarket sier ikke alt" in robot.text


def test_a_seat_shows_the_figure_that_it_will_play_with(launch):
    def figures():
        markups = {shape.markup for shape, _ in flatten(robot.picture.marks) if isinstance(shape, Drawing)}
        return {number for number, look in enumerate(theme.TOKENS) if svg.art(f"figures/{look.icon}") in markups}

    robot = launch()
    robot.tap("new")
    before = figures()
    robot.tap("token-0")
    chosen = figures()
    robot.tap("start")
    assert before != chosen == {seat.token for seat in robot.game.seats}
