"""How a standing offer gets from its maker to its receiver, at a table with one screen."""

from typing import TYPE_CHECKING, Final, Literal

from game.rules import moves as m
from game.rules.position import Terms

if TYPE_CHECKING:
    from game.ui.live_game.game import LiveGame

_READING: Final = 3.5
"""Seconds that a computer waits after it has said something to a person."""


def offer_of(terms: Terms) -> m.Offer:
    return m.Offer(terms.to, terms.give, terms.take, terms.give_cash, terms.take_cash)


class OfferFlow:
    def __init__(self, game: "LiveGame") -> None:
        self._game = game
        self._state: Literal["shown", "aside", "answering"] = "shown"

    @property
    def answering(self) -> bool:
        """The receiver has the tablet."""
        return self._state == "answering"

    @property
    def phase(self) -> Literal["handover", "answer"] | None:
        """What the offer puts on the stage, if anything."""
        offer, seats = self._game.position.offer, self._game.seats
        if offer is None or (seats[offer.by].computer and seats[offer.to].computer):
            return None  # Between themselves, the news tells enough.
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

    def counter_computer(self, terms: Terms) -> None:
        """Decline a computer's offer, and have it make these terms instead if it would take them."""
        game = self._game
        level = game.seats[terms.by].computer
        assert level is not None
        game.play(m.Decline())
        asked = game.position.copy()
        asked.offer = Terms(terms.to, terms.by, terms.take, terms.give, terms.take_cash, terms.give_cash)
        answer = game.advice(level, asked)
        if isinstance(answer.move, m.Accept):
            game.play(offer_of(terms))
            self.take_over()
        else:
            game.news.remark("news.counter-declined", terms.by, answer)
            game.changed_at += _READING
