"""Positions and records as JSON. `docs/notation.md` describes the format."""

from typing import Annotated, Any, Final

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import replace

from game.rules.board import SIZE, STARTING_CASH
from game.rules.cards import DECKS, NUMBERS, SAVED_CARD, Deck
from game.rules.engine import play
from game.rules.invariants import fault
from game.rules.moves import Die, Move, Throw
from game.rules.position import Auction, Debt, HouseRules, Player, Position, Step, Terms

MAX_CASH: Final = 10**15
"""Below 2⁵³, so that every JSON reader keeps sums exact."""


class NotationError(ValueError):
    """Malformed notation, or an impossible position."""


class _Player(Struct):
    cash: Annotated[int, Meta(le=MAX_CASH)] | UnsetType = UNSET
    square: int = 0
    queue: int | None = None
    saved: tuple[Deck, ...] = ()
    out: bool = False


class _Lot(Struct):
    owner: int
    houses: int = 0
    mortgaged: bool = False


class Notated(Struct):
    """A position as it is written. The keys from `rules` on are left out while they have their defaults."""

    players: list[_Player]
    lots: dict[int, _Lot] = field(default_factory=dict)
    turn: int = 0
    step: Step = "throw"
    dice: tuple[Die, Die] | None = None
    doubles: int = 0
    debts: tuple[Debt, ...] = ()
    offer: Terms | None = None
    decks: dict[Deck, list[int]] = field(default_factory=dict)
    rules: HouseRules | UnsetType = UNSET
    pot: int | UnsetType = UNSET
    first: int | UnsetType = UNSET
    laps_left: int | UnsetType | None = UNSET
    counted: bool | UnsetType = UNSET
    auction: Auction | UnsetType | None = UNSET


class Record(Struct):
    start: Notated
    moves: list[Move]


def notate(p: Position) -> Notated:
    return Notated(
        [_Player(q.cash, q.square, q.queue, q.saved, q.out) for q in p.players],
        {lot: _Lot(owner, p.houses[lot], p.mortgaged[lot]) for lot, owner in enumerate(p.owner) if owner is not None},
        p.turn,
        p.step,
        p.dice,
        p.doubles,
        p.debts,
        p.offer,
        {deck: cards[:] for deck, cards in p.decks.items()},
        UNSET if p.rules == HouseRules() else p.rules,
        p.pot or UNSET,
        p.first or UNSET,
        p.laps_left or UNSET,
        p.counted or UNSET,
        p.auction or UNSET,
    )


def position_of(n: Notated) -> Position:
    """Fill in the defaults. Raises NotationError if the position is impossible."""
    players = [
        Player((0 if q.out else STARTING_CASH) if q.cash is UNSET else q.cash, q.square, q.queue, q.saved, q.out)
        for q in n.players
    ]
    saved = {deck for player in players for deck in player.saved}
    decks = {
        deck: list(n.decks.get(deck, (card for card in NUMBERS if card != SAVED_CARD or deck not in saved)))
        for deck in DECKS
    }
    p = Position(players, [None] * SIZE, [0] * SIZE, [False] * SIZE, decks, 0, n.turn, n.step, n.dice, n.doubles)
    p.debts = n.debts
    if n.offer:
        p.offer = replace(n.offer, give=tuple(sorted(n.offer.give)), take=tuple(sorted(n.offer.take)))
    if n.auction:
        p.auction = replace(n.auction, passed=tuple(sorted(n.auction.passed)))
    p.rules, p.pot, p.first, p.counted = n.rules or p.rules, n.pot or 0, n.first or 0, n.counted or False
    p.laps_left = n.laps_left if isinstance(n.laps_left, int) else None if n.step == "over" else p.rules.laps
    p.bank = -p.pot - sum(player.cash for player in players)
    for number, lot in n.lots.items():
        if not 0 <= number < SIZE:
            raise NotationError(f"impossible position: square {number} is out of range")
        p.owner[number], p.houses[number], p.mortgaged[number] = lot.owner, lot.houses, lot.mortgaged
    if found := fault(p):
        raise NotationError(f"impossible position: {found}")
    return p


def _decode(text: str | bytes, kind: type) -> Any:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise NotationError(str(error)) from None


def read_position(text: str | bytes) -> Position:
    return position_of(_decode(text, Notated))


def write_position(position: Position) -> str:
    return msgspec.json.encode(notate(position)).decode()


def read_record(text: str | bytes) -> tuple[Position, list[Move]]:
    record: Record = _decode(text, Record)
    for index, move in enumerate(record.moves):
        if isinstance(move, Throw) and move.dice is None:
            raise NotationError(f"a throw needs two dice of 1 to 6 - at `$.moves[{index}]`")
    return position_of(record.start), record.moves


def write_record(start: Position, moves: list[Move]) -> str:
    return msgspec.json.encode(Record(notate(start), moves)).decode()


def replay(position: Position, moves: list[Move]) -> list[int]:
    """Play the moves in place, and return the indexes of those that were refused."""
    return [index for index, move in enumerate(moves) if play(position, move, [])]
