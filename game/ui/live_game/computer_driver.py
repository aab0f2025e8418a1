"""The computer players at the table: what they remember, and when they move."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, Final, assert_never

from msgspec import Struct

from game import players
from game.players import Level, Memory
from game.rules import Position, play
from game.rules import moves as m
from game.rules.events import Log
from game.rules.moves import Move
from game.rules.position import Terms
from game.rules.trade import terms_of
from game.ui.input.presses import ECHO
from game.ui.live_game.offer_flow import Reply
from game.ui.live_game.playback import PACE
from game.ui.live_game.thinking import Thinking

if TYPE_CHECKING:
    from game.ui.live_game.game import LiveGame

_UNDO_PAUSE: Final = 1.6
"""A computer waits this long before its throw puts a person's round beyond undoing."""
_SECOND_THOUGHTS: Final = 3.0
"""The same, after a trade or a giving-up, and before the first move of an auction."""
_DEAL_SHOWN: Final = 3.5
_BID_PAUSE: Final = 0.8
_LONGEST_RUN: Final = 8
_SLICE: Final = 300
"""The entries of a saved game that are read in one step."""


def _pause_before(move: Move) -> float:
    """Seconds, so that the eye can follow."""
    match move:
        case m.Accept():
            return 1.2
        case m.End():
            return 0.2
        case m.Decline():
            return 0.6
        case m.Throw():
            return 0.1
        case m.UseCard() | m.Buy() | m.Pay() | m.Build() | m.Sell() | m.Mortgage() | m.Redeem():
            return 0.15
        case m.Offer() | m.Withdraw() | m.GiveUp() | m.TimeUp() | m.CountUp() | m.Bid() | m.Pass():
            return 0.15
        case _:
            assert_never(move)


class _Plan(Struct, frozen=True):
    advice: players.Advice
    moves: list[Move]
    """The advised move, and any that are made along with it."""


class ComputerDriver:
    def __init__(self, game: LiveGame) -> None:
        self._game, self._match = game, game.match
        self._memory = Memory()
        self._remembered = 0
        """The entries that the memory has seen."""
        self._thinking: Thinking[_Plan] | None = None
        self._offered: players.Advice | None = None
        """Why the standing offer was made, if a computer made it."""
        self._rushed = False
        """A tap has asked for the rest of this computer's round at once."""

    @property
    def behind(self) -> bool:
        return self._remembered < len(self._match.entries)

    def read_slice(self) -> int:
        """Remember some more of the game. Returns how many entries have been read."""
        self._remember(self._remembered + _SLICE)
        return self._remembered

    def _remember(self, until: int) -> None:
        entries = self._match.entries[self._remembered : until]
        self._memory.observe(event for entry in entries for event in entry.events)
        self._remembered += len(entries)

    def changed(self) -> None:
        self._thinking, self._remembered = None, min(self._remembered, len(self._match.entries))

    def forget(self) -> None:
        """A memory cannot take a trade back, so it is made anew."""
        self._memory, self._remembered = Memory(), 0

    def memory(self) -> Memory:
        """Brought up to date."""
        self._remember(len(self._match.entries))
        self._memory.computers = frozenset(n for n, seat in enumerate(self._match.seats) if seat.computer)
        self._memory.people = frozenset(range(len(self._match.seats))) - self._memory.computers
        return self._memory

    def advice(self, level: Level, position: Position) -> players.Advice:
        return players.advise(position, level, self.memory())

    @property
    def _plan(self) -> _Plan | None:
        """What to do next, once it has been worked out."""
        return self._thinking.result if self._thinking else None

    @property
    def deal(self) -> tuple[players.Advice | None, players.Advice] | None:
        """The maker's and the receiver's reasons, while one computer is about to accept another's offer."""
        offer = self._match.position.offer
        if offer and self._match.seats[offer.by].computer and self._plan and self._plan.moves == [m.Accept()]:
            return self._offered, self._plan.advice
        return None

    def rush(self) -> None:
        # The second half of a double tap must not end a person's chance to undo, or sweep a deal away unread.
        game = self._game
        careful = self._match.undoable or self.deal
        self._rushed = game.computer is not None and (not careful or game.app.now - game.changed_at >= ECHO)

    def _bidder(self) -> int | None:
        """The next computer to bid or pass. It lets a person who has chosen a bid confirm it first."""
        game = self._game
        if game.bidding.choosing:
            return None
        return next((seat for seat in game.position.bidders if game.seats[seat].computer), None)

    def _pause(self, plan: _Plan) -> float:
        move, match = plan.moves[0], self._match
        pause = (_DEAL_SHOWN if self.deal else _pause_before(move)) * PACE[self._game.app.settings.speed]
        if match.concerned:
            return max(pause, _SECOND_THOUGHTS) if isinstance(move, m.Throw) else pause
        return max(pause, _UNDO_PAUSE) if match.undoable else pause

    def _bid_pause(self) -> float:
        game = self._game
        if self._match.undoable:
            return _SECOND_THOUGHTS
        watched = any(not game.seats[seat].computer for seat in game.position.bidders)
        return (_BID_PAUSE if watched else _pause_before(m.Pass(0))) * PACE[game.app.settings.speed]

    def due_in(self) -> float | None:
        game = self._game
        if self._bidder() is not None:
            return game.changed_at + self._bid_pause() - game.app.now
        if not game.computer:
            return None
        if self._rushed or self._plan is None:
            return 0
        return game.changed_at + self._pause(self._plan) - game.app.now

    def update(self) -> None:
        game = self._game
        if (bidder := self._bidder()) is not None:
            if (self.due_in() or 0) <= 0 and (level := game.seats[bidder].computer):
                game.play(players.bid(game.position, bidder, level, self.memory()))
        elif level := game.computer:
            if self._plan is None:
                self._think(level)
            if self._plan and (self.due_in() or 0) <= 0:
                self._move(level, self._plan)

    def _think(self, level: Level) -> None:
        self._thinking = self._thinking or Thinking(self._make_plan(level))
        self._thinking.step()
        self._rushed = self._rushed and not self.deal

    def _make_plan(self, level: Level) -> Generator[None, None, _Plan]:
        """One move; or, as a person would plan them, a run of houses or mortgages."""
        scratch, memory = self._match.position.copy(), self.memory()
        advice = yield from players.think(scratch, level, memory)
        moves = [advice.move]
        while isinstance(advice.move, m.LotMove) and len(moves) < _LONGEST_RUN:
            log: Log = []
            play(scratch, moves[-1], log)
            memory.observe(log)
            following = (yield from players.think(scratch, level, memory)).move
            if type(following) is not type(advice.move):
                break
            moves.append(following)
        return _Plan(advice, moves)

    def _move(self, level: Level, plan: _Plan) -> None:
        game, move, terms = self._game, plan.advice.move, self._game.position.offer
        game.play(*plan.moves)
        self._offered = plan.advice if isinstance(move, m.Offer) else None
        if terms and isinstance(move, m.Decline) and not game.seats[terms.by].computer:
            game.offers.reply = Reply(terms, plan.advice, self._counter(level, terms))
        if self._rushed:
            game.playback.hurry()
        self._rushed = self._rushed and game.computer is not None and not isinstance(move, m.End | m.GiveUp)

    def _counter(self, level: Level, terms: Terms) -> Terms | None:
        p = self._match.position
        offer = players.counter_offer(p, terms, level, self.memory())
        return terms_of(p, offer) if offer else None
