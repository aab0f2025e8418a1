"""Events as sentences: what just happened, and why."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple, assert_never

from msgspec.structs import replace

from game.match import Match
from game.rules import events as e
from game.rules.board import HOTEL, MISSED, SQUARES, START
from game.rules.moves import End
from game.rules.position import Terms
from game.rules.rounds import QUEUE_TRIES
from game.text.language import money
from game.text.words import Words


class Line(NamedTuple):
    player: int | None
    """Whom it is about."""
    text: str
    kind: Literal["news", "throw", "card", "hint", "bid", "result"] = "news"
    """A result is the end of an auction, of a player's game or of the whole game."""


def lines(words: Words, events: Iterable[e.Event]) -> list[Line]:
    told: list[Line] = []
    throw = None
    for event in _merged(events):
        if isinstance(event, list):
            told.append(_houses(words, event))
        elif isinstance(event, e.Moved) and throw is not None:
            # Where the dice led goes in the throw's own sentence. A missed ferry gets one to itself.
            if event.square != MISSED:
                text = words.say("news.reached", threw=told[throw].text, lot=words.squares[event.square])
                told[throw] = told[throw]._replace(text=text)
            throw = None
        elif line := _line(words, event):
            throw = len(told) if line.kind == "throw" else throw
            told.append(line)
    return told


def _merged(events: Iterable[e.Event]) -> Iterator[e.Event | list[e.Paid]]:
    """Houses that are built or sold one after another in one group come as one list."""

    def run_of(event: e.Event) -> object:
        if isinstance(event, e.Paid) and event.why in ("build", "sell") and event.square is not None:
            return event.why, SQUARES[event.square].group
        return None

    for key, run in groupby((event for event in events if not isinstance(event, e.Deeded)), run_of):
        found = list(run)
        yield from [[event for event in found if isinstance(event, e.Paid)]] if key and len(found) > 1 else found


def _houses(words: Words, run: list[e.Paid]) -> Line:
    total = replace(run[0], amount=sum(paid.amount for paid in run), count=len(run))
    return Line(max(total.payer, total.payee), charge_text(words, total, f"{total.why}-many"))


def _line(words: Words, event: e.Event) -> Line | None:
    def about(player: int, key: str, **values: object) -> Line:
        return Line(player, words.say(f"news.{key}", name=words.names[player], **values))

    match event:
        case e.Paid() | e.Owed():
            return _payment(words, event)
        case e.Threw(player, (a, b)):
            return about(player, "threw", a=a, b=b)._replace(kind="throw")
        case e.Drew(player, deck, card):
            return Line(player, f"{words.say(f'square.{deck}')}: {words.card(deck, card)}", "card")
        case e.Queued(player, why):
            return about(player, f"queued-{why}")
        case e.Waited(player, tries):
            return about(player, "waited", tries=tries, most=QUEUE_TRIES)
        case e.Freed(player, why):
            return about(player, f"freed-{why}")
        case e.Spared(player, square, why):
            return about(player, f"spared-{why}", lot=words.squares[square])
        case e.Completed(player, group):
            return about(player, "completed", group=words.board.groups[group])
        case e.Bargained():
            return _bargain(words, event)
        case e.Auctioned(square):
            return Line(None, words.say("news.auctioned", lot=words.squares[square]))
        case e.BidMade(player, _, amount):
            return about(player, "bid", amount=money(amount))._replace(kind="bid")
        case e.Passed(player):
            return about(player, "passed")
        case e.Unsold(square):
            return Line(None, words.say("news.unsold", lot=words.squares[square]))
        case e.GaveUp(player, heir):
            return about(player, "gave-up", heir=words.account(heir))._replace(kind="result")
        case e.LastLap():
            return Line(None, words.say("news.last-lap"))
        case e.Won(player, counted):
            return about(player, "richest" if counted else "won")._replace(kind="result")
        case e.Moved() | e.Deeded() | e.NextThrow():
            return None
        case _:
            assert_never(event)


def trade_text(words: Words, key: str, terms: Terms) -> str:
    give, take = words.goods(terms.give, terms.give_cash), words.goods(terms.take, terms.take_cash)
    return words.say(key, name=words.names[terms.by], other=words.names[terms.to], give=give, take=take)


def undo_text(words: Words, match: Match) -> str:
    """What `match.undo` would take back."""
    entry = match.undoable
    assert entry is not None
    if isinstance(deal := entry.deal, e.Bargained):
        return trade_text(words, "undo.trade", deal.terms)
    if deal:
        return words.say("undo.gave-up", name=words.names[deal.player])
    if isinstance(entry.moves[0], End):
        return words.say("undo.end")
    first, *more = lines(words, (event for event in entry.events if isinstance(event, e.Paid | e.Freed)))
    return first.text + " …" * bool(more)


def _bargain(words: Words, event: e.Bargained) -> Line | None:
    terms, outcome = event.terms, event.outcome
    if not event.counter:
        player = terms.to if outcome in ("accepted", "declined") else terms.by
        return Line(player, trade_text(words, f"news.{outcome}", terms))
    if outcome == "offered":
        return Line(terms.to, trade_text(words, "news.countered", terms))
    return Line(terms.by, trade_text(words, "news.counter-accepted", terms)) if outcome == "accepted" else None


def charge_text(words: Words, event: e.Paid | e.Owed, key: str = "") -> str:
    if event.why == "card":
        key = "card-gets" if event.payer < 0 else "card-pays"
    elif not key:
        key = event.why + "-hotel" * (event.why in ("build", "rent-houses") and event.count == HOTEL)
    lot = event.square
    return words.say(
        f"paid.{key}",
        payer=words.account(event.payer),
        payee=words.account(event.payee),
        amount=money(event.amount),
        lot="" if lot is None else words.squares[lot],
        group=words.family(lot) if lot is not None and SQUARES[lot].price else "",
        houses=words.houses(event.count),
        count=event.count,
        s0=words.squares[START],
        rate=money(event.amount // max(1, event.count)),
    )


def _payment(words: Words, event: e.Paid | e.Owed) -> Line | None:
    player = event.payer if event.payer >= 0 else event.payee
    if event.why == "trade" or (event.why == "estate" and min(event.payer, event.payee) < 0):
        return None
    text = charge_text(words, event)
    if isinstance(event, e.Owed):
        text = words.say("news.owed", charge=text, name=words.names[player])
    return Line(player, text, "result" if event.why == "auction" else "news")
