"""Getting to a screen."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.match import Match, Seat
from game.rules import moves as m
from game.rules.notation import read_position
from game.ui.screens.table.scene import sit_down
from tests.kit.positions import LONG_NAMES, MID_GAME, SEATS
from tests.kit.robot import Robot

Stops = Iterator[str]


class Guide:
    """What the parts of the tour share. A part yields each screen's name while that screen is up."""

    def __init__(self, robot: Robot, folder: Path, *, long_names: bool = False) -> None:
        self.robot, self.folder = robot, folder
        self.seats = (
            [replace(seat, name=name) for seat, name in zip(SEATS, LONG_NAMES, strict=True)]
            if long_names
            else list(SEATS)
        )

    def sit(self, me: dict[str, object] | None = None, seats: Sequence[Seat] = (), **changes: object) -> None:
        notation: dict[str, Any] = MID_GAME | changes
        notation["players"] = [notation["players"][0] | (me or {}), *notation["players"][1:]]
        app, position = self.robot.app, read_position(json.dumps(notation))
        sit_down(app, Match(app.board, (seats or self.seats)[: len(position.players)], position, 1))
        self.robot.settle()

    def go(self, name: str, *taps: str) -> Stops:
        self.robot.tap(*taps)
        yield name

    def during(self, name: str, kind: type, share: float) -> Stops:
        """Part of the way through the animation of the next such event."""
        robot, playback = self.robot, self.robot.game.playback
        while not isinstance(playback.event, kind):
            assert playback.event is not None, f"no {kind.__name__} was shown"
            robot.frame(min(0.1, robot.stride))
        robot.wait(playback.since + playback.seconds * share - robot.app.now)
        yield name

    def throw(self, a: int, b: int) -> None:
        self.robot.play(m.Throw((a, b)))
