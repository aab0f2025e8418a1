"""Bidding at an auction."""

from typing import Final

from game.players.answers import first_price
from game.players.levels import HABITS, Habits, Level
from game.players.lot_values import claimant
from game.players.memory import Memory
from game.players.ownership import Ownership
from game.players.win_odds import edge, odds_at
from game.rules.board import SQUARES
from game.rules.moves import Bid, Pass
from game.rules.position import BID_STEP, Auction, Position

_DEAREST: Final = 3
"""No bid is above so many times the printed price."""


def bid(p: Position, seat: int, level: Level, memory: Memory) -> Bid | Pass:
    """The move of any player in `p.bidders`. Raises ValueError if no auction is going on."""
    if p.auction is None:
        raise ValueError("no auction is going on")
    return next_bid(p, p.auction, seat, HABITS[level], memory)


def next_bid(p: Position, auction: Auction, seat: int, habits: Habits, memory: Memory) -> Bid | Pass:
    """It opens at half the printed price, and raises by a fifth of it, so that an auction takes few bids."""
    limit, price = _limit(p, auction, seat, habits, memory), SQUARES[auction.square].price
    if limit < auction.minimum:
        return Pass(seat)
    wish = max(price // 2, auction.bid + price // 5) // BID_STEP * BID_STEP
    return Bid(seat, min(limit, max(wish, auction.minimum)))


def _limit(p: Position, auction: Auction, seat: int, habits: Habits, memory: Memory) -> int:
    square, cash = SQUARES[auction.square], p.players[seat].cash
    keen = claimant(p, auction.square)
    if habits.trusting:
        return min(cash - (0 if keen == seat else habits.reserve), square.price)
    if not habits.shrewd or p.laps_left == 1:
        times = 1 if p.laps_left == 1 else 1.25 if keen is None else 2
        return min(cash - (habits.reserve if keen is None else 0), int(times * square.price))
    # The price at which it would as soon see the lot go to its rival.
    odds = odds_at(p, memory)
    rivals = [other for other in (auction.leader, keen, *odds.funds) if other is not None and other != seat]
    before, after = p.owner[: auction.square], p.owner[auction.square + 1 :]
    ours, theirs = Ownership([*before, seat, *after]), Ownership([*before, rivals[0], *after])

    def edge_after(buyer: int, ownership: Ownership, price: int) -> float:
        funds = odds.funds | {buyer: odds.funds[buyer] + square.mortgage - price}
        return edge(seat, odds.scores_with(ownership, funds))

    def too_dear(price: int) -> bool:
        return edge_after(seat, ours, price) < edge_after(rivals[0], theirs, price)

    highest = min(cash, _DEAREST * square.price)
    dear = first_price(too_dear, auction.minimum, highest, BID_STEP)
    return highest if dear is None else dear - BID_STEP
