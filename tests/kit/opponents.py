"""Opponents to measure and tune against. They follow fixed rules of thumb, and share no judgement with our players."""

from collections.abc import Iterable, Iterator
from itertools import chain, permutations

from msgspec import Struct

from game.players import LEVELS, Computer, Memory
from game.players.lot_values import list_value
from game.players.memory import Answer
from game.rules import Position, check
from game.rules import moves as m
from game.rules.board import GROUPS, HOTEL, SQUARES
from game.rules.money import lots_of, raisable
from game.rules.moves import Move
from game.rules.position import Auction, Terms
from game.simulation import Strategy

BEST_FIRST = tuple(GROUPS[group] for group in (3, 7, 4, 5, 1, 2, 6, 0))
Group = tuple[int, ...]


def whole_groups(owner: list[int | None], seat: int) -> list[Group]:
    return [group for group in BEST_FIRST if owner[group[0]] == owner[group[1]] == owner[group[-1]] == seat]


def groups_won(p: Position, terms: Terms, seat: int) -> int:
    """How many more whole groups the player has after the trade; negative if it breaks one."""
    after = p.owner[:]
    for lot in terms.give:
        after[lot] = terms.to
    for lot in terms.take:
        after[lot] = terms.by
    return len(whole_groups(after, seat)) - len(whole_groups(p.owner, seat))


def loose(p: Position, seat: int) -> list[int]:
    """Unmortgaged lots outside whole groups: streets first, cheapest first."""
    groups = whole_groups(p.owner, seat)
    lots = [lot for lot in lots_of(p, seat) if not p.mortgaged[lot] and SQUARES[lot].family not in groups]
    return sorted(lots, key=lambda lot: SQUARES[lot].group is None)


def settle(p: Position) -> Move:
    """Pay; else mortgage loose lots, then bare groups; else sell houses, from the worst group first."""
    seat = p.actor
    if check(p, m.Pay()) is None:
        return m.Pay()
    if raisable(p, seat).total < p.debts[0].amount:
        return m.GiveUp(seat)
    streets = [street for group in reversed(whole_groups(p.owner, seat)) for street in group]
    moves: list[Move] = [*map(m.Mortgage, loose(p, seat) + streets), *map(m.Sell, streets)]
    return next(move for move in moves if check(p, move) is None)


def next_house(p: Position, seat: int, most: int) -> tuple[Move, int] | None:
    """The next step towards so many houses on every street, best group first, with its cost."""
    for group in whole_groups(p.owner, seat):
        for street in group:
            if p.mortgaged[street]:
                return m.Redeem(street), SQUARES[street].redemption
        street = min(reversed(group), key=p.houses.__getitem__)
        if p.houses[street] < most:
            return m.Build(street), SQUARES[street].house
    return None


def affordable_redemption(p: Position, spare: int) -> Move | None:
    if spare <= 0 or True not in p.mortgaged:
        return None
    lots = [lot for lot in lots_of(p, p.turn) if p.mortgaged[lot] and SQUARES[lot].redemption <= spare]
    return m.Redeem(min(lots, key=lambda lot: SQUARES[lot].group is not None)) if lots else None


def price_here(p: Position) -> int:
    """The price of the lot that the player on turn stands on, or 0 if none is for sale there."""
    square = p.players[p.turn].square
    return SQUARES[square].price if p.owner[square] is None else 0


def bid_up_to_the_price(p: Position, auction: Auction) -> Move:
    return m.Bid(p.decider, auction.minimum) if auction.minimum <= SQUARES[auction.square].price else m.Pass(p.decider)


def _declined(answer: Answer, by: int, to: int, give: Group, take: Group) -> bool:
    terms = answer.terms
    return terms.give == give and terms.take == take and terms.by == by and terms.to == to and not answer.accepted


