"""A monkey with many fingers, on the real screens. Set MONKEY_EXAMPLES for a longer, unseeded run."""

import json
import os
import tempfile
from contextlib import ExitStack
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec.structs import replace

from game.boards import Catalogue
from game.draw.geometry import centre_of
from game.match import Match
from game.rules import moves as m
from game.rules.invariants import fault
from game.rules.notation import read_position
from game.ui import widgets
from game.ui.app import Options
from game.ui.screens.table.scene import TableScene
from tests.kit.positions import MID_GAME, SEATS
from tests.kit.reading import misdrawn
from tests.kit.robot import running

ACTING = MID_GAME | {"step": "act", "dice": [1, 2], "players": [{"square": 19}, *MID_GAME["players"][1:]]}
STARTS = [
    None,
    MID_GAME,
    ACTING,
    ACTING | {"rules": {"minutes": 1, "pot": True}},
    ACTING | {"debts": [{"debtor": 3, "creditor": 0, "amount": 4_000_000}]},
    ACTING | {"debts": [{"debtor": 0, "creditor": 1, "amount": 90_000_000}]},
    ACTING | {"offer": {"by": 0, "to": 1, "give": [13], "take": [14], "give_cash": 500_000}},
    ACTING | {"rules": {"auction": True}, "step": "auction", "dice": None, "auction": {"square": 19}},
    ACTING | {"rules": {"laps": 1}, "first": 1},
]
SPENDING = m.Buy, m.Build, m.Sell, m.Mortgage, m.Redeem, m.Pay, m.Accept, m.Bid, m.GiveUp, m.CountUp
KEYS = "go-on", "press", "back", "next", "left", "down", "erase"
SIZES = (800, 480), (480, 800), (1024, 768), (333, 321), (1280, 400)
fingers, picks = st.integers(1, 5), st.integers(0, 999)
spots = st.tuples(st.floats(0, 1), st.floats(0, 1))


class Monkey(RuleBasedStateMachine):
    @initialize(start=st.sampled_from(STARTS), computer=st.booleans(), kiosk=st.booleans())
    def launch(self, start, computer, kiosk):
        self.stack = ExitStack()
        folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        seats = (*SEATS[:2], replace(SEATS[2], computer="normal" if computer else None), SEATS[3])
        match = start and Match(Catalogue(folder).boards[0], seats, read_position(json.dumps(start)), 1)
        self.robot = self.stack.enter_context(running(Options(folder, kiosk=kiosk, seed=1), (800, 480), match))
        self.held = {}
        self.long_hold = False
        self.robot.wait(0.35)

    def teardown(self):
        if hasattr(self, "stack"):
            self.stack.close()

    def pixel(self, spot):
        return spot[0] * self.robot.size[0], spot[1] * self.robot.size[1]

    def aim(self, pick):
        """Mostly at buttons that work, so that the monkey gets somewhere."""
        targets = self.robot.picture.targets
        usable = [target for target in targets if target.button and not target.why]
        pool = [target for target in usable if target.gold] * 3 + usable if pick % 5 else targets
        return centre_of((pool or targets)[pick // 5 % len(pool or targets)].rect)

    def peoples_moves(self):
        tables = [screen for screen in self.robot.app.stack if type(screen) is TableScene]
        return [
            move
            for table in tables
            for entry in table.game.match.entries
            for move in entry.moves
            if not table.game.seats[entry.player].computer
        ]

    def wait_for(self, seconds):
        now = self.robot.app.now + seconds
        self.long_hold |= any(now - since >= widgets.HOLD - 0.2 for since in self.held.values())
        self.robot.wait(seconds)

    @rule(series=st.lists(picks, min_size=1, max_size=6))
    def tap_patiently(self, series):
        for pick in series:
            self.robot.touch(self.aim(pick))
            self.held.pop(1, None)
            self.wait_for(0.35)

    @rule(spot=spots, pick=picks, aimed=st.booleans(), gap=st.floats(0, 0.7))
    def double_tap(self, spot, pick, aimed, gap):
        at = self.aim(pick) if aimed else self.pixel(spot)
        target = self.robot.picture.target_at(at)
        before = [move for move in self.peoples_moves() if isinstance(move, SPENDING)]
        self.held.pop(1, None)
        self.robot.touch(at)
        self.wait_for(gap)
        self.robot.touch(at)
        after = [move for move in self.peoples_moves() if isinstance(move, SPENDING)]
        if not (target and target.risk == "spends"):
            assert len(after) <= len(before)

    @rule(finger=fingers, pick=picks)
    def press(self, finger, pick):
        self.robot.finger("down", self.aim(pick), finger)
        self.held[finger] = self.robot.app.now
        self.robot.frame()

    @rule(finger=fingers, spot=spots)
    def drag(self, finger, spot):
        self.robot.finger("move", self.pixel(spot), finger)
        self.robot.frame()

    @rule(finger=fingers, pick=picks)
    def lift(self, finger, pick):
        self.robot.finger("up", self.aim(pick), finger)
        self.held.pop(finger, None)
        self.robot.frame()

    @rule(series=st.lists(picks, min_size=2, max_size=5))
    def slap(self, series):
        """A whole hand, down and up within one frame."""
        points = [self.aim(pick) for pick in series]
        for kind in "down", "up":
            for finger, at in enumerate(points, 10):
                self.robot.finger(kind, at, finger)
        self.robot.frame()

    @rule(key=st.sampled_from(KEYS), text=st.text(max_size=3))
    def keyboard(self, key, text):
        self.robot.key(key)
        self.robot.type(text)

    @rule(size=st.sampled_from(SIZES))
    def resize(self, size):
        self.robot.resize(size)

    @rule(seconds=st.sampled_from([0.1, 0.4, 1, 4]))
    def wait(self, seconds):
        self.wait_for(seconds)

    @invariant()
    def nobody_gives_up_by_accident(self):
        if not self.long_hold:
            assert self.robot.app.running
            assert not any(isinstance(move, m.GiveUp | m.CountUp) for move in self.peoples_moves())

    @invariant()
    def the_picture_agrees_with_a_possible_position(self):
        robot = self.robot
        robot.frame(0)
        if isinstance(robot.app.scene, TableScene):
            assert fault(robot.game.position) is None
            if not robot.game.busy and not robot.picture.moving and min(robot.size) >= 480:
                assert list(misdrawn(robot)) == []

    @rule()
    def nothing_changes_before_the_next_frame_is_wanted(self):
        robot = self.robot
        robot.frame(0)
        marks, wake_in = robot.picture.marks, robot.last.wake_in
        if wake_in and not self.held:
            robot.frame(min(wake_in - 0.02, 5))
            assert robot.picture.marks == marks


EXAMPLES = os.environ.get("MONKEY_EXAMPLES")
TestMonkey = Monkey.TestCase
TestMonkey.settings = settings(
    max_examples=int(EXAMPLES or 50),
    stateful_step_count=50,
    derandomize=not EXAMPLES,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
