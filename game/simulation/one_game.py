"""One game, from a position to its end."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, product
from math import ceil
from random import Random
from typing import Final

from msgspec import Struct

from game.players import Memory
from game.players.memory import NOTABLE
from game.rules import Position, Refusal, play
from game.rules.board import LOTS, SIZE, SQUARES
from game.rules.events import Log, Owed, Paid
from game.rules.moves import Bid, Build, Buy, End, Move, Pass, Throw, TimeUp
from game.rules.position import BANK
from game.rules.rounds import throw

Strategy = Callable[[Position, Memory], Move]
"""From a position to its decider's move. The table throws the dice, and asks first only if a card can be used."""

MAX_THROWS: Final = 1000
SECONDS_PER_THROW: Final = 20
"""The pace that is assumed of people, in a game against the clock."""
MAX_ROUND: Final = 10_000
"""The moves in one round after which a strategy is taken to be going in circles."""
_BUYING: Final = frozenset((Buy, Bid, Pass))
"""The moves that may pay the bank for a lot."""
_THROWS: Final = tuple(Throw(dice) for dice in product(range(1, 7), range(1, 7))) * 7
_UNEVEN: Final = bytes(range(len(_THROWS), 256))
"""The bytes that are dropped, so that seven are left for each of the 36 throws."""


class IllegalMove(ValueError):
    """A strategy made a move that the rules refuse, or never ended its round."""


class Game(Struct):
    position: Position
    memory: Memory
    throws: int
    log: Log
    landings: list[int]
    """By square, the throws that ended there."""
    rent: list[int]
    """By square, the rent that was charged, whether or not it could be paid."""
    invested: list[int]
    """By square, what was paid to the bank for the lot and its houses."""

    @property
    def winner(self) -> int | None:
        """None if the game was cut off."""
        return self.position.turn if self.position.step == "over" else None


def play_game(
    p: Position,
    strategies: Sequence[Strategy],
    rng: Random,
    max_throws: int = MAX_THROWS,
    seconds_per_throw: float = SECONDS_PER_THROW,
    memory: Memory | None = None,
) -> Game:
    """Play the position in place, with one strategy for each seat. The rules check every move.

    To go on with a game that was cut off, pass its `memory`.
    """
    memory = memory or Memory()
    log: Log = []
    invested = [0] * SIZE
    outcomes: list[Log] = [[] for _ in range(SIZE)]  # By square, the last event of each throw that ended there.
    players, dice = p.players, _dice(rng)
    first = thrown = memory.round
    last = first + max_throws
    time_up = ceil(p.rules.minutes * 60 / seconds_per_throw) if p.rules.minutes else -1
    moves = 0
    while True:
        if p.step == "throw":
            if thrown == last:
                break
            turn = p.turn
            player = players[turn]
            if player.saved and player.queue is not None and _uses_card(p, strategies[turn](p, memory), log):
                continue
            throw(p, next(dice), log)
            outcomes[player.square].append(log[-1])
            memory.round = thrown = thrown + 1
            if thrown == time_up:
                play(p, TimeUp(), log)
            moves, move = 0, strategies[p.decider if p.debts else turn](p, memory)
        elif p.step == "over":
            break
        else:
            moves, move = moves + 1, strategies[p.decider](p, memory)
            if moves > MAX_ROUND:
                raise IllegalMove(f"a round did not end in {MAX_ROUND} moves; the last was {move}")
        if type(move) is End:
            if refusal := play(p, move, log):
                raise _refused(p, move, refusal)
            continue
        seen = len(log)
        if refusal := play(p, move, log):
            raise _refused(p, move, refusal)
        if type(move) is Build:
            invested[move.square] += SQUARES[move.square].house
        elif type(move) in NOTABLE:
            memory.observe(log[seen:])
        elif type(move) in _BUYING:
            for event in log[seen:]:
                if type(event) is Paid and event.square is not None:
                    invested[event.square] += event.amount
    return Game(p, memory, memory.round - first, log, list(map(len, outcomes)), _rents(outcomes), invested)


def _rents(outcomes: list[Log]) -> list[int]:
    """Rent is the last thing that a throw leads to, and on a lot the only payment that is not from the bank."""
    rents = [0] * SIZE
    for lot in LOTS:
        for event in outcomes[lot]:
            if (type(event) is Paid or type(event) is Owed) and event.payer != BANK:
                rents[lot] += event.amount
    return rents


def _dice(rng: Random) -> Iterator[Throw]:
    """Fair throws without end. Each takes one random byte, which is far faster than `randint`."""

    def handful() -> Iterator[Throw]:
        return map(_THROWS.__getitem__, rng.randbytes(128).translate(None, _UNEVEN))

    return chain.from_iterable(iter(handful, None))


def _uses_card(p: Position, move: Move, log: Log) -> bool:
    """Make a move that comes in place of the throw, if it is one."""
    if type(move) is Throw:
        return False
    if refusal := play(p, move, log):
        raise _refused(p, move, refusal)
    return True


def _refused(p: Position, move: Move, refusal: Refusal) -> IllegalMove:
    return IllegalMove(f"player {p.decider}'s {move} was refused: {refusal}")
