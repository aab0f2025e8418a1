"""Plays a move's events one by one, over a copy of the position that catches up as they are shown."""

from collections import deque
from collections.abc import Iterable
from typing import Final, assert_never

from msgspec import Struct

from game.platform import Sound
from game.rules import Position
from game.rules import events as e
from game.rules.board import QUEUE
from game.rules.position import POT
from game.ui.app import App
from game.ui.live_game.moments import Moment, NearMiss, NewLeader, is_charge, stake, weight

Shown = e.Event | Moment

PACE: Final = {"slow": 1.5, "normal": 1.0, "fast": 0.5}
_BRISK: Final = 0.5
"""A computer's routine takes this share of a person's time."""
_BRISK_MOMENT: Final = 0.7
_STEP_SECONDS: Final = 0.095
_LONGEST_WALK: Final = 0.85
_CLOSEST_STEPS: Final = 0.07
"""Seconds between the sounds of a walk. Closer, they blur into a buzz."""
_LONGEST_BUSINESS: Final = 1.8
"""Many houses, mortgages or deeds at once share this many seconds."""


class Cue(Struct, frozen=True):
    seconds: float
    """At the normal speed, in a person's move."""
    sound: Sound | None = None
    routine: bool = True


def _payment_cue(shown: Position, event: e.Paid | e.Owed) -> Cue:
    share = stake(shown, event)
    match weight(shown, event):
        case "ruinous":
            return Cue(2.0 + 0.8 * share, "ruinous-rent", routine=False)
        case "heavy":
            return Cue(1.0 + 2 * share, "heavy-rent", routine=False)
        case "routine":
            if isinstance(event, e.Owed):
                return Cue(0.6, "refuse")
            if event.why == "build":
                return Cue(0.25)
            if event.why == "auction":
                return Cue(1.0, "hammer", routine=False)
            if event.payer < 0:
                return Cue(0.45, "coins")
            return Cue(0.55 + share * (event.why != "buy"), "pay")
        case other:
            assert_never(other)


def _cue(shown: Position, event: Shown) -> Cue:
    """How an event is shown, in the position that it meets."""
    match event:
        case e.Threw():
            return Cue(0.65, "dice")
        case e.Moved(steps=steps):
            return Cue(min(abs(steps) * _STEP_SECONDS, _LONGEST_WALK))
        case e.Drew():
            return Cue(2.0, "card")
        case e.Paid() | e.Owed():
            return _payment_cue(shown, event)
        case e.Deeded(square, houses=houses):
            return Cue(0.6, "build") if houses > shown.houses[square] else Cue(0.2)
        case e.Completed():
            return Cue(1.5, "group", routine=False)
        case e.Queued():
            return Cue(2.0, "horn")
        case e.Waited():
            return Cue(0.5)
        case e.GaveUp():
            return Cue(3.0, "bankrupt", routine=False)
        case e.LastLap():
            return Cue(2.4, "horn", routine=False)
        case NearMiss():
            return Cue(1.5, "near-miss", routine=False)
        case NewLeader():
            return Cue(1.7, "new-leader", routine=False)
        case e.NextThrow():
            return Cue(0, "turn")
        case e.BidMade():
            return Cue(0, "tap")
        case e.Freed() | e.Spared() | e.Bargained() | e.Auctioned() | e.Passed() | e.Unsold() | e.Won():
            return Cue(0)
        case _:
            assert_never(event)


def _is_business(event: Shown) -> bool:
    return isinstance(event, e.Deeded) or (isinstance(event, e.Paid) and not is_charge(event))


class Playback:
    def __init__(self, app: App, position: Position, *, silent: bool) -> None:
        self._app, self._silent = app, silent
        self.shown = position.copy()
        """As it was before the event that is being shown."""
        self.event: Shown | None = None
        self.seen: list[e.Event] = []
        self._coming: deque[Shown] = deque()
        self.since = 0.0
        self.seconds = 0.0
        self.brisk = False
        """The move is a computer's."""
        self._squeeze = 1.0
        self._steps_heard = 0

    def start(self, before: Position, events: Iterable[Shown], *, brisk: bool = False) -> None:
        self.brisk = brisk
        self.shown, self.event, self.seen, self._coming = before.copy(), None, [], deque(events)
        business = sum(_cue(before, event).seconds for event in self._coming if _is_business(event))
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
            audible = min(abs(self.event.steps), self.seconds / _CLOSEST_STEPS)
            steps = 1 + int((now - self.since) / self.seconds * audible)
            if steps > self._steps_heard:
                self._steps_heard = steps
                self.sound("step")

    def hurry(self) -> None:
        while self.event:
            self._next(self._app.now, hurried=True)

    def _next(self, now: float, hurried: bool = False) -> None:
        while True:
            if self.event and not isinstance(self.event, Moment):
                _apply(self.shown, self.event)
                self.seen.append(self.event)
            self.event = event = self._coming.popleft() if self._coming else None
            if event is None:
                return
            cue = _cue(self.shown, event)
            if cue.sound and not hurried:
                self.sound(cue.sound)
            self.since, self.seconds, self._steps_heard = now, self._duration(event, cue), 0
            if self.seconds:
                return

    def _duration(self, event: Shown, cue: Cue) -> float:
        settings = self._app.settings
        seconds = 0.4 if isinstance(event, e.Moved) and settings.less_motion else cue.seconds
        if _is_business(event):
            seconds *= self._squeeze
        if self.brisk:
            seconds *= _BRISK if cue.routine else _BRISK_MOMENT
        return seconds * PACE[settings.speed]

    def rises(self, event: Shown | None) -> bool:
        """Whether the event, which is not yet applied, puts up a house."""
        return isinstance(event, e.Deeded) and event.houses > self.shown.houses[event.square]

    def sound(self, name: Sound) -> None:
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
