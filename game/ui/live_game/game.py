"""A match as it is played at this screen: its animation, its clock, and its computer players."""

from typing import Final, Literal

from game.match import Match, Seat
from game.players import Advice, Level
from game.rules import Position, Refusal, check
from game.rules import events as e
from game.rules import moves as m
from game.rules.money import owed_by, raisable
from game.rules.moves import Move
from game.rules.position import Terms
from game.statistics import Statistics
from game.text.news import Line, lines
from game.text.words import Words
from game.ui.app import STEP, App
from game.ui.input.controls import ECHO
from game.ui.live_game.computer_driver import ComputerDriver
from game.ui.live_game.playback import PACE, Playback

Phase = Literal["round", "show", "handover", "answer", "finale"]

_READING: Final = 3.5
"""Seconds that a computer waits after it has said something to a person."""
_RECENT: Final = 12
_SLICE: Final = 300


def offer_of(terms: Terms) -> m.Offer:
    return m.Offer(terms.to, terms.give, terms.take, terms.give_cash, terms.take_cash)


class LiveGame:
    def __init__(self, app: App, match: Match, *, demo: bool = False) -> None:
        self.app, self.match, self.demo = app, match, demo
        self.playback = Playback(app, match.position, silent=demo and not app.options.demo)
        self.statistics = Statistics(match)
        self._pilot = ComputerDriver(match)
        self._rushed = False
        """A tap has asked for the rest of this computer's round at once."""
        self._words = self._new_words()
        self.changes = 0
        self.changed_at = app.now
        """When the table last came to rest."""
        self.aside = False
        """The standing offer has been put aside."""
        self.answering = False
        """The receiver of the standing offer has the tablet."""
        self._remark: tuple[str, int, Advice] | None = None
        self._person = next((n for n, seat in enumerate(match.seats) if not seat.computer), 0)
        self._news: tuple[object, list[Line]] = None, []

    def _new_words(self) -> Words:
        return Words(self.app.say, self.match.board, [seat.name for seat in self.match.seats])

    @property
    def words(self) -> Words:
        if self._words.say is not self.app.say:
            self._words = self._new_words()
        return self._words

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.match.seats

    @property
    def position(self) -> Position:
        return self.match.position

    @property
    def busy(self) -> bool:
        return self.playback.event is not None

    @property
    def shown(self) -> Position:
        return self.playback.shown if self.busy else self.match.position

    @property
    def phase(self) -> Phase:
        """What the stage holds."""
        offer = self.position.offer
        if self.busy:
            return "show"
        if self.position.step == "over":
            return "finale"
        if offer and self.seats[offer.by].computer and self.seats[offer.to].computer:
            return "round"  # Between themselves, the news tells enough.
        if offer and (self.answering or self.seats[offer.to].computer):
            return "answer"
        return "handover" if offer and (not self.aside or self.seats[offer.by].computer) else "round"

    @property
    def player(self) -> int:
        """Whom the stage is about."""
        phase, p = self.phase, self.position
        if phase == "show":
            return self.match.entries[-1].player
        asks_a_person = phase == "handover" and self.seats[p.actor].computer
        return p.decider if phase == "answer" or asks_a_person else p.actor

    @property
    def side(self) -> int:
        """The stage faces whoever must decide. It does not turn for a computer."""
        if not self.seats[self.player].computer:
            self._person = self.player
        return self.seats[self._person].side

    @property
    def computer(self) -> Level | None:
        """The level of the computer that is to decide, if one is."""
        return None if self.position.step == "over" else self.seats[self.position.decider].computer

    @property
    def ruined(self) -> bool:
        """The player who acts owes more than they can raise."""
        p = self.position
        return owed_by(p, p.actor) > raisable(p, p.actor).total

    def why_not(self, move: Move) -> str | None:
        return self.words.refusal(check(self.position, move), self.position.actor)

    def advice(self, level: Level = "hard", position: Position | None = None) -> Advice:
        return self._pilot.advice(level, position or self.position)

    def play(self, *moves: Move, player: int | None = None) -> None:
        """Make the moves, which saves them, and then begin to show them."""
        self.playback.hurry()
        before = self.position
        log = self.match.play(*moves, player=player)
        if isinstance(log, Refusal):
            self.app.tell(self.words.refusal(log, before.actor) or "")
            return
        self.playback.start(before, log, brisk=self.seats[self.match.entries[-1].player].computer is not None)
        self._changed()
        if self.position.offer != before.offer:
            self.aside = self.answering = False

    def undo(self) -> None:
        entry = self.match.undoable
        assert entry is not None
        self.match.undo()
        self.playback.start(self.position, ())
        self._changed()
        self.aside, self.answering = True, False
        if isinstance(entry.moves[0], m.End):
            what = self.app.say("undo.end")
        else:
            first, *more = lines(self.words, (event for event in entry.events if isinstance(event, e.Paid | e.Freed)))
            what = first.text + " …" * bool(more)
        self.app.tell(self.app.say("undo.done", what=what))

    def reseat(self, player: int, seat: Seat) -> None:
        self.match.reseat(player, seat)
        self._pilot.changed()
        self.changed_at, self.answering = self.app.now, False

    def _changed(self) -> None:
        self.changes += 1
        self.changed_at = self.app.now
        self._remark = None
        self._pilot.changed()
        self.app.close_sheets()

    def counter(self, terms: Terms) -> None:
        """Decline a computer's offer, and have it make these terms instead if it would take them."""
        level = self.seats[terms.by].computer
        assert level is not None
        self.play(m.Decline())
        asked = self.position.copy()
        asked.offer = Terms(terms.to, terms.by, terms.take, terms.give, terms.take_cash, terms.give_cash)
        answer = self.advice(level, asked)
        if isinstance(answer.move, m.Accept):
            self.play(offer_of(terms))
            self.answering = True
        else:
            self._tell("news.counter-declined", terms.by, answer)
            self.changed_at += _READING

    def update(self, covered: bool) -> None:
        match, now = self.match, self.app.now
        if self._pilot.remembered < len(match.entries):
            # A long game is read in slices after it is on the screen, not before.
            self._pilot.remember(self._pilot.remembered + _SLICE)
            self.statistics.read(self._pilot.remembered)
        if self.busy:
            self.playback.update()
            self.changed_at = now
        if match.position.step == "over":
            return
        left = match.seconds_left
        match.seconds += STEP
        if left and int(left) != int(left - STEP):
            self.app.stale = True
        if covered:
            self.changed_at = now
        elif self.busy:
            pass
        elif left == 0 and match.time_is_up:
            self.play(m.TimeUp())
        elif (level := self.computer) and (self._rushed or now - self.changed_at >= self._pause(level)):
            self._move_computer(level)

    def _pause(self, level: Level) -> float:
        return self._pilot.pause(level, PACE[self.app.settings.speed])

    def _move_computer(self, level: Level) -> None:
        player, terms, thought = self.position.decider, self.position.offer, self._pilot.think(level)
        self.play(*self._pilot.moves(level), player=player)
        if terms and isinstance(thought.move, m.Decline):
            self._tell("news.remark", player, thought)
        if self._rushed:
            self.playback.hurry()
        self._rushed = self._rushed and self.computer is not None and not isinstance(thought.move, m.End | m.GiveUp)

    def hurry(self) -> bool:
        """Cut short the animation, and the rest of a computer's round."""
        busy, waited = self.busy, self.app.now - self.changed_at
        if busy:
            self.playback.hurry()
            self.changed_at = self.app.now
        # The second half of a double tap must not make the throw that ends a person's chance to undo.
        self._rushed = self.computer is not None and (not self.match.undoable or (not busy and waited >= ECHO))
        return busy or self.computer is not None

    def _tell(self, key: str, player: int, advice: Advice) -> None:
        self._remark = key, player, advice
        if self.position.debts:  # A debt takes the place of the news.
            self.app.tell(self.news()[-1].text, 6)

    def round_events(self) -> list[e.Event]:
        """What has been shown since the last throw began, or the latest part of it."""
        recent: list[e.Event] = []
        for index, entry in enumerate(reversed(self.match.entries[-_RECENT:])):
            events = list(entry.events)
            if index == 0 and self.busy:
                current = self.playback.event
                told_after = current is None or isinstance(current, e.Threw | e.Moved | e.Drew)
                events = self.playback.seen + ([] if current is None or told_after else [current])
            recent[:0] = events
            if isinstance(entry.moves[0], m.Throw):
                break
        return recent

    def news(self) -> list[Line]:
        say, names, p = self.app.say, self.words.names, self.position
        key = self.changes, len(self.playback.seen), self.words, self._remark
        if key != self._news[0]:
            told = lines(self.words, self.round_events())
            if self._remark:
                wording, player, advice = self._remark
                told.append(Line(player, say(wording, name=names[player], remark=self.words.reason(advice))))
            if not self.match.entries and p.step == "throw" and not any(player.square for player in p.players):
                told += [Line(None, say("news.dealt"))] * bool(p.rules.laps)
                told.append(Line(p.turn, say("news.begins", name=names[p.turn])))
            self._news = key, told
        return self._news[1]
