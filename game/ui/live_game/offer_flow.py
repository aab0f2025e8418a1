"""How an offer gets from its maker to its receiver and back, at a table with one screen."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final, Literal

from msgspec import Struct

from game import players
from game.rules import moves as m
from game.rules.position import Terms
from game.rules.trade import check_terms

if TYPE_CHECKING:
    from game.ui.live_game.game import LiveGame

_READING: Final = 5.0
"""Seconds that a computer's remark is shown for."""


def offer_of(terms: Terms) -> m.Offer:
    return m.Offer(terms.to, terms.give, terms.take, terms.give_cash, terms.take_cash)


@lru_cache(maxsize=1)
def _weighed(game: LiveGame, changes: int, terms: Terms) -> players.Scale:
    return players.weigh(game.position, terms)


class Reply(Struct, frozen=True):
    """A computer's no to a person."""

    terms: Terms
    advice: players.Advice
    counter: Terms | None


class OfferFlow:
    def __init__(self, game: LiveGame) -> None:
        self._game = game
        self._state: Literal["shown", "aside", "answering"] = "shown"
        self._draft: tuple[int, Terms] | None = None
        """The latest offer, with the number of its throw."""
        self.reply: Reply | None = None
        """Waits to be put before the maker."""

    @property
    def answering(self) -> bool:
        """The receiver has the tablet."""
        return self._state == "answering"

    @property
    def phase(self) -> Literal["handover", "answer"] | None:
        """What the offer puts on the stage, if anything."""
        offer, seats = self._game.position.offer, self._game.seats
        if offer is None:
            return None
        if seats[offer.by].computer and seats[offer.to].computer:
            return "answer" if self._game.computers.deal else None  # Of a no, the news tells enough.
        if self.answering or seats[offer.to].computer:
            return "answer"
        return "handover" if self._state == "shown" or seats[offer.by].computer else None

    def show(self) -> None:
        self._state = "shown"

    def put_aside(self) -> None:
        self._state = "aside"

    def take_over(self) -> None:
        self._state = "answering"

    def hand_back(self) -> None:
        if self.answering:
            self.show()

    def back(self) -> None:
        if self.answering:
            self.show()
        elif self.phase == "handover":
            self.put_aside()

    def scale(self, terms: Terms) -> players.Scale:
        return _weighed(self._game, self._game.changes, terms)

    @property
    def draft(self) -> Terms | None:
        """An offer of this round that came to nothing, and could be made again."""
        game = self._game
        if self._draft and self._draft[0] == game.match.throws and check_terms(game.position, self._draft[1]) is None:
            return self._draft[1]
        return None

    def forget_draft(self) -> None:
        self._draft = None

    def put(self, terms: Terms) -> None:
        """Make a person's offer. One that stands, and has been countered, is declined first."""
        game = self._game
        if game.position.offer:
            game.play(m.Decline())
        self._draft = game.match.throws, terms
        game.play(offer_of(terms))

    def accept_counter(self, terms: Terms) -> None:
        """Only the player who acts can make an offer. So they offer the other's terms, which need no answer."""
        game = self._game
        game.play(*[m.Decline()] * bool(game.position.offer), offer_of(terms), m.Accept(), player=terms.by)

    def counter_computer(self, terms: Terms) -> None:
        """If the computer will not take these terms, it says why, and its own offer still stands."""
        game = self._game
        level = game.seats[terms.by].computer
        assert level is not None
        asked = game.position.copy()
        asked.offer = Terms(terms.to, terms.by, terms.take, terms.give, terms.take_cash, terms.give_cash)
        answer = game.advice(level, asked)
        if isinstance(answer.move, m.Accept):
            self.accept_counter(terms)
        else:
            self.say_no("news.counter-declined", terms.by, answer)

    def say_no(self, key: str, player: int, advice: players.Advice) -> None:
        words = self._game.words
        self._game.app.tell(words.say(key, name=words.names[player], remark=words.reason(advice)), _READING)
