"""Plays a move's events one by one, over a copy of the position that catches up as they are shown."""

from collections import deque
from collections.abc import Iterable
from typing import Final, assert_never

from game.platform import Sound
from game.rules import Position
from game.rules import events as e
from game.rules.board import QUEUE
from game.rules.position import POT
from game.ui.app import App

PACE: Final = {"slow": 1.5, "normal": 1.0, "fast": 0.5}
_BRISK: Final = 0.7
"""A computer's moves take this share of the time."""
_STEP_SECONDS: Final = 0.14
_LONGEST_WALK: Final = 1.8
_LONGEST_BUSINESS: Final = 2.4
"""Many houses, mortgages or deeds at once share this many seconds."""


def _cue(event: e.Event) -> tuple[float, Sound | None]:
    """The seconds that an event is shown for at the normal speed, and its sound."""
    match event:
        case e.Threw():
            return 0.8, "dice"
        case e.Moved(steps=steps):
            return min(abs(steps) * _STEP_SECONDS, _LONGEST_WALK), None
        case e.Drew():
            return 2.0, "card"
        case e.Paid(why="build"):
            return 0.375, None
        case e.Paid(payer=payer):
            return 0.75, "pay" if payer >= 0 else "coins"
        case e.Owed():
            return 0.6, "refuse"
        case e.Deeded():
            return 0.35, None
        case e.Completed():
            return 1.5, "group"
        case e.Queued():
            return 2.2, "horn"
        case e.Waited():
            return 0.6, None
        case e.GaveUp():
            return 1.2, None
        case e.LastLap():
            return 1.5, "horn"
        case e.NextThrow():
            return 0, "turn"
        case e.Won():
            return 0, "win"
        case e.Freed() | e.Spared() | e.Bargained() | e.Auctioned() | e.BidMade() | e.Passed() | e.Unsold():
            return 0, None
        case _:
            assert_never(event)


class Playback:
    def __init__(self, app: App, position: Position, *, silent: bool) -> None:
        self._app, self._silent = app, silent
        self.shown = position.copy()
        """As it was before the event that is being shown."""
        self.event: e.Event | None = None
        self.seen: list[e.Event] = []
        self._coming: deque[e.Event] = deque()
        self.since = 0.0
        self.seconds = 0.0
        self._squeeze, self._brisk = 1.0, False
        self._steps_heard = 0

    def start(self, before: Position, events: Iterable[e.Event], *, brisk: bool = False) -> None:
        self._brisk = brisk
        self.shown, self.event, self.seen, self._coming = before.copy(), None, [], deque(events)
        business = sum(_cue(event)[0] for event in self._coming if isinstance(event, e.Paid | e.Deeded))
        self._squeeze = min(1.0, _LONGEST_BUSINESS / max(business, 0.1))
        self._next(self._app.now)

    def due_in(self) -> float:
        """A walk has a sound for each step. Any other event needs nothing until it ends."""
        return 0 if isinstance(self.event, e.Moved) else self.since + self.seconds - self._app.now

    def update(self) -> None:
        now = self._app.now
        while self.event and now >= self.since + self.seconds:
            self._next(self.since + self.seconds)
        if isinstance(self.event, e.Moved):
            steps = 1 + int((now - self.since) / self.seconds * min(abs(self.event.steps), 12))
            if steps > self._steps_heard:
                self._steps_heard = steps
                self._sound("step")

    def hurry(self) -> None:
        while self.event:
            self._next(self._app.now, hurried=True)

    def _next(self, now: float, hurried: bool = False) -> None:
        while True:
            if self.event:
                _apply(self.shown, self.event)
                self.seen.append(self.event)
            self.event = event = self._coming.popleft() if self._coming else None
            if event is None:
                return
            if (sound := "build" if self.rises(event) else _cue(event)[1]) and (not hurried or sound == "win"):
                self._sound(sound)
            self.since, self.seconds, self._steps_heard = now, self._duration(event), 0
            if self.seconds:
                return

    def _duration(self, event: e.Event) -> float:
        seconds = _cue(event)[0]
        if isinstance(event, e.Moved) and self._app.settings.less_motion:
            seconds = 0.4
        elif isinstance(event, e.Paid | e.Deeded):
            seconds *= self._squeeze * (2 if self.rises(event) else 1)
        return (
            seconds * PACE[self._app.settings.speed] * (_BRISK if self._brisk and not isinstance(event, e.Drew) else 1)
        )

    def rises(self, event: e.Event | None) -> bool:
        """Whether the event, which is not yet applied, puts up a house."""
        return isinstance(event, e.Deeded) and event.houses > self.shown.houses[event.square]

    def _sound(self, name: Sound) -> None:
        if not self._silent:
            self._app.sound(name)


def _apply(shown: Position, event: e.Event) -> None:
    """Only what the board and the cards show meanwhile. Debts, offers and saved cards wait for the end."""
    players = shown.players
    match event:
        case e.Threw(_, dice):
            shown.dice = dice
        case e.Moved(player, square, _):
            players[player].square = square
        case e.Queued(player, _):
            players[player].square, players[player].queue = QUEUE, 0
        case e.Waited(player, tries):
            players[player].queue = tries
        case e.Freed(player, _):
            players[player].queue = None
        case e.Paid(payer, payee, amount):
            for account, change in (payer, -amount), (payee, amount):
                if account >= 0:
                    players[account].cash += change
                elif account == POT:
                    shown.pot += change
        case e.Deeded(square, owner, houses, mortgaged):
            shown.owner[square], shown.houses[square], shown.mortgaged[square] = owner, houses, mortgaged
        case e.GaveUp(player, _):
            players[player].out, players[player].queue = True, None
        case e.NextThrow(player, _) | e.Won(player, _):
            shown.turn, shown.dice = player, None
        case e.Drew() | e.Owed() | e.Spared() | e.Completed() | e.Bargained() | e.LastLap():
            pass
        case e.Auctioned() | e.BidMade() | e.Passed() | e.Unsold():
            shown.dice = None
        case _:
            assert_never(event)
