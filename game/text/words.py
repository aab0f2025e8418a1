"""Squares, cards, refusals and advice, in one language and with the names of one board and one table."""

import time
from collections.abc import Sequence

from game import players
from game.boards import Board, Problem
from game.match import MAX_NAME
from game.rules import Position, Refusal
from game.rules.board import HOTEL, SIZE, SQUARES
from game.rules.cards import CARDS, Deck
from game.rules.position import BANK, POT
from game.rules.rent import rent, waiver
from game.text.language import Language, money

_TOLL = 38


def square_kind(square: int) -> str:
    """The square's kind as the table sees it, where the toll is not the tax."""
    return "toll" if square == _TOLL else SQUARES[square].kind


def token_name(say: Language, token: int) -> str:
    """What a player with no name of their own is called."""
    return say(f"token.{token}")[:MAX_NAME]


def listed(say: Language, parts: Sequence[str]) -> str:
    if len(parts) < 2:
        return parts[0] if parts else say("common.nothing")
    return say("common.and", first=", ".join(parts[:-1]), last=parts[-1])


def board_problem(say: Language, problem: Problem) -> str:
    where = say("problem.line", number=problem.where) if problem.where.isdigit() else problem.where
    return say(f"problem.{problem.code}", where=where)


def date_text(say: Language, seconds: float) -> str:
    """In local time."""
    when = time.localtime(seconds)
    return say("saved.date", day=when.tm_mday, month=when.tm_mon, year=when.tm_year, time=time.strftime("%H:%M", when))


def rent_text(say: Language, p: Position, lot: int, owner: int) -> str:
    """What a lot takes now, or why it takes nothing."""
    if spared := waiver(p, lot, owner):
        return say(f"deed.no-rent-{spared}")
    key = "deed.rate-now" if SQUARES[lot].kind == "newspaper" else "deed.rent-now"
    return say(key, amount=money(rent(p, lot, 1)[0]))


class Words:
    def __init__(self, say: Language, board: Board, names: Sequence[str] = ()) -> None:
        self.say, self.board, self.names = say, board, names
        self.squares = tuple(board.squares[n] or say(f"square.{square_kind(n)}") for n in range(SIZE))
        self.places = {f"s{number}": name for number, name in enumerate(self.squares)}
        """The squares as the placeholders {s0} to {s39}."""

    def family(self, lot: int) -> str:
        group = SQUARES[lot].group
        return self.say(f"family.{SQUARES[lot].kind}") if group is None else self.board.groups[group]

    def account(self, account: int | None) -> str:
        if account is None or account in (BANK, POT):
            return self.say("common.pot" if account == POT else "common.bank")
        return self.names[account]

    def houses(self, count: int) -> str:
        key = {0: "none", 1: "one", HOTEL: "hotel"}.get(count, "many")
        return self.say(f"houses.{key}", count=count)

    def card(self, deck: Deck, number: int) -> str:
        """The family's own words are always followed by what the card does."""
        if own := self.board.card(deck, number):
            return f"{own}{'.' * own[-1].isalnum()} {self.effect(deck, number)}"
        card = CARDS[deck][number]
        return self.say(f"{deck}.{number}", amount=money(card.amount), hotel=money(card.hotel), **self.places)

    def effect(self, deck: Deck, number: int) -> str:
        card = CARDS[deck][number]
        kind = f"go-{SQUARES[card.targets[0]].kind}" if len(card.targets) > 1 else card.effect
        place = self.squares[card.targets[0]] if card.targets else ""
        return self.say(f"effect.{kind}", amount=money(card.amount), hotel=money(card.hotel), place=place)

    def goods(self, lots: Sequence[int], cash: int) -> str:
        """One side of a trade."""
        parts = [self.squares[lot] for lot in lots] if len(lots) <= 3 else [self.say("common.lots", count=len(lots))]
        return listed(self.say, parts + [money(cash)] * bool(cash))

    def _about(self, square: int | None) -> dict[str, str]:
        return (
            {"lot": "", "group": ""} if square is None else {"lot": self.squares[square], "group": self.family(square)}
        )

    def refusal(self, refusal: Refusal | None, you: int | None = None) -> str | None:
        """Why a button can't be used, said to the player `you`."""
        if refusal is None:
            return None
        other = refusal.reason == "short" and you is not None and refusal.player != you
        return self.say(
            "refusal.other-short" if other else f"refusal.{refusal.reason}",
            name="" if refusal.player is None else self.names[refusal.player],
            amount=money(refusal.amount),
            **self._about(refusal.square),
        )

    def reason(self, advice: "players.Advice") -> str:
        """Why a computer player makes its move."""
        key = "decline-never" if advice.reason == "decline-price" and not advice.amount else advice.reason
        return self.say(f"reason.{key}", amount=money(advice.amount), **self._about(advice.square))
