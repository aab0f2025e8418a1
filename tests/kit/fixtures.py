import json
from contextlib import ExitStack

import pytest

from game.boards import Catalogue
from game.match import Match
from game.rules.notation import read_position
from game.ui.app import Options
from tests.kit.positions import MID_GAME, SEATS
from tests.kit.robot import running


@pytest.fixture
def launch(tmp_path):
    """Start the game on one data folder. Starting it again first ends the one that runs."""
    with ExitStack() as stack:

        def start(position=None, *, seats=SEATS, size=(800, 480), **options):
            stack.close()
            match = None
            if position is not None:
                start = read_position(json.dumps(position))
                match = Match(Catalogue(tmp_path).boards[0], seats[: len(start.players)], start, seed=1)
            robot = stack.enter_context(running(Options(tmp_path / "data", **{"seed": 1} | options), size, match))
            robot.wait(0.35)
            return robot

        yield start


@pytest.fixture
def acting():
    """Ingrid stands on the free Mobergsvikjo, which would complete her group."""
    return MID_GAME | {
        "players": [{"cash": 9_420_000, "square": 19}, *MID_GAME["players"][1:]],
        "step": "act",
        "dice": [4, 5],
    }
