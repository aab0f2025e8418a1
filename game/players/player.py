"""Choosing the next move: what is considered, and in which order."""

from collections.abc import Callable, Generator
from typing import Final, TypeVar, assert_never

from game.players.answers import accepts_offer
from game.players.bids import next_bid
from game.players.debt_sales import best_sale
from game.players.debts import settle
from game.players.hard_offers import best_offer
from game.players.investing import SAVE_UP, build, buy, redeem
from game.players.levels import HABITS, Habits, Level
from game.players.memory import Memory
from game.players.odds import EARNINGS
from game.players.offers import propose
from game.players.rules_of_thumb import RESTLESS_AFTER
from game.players.trading_up import trade_up
from game.rules.board import LOTS, SQUARES
from game.rules.moves import Accept, Build, Decline, End, GiveUp, Move, Sell, Throw, UseCard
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

    @property
    def move(self) -> Callable[[Position, Memory], Move]:
        """The player as a strategy: the move for `p.decider`. A throw has no dice. A finished game is a ValueError."""
        return self._searching_move if self.habits.shrewd else self.routine_move

    def _searching_move(self, p: Position, memory: Memory) -> Move:
        return finish(self.think(p, memory))

    def think(self, p: Position, memory: Memory) -> Generator[None, None, Move]:
        """`move` in short slices."""
        move = self.routine_move(p, memory)
        if not self.habits.shrewd:
            return move
        if isinstance(move, Sell | GiveUp):
            return (yield from best_sale(p, memory)) or move
        if p.debts or p.doubles or not isinstance(move, Build | End):
            return move
        if step := trade_up(p, memory):
            return step
        if move is _END and _time_to_search(p, memory):
            return (yield from best_offer(p, memory)) or _END
        return move

    def routine_move(self, p: Position, memory: Memory) -> Move:
        """The move, but for the trades that a shrewd player searches for."""
        habits = self.habits
        if p.step != "act":
            return _outside_handling(p, habits, memory)
        if p.offer is not None:
            return Accept() if accepts_offer(p, p.offer, habits, memory) else Decline()
        if p.debts:
            return settle(p, memory)

        player = p.players[p.turn]
        if p.owner[player.square] is None and SQUARES[player.square].price and (move := buy(p, habits, memory)):
            return move
        if (p.doubles or player.cash < habits.reserve) and not habits.shrewd:
            return _END  # After doubles, nobody else throws before the next chance to spend.
        ownership = memory.ownership(p)
        if ownership.groups[p.turn] and (move := build(p, ownership, habits)):
            if move is not SAVE_UP:
                return move
            if player.cash < habits.redeeming_reserve or habits.shrewd:
                return _END
        if memory.round % habits.patience:
            return _END
        if player.cash > habits.redeeming_reserve and True in p.mortgaged and (move := redeem(p, habits, memory)):
            return move
        restless = memory.round >= RESTLESS_AFTER and not ownership.groups[p.turn]
        if not habits.shrewd and (ownership.swaps[p.turn] or restless):
            return propose(p, ownership, memory) or _END
        return _END


def is_computer(strategy: object) -> bool:
    """Whether this is the `move` of a `Computer`."""
    return isinstance(getattr(strategy, "__self__", None), Computer)


def _time_to_search(p: Position, memory: Memory) -> bool:
    """The longer the game, the more seldom is there anything new to offer, other than a swap of groups."""
    return bool(memory.ownership(p).swaps[p.turn]) or memory.round % (1 + memory.round // 100) == 0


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
