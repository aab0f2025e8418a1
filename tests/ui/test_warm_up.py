"""What is left out of the start, and made ready later."""

import subprocess
import sys
from pathlib import Path

import pytest

from game import players
from game.draw.marks import Text, flatten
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


def test_set_up_and_the_table_are_rehearsed_while_nothing_moves(launch):
    robot = launch()
    texts = {shape.text for shape, _ in warm_up(robot) if isinstance(shape, Text)}
    assert {"Hvem spiller?", "Kuventræ", "Kast og flytt"} <= texts
    assert robot.app.store.unfinished() == []
    assert robot.app.settings.hints_seen == []


def test_the_rehearsal_does_not_touch_the_seeded_dice(launch):
    robot = launch()
    state = robot.app.rng.getstate()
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
