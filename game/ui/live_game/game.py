"""A match as it is played at this screen: moves go in, and are shown one event after another."""

from __future__ import annotations

from typing import Literal

from game import players
from game.match import Match, Seat
from game.players import Level
from game.rules import Position, Refusal, check
from game.rules import events as e
from game.rules import moves as m
from game.rules.money import owed_by, raisable
from game.rules.moves import Move
from game.statistics import Statistics
from game.text.news import undo_text
from game.text.words import Words
from game.ui.app import App
from game.ui.clock import soonest
from game.ui.live_game.bidding import Bidding
from game.ui.live_game.ceremony import Ceremony
from game.ui.live_game.computer_driver import ComputerDriver
from game.ui.live_game.moments import Moments
from game.ui.live_game.news_feed import NewsFeed
from game.ui.live_game.offer_flow import OfferFlow
from game.ui.live_game.playback import Playback
from game.ui.live_game.thinking import Thinking
from game.ui.live_game.turn_limit import TurnLimit

Phase = Literal["round", "playback", "handover", "answer", "auction", "spectating", "finale"]


class LiveGame:
    def __init__(self, app: App, match: Match, *, demo: bool = False) -> None:
        self.app, self.match, self.demo = app, match, demo
        self.changes = 0
        self.changed_at = app.now
        """When the table last came to rest."""
        self.playback = Playback(app, match.position, silent=demo and not app.options.demo)
        self.ceremony = Ceremony(self)
        self._moments = Moments(match)
        self.statistics = Statistics(match)
        self.computers = ComputerDriver(self)
        self.offers = OfferFlow(self)
        self.news = NewsFeed(self)
        self.bidding = Bidding(self)
        self.turn_limit = TurnLimit(self)
        self._tip: Thinking[players.Advice] | None = None
        self._watching = False
        """The people are out, and have chosen to see the computers play on."""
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
    def counting(self) -> bool:
        """The richest has won. Until the results are up, only the count may show who: the stage does not turn."""
        return self.position.counted and self.ceremony.act != "results"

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
        if self.over:
            return "finale"
        if self.position.auction:
            return "auction"
        return "spectating" if self._asks_to_watch else self.offers.phase or "round"

    @property
    def stage_key(self) -> int | None:
        """Changes with each move, but not during an auction: one player's bid must not cancel another's tap."""
        return None if self.phase == "auction" else self.changes

    @property
    def _asks_to_watch(self) -> bool:
        """Every person has given up, and the computers wait to hear whether anybody wants to see the rest."""
        p = self.position
        if self._watching or p.debts or p.offer:
            return False
        out = [player.out for player, seat in zip(p.players, self.seats, strict=True) if not seat.computer]
        return bool(out) and all(out)

    def watch(self) -> None:
        self._watching, self.changed_at = True, self.app.now

    @property
    def player(self) -> int:
        """Whom the stage is about."""
        phase, p = self.phase, self.position
        if phase == "playback":
            entry = self.match.entries[-1]
            buyers = (event.payer for event in entry.events if isinstance(event, e.Paid) and event.why == "auction")
            return next(buyers, entry.player)
        if self.counting:
            return self._person
        asks_a_person = phase == "handover" and self.seats[p.actor].computer
        return p.decider if phase == "answer" or asks_a_person else p.actor

    @property
    def side(self) -> int:
        """The stage faces whoever must decide. It does not turn for a computer."""
        seat = self.seats[self.player]
        return (self.seats[self._person] if seat.computer else seat).side

    @property
    def computer(self) -> Level | None:
        """The level of the computer that the table waits for, if it waits for one alone."""
        if self.over or self.position.auction or self._asks_to_watch:
            return None
        return self.seats[self.position.decider].computer

    @property
    def ruined(self) -> bool:
        """The player who acts owes more than they can raise."""
        p = self.position
        return owed_by(p, p.actor) > raisable(p, p.actor).total

    def why_not(self, move: Move) -> str | None:
        return self.words.refusal(check(self.position, move), self.position.actor)

    def advice(self, level: Level = "hard", position: Position | None = None) -> players.Advice:
        return self.computers.advice(level, position or self.position)

    def tip(self, position: Position) -> Thinking[players.Advice]:
        """Begin to work out what the strongest computer would do. The work goes on as time passes."""
        self._tip = Thinking(players.think(position, "hard", self.computers.memory()))
        self._tip.step()
        return self._tip

    def play(self, *moves: Move, player: int | None = None) -> None:
        """Make the moves, which saves them, and then begin to show them."""
        self.playback.hurry()
        self.catch_up()
        before = self.position
        log = self.match.play(*moves, player=player)
        if isinstance(log, Refusal):
            self.app.tell(self.words.refusal(log, before.actor) or "")
            return
        brisk = self.seats[self.match.entries[-1].player].computer is not None
        self.playback.start(before, self._moments.staged(before), brisk=brisk)
        self._changed()
        if self.position.offer != before.offer:
            self.offers.show()

    def undo(self) -> None:
        what, deal = undo_text(self.words, self.match), bool(self.match.concerned)
        self.match.undo()
        self.playback.start(self.position, ())
        if deal:
            self.computers.forget()
        self._watching = False
        self._changed()
        self.offers.put_aside()
        self.app.tell(self.app.say("undo.done", what=what))

    def reseat(self, player: int, seat: Seat) -> None:
        self.match.reseat(player, seat)
        self.computers.changed()
        self.offers.hand_back()
        self.changed_at = self.app.now

    def _changed(self) -> None:
        self.changes += 1
        self._tip = None
        self.changed_at = self.app.now
        self.ceremony = Ceremony(self)
        self.computers.changed()
        self.bidding.tidy()
        self.app.close_sheets()

    def catch_up(self) -> None:
        self._words = self.words
        self.news.catch_up()
        if not self.seats[self.player].computer:
            self._person = self.player

    def due_in(self) -> float | None:
        if self.computers.behind or (self._tip and self._tip.result is None):
            return 0
        if self.busy:
            return self.playback.due_in()
        if self.over:
            return None if self.app.sheet else self.ceremony.due_in()
        left = self.match.seconds_left
        tick = left % 1 or 1 if left and self._clock_runs and not self.match.clock_stopped else None
        waits = soonest(tick, self.turn_limit.due_in(), self.bidding.due_in())
        if self.app.sheet:
            return waits
        return 0 if self.match.time_is_up else soonest(waits, self.computers.due_in())

    @property
    def _clock_runs(self) -> bool:
        """Not while a computer is kept waiting by a sheet."""
        return not (self.over or self._asks_to_watch or (self.app.sheet and self.computer))

    def update(self, seconds: float) -> None:
        match = self.match
        if self.computers.behind:
            # A long game is read in slices after it is on the screen, not before.
            self.statistics.read(self.computers.read_slice())
        if self._tip:
            self._tip.step()
        if self._clock_runs:
            match.pass_time(seconds)
        self.bidding.tidy()
        if self.busy:
            self.playback.update()
            self.changed_at = self.app.now
        else:
            self.turn_limit.update(seconds)
        if self.app.sheet:
            self.changed_at = self.app.now
        elif self.busy:
            pass
        elif self.over:
            self.ceremony.update()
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
        hurried = busy or self.computer is not None
        self._watching = False
        self.computers.rush()
        return hurried
