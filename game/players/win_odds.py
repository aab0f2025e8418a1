"""Each player's chances of winning, and what a trade would do to them. This is how Vanskelig judges a trade."""

from math import exp, log, sqrt
from typing import Final

from game.players.levels import Habits
from game.players.odds import EARNINGS, MEAN_THROW, THROWS_A_TURN
from game.players.ownership import Lots, Ownership, list_value, printed_price
from game.players.score import MILLION, affordable_rent, rent_curve
from game.rules.board import LOTS, NEWSPAPERS, SQUARES, TORGS
from game.rules.endings import heir_of
from game.rules.money import raisable
from game.rules.position import Position

_FAR: Final = 14
"""With more laps than this left, a game is judged as if it had no end; then the count takes over, lap by lap."""


class WinOdds:
    """The table as it stands."""

    def __init__(self, p: Position, ownership: Ownership, habits: Habits) -> None:
        self.position, self.ownership, self.habits = p, ownership, habits
        self.seats = [seat for seat, player in enumerate(p.players) if not player.out]
        assets = [raisable(p, seat, ownership.lots(seat)) for seat in range(len(p.players))]
        self.funds = [own.total for own in assets]
        """By seat, what the player can raise once all debts are settled."""
        self.built = [2 * own.houses for own in assets]
        """By seat, what the houses cost."""
        for debt in p.debts:
            self.funds[debt.debtor] -= debt.amount
            if debt.creditor is not None:
                self.funds[debt.creditor] += debt.amount
        self.scores = [self.score(seat, ownership, funds) for seat, funds in enumerate(self.funds)]
        self._edges: dict[int, float] = {}

    def score(self, seat: int, ownership: Ownership, funds: int) -> float:
        scorer = self.habits.scorer
        power = scorer.lot_powers(ownership)[seat]
        score = scorer.score(power, ownership.groups[seat], funds, self.built[seat], len(self.seats))
        laps = self.position.laps_left
        if laps is None or laps > _FAR:
            return score
        share = (laps - 1) / _FAR
        return share * score + (1 - share) * self._count_score(seat, ownership, funds, laps - 0.5)

    def _count_score(self, seat: int, ownership: Ownership, funds: int, laps: float) -> float:
        """When the richest will win: today's count, and the rent still to come."""
        owner, groups = ownership.owner, ownership.groups[seat]
        budget = funds + self.built[seat] // 2
        count, rent = budget, affordable_rent(rent_curve(groups), budget - 2 * MILLION)
        for lot in LOTS:
            if owner[lot] == seat:
                count += SQUARES[lot].price - SQUARES[lot].mortgage
                rent += EARNINGS[lot][0] if SQUARES[lot].house else 0
        for family, throw in (TORGS, 1), (NEWSPAPERS, MEAN_THROW):
            lots = [lot for lot in family if owner[lot] == seat]
            rent += throw * sum([EARNINGS[lot][len(lots) - 1] for lot in lots])
        throws = laps * THROWS_A_TURN * (len(self.seats) - 1)
        spread = 1.5 * MILLION * sqrt(laps + 1)
        return (count + throws * rent) / spread

    def edge(self, seat: int, scores: list[float]) -> float:
        """The log-odds of winning."""
        rivals = [scores[other] for other in self.seats if other != seat]
        top = max(rivals)
        total = 0.0
        for score in rivals:
            total += exp(score - top)
        return scores[seat] - top - log(total)

    def edge_without_trade(self, seat: int) -> float:
        if seat not in self._edges:
            doomed = self.funds[self.position.actor] < 0 and seat != self.position.actor
            self._edges[seat] = self.edge(seat, self._scores_after_giving_up() if doomed else self.scores)
        return self._edges[seat]

    def _scores_after_giving_up(self) -> list[float]:
        """The debtor cannot pay, and the creditor may take all."""
        p = self.position
        heir = heir_of(p, p.actor)
        after = Ownership([heir if owner == p.actor else owner for owner in p.owner])
        lost = self.funds[p.actor]
        return [self.score(seat, after, funds + lost * (seat == heir)) for seat, funds in enumerate(self.funds)]


class Deal:
    """An exchange of lots between two players, to be weighed at any price. The price is what the maker pays, net."""

    def __init__(self, odds: WinOdds, by: int, to: int, give: Lots, take: Lots) -> None:
        self.odds, self.by, self.to, self.give, self.take = odds, by, to, give, take
        p = odds.position
        self.after = odds.ownership.after(by, to, give, take)
        self.security = 0
        """What the lots add to the maker's funds."""
        for lot in give:
            self.security -= 0 if p.mortgaged[lot] else SQUARES[lot].mortgage
        for lot in take:
            self.security += 0 if p.mortgaged[lot] else SQUARES[lot].mortgage

    def completes(self, seat: int) -> list[int]:
        """The streets that make a whole group for a party."""
        groups = self.after.groups[seat]
        if groups == self.odds.ownership.groups[seat]:
            return []
        return [lot for lot in (self.take if seat == self.by else self.give) if SQUARES[lot].group in groups]

    def gain(self, seat: int, price: int) -> float:
        """What the trade adds to a party's edge."""
        odds, by, to = self.odds, self.by, self.to
        change = self.security - price
        scores = odds.scores[:]
        scores[by] = odds.score(by, self.after, odds.funds[by] + change)
        scores[to] = odds.score(to, self.after, odds.funds[to] - change)
        return odds.edge(seat, scores) - odds.edge_without_trade(seat)

    def suits(self, seat: int, price: int) -> bool:
        """Whether a party is content: it gets a gift, or its edge rises and the printed prices don't cry out."""
        paid, given, got = (price, self.give, self.take) if seat == self.by else (-price, self.take, self.give)
        if not given and paid <= 0:
            return True
        if self.gain(seat, price) <= self.odds.habits.margin:
            return False
        p = self.odds.position
        return list_value(p, got) - list_value(p, given) - paid >= self._least_surplus(seat, given, got)

    def _least_surplus(self, seat: int, given: Lots, got: Lots) -> int:
        """The least that a party must gain at the printed prices, should the valuation be wrong; it may be negative."""
        breaks = not set(self.odds.ownership.groups[seat]) <= set(self.after.groups[seat])
        if own := printed_price(self.completes(seat)):
            # A group is of no use without the money to build on it.
            spare = max(0, self.odds.funds[seat]) // (2 if seat == self.by else 3)
            return -min(spare, own if breaks else 3 * own)
        handed = self.completes(self.to if seat == self.by else self.by)
        if handed or breaks:
            return 0 if self.odds.position.laps_left == 1 else printed_price(handed or given)
        # It pays a premium only on its own initiative.
        return -2 * printed_price(got) if seat == self.by else 0
