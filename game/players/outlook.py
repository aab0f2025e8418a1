"""Each player's chances of winning, and what a trade would do to them."""

from collections.abc import Iterable
from math import exp, log, sqrt
from operator import add
from typing import Final

from game.players.holdings import Holdings, Lots, list_value
from game.players.odds import EARNINGS, MEAN_THROW, THROWS_A_TURN
from game.players.styles import Style
from game.players.valuation import MILLION, affordable_rent, rent_curve, valuation
from game.rules.board import LOTS, SQUARES
from game.rules.endings import heir_of
from game.rules.opening import SHORT_LAPS
from game.rules.position import MAX_PLAYERS, Position

_MORTGAGES: Final = tuple(square.mortgage for square in SQUARES)
_HOUSES: Final = tuple(square.house for square in SQUARES)
_RICHEST: Final = 500 * MILLION
"""Beyond this, more money makes no difference to the odds."""


class Outlook:
    """The table as it stands, judged in one style."""

    def __init__(self, p: Position, holdings: Holdings, style: Style) -> None:
        self.position, self.holdings, self.style = p, holdings, style
        self._valuation = valuation(style.weights)
        self.seats = [seat for seat, player in enumerate(p.players) if not player.out]
        self.funds = funds = [player.cash for player in p.players]
        """By seat, what the player can raise once all debts are settled."""
        self.built = built = [0] * len(funds)
        """By seat, what the houses cost."""
        owner, houses, mortgaged = p.owner, p.houses, p.mortgaged
        for lot in LOTS:
            seat = owner[lot]
            if seat is not None and not mortgaged[lot]:
                funds[seat] += _MORTGAGES[lot]
                if houses[lot]:
                    cost = houses[lot] * _HOUSES[lot]
                    built[seat] += cost
                    funds[seat] += cost // 2
        for debt in p.debts:
            funds[debt.debtor] -= debt.amount
            if debt.creditor is not None:
                funds[debt.creditor] += debt.amount
        self.counting = p.laps_left is not None and p.laps_left <= SHORT_LAPS
        """The game will be decided by counting up."""
        lots = self.lot_scores(holdings)
        self.money_scores = [self.money_score(seat, holdings, own) for seat, own in enumerate(funds)]
        self._scores = [lots[seat] + self.money_scores[seat] for seat in range(len(funds))]
        self._edges: dict[int, float] = {}

    def lot_scores(self, holdings: Holdings) -> list[float]:
        scores = self._valuation.lots(holdings)
        if not self.counting:
            return scores
        # What `funds` leaves out of the count, the rent still to come, and a fading hope of groups.
        throws, spread = self._horizon()
        kroner = [0.0] * MAX_PLAYERS
        owner = holdings.owner
        for lot in LOTS:
            if (seat := owner[lot]) is not None:
                square = SQUARES[lot]
                rank = 0 if square.group is not None else [owner[other] for other in square.family].count(seat) - 1
                rent = EARNINGS[lot][rank] * (MEAN_THROW if square.kind == "newspaper" else 1)
                kroner[seat] += square.price - square.mortgage + throws * rent
        hope = ((self.position.laps_left or 1) - 1) / SHORT_LAPS / 2
        return [own / spread + hope * score for own, score in zip(kroner, scores, strict=True)]

    def money_score(self, seat: int, holdings: Holdings, funds: int) -> float:
        groups, built = holdings.groups[seat], self.built[seat]
        if not self.counting:
            return self._valuation.money(groups, funds if funds < _RICHEST else _RICHEST, built)
        throws, spread = self._horizon()
        count = funds + built // 2
        return (count + throws * affordable_rent(rent_curve(groups), count - 2 * MILLION)) / spread

    def _horizon(self) -> tuple[float, float]:
        """The throws left that move rent, and how many kroner of lead make one point of score."""
        laps = (self.position.laps_left or 1) - 0.5
        return laps * THROWS_A_TURN * len(self.seats) * 0.8, 1.5 * MILLION * sqrt(laps + 1)

    def edge(self, seat: int, scores: list[float]) -> float:
        """The log-odds of winning, but for `Style.rivalry`."""
        rivals = [scores[other] for other in self.seats if other != seat]
        top = max(rivals)
        total = 0.0
        for score in rivals:
            total += exp(score - top)
        return scores[seat] - self.style.rivalry * (top + log(total))

    def edge_without_trade(self, seat: int) -> float:
        if seat not in self._edges:
            self._edges[seat] = self._edge_without_trade(seat)
        return self._edges[seat]

    def _edge_without_trade(self, seat: int) -> float:
        p = self.position
        debtor = p.actor
        if self.funds[debtor] >= 0 or seat == debtor:
            return self.edge(seat, self._scores)
        # The debtor is about to give up, and the creditor may take all.
        heir = heir_of(p, debtor)
        after = Holdings([heir if owner == debtor else owner for owner in p.owner])
        scores = self.lot_scores(after)[:]
        for other in self.seats:
            scores[other] += self.money_score(other, after, self.funds[other] + self.funds[debtor] * (other == heir))
        return self.edge(seat, scores)


