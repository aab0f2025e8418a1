"""What is left out of the start, and made ready later."""

import subprocess
import sys
from pathlib import Path

import pytest

from game import players
from game.draw.marks import Drawing, Text, flatten
from game.ui.screens import info


def warm_up(robot):
    """The marks that the front end is handed until the game comes to rest."""
    marks = []
    robot.frame()
    while robot.last.wake_in == 0:
        robot.frame()
        assert not (robot.last.upcoming and robot.picture.moving)
        marks += flatten(robot.last.upcoming)
    return marks


def texts_of(marks):
    return {shape.text for shape, _ in marks if isinstance(shape, Text)}


def test_set_up_and_the_table_are_rehearsed_while_nothing_moves(launch):
    robot = launch()
    assert {"Hvem spiller?", "Kuventræ"} <= texts_of(warm_up(robot))
    robot.press("new")
    assert {"Kuventræ", "Kast og flytt", "Å"} <= texts_of(warm_up(robot))
    assert robot.app.store.unfinished() == []
    assert robot.app.settings.hints_seen == []


def test_the_table_is_rehearsed_anew_for_the_players_that_are_chosen(launch):
    robot = launch()
    robot.tap("new")
    warm_up(robot)
    robot.press("add")
    rehearsed = {shape for shape, _ in warm_up(robot)}
    robot.tap("start")
    drawings = {shape for shape, _ in flatten(robot.picture.marks) if isinstance(shape, Drawing)}
    assert len(drawings) > 30
    assert len(drawings - rehearsed) <= 1  # The icon of the first hint.


def test_the_rehearsal_does_not_touch_the_seeded_dice(launch):
    robot = launch()
    state = robot.app.rng.getstate()
    robot.press("new")
    assert warm_up(robot)
    assert robot.app.rng.getstate() == state


def test_the_start_imports_no_sheet_and_none_of_the_computers_judgement():
    script = "import sys, game.ui.shell; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, text=True)
    modules = set(done.stdout.split())
    assert "game.ui.screens.table.scene" in modules
    assert not modules & {"game.players.player", "game.ui.screens.table.menu", "game.ui.screens.actions.trade"}


def test_a_name_that_a_package_does_not_list_is_an_ordinary_error():
    assert players.Computer.__module__ == "game.players.player"
    with pytest.raises(AttributeError):
        _ = info.nothing
