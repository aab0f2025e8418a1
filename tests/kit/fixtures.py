"""pytest's fixtures for starting the game."""

import json
from contextlib import ExitStack
from functools import partial

import pytest
from msgspec.structs import replace

from game.boards import Catalogue
from game.match import Match
from game.rules.notation import read_position
from game.ui.app import Options
from tests.kit.fake_platform import fake_platform
from tests.kit.positions import MID_GAME, SEATS
from tests.kit.robot import running


def _launcher(folder, run):
    """Starts the game on one data folder. Starting it again first ends the one that runs."""
    with ExitStack() as stack:

        def start(position=None, *, seats=SEATS, size=(800, 480), **options):
            stack.close()
            match = None
            if position is not None:
                start = read_position(json.dumps(position))
                boards = Catalogue(folder / "data").boards
                board = next((board for board in boards if board.id == options.get("board")), boards[0])
                match = Match(board, seats[: len(start.players)], start, seed=1)
            robot = stack.enter_context(run(Options(folder / "data", **{"seed": 1} | options), size, match))
            robot.wait(0.35)
            return robot

        yield start


@pytest.fixture
def launch(tmp_path):
    """On the fake platform, with no SDL."""
    yield from _launcher(tmp_path, running)


@pytest.fixture
def launch_with_fonts(tmp_path):
    """As `launch`, but text has its true widths."""
    from game.desktop.fonts import SdlFonts

    yield from _launcher(
        tmp_path, partial(running, platform=replace(fake_platform(tmp_path / "data"), fonts=SdlFonts()))
    )


@pytest.fixture
def launch_window(tmp_path):
    """On the desktop's front end, where there are pixels."""
    from tests.kit.desktop import in_window

    yield from _launcher(tmp_path, in_window)


@pytest.fixture
def acting():
    """Ingrid stands on the free Mobergsvikjo, which would complete her group."""
    return MID_GAME | {
        "players": [{"cash": 9_420_000, "square": 19}, *MID_GAME["players"][1:]],
        "step": "act",
        "dice": [4, 5],
    }
