"""What in a move deserves more than routine: a charge that hurts, a near miss, a new leader."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal

from msgspec import Struct

from game.match import Match, worths
from game.rules import Position
from game.rules import events as e
from game.rules.board import SIZE
from game.rules.money import worth
from game.rules.rent import rent, waiver

Weight = Literal["routine", "heavy", "ruinous"]

HEAVY: Final = 0.12
RUINOUS: Final = 0.35
"""Shares of the payer's worth."""
_DREADED: Final = 0.25
"""A rent of this share is worth a sigh of relief."""
_CLEAR_LEAD: Final = 1.05
_QUIET_TURNS: Final = 5
"""Throws for each seat before another near miss is shown, or a leader who lost the lead is crowned again."""
_LONGEST_MEMORY: Final = 1000
"""The most entries that are looked through for the last leader."""


class NearMiss(Struct, frozen=True):
    """With one pip more or less, the player would have paid that rent on that square."""

    player: int
    square: int
    amount: int


class NewLeader(Struct, frozen=True):
    player: int
    former: int


Moment = NearMiss | NewLeader


def share_of(p: Position, player: int, amount: int) -> float:
    """How much of the player's worth the amount is, up to 1."""
    return amount / max(worth(p, player).total, amount, 1)


def stake(p: Position, event: e.Paid | e.Owed) -> float:
    """The share of a fortune that a payment is: the payer's, or the payee's when the bank pays. `p` is before it."""
    return share_of(p, event.payer if event.payer >= 0 else event.payee, event.amount)


def is_charge(event: e.Paid | e.Owed) -> bool:
    """Whether it befell a player, who did not choose it."""
    return event.payer >= 0 and (event.why.startswith("rent") or event.why in ("tax", "card"))


def weight(p: Position, event: e.Paid | e.Owed) -> Weight:
    share = stake(p, event) if is_charge(event) else 0
    return "ruinous" if share >= RUINOUS else "heavy" if share >= HEAVY else "routine"


def _near_miss(after: Position, events: Sequence[e.Event]) -> NearMiss | None:
    walks = [event for event in events if isinstance(event, e.Moved)]
    if len(walks) != 1 or any(isinstance(event, e.Queued | e.Owed) for event in events):
        return None
    walk, misses = walks[0], []
    paid = sum(event.amount for event in events if isinstance(event, e.Paid) and event.payer == walk.player)
    for pip in -1, 1:
        square = (walk.square + pip) % SIZE
        owner = after.owner[square]
        if 2 <= walk.steps + pip <= 12 and owner not in (None, walk.player):
            assert owner is not None
            if not waiver(after, square, owner):
                misses.append(NearMiss(walk.player, square, rent(after, square, walk.steps + pip)[0]))
    worst = max(misses, key=lambda miss: miss.amount, default=None)
    if worst and worst.amount > 10 * paid and share_of(after, walk.player, worst.amount) >= _DREADED:
        return worst
    return None


def _clear_leader(fortunes: Sequence[int]) -> int | None:
    first, second = sorted(fortunes, reverse=True)[:2]
    return fortunes.index(first) if first > second * _CLEAR_LEAD else None


def _new_leader(match: Match, before: Position) -> NewLeader | None:
    """It is read from the history, so that neither undo nor a restart can crown anybody wrongly."""
    after = match.position
    if after.debts or after.step == "over" or after.laps_left == 1:
        return None
    leader = _clear_leader(worths(after))
    if leader is None:
        return None

    def earlier() -> Iterator[Sequence[int]]:
        yield worths(before)
        yield from (entry.worth for entry in match.entries[-2:-_LONGEST_MEMORY:-1] if entry.worth)

    former = None
    for age, fortunes in enumerate(earlier()):
        if former is not None and age > _QUIET_TURNS * len(match.seats):
            break
        then = _clear_leader(fortunes)
        if then == leader:
            return None
        former = then if former is None else former
    # The first lead of a game is mostly who came first past Start.
    return None if former is None else NewLeader(leader, former)


class Moments:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._quiet_until = 0
        """The throw from which a near miss is news again."""

    def staged(self, before: Position) -> list[e.Event | Moment]:
        """The events of the match's last entry, with its moments in their places."""
        match = self._match
        events = match.entries[-1].events
        shown: list[e.Event | Moment] = list(events)
        if match.throws >= self._quiet_until and (miss := _near_miss(match.position, events)):
            self._quiet_until = match.throws + _QUIET_TURNS * len(match.seats)
            shown.insert(next(n for n, event in enumerate(events) if isinstance(event, e.Moved)) + 1, miss)
        if leader := _new_leader(match, before):
            shown.insert(len(shown) - (bool(events) and isinstance(events[-1], e.NextThrow)), leader)
        return shown