class Deal:
    """An exchange of lots between two players, to be weighed at any price."""

    def __init__(self, outlook: Outlook, by: int, to: int, give: Lots, take: Lots) -> None:
        self.outlook, self.by, self.to, self.give, self.take = outlook, by, to, give, take
        p, before = outlook.position, outlook.holdings
        security = 0
        for lot in give:
            security -= 0 if p.mortgaged[lot] else _MORTGAGES[lot]
        for lot in take:
            security += 0 if p.mortgaged[lot] else _MORTGAGES[lot]
        self.after = after = before.after(by, to, give, take)
        self.security = security
        """What the lots add to the maker's funds."""
        self.par = list_value(p, take) - list_value(p, give)
        """What the maker would pay at the printed prices."""
        self._lots = outlook.lot_scores(after)
        self._scores = list(map(add, self._lots, outlook.money_scores))

    def completes(self, seat: int) -> list[int]:
        """The streets that make a whole group for a party."""
        groups = self.after.groups[seat]
        if groups == self.outlook.holdings.groups[seat]:
            return []
        return [lot for lot in (self.take if seat == self.by else self.give) if SQUARES[lot].group in groups]

    def _breaks(self, seat: int) -> bool:
        return not set(self.outlook.holdings.groups[seat]) <= set(self.after.groups[seat])

    def gain(self, seat: int, price: int) -> float:
        """What the trade adds to a party's edge, if the maker pays `price`, which may be negative."""
        outlook, by, to, scores = self.outlook, self.by, self.to, self._scores
        change = self.security - price
        scores[by] = self._lots[by] + outlook.money_score(by, self.after, outlook.funds[by] + change)
        scores[to] = self._lots[to] + outlook.money_score(to, self.after, outlook.funds[to] - change)
        return outlook.edge(seat, scores) - outlook.edge_without_trade(seat)

    def suits(self, seat: int, price: int) -> bool:
        """Whether a party is content, if the maker pays `price`.

        A trade must raise the party's edge, which is a function of the position, so no run of trades can bring back
        the same lots with less cash.
        """
        sign, given = (-1, self.give) if seat == self.by else (1, self.take)
        if not given and sign * price >= 0:
            return True
        margin = self.outlook.style.margin
        return self.gain(seat, price) > margin and sign * (price - self.par) >= self._least_surplus(seat)

    def _least_surplus(self, seat: int) -> int:
        """The least that a party must gain at the printed prices, should the valuation be wrong; it may be negative."""
        p = self.outlook.position
        other, given, got = (self.to, self.give, self.take) if seat == self.by else (self.by, self.take, self.give)
        if own := _price(self.completes(seat)):
            return -own if self._breaks(seat) else -4 * own
        if self.completes(other) or self._breaks(seat):
            return 0 if p.laps_left == 1 else _price(self.completes(other) or given)
        return -list_value(p, got) if seat == self.by else 0


def _price(lots: Iterable[int]) -> int:
    return sum([SQUARES[lot].price for lot in lots])
