import pytest

from game.draw.marks import flatten
from game.rules import moves as m
from tests.kit.positions import COMPUTERS, SEATS

LAST_TURN = {"rules": {"laps": 25}, "laps_left": 1, "turn": 3, "step": "act", "dice": [1, 2]}


def with_cash(*millions):
    return LAST_TURN | {"players": [{"cash": cash * 1_000_000} for cash in millions]}


def until_the_reveal(robot):
    """All that is shown, heard and told, frame by frame. Of a painting, which equals no other, only its place."""
    robot.play(m.End())
    frames = []
    while "vinner!" not in robot.text:
        marks = [(None if hasattr(shape, "painting") else shape, rect) for shape, rect in flatten(robot.picture.marks)]
        frames.append((marks, robot.last.sounds, robot.last.speech, robot.game.news.lines()))
        robot.frame(0.2)
    return frames


@pytest.mark.parametrize("less_motion", [False, True])
def test_until_the_drum_roll_ends_nothing_tells_the_winner_from_the_runner_up(launch, less_motion):
    seen = []
    for cash, winner in ((40, 21, 9, 15), "Ingrid"), ((21, 33, 9, 15), "Aksel"):
        robot = launch(with_cash(*cash))
        robot.app.settings.less_motion, robot.app.settings.read_aloud = less_motion, True
        seen.append(until_the_reveal(robot))
        assert f"{winner} vinner!" in robot.text
        assert (robot.last.sounds, robot.heard[-2:]) == (["win"], ["drum-roll", "win"])
    assert len(seen[0]) > 25
    assert seen[0] == seen[1]


def test_the_count_tells_the_places_from_the_last(launch):
    robot = launch(with_cash(40, 21, 9, 15))
    robot.play(m.End())
    told = []
    while robot.game.ceremony.act != "results":
        places = sorted(
            (rect[0] + rect[1], line.text) for line, rect in robot.texts if line.face == "logo" and len(line.text) == 1
        )
        told.append("".join(sorted(text for _, text in places)))
        robot.frame(0.2)
    assert list(dict.fromkeys(told)) == ["????", "4???", "34??", "1234"]


def test_taps_hurry_the_count_but_not_in_its_first_second(launch):
    robot = launch(with_cash(40, 21, 9, 15))
    robot.play(m.End())
    acts = []
    for _ in range(4):
        robot.wait(0.4)
        robot.touch("player-0")
        acts.append(robot.game.ceremony.act)
    assert acts == ["count", "count", "celebration", "results"]
    assert robot.app.sheet is None
    assert robot.heard.count("win") == 1


def test_who_gave_up_with_no_debt_is_told_of_none_and_is_listed_last(launch):
    robot = launch({"players": [{"cash": 3}, {"cash": 90_000_000}, {"cash": 2}]})
    robot.tap("menu", "menu-give-up", "who-1")
    assert "gjeld" not in robot.text
    robot.press("hold")
    robot.wait(1)
    assert "Aksel gir opp" in robot.text
    assert "konkurs" not in robot.text
    robot.play(m.CountUp())
    robot.settle()
    names = [line.text for line, _ in robot.texts if line.text[1:3] == ". "]
    assert names == ["1. Ingrid", "2. Mormor", "3. Aksel"]
    assert "3. Aksel Ga opp" in robot.text


def rent_decides(launch, seats=SEATS):
    players = [{"cash": 30_000_000, "square": 31}, {"cash": 1_000_000}]
    robot = launch({"players": players, "lots": {n: {"owner": 1, "houses": 3} for n in (37, 39)}}, seats=seats)
    robot.play(m.Throw((3, 3)))
    return robot


def test_the_gold_button_leads_by_the_turning_point_and_the_awards_to_a_rematch(launch):
    robot = rent_decides(launch, COMPUTERS)
    robot.play(m.CountUp())
    robot.settle()
    match, pages = robot.game.match, []
    while robot.game.match is match:
        pages.append(robot.text)
        robot.tap(next(target.id for target in robot.picture.targets if target.gold))
    results, turning_point, awards = pages
    assert "Aksel vinner!" in results
    assert "Kast 1: Aksel tok ledelsen for godt. Leie til Aksel: 11 000 000 kr for Lyseparken" in turning_point
    assert "Kast 1: Ingrid fikk spillets største regning, 11 000 000 kr for Lyseparken." in turning_point
    assert "Aksel: Opphenteren Lå 9 500 000 kr bak, og tok ledelsen" in awards
    assert "Ingrid: Drømmegjesten Betalte 11 000 000 kr i leie, mest av alle" in awards


def test_an_ending_that_is_undone_leaves_nothing_of_its_finale(launch):
    robot = rent_decides(launch)
    robot.play(m.GiveUp(0))
    robot.settle()
    robot.tap("next", "next")
    robot.game.undo()
    robot.frame(0)
    robot.play(m.GiveUp(1))
    robot.settle()
    assert "Ingrid vinner!" in robot.text
    assert robot.heard.count("win") == 2
