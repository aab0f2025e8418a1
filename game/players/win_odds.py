"""Each player's odds of winning, and what a trade would do to them."""

from collections.abc import Iterable, Sequence
from math import exp, inf, log1p, sqrt
from typing import Final

from msgspec import Struct

from game.players.lot_values import Exchange
from game.players.odds import EARNINGS, MEAN_THROW, THROWS_A_TURN
from game.players.ownership import Lots, Ownership
from game.players.score import FAMILY_OWNERS, MILLION, affordable_rent, family_powers, rent_curve, score
from game.rules.board import FAMILIES, LOTS, NEWSPAPERS, SQUARES, TORGS
from game.rules.endings import heir_of
from game.rules.money import mortgage_value, raisable
from game.rules.position import Position

_FAR: Final = 14
"""With more laps than this left, a game is judged as if it had no end; then the count takes over, lap by lap."""
_FAMILY: Final = {lot: family for family, lots in enumerate(FAMILIES) for lot in lots}


class Estate(Struct, gc=False):
    """What a player's lots and houses bring to the score."""

    power: float
    groups: tuple[int, ...]
    built: int
    """What the houses cost."""
    equity: int = 0
    """What the lots add to the count, beyond their mortgage value. Like `rent`, it is 0 while the count is far off."""
    rent: float = 0.0
    """What the bare lots earn from a throw."""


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


class WinOdds:
    """The table as it stands. Its dicts are by seat, for the players who are in."""

    def __init__(self, p: Position, ownership: Ownership) -> None:
        self.position, self.ownership = p, ownership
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
        self.scores = self.scores_with(ownership, self.funds)
        self._edges: dict[int, float] = {}

    def scores_with(self, ownership: Ownership, funds: dict[int, int]) -> dict[int, float]:
        """The scores, were these the owners and the funds."""
        owner, powers, groups = ownership.owner, ownership.powers, ownership.groups
        return {seat: self.score(self.estate(seat, owner, powers[seat], groups[seat]), funds[seat]) for seat in funds}

    def estate(self, seat: int, owner: Sequence[int | None], power: float, groups: tuple[int, ...]) -> Estate:
        estate = Estate(power, groups, self.built[seat])
        if self.laps:
            lots = [lot for lot in LOTS if owner[lot] == seat]
            estate.equity = sum([SQUARES[lot].price - SQUARES[lot].mortgage for lot in lots])
            estate.rent = sum([EARNINGS[lot][0] for lot in lots if SQUARES[lot].house])
            for family, throw in (TORGS, 1), (NEWSPAPERS, MEAN_THROW):
                own = [lot for lot in family if owner[lot] == seat]
                estate.rent += throw * sum([EARNINGS[lot][len(own) - 1] for lot in own])
        return estate

    def score(self, estate: Estate, funds: int) -> float:
        endless = score(estate.power, estate.groups, funds, estate.built, len(self.funds))
        if not self.laps:
            return endless
        share = (self.laps - 1) / _FAR
        return share * endless + (1 - share) * self._count_score(estate, funds)

    def _count_score(self, estate: Estate, funds: int) -> float:
        """When the richest will win: today's count, and the rent of the whole laps still to come."""
        budget = funds + estate.built // 2
        rent = estate.rent + affordable_rent(rent_curve(estate.groups), budget - 2 * MILLION)
        throws = (self.laps - 1) * THROWS_A_TURN * (len(self.funds) - 1)
        spread = 1.5 * MILLION * sqrt(self.laps + 0.5)
        return (budget + estate.equity + throws * rent) / spread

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


class Deal(Exchange):
    """An exchange that can be weighed by the odds, at any price. The price is what the maker pays, net."""

    def __init__(self, odds: WinOdds, by: int, to: int, give: Lots, take: Lots) -> None:
        p = odds.position
        super().__init__(p, by, to, give, take)
        self.odds = odds
        self.security = mortgage_value(p, take) - mortgage_value(p, give)
        """What the lots add to the maker's funds."""
        owner = p.owner[:]
        for lots, seat in (give, to), (take, by):
            for lot in lots:
                owner[lot] = seat
        powers = odds.ownership.powers[:]
        for family in {_FAMILY[lot] for lot in give + take}:
            owners_of = FAMILY_OWNERS[family]
            before, after = family_powers(family, owners_of(p.owner)), family_powers(family, owners_of(owner))
            powers[by] += after[by] - before[by]
            powers[to] += after[to] - before[to]
        self._maker = odds.estate(by, owner, powers[by], (*self._kept(by, give), *self.maker_groups))
        self._receiver = odds.estate(to, owner, powers[to], (*self._kept(to, take), *self.receiver_groups))
        self._others = _joint([value for seat, value in odds.scores.items() if seat != by and seat != to])
        self._edges = odds.edge_without_trade(by), odds.edge_without_trade(to)
        self._gains: dict[int, tuple[float, float]] = {}

    def _kept(self, seat: int, given: Lots) -> tuple[int, ...]:
        groups = self.odds.ownership.groups[seat]
        if not groups:
            return ()
        parted = [SQUARES[lot].group for lot in given]
        return tuple([group for group in groups if group not in parted])

    def breaks_group(self, seat: int) -> bool:
        """Whether a party parts with a street of a whole group."""
        return self._kept(seat, self.give if seat == self.by else self.take) != self.odds.ownership.groups[seat]

    def gains(self, price: int) -> tuple[float, float]:
        """What the trade adds to the maker's edge, and to the receiver's."""
        gains = self._gains.get(price)
        if gains is None:
            odds, by, to = self.odds, self.by, self.to
            change = self.security - price
            maker = odds.score(self._maker, odds.funds[by] + change)
            receiver = odds.score(self._receiver, odds.funds[to] - change)
            gains = (
                maker - _both(receiver, self._others) - self._edges[0],
                receiver - _both(maker, self._others) - self._edges[1],
            )
            self._gains[price] = gains
        return gains
