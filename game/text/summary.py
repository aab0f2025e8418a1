"""Several turns in short: a few words for each player, on what mattered most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import Struct

from game.rules import events as e
from game.text.language import money
from game.text.words import Words, listed

_MOST_DEEDS: Final = 2


class Turn(Struct, frozen=True):
    player: int
    deeds: str
    """What the player did, as the rest of a sentence that begins with their name."""
    cash: int
    """How their cash changed, through all of the turns."""


def summary(words: Words, events: Sequence[e.Event]) -> tuple[Turn, ...]:
    """One for each player who threw, in the order of their throws."""
    payments = [event for event in events if isinstance(event, e.Paid)]
    return tuple(
        Turn(
            player,
            listed(
                words.say, list(_deeds(words, events, player))[:_MOST_DEEDS] or [_whereabouts(words, events, player)]
            ),
            sum(paid.amount * ((paid.payee == player) - (paid.payer == player)) for paid in payments),
        )
        for player in dict.fromkeys(event.player for event in events if isinstance(event, e.Threw))
    )


def _deeds(words: Words, events: Sequence[e.Event], player: int) -> Iterator[str]:
    """The weightiest first."""
    say = words.say
    if any(isinstance(event, e.GaveUp) and event.player == player for event in events):
        yield say("summary.gave-up")
        return
    paid = [event for event in events if isinstance(event, e.Paid) and event.payer == player]
    got = {event.why for event in events if isinstance(event, e.Paid) and event.payee == player}
    for event in events:
        if isinstance(event, e.Completed) and event.player == player:
            yield say("summary.completed", group=words.board.groups[event.group])
    trades = (event.terms for event in events if isinstance(event, e.Bargained) and event.outcome == "accepted")
    for other in dict.fromkeys(terms.to for terms in trades if terms.by == player):
        yield say("summary.traded", name=words.names[other])
    creditors = Counter[int]()
    for event in paid:
        if event.why.startswith("rent") or event.why in ("debt", "tax", "card"):
            creditors[event.payee] += event.amount
    charges = [
        (payee, say("summary.paid", name=words.account(payee), amount=money(amount)))
        for payee, amount in creditors.most_common()
    ]
    yield from (text for payee, text in charges if payee >= 0)
    if houses := sum(event.why == "build" for event in paid):
        yield say("summary.built-one") if houses == 1 else say("summary.built", count=houses)
    if lots := [event.square for event in paid if event.why in ("buy", "auction") and event.square is not None]:
        yield say(
            "summary.bought", lots=words.squares[lots[0]] if len(lots) == 1 else say("common.lots", count=len(lots))
        )
    if any(isinstance(event, e.Queued) and event.player == player for event in events):
        yield say("summary.queued")
    if "sell" in got:
        yield say("summary.sold")
    if "mortgage" in got:
        yield say("summary.mortgaged")
    if any(event.why == "redeem" for event in paid):
        yield say("summary.redeemed")
    yield from (text for payee, text in charges if payee < 0)


def _whereabouts(words: Words, events: Sequence[e.Event], player: int) -> str:
    for event in reversed(events):
        if isinstance(event, e.Moved) and event.player == player:
            return words.say("summary.reached", lot=words.squares[event.square])
        if isinstance(event, e.Waited) and event.player == player:
            return words.say("summary.waited")
    return words.say("summary.threw")
