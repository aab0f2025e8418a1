"""A match as it is played at this screen: moves go in, and are shown one event after another."""

from typing import Literal

from game.match import Match, Seat
from game.players import Advice, Level
from game.rules import Position, Refusal, check
from game.rules import events as e
from game.rules import moves as m
from game.rules.money import owed_by, raisable
from game.rules.moves import Move
from game.statistics import Statistics
from game.text.news import lines
from game.text.words import Words
from game.ui.app import App
from game.ui.clock import soonest
from game.ui.live_game.computer_driver import ComputerDriver
from game.ui.live_game.news_feed import NewsFeed
from game.ui.live_game.offer_flow import OfferFlow
from game.ui.live_game.playback import Playback

Phase = Literal["round", "playback", "handover", "answer", "finale"]


class LiveGame:
    def __init__(self, app: App, match: Match, *, demo: bool = False) -> None:
        self.app, self.match, self.demo = app, match, demo
        self.changes = 0
        self.changed_at = app.now
        """When the table last came to rest."""
        self.playback = Playback(app, match.position, silent=demo and not app.options.demo)
        self.statistics = Statistics(match)
        self.computers = ComputerDriver(self)
        self.offers = OfferFlow(self)
        self.news = NewsFeed(self)
        self._words = self._new_words()
        self._person = next((n for n, seat in enumerate(match.seats) if not seat.computer), 0)
        """The last person whom the stage was about."""

    def _new_words(self) -> Words:
        return Words(self.app.say, self.match.board, [seat.name for seat in self.match.seats])

    @property
    def words(self) -> Words:
        return self._words if self._words.say is self.app.say else self._new_words()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.match.seats

    @property
    def position(self) -> Position:
        return self.match.position

    @property
    def over(self) -> bool:
        return self.position.step == "over"

    @property
    def busy(self) -> bool:
        return self.playback.event is not None

    @property
    def shown(self) -> Position:
        return self.playback.shown if self.busy else self.match.position

    @property
    def phase(self) -> Phase:
        """What the stage holds."""
        if self.busy:
            return "playback"
        return "finale" if self.over else self.offers.phase or "round"

    @property
    def player(self) -> int:
        """Whom the stage is about."""
        phase, p = self.phase, self.position
        if phase == "playback":
            return self.match.entries[-1].player
        asks_a_person = phase == "handover" and self.seats[p.actor].computer
        return p.decider if phase == "answer" or asks_a_person else p.actor

    @property
    def side(self) -> int:
        """The stage faces whoever must decide. It does not turn for a computer."""
        seat = self.seats[self.player]
        return (self.seats[self._person] if seat.computer else seat).side

    @property
    def computer(self) -> Level | None:
        """The level of the computer that is to decide, if one is."""
        return None if self.over else self.seats[self.position.decider].computer

    @property
    def ruined(self) -> bool:
        """The player who acts owes more than they can raise."""
        p = self.position
        return owed_by(p, p.actor) > raisable(p, p.actor).total

    def why_not(self, move: Move) -> str | None:
        return self.words.refusal(check(self.position, move), self.position.actor)

    def advice(self, level: Level = "hard", position: Position | None = None) -> Advice:
        return self.computers.advice(level, position or self.position)

    def play(self, *moves: Move, player: int | None = None) -> None:
        """Make the moves, which saves them, and then begin to show them."""
        self.playback.hurry()
        self.catch_up()
        before = self.position
        log = self.match.play(*moves, player=player)
        if isinstance(log, Refusal):
            self.app.tell(self.words.refusal(log, before.actor) or "")
            return
        self.playback.start(before, log, brisk=self.seats[self.match.entries[-1].player].computer is not None)
        self._changed()
        if self.position.offer != before.offer:
            self.offers.show()

    def undo(self) -> None:
        entry = self.match.undoable
        assert entry is not None
        self.match.undo()
        self.playback.start(self.position, ())
        self._changed()
        self.offers.put_aside()
        if isinstance(entry.moves[0], m.End):
            what = self.app.say("undo.end")
        else:
            first, *more = lines(self.words, (event for event in entry.events if isinstance(event, e.Paid | e.Freed)))
            what = first.text + " …" * bool(more)
        self.app.tell(self.app.say("undo.done", what=what))

    def reseat(self, player: int, seat: Seat) -> None:
        self.match.reseat(player, seat)
        self.computers.changed()
        self.offers.hand_back()
        self.changed_at = self.app.now

    def _changed(self) -> None:
        self.changes += 1
        self.changed_at = self.app.now
        self.news.changed()
        self.computers.changed()
        self.app.close_sheets()

    def catch_up(self) -> None:
        self._words = self.words
        if not self.seats[self.player].computer:
            self._person = self.player

    def due_in(self) -> float | None:
        if self.computers.behind:
            return 0
        if self.busy:
            return self.playback.due_in()
        if self.over:
            return None
        left = self.match.seconds_left
        tick = left % 1 or 1 if left else None
        if self.app.sheet:
            return tick
        return 0 if self.match.time_is_up else soonest(tick, self.computers.due_in())

    def update(self, seconds: float) -> None:
        match = self.match
        if self.computers.behind:
            # A long game is read in slices after it is on the screen, not before.
            self.statistics.read(self.computers.read_slice())
        if self.busy:
            self.playback.update()
            self.changed_at = self.app.now
        if self.over:
            return
        match.seconds += seconds
        if self.app.sheet:
            self.changed_at = self.app.now
        elif self.busy:
            pass
        elif match.time_is_up:
            self.play(m.TimeUp())
        else:
            self.computers.update()

    def hurry(self) -> bool:
        """Cut short the animation, and the rest of a computer's round. Returns whether there was either."""
        busy = self.busy
        if busy:
            self.playback.hurry()
            self.changed_at = self.app.now
        self.computers.rush()
        return busy or self.computer is not None
