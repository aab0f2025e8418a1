"""Choosing the next move: what is considered, and in which order."""

from collections.abc import Generator
from typing import Final, TypeVar, assert_never

from game.players.answers import accepts_offer, restless
from game.players.bids import next_bid
from game.players.debts import settle
from game.players.hard_offers import best_offer
from game.players.investing import SAVE_UP, build, buy, redeem
from game.players.levels import HABITS, Habits, Level
from game.players.memory import Memory
from game.players.odds import EARNINGS
from game.players.offers import propose
from game.rules.board import LOTS, SQUARES
from game.rules.moves import Accept, Decline, End, Move, Throw, UseCard
from game.rules.position import Position

T = TypeVar("T")

_END: Final = End()
_DANGEROUS: Final = 150_000
"""When the others' houses take this much from an average throw, the queue is the best place to be."""


class Computer:
    """A computer player. It keeps no state of its own, so one can take any number of seats."""

    __slots__ = ("habits",)

    def __init__(self, level: Level | Habits) -> None:
        self.habits = HABITS[level] if isinstance(level, str) else level

    def move(self, p: Position, memory: Memory) -> Move:
        """The move for `p.decider`. A throw has no dice. Raises ValueError if the game is over."""
        return self.routine_move(p, memory) or finish(best_offer(p, self.habits, memory)) or _END

    def think(self, p: Position, memory: Memory) -> Generator[None, None, Move]:
        """`move` in short slices."""
        return self.routine_move(p, memory) or (yield from best_offer(p, self.habits, memory)) or _END

    def routine_move(self, p: Position, memory: Memory) -> Move | None:
        """The move, unless all that is left of the round is a search for offers."""
        habits = self.habits
        if p.step != "act":
            return _outside_handling(p, habits, memory)
        if p.offer is not None:
            return Accept() if accepts_offer(p, p.offer, habits, memory) else Decline()
        if p.debts:
            return settle(p, habits, memory)

        seat = p.turn
        player = p.players[seat]
        if p.owner[player.square] is None and SQUARES[player.square].price and (move := buy(p, habits, memory)):
            return move
        if p.doubles and not habits.shrewd:
            return _END  # After doubles, nobody else throws before the next chance to spend.
        ownership = memory.ownership(p)
        groups = ownership.groups[seat]
        move = build(p, ownership, habits) if groups else None
        if move is not None and move is not SAVE_UP:
            return move
        if not habits.shrewd and memory.round % (habits.patience + memory.round // 40):
            return _END
        rich = move is None and player.cash > habits.redeeming_reserve
        if rich and (move := redeem(p, ownership, habits, memory)):
            return move
        if habits.shrewd:
            return _END if p.doubles or memory.round % (1 + memory.round // 100) else None
        keen = (ownership.swaps[seat] and (rich or not groups)) or (not groups and restless(habits, memory))
        return (propose(p, ownership, habits, memory) if keen else None) or _END


def finish(thinking: Generator[None, None, T]) -> T:
    """Run all the slices at once."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            result: T = stop.value
            return result


def _outside_handling(p: Position, habits: Habits, memory: Memory) -> Move:
    match p.step:
        case "throw":
            return _before_throw(p, habits)
        case "auction":
            assert p.auction is not None
            return next_bid(p, p.auction, p.decider, habits, memory)
        case "act" | "over":
            raise ValueError("the game is over")
        case _:
            assert_never(p.step)


def _before_throw(p: Position, habits: Habits) -> Move:
    player = p.players[p.turn]
    if player.queue is None or not player.saved:
        return Throw()
    if habits.trusting or (p.rules.no_queue_rent and any(p.houses[lot] for lot in LOTS if p.owner[lot] == p.turn)):
        return UseCard()
    danger = sum([EARNINGS[lot][p.houses[lot]] for lot in LOTS if p.houses[lot] and p.owner[lot] != p.turn])
    return Throw() if danger > _DANGEROUS else UseCard()
