"""Each player's odds of winning, and what a trade would do to them."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, inf, log1p, sqrt
from typing import Final

from game.players.lot_values import Exchange, streets_in
from game.players.memory import Memory
from game.players.odds import EARNINGS, MEAN_THROW, THROWS_A_TURN
from game.players.ownership import Lots, Ownership
from game.players.score import MILLION, Scorer, affordable_rent, rent_curve
from game.rules.board import NEWSPAPERS, SQUARES, TORGS
from game.rules.endings import heir_of
from game.rules.money import mortgage_value, raisable
from game.rules.position import Position

_FAR: Final = 14
"""With more laps than this left, a game is judged as if it had no end; then the count takes over, lap by lap."""


def _joint(scores: Iterable[float]) -> float:
    """The one score that has the odds of all these together."""
    total = -inf
    for value in scores:
        total = _both(value, total)
    return total


def _both(a: float, b: float) -> float:
    return a + log1p(exp(b - a)) if a > b else b + log1p(exp(a - b))


def edge(seat: int, scores: dict[int, float]) -> float:
    """The log-odds of winning."""
    return scores[seat] - _joint([value for other, value in scores.items() if other != seat])


@lru_cache(maxsize=256)
def _bare_lots(lots: Lots) -> tuple[int, float]:
    """What these lots add to the count beyond their mortgage value, and what they earn from a throw with no houses."""
    rent = sum([EARNINGS[lot][0] for lot in lots if SQUARES[lot].house])
    for family, throw in (TORGS, 1), (NEWSPAPERS, MEAN_THROW):
        own = [lot for lot in family if lot in lots]
        rent += throw * sum([EARNINGS[lot][len(own) - 1] for lot in own])
    return sum([SQUARES[lot].price - SQUARES[lot].mortgage for lot in lots]), rent


class WinOdds:
    """The table as it stands. Its dicts are by seat, for the players who are in."""

    def __init__(self, p: Position, ownership: Ownership, market: bool = False) -> None:
        self.position, self.ownership, self._market = p, ownership, market
        self.laps = p.laps_left if p.laps_left is not None and p.laps_left <= _FAR else 0
        """The laps that are left once the count is near, and else 0."""
        self.funds: dict[int, int] = {}
        """What the player can raise once all debts are settled."""
        self.built: dict[int, int] = {}
        for seat, player in enumerate(p.players):
            if not player.out:
                assets = raisable(p, seat, ownership.lots(seat))
                self.funds[seat], self.built[seat] = assets.total, 2 * assets.houses
        for debt in p.debts:
            self.funds[debt.debtor] -= debt.amount
            if debt.creditor is not None:
                self.funds[debt.creditor] += debt.amount
        self._scorer = Scorer(p.owner, len(self.funds), market)
        self.scores = self.scores_with(ownership, self.funds)
        self._edges: dict[int, float] = {}

    def scores_with(self, ownership: Ownership, funds: dict[int, int]) -> dict[int, float]:
        """The scores, were these the owners and the funds."""
        return {seat: self.score(seat, ownership, own) for seat, own in funds.items()}

    def score(self, seat: int, ownership: Ownership, funds: int) -> float:
        holdings, prospects = ownership.worths(self._market)
        endless = self._scorer.score(holdings[seat], prospects[seat], ownership.groups[seat], funds, self.built[seat])
        if not self.laps:
            return endless
        share = (self.laps - 1) / _FAR
        return share * endless + (1 - share) * self._count_score(seat, ownership, funds)

    def _count_score(self, seat: int, ownership: Ownership, funds: int) -> float:
        """When the richest will win: today's count, and the rent of the whole laps still to come."""
        equity, rent = _bare_lots(tuple(ownership.lots(seat)))
        budget = funds + self.built[seat] // 2
        rent += affordable_rent(rent_curve(ownership.groups[seat]), budget - 2 * MILLION)
        throws = (self.laps - 1) * THROWS_A_TURN * (len(self.funds) - 1)
        spread = 1.5 * MILLION * sqrt(self.laps + 0.5)
        return (budget + equity + throws * rent) / spread

    def edge_without_trade(self, seat: int) -> float:
        if seat not in self._edges:
            debtor = self.position.actor
            doomed = self.funds[debtor] < 0 and seat != debtor
            self._edges[seat] = edge(seat, self._scores_after_giving_up() if doomed else self.scores)
        return self._edges[seat]

    def _scores_after_giving_up(self) -> dict[int, float]:
        """The debtor cannot pay, and the creditor may take all."""
        p = self.position
        heir = heir_of(p, p.actor)
        after = Ownership([heir if owner == p.actor else owner for owner in p.owner])
        lost = self.funds[p.actor]
        return self.scores_with(after, {seat: funds + lost * (seat == heir) for seat, funds in self.funds.items()})


def odds_at(p: Position, memory: Memory) -> WinOdds:
    return WinOdds(p, memory.ownership(p), memory.has_market)


class Deal(Exchange):
    """An exchange that can be weighed by the odds, at any price. The price is what the maker pays, net."""

    def __init__(self, odds: WinOdds, by: int, to: int, give: Lots, take: Lots) -> None:
        p = odds.position
        super().__init__(p, by, to, give, take)
        self.odds = odds
        self.security = mortgage_value(p, take) - mortgage_value(p, give)
        """What the lots add to the maker's funds."""
        self._others: float | None = None
        self._gains: dict[int, tuple[float, float]] = {}

    def breaks_group(self, seat: int) -> bool:
        """Whether a party parts with a street of a whole group."""
        groups = self.odds.ownership.groups[seat]
        return bool(groups and streets_in(self.give if seat == self.by else self.take, groups))

    def gains(self, price: int) -> tuple[float, float]:
        """What the trade adds to the maker's edge, and to the receiver's."""
        gains = self._gains.get(price)
        if gains is None:
            odds, by, to = self.odds, self.by, self.to
            after = odds.ownership.after(by, to, self.give, self.take)
            if self._others is None:
                bystanders = [seat for seat in odds.funds if seat != by and seat != to]
                self._others = _joint([odds.score(seat, after, odds.funds[seat]) for seat in bystanders])
            change = self.security - price
            maker = odds.score(by, after, odds.funds[by] + change)
            receiver = odds.score(to, after, odds.funds[to] - change)
            gains = (
                maker - _both(receiver, self._others) - odds.edge_without_trade(by),
                receiver - _both(maker, self._others) - odds.edge_without_trade(to),
            )
            self._gains[price] = gains
        return gains
