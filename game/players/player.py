"""Choosing the next move: what is considered, and in which order."""

from typing import Final

from game.players.advice import Advice
from game.players.answers import answer
from game.players.debts import settle
from game.players.haggling import haggle
from game.players.investing import KEEP_CASH, build, buy, redeem
from game.players.memory import Memory
from game.players.odds import EARNINGS
from game.players.offers import WEALTHY, propose
from game.players.styles import STYLES, Level, Style
from game.rules.board import LOTS, SQUARES
from game.rules.moves import End, Move, Throw, UseCard
from game.rules.position import Position

_THROW: Final = Advice(Throw(), "throw")
_STAY: Final = Advice(Throw(), "stay-in-queue")
_USE_CARD: Final = Advice(UseCard(), "use-card")
_END: Final = Advice(End(), "end")
_PRICES: Final = tuple(square.price for square in SQUARES)
_NO_MORTGAGES: Final = [False] * len(SQUARES)
_DANGEROUS: Final = 150_000
"""When the others' houses take this much from an average throw, the queue is the best place to be."""


def advise(position: Position, level: Level, memory: Memory) -> Advice:
    """The move for `position.decider`. A throw has no dice. Raises ValueError if the game is over."""
    return decide(STYLES[level], position, memory)


class Computer:
    """A computer player for the simulator: `Computer("hard").move` is a strategy."""

    def __init__(self, level: Level | Style) -> None:
        self._style = STYLES[level] if isinstance(level, str) else level

    def move(self, position: Position, memory: Memory) -> Move:
        return decide(self._style, position, memory).move


def decide(style: Style, p: Position, memory: Memory) -> Advice:
    seat = p.turn
    player = p.players[seat]
    if p.step != "act":
        if p.step == "over":
            raise ValueError("the game is over")
        return _THROW if player.queue is None or not player.saved else _leave_queue(p, style)
    if p.offer is not None:
        return answer(p, p.offer, style, memory)
    if p.debts:
        return settle(p, style, memory)

    end = _END
    cash, lot = player.cash, player.square
    if p.owner[lot] is None and _PRICES[lot]:
        if advice := buy(p, style, memory, lot):
            return advice
        if cash >= _PRICES[lot]:
            end = KEEP_CASH
    if not style.shrewd and cash <= style.reserve:
        return end
    holdings = memory.holdings(p)
    if holdings.groups[seat] and (advice := build(p, holdings, style)):
        if advice is not KEEP_CASH:
            return advice
        end = KEEP_CASH
    if style.shrewd:
        if advice := haggle(p, holdings, style, memory):
            return advice
    elif memory.round % style.patience == 1 and (holdings.swaps[seat] or cash >= WEALTHY):
        if advice := propose(p, holdings, style, memory):
            return advice
    if end is _END and cash > style.redeeming_reserve and p.mortgaged != _NO_MORTGAGES and memory.mortgaged != memory.round:
        return redeem(p, holdings, style) or end
    return end


def _leave_queue(p: Position, style: Style) -> Advice:
    if style.trusting or (p.rules.no_queue_rent and any(p.houses[lot] for lot in LOTS if p.owner[lot] == p.turn)):
        return _USE_CARD
    danger = sum([EARNINGS[lot][p.houses[lot]] for lot in LOTS if p.houses[lot] and p.owner[lot] != p.turn])
    return _STAY if danger > _DANGEROUS else _USE_CARD