class Seasoned(Struct, frozen=True):
    """A player who knows the game. The defaults are the yardstick; other values make a varied field."""

    reserve: int = 1_500_000
    markup: float = 1.5
    """It sells a lot that completes nothing for this times the price."""
    evens_out: bool = True
    """In its own swaps, cash makes up the difference in price."""
    leeway: int = 0
    """What it will lose at the printed prices, in a swap that completes a group for both."""
    pays_only: bool = False
    """It minds only the cash that it pays in such a swap, not the prices of the lots."""
    splurge: float = 2.0
    """It pays up to this times the price for streets that complete its group."""
    most_lots: int = 2
    """The most streets on one side of a swap that it offers."""
    swaps_only: bool = False
    """It takes nothing but a swap of just the streets that complete a group each, and keeps its reserve in that too."""

    def move(self, p: Position, memory: Memory) -> Move:
        seat = p.turn
        player = p.players[seat]
        if p.step == "throw":
            early = player.queue is not None and player.saved and sum(p.houses) < 6
            return m.UseCard() if early else m.Throw()
        if p.auction:
            return bid_up_to_the_price(p, p.auction)
        if p.offer:
            return m.Accept() if self._takes(p, p.offer) else m.Decline()
        if p.debts:
            return settle(p)
        if price := price_here(p):
            if price <= player.cash:
                return m.Buy()
            spare = loose(p, seat)
            if price <= player.cash + sum(SQUARES[lot].mortgage for lot in spare):
                return m.Mortgage(spare[0])
        if offer := next(self._swaps(p, memory), None):
            return offer
        if step := next_house(p, seat, 3):
            move, cost = step
            if player.cash - cost >= self.reserve:
                return move
            spare = loose(p, seat)
            enough = player.cash + sum(SQUARES[lot].mortgage for lot in spare) - cost >= self.reserve
            return m.Mortgage(spare[0]) if enough else m.End()
        if (step := next_house(p, seat, HOTEL)) and player.cash - step[1] >= 2 * self.reserve:
            return step[0]
        return affordable_redemption(p, player.cash - self.reserve - 3_000_000) or m.End()

    def _swaps(self, p: Position, memory: Memory) -> Iterator[m.Offer]:
        seat = p.turn
        for better, worse, to in memory.ownership(p).swaps[seat]:
            for wanted, spare in permutations((GROUPS[better], GROUPS[worse])):
                if memory.asked.get((seat, to)) == memory.round:
                    continue
                give = tuple(lot for lot in spare if p.owner[lot] == seat)
                take = tuple(lot for lot in wanted if p.owner[lot] == to)
                price = list_value(p, take) - list_value(p, give) if self.evens_out else 0
                fresh = not any(_declined(answer, seat, to, give, take) for answer in memory.answers)
                offer = m.Offer(to, give, take, max(price, 0), max(-price, 0))
                if fresh and max(len(give), len(take)) <= self.most_lots and check(p, offer) is None:
                    yield offer

    def _takes(self, p: Position, terms: Terms) -> bool:
        own, theirs = groups_won(p, terms, terms.to), groups_won(p, terms, terms.by)
        cash = terms.give_cash - terms.take_cash
        got, given = list_value(p, terms.give), list_value(p, terms.take)
        if own < 0 or theirs > own:
            return False
        short = cash < 0 and p.players[terms.to].cash + cash < self.reserve
        families = {SQUARES[lot].family for lot in terms.give + terms.take}
        if self.swaps_only and (short or (own, theirs, len(families)) != (1, 1, 2)):
            return False
        if own and theirs > 0:
            return cash + (0 if self.pays_only else got - given) >= -self.leeway
        if short:
            return False
        if own:
            return cash + self.splurge * got >= self.markup * given
        asked = sum(self.markup * SQUARES[lot].price - SQUARES[lot].redemption * p.mortgaged[lot] for lot in terms.take)
        return cash + got >= asked


class FixedPolicy(Struct, frozen=True):
    """A second-hand reconstruction of the fixed-policy agents of Bonjour et al., arXiv 2103.00683. It never offers."""

    reserve: int = 2_000_000

    def move(self, p: Position, memory: Memory) -> Move:
        seat = p.turn
        player = p.players[seat]
        if p.step == "throw":
            return m.UseCard() if player.queue is not None and player.saved else m.Throw()
        if p.auction:
            return bid_up_to_the_price(p, p.auction)
        if terms := p.offer:
            gain = terms.give_cash - terms.take_cash + list_value(p, terms.give) - list_value(p, terms.take)
            return m.Accept() if gain > 0 or groups_won(p, terms, terms.to) > 0 else m.Decline()
        if p.debts:
            return settle(p)
        if 0 < (price := price_here(p)) <= player.cash:
            square = SQUARES[player.square]
            others = [p.owner[lot] for lot in square.family if lot != player.square]
            if player.cash - price >= self.reserve or (square.group is not None and set(others) == {seat}):
                return m.Buy()
        if player.cash < self.reserve:
            spare = loose(p, seat)
            return m.Mortgage(spare[0]) if spare else m.End()
        step = next_house(p, seat, 3) or next_house(p, seat, HOTEL)
        if step and player.cash - step[1] >= self.reserve:
            return step[0]
        return affordable_redemption(p, player.cash - self.reserve) or m.End()


def spender(p: Position, memory: Memory) -> Move:
    """Buys and builds all that it can, and never trades: the example in the library's guide."""
    seat = p.decider
    lots = lots_of(p, seat)
    wishes: Iterable[Move]
    if p.debts:
        wishes = [m.Decline(), m.Pay(), *map(m.Mortgage, lots), *map(m.Sell, lots), m.GiveUp(seat)]
    else:
        wishes = chain((m.Decline(), m.Throw(), m.Buy()), map(m.Build, lots), (m.End(), m.Pass(seat)))
    return next(move for move in wishes if check(p, move) is None)


OPPONENTS: dict[str, Strategy] = {
    **{level: Computer(level).move for level in LEVELS},
    "seasoned": Seasoned().move,
    "plain": Seasoned(reserve=1_000_000, evens_out=False, pays_only=True, splurge=1.0, most_lots=1).move,
    "keen": Seasoned(reserve=2_000_000, leeway=6_000_000, splurge=3.0).move,
    "wary": Seasoned(reserve=500_000, markup=2.5, splurge=1.5).move,
    "miser": Seasoned(markup=100, splurge=1).move,
    "haggler": Seasoned(reserve=2_500_000, markup=1.75, leeway=-500_000, splurge=2.5).move,
    "purist": Seasoned(swaps_only=True).move,
    "fixed": FixedPolicy().move,
    "spender": spender,
}
