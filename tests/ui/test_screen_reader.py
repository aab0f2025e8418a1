"""What a screen reader is given."""

from game.rules import moves as m
from game.ui import screen_reader
from tests.kit.positions import MID_GAME
from tests.kit.tour import Tour


def controls(robot):
    return {control.key: control for control in screen_reader.controls(robot.app, robot.shell.view)}


def name(robot, target):
    return " ".join(controls(robot)[target].name.split())


def test_every_target_on_every_screen_is_a_button_with_a_name(launch, tmp_path):
    """A button that shows only an icon gets its name in `_UNLABELLED`, in `game/ui/screen_reader.py`."""
    robot, nameless = launch(), {}
    for stop in Tour(robot, tmp_path):
        found = controls(robot)
        for target in robot.picture.targets:
            assert (found[target.id].target, found[target.id].why) == (target.id, target.why)
            if not any(letter.isalnum() for letter in found[target.id].name) and not target.id.startswith("key-"):
                nameless.setdefault(target.id, stop)
    assert nameless == {}


def test_a_button_has_its_place_its_label_and_its_state(launch):
    robot = launch()
    assert (name(robot, "new"), controls(robot)["new"].rect) == ("Nytt spill", robot.find("new").rect)
    robot.tap("new")
    assert (controls(robot)["ordinary"].chosen, controls(robot)["short"].chosen) == (True, False)
    robot.key("next")
    assert [key for key, control in controls(robot).items() if control.focused] == [robot.shell.view.focus.target]


def test_the_players_and_the_squares_can_be_read(launch):
    robot = launch(MID_GAME)
    assert name(robot, "player-1") == "Aksel, 12 150 000 kr, Osøyro"
    assert name(robot, "square-9") == "Kolskogen, Kuventræ, Eies av Ingrid, 4 hus, Leie nå: 4 500 000 kr"
    assert name(robot, "square-25").endswith("Eies av Ingrid, Pantsett: ingen leie")
    assert name(robot, "square-26") == "Osøyro, Osøyro, Ledig tomt: 2 600 000 kr, her står Aksel"
    assert list(controls(robot))[-40:] == [f"square-{square}" for square in range(40)]


def test_the_lines_of_a_paragraph_are_read_as_one(launch):
    robot = launch(MID_GAME)
    robot.tap("menu", "menu-leave")
    whole = " ".join(robot.app.say("leave.text").split())
    assert whole not in [line.text for line, _ in robot.texts]
    assert whole in [" ".join(control.name.split()) for control in controls(robot).values()]


def test_a_word_that_is_broken_on_the_board_is_read_whole(launch):
    robot = launch(size=(480, 800))
    robot.tap("boards", "copy", "done")
    assert any(line.text.endswith("-") for line, _ in robot.texts)
    assert [name(robot, f"square-{lot}").split()[0] for lot in (1, 39)] == ["Søftelandsvegen", "Solstrandvegen"]


def test_during_the_count_a_players_cash_is_as_secret_as_on_the_card(launch):
    robot = launch({"players": [{"cash": 7_000_000}, {}]})
    robot.play(m.CountUp())
    assert "000" not in name(robot, "player-0")
    robot.wait(12)
    assert "000" in name(robot, "player-0")
