"""A match as it is played at this screen: its animation, its clock, and its computer players."""

from typing import Final, Literal

from game.match import Match, Seat
from game.players import Advice, Level, Memory, advise
from game.rules import Position, Refusal, check
from game.rules import events as e
from game.rules import moves as m
from game.rules.money import owed_by, raisable
from game.rules.moves import Move
from game.rules.position import Terms
from game.story import Story
from game.text.news import Line, lines
from game.text.words import Words
from game.ui.app import STEP, App
from game.ui.controls import ECHO
from game.ui.director import PACE, Director

Phase = Literal["round", "show", "handover", "answer", "finale"]

_PAUSES: Final[dict[type, float]] = {m.Throw: 0.9, m.End: 1.1, m.Accept: 1.0, m.Decline: 1.0}
"""Seconds before a computer's move, so that the eye can follow."""
_PAUSE: Final = 0.45
_UNDO_PAUSE: Final = 1.6
"""A computer waits this long before its throw puts a person's round beyond undoing."""
_RECENT: Final = 12
_SLICE: Final = 300


def offer_of(terms: Terms) -> m.Offer:
    return m.Offer(terms.to, terms.give, terms.take, terms.give_cash, terms.take_cash)


class Sitting:
    def __init__(self, app: App, match: Match, *, demo: bool = False) -> None:
        self.app, self.match, self.demo = app, match, demo
        self.director = Director(app, match.position, silent=demo and not app.options.demo)
        self.story = Story(match)
        self._memory = Memory()
        self._remembered = 0
        self._words = self._new_words()
        self.changes = 0
        self.changed_at = app.now
        """When the table last came to rest."""
        self.aside = False
        """The standing offer has been put aside."""
        self.answering = False
        """The receiver of the standing offer has the tablet."""
        self._remark: tuple[int, Advice] | None = None
        self._thought: Advice | None = None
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
        return self.director.event is not None

    @property
    def shown(self) -> Position:
        return self.director.shown if self.busy else self.match.position

    @property
    def phase(self) -> Phase:
        """What the stage holds."""
        offer = self.position.offer
        if self.busy:
            return "show"
        if self.position.step == "over":
            return "finale"
        if offer and (self.answering or self.seats[offer.to].computer):
            return "answer"
        return "handover" if offer and (not self.aside or self.seats[offer.by].computer) else "round"

    @property
    def player(self) -> int:
        """Whom the stage is about."""
        phase, p = self.phase, self.position
        if phase == "show":
            return self.match.entries[-1].player
        return p.decider if phase == "answer" or self.seats[p.actor].computer else p.actor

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
        self._remember(len(self.match.entries))
        return advise(position or self.position, level, self._memory)

    def _remember(self, until: int) -> None:
        entries = self.match.entries[self._remembered : until]
        self._memory.observe(event for entry in entries for event in entry.events)
        self._remembered += len(entries)

    def play(self, *moves: Move, player: int | None = None) -> None:
        """Make the moves, which saves them, and then begin to show them."""
        self.director.hurry()
        before = self.position
        log = self.match.play(*moves, player=player)
        if isinstance(log, Refusal):
            self.app.tell(self.words.refusal(log, before.actor) or "")
            return
        self.director.start(before, log)
        self._changed()
        if self.position.offer != before.offer:
            self.aside = self.answering = False

    def undo(self) -> None:
        entry = self.match.undoable
        assert entry is not None
        self.match.undo()
        self._remembered = min(self._remembered, len(self.match.entries))
        self.director.start(self.position, ())
        self._changed()
        self.aside, self.answering = True, False
        if isinstance(entry.moves[0], m.End) or len(entry.moves) > 1:
            what = self.app.say("undo.end" if isinstance(entry.moves[0], m.End) else "undo.plan")
        else:
            what = lines(self.words, entry.events)[0].text
        self.app.tell(self.app.say("undo.done", what=what))

    def reseat(self, player: int, seat: Seat) -> None:
        self.match.reseat(player, seat)
        self._thought, self.changed_at, self.answering = None, self.app.now, False

    def _changed(self) -> None:
        self.changes += 1
        self.changed_at = self.app.now
        self._remark = self._thought = None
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
        else:
            self._remark = terms.by, answer
            self.app.tell(self._remark_line(*self._remark).text, 6)

    def update(self, covered: bool) -> None:
        match = self.match
        if self._remembered < len(match.entries):
            # A long game is read in slices after it is on the screen, not before.
            self._remember(self._remembered + _SLICE)
            self.story.read(self._remembered)
        if self.busy:
            self.director.update()
            self.changed_at = self.app.now
        if match.position.step == "over":
            return
        left = match.seconds_left
        match.seconds += STEP
        if left and int(left) != int(left - STEP):
            self.app.stale = True
        if covered:
            self.changed_at = self.app.now
        elif self.busy:
            pass
        elif left == 0 and match.time_is_up:
            self.play(m.TimeUp())
        elif level := self.computer:
            thought = self._thought = self._thought or self.advice(level)
            pause = _PAUSES.get(type(thought.move), _PAUSE) * PACE[self.app.settings.speed]
            if self.app.now - self.changed_at >= (max(pause, _UNDO_PAUSE) if match.undoable else pause):
                self._move_computer(thought)

    def _move_computer(self, thought: Advice) -> None:
        player, terms = self.position.decider, self.position.offer
        self.play(thought.move, player=player)
        if terms and isinstance(thought.move, m.Decline):
            self._remark = player, thought
            if self.position.debts and not self.seats[terms.by].computer:  # A debt takes the place of the news.
                self.app.tell(self._remark_line(player, thought).text, 6)

    def hurry(self) -> bool:
        """Cut short the animation, or a computer's pause."""
        if self.busy:
            self.director.hurry()
            self.changed_at = self.app.now
        elif level := self.computer:
            # The second half of a double tap must not make the throw that ends a person's chance to undo.
            if not self.match.undoable or self.app.now - self.changed_at >= ECHO:
                self._move_computer(self._thought or self.advice(level))
        else:
            return False
        return True

    def _remark_line(self, player: int, advice: Advice) -> Line:
        return Line(player, self.app.say("news.remark", name=self.seats[player].name, remark=self.words.reason(advice)))

    def round_events(self) -> list[e.Event]:
        """What has been shown since the last throw began, or the latest part of it."""
        recent: list[e.Event] = []
        for index, entry in enumerate(reversed(self.match.entries[-_RECENT:])):
            events = list(entry.events)
            if index == 0 and self.busy:
                current = self.director.event
                told_after = current is None or isinstance(current, e.Threw | e.Moved | e.Drew)
                events = self.director.seen + ([] if current is None or told_after else [current])
            recent[:0] = events
            if isinstance(entry.moves[0], m.Throw):
                break
        return recent

    def news(self) -> list[Line]:
        key = self.changes, len(self.director.seen), self.words, self._remark
        if key != self._news[0]:
            remarks = [self._remark_line(*self._remark)] if self._remark else []
            self._news = key, lines(self.words, self.round_events()) + remarks
        return self._news[1]
