"""Opponents that try to milk a computer player, by asking again and again until they find its very limit.

python -m tools.opponents_milking [--games N] [--runs N] [--seed S] [--jobs J]
"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import product
from random import Random

from msgspec import Struct

from game.players import Computer, Level, Memory
from game.players.answers import Verdict
from game.players.levels import HABITS
from game.players.offers import offer_at
from game.players.ownership import Lots, list_value
from game.players.win_odds import Deal, WinOdds
from game.rules import Position, check, new_game, play
from game.rules import moves as m
from game.rules.board import LOTS, SQUARES
from game.rules.lots import check_bare
from game.rules.money import lots_of
from game.rules.moves import Move
from game.rules.position import Terms
from game.simulation import Plan, play_game, simulate
from game.simulation.parallel import cores
from game.simulation.tally import interval

VICTIMS: tuple[Level, ...] = ("normal", "hard")


def limit_offer(p: Position, memory: Memory, victim: Level, to: int, give: Lots, take: Lots) -> m.Offer | None:
    """The offer of these lots that is worst for the victim, of those that it accepts."""
    lowest = -p.players[to].cash
    more = Verdict(p, Terms(p.actor, to, give, take, 0, -lowest), HABITS[victim], memory).shortfall()
    offer = None if more is None else offer_at(to, give, take, lowest + more)
    return offer if offer and check(p, offer) is None else None


def tradable(p: Position, seat: int) -> list[int]:
    return [lot for lot in lots_of(p, seat) if check_bare(p, lot) is None]


class Milker(Struct, frozen=True):
    """Plays as Vanskelig, but ends each turn by making every trade that pays, at the victim's limit."""

    victim: Level
    by_odds: bool
    """A trade pays if it betters the odds of winning. Otherwise, if it gains at the printed prices."""

    def move(self, p: Position, memory: Memory) -> Move:
        move = Computer("hard").move(p, memory)
        if not isinstance(move, m.End | m.Offer) or p.debts or p.doubles:
            return m.End() if isinstance(move, m.Offer) and not p.debts else move
        gain, offer = max(self._trades(p, memory), key=lambda trade: trade[0], default=(0, m.End()))
        return offer if gain > (0.05 if self.by_odds else 0) else m.End()

    def _trades(self, p: Position, memory: Memory) -> Iterator[tuple[float, Move]]:
        seat, ownership = p.turn, memory.ownership(p)
        odds = WinOdds(p, ownership, HABITS["hard"])
        for to in odds.seats:
            if to == seat:
                continue
            own, theirs = ownership.parcels[seat], ownership.parcels[to]
            shared = {lot for lot in LOTS if SQUARES[lot].group in ownership.shared(seat, to)}
            for give, take in product([(), *own], [(), *theirs]):
                if give and take and not shared & {give[0], take[0]}:
                    continue
                if (give or take) and (offer := limit_offer(p, memory, self.victim, to, give, take)):
                    price = offer.give_cash - offer.take_cash
                    if self.by_odds:
                        yield Deal(odds, seat, to, give, take).gain(seat, price), offer
                    else:
                        yield list_value(p, take) - list_value(p, give) - price, offer


def round_trip(victim: Level, rng: Random) -> int | None:
    """What a run of trades takes from the victim, when it ends with every lot as it was; None if the run can't.

    The run starts from the middle of a real game. The milker is given ample cash, and mortgages at random.
    """
    p = new_game(rng.randint(2, 4), rng)
    play_game(p, [Computer(victim).move] * len(p.players), rng, rng.randrange(20, 120))
    others = [seat for seat, player in enumerate(p.players) if seat != p.turn and not player.out]
    if not others:
        return None
    seat, to, memory = p.turn, rng.choice(others), Memory()
    p.step, p.dice = "act", (1, 2)
    p.players[seat].cash += rng.choice((10, 40, 200)) * 1_000_000
    before = p.copy()

    def trade(give: list[int], take: list[int]) -> bool:
        offer = limit_offer(p, memory, victim, to, tuple(sorted(give)), tuple(sorted(take)))
        return offer is not None and not play(p, offer, []) and not play(p, m.Accept(), [])

    def some(lots: list[int]) -> list[int]:
        return rng.sample(lots, min(len(lots), rng.randrange(3)))

    traded = 0
    for _ in range(rng.randint(1, 8)):
        for lot in some(tradable(p, seat)):
            play(p, m.Mortgage(lot), [])
        traded += trade(some(tradable(p, seat)), some(tradable(p, to)))
    give = [lot for lot in lots_of(p, seat) if before.owner[lot] == to]
    take = [lot for lot in lots_of(p, to) if before.owner[lot] == seat]
    if rng.random() < 0.5:
        for lot in rng.sample(give + take, len(give + take)):
            trade(*(([lot], []) if lot in give else ([], [lot])))
    else:
        trade(give, take)
    if not traded or p.owner != before.owner:
        return None
    lots = tuple(lots_of(p, to))
    return before.players[to].cash + list_value(before, lots) - p.players[to].cash - list_value(p, lots)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--runs", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    milked = 0
    for victim in VICTIMS:
        trips = (round_trip(victim, Random(f"{args.seed}:{run}")) for run in range(args.runs))
        takings = [taken for taken in trips if taken is not None]
        paid = sum(taken > 0 for taken in takings)
        milked += paid
        print(f"{victim}: {paid} of {len(takings)} round trips paid; the best took {max(takings):,} kr")
        for name, by_odds in ("printed prices", False), ("the odds", True):
            plan = Plan([Milker(victim, by_odds).move, *[Computer(victim).move] * 3], args.seed)
            wins = simulate(plan, args.games, args.jobs).wins[0]
            low, high = interval(wins, args.games)
            print(f"{victim}: a milker by {name} won {wins / args.games:.1%} ({low:.1%} to {high:.1%})", flush=True)
    return int(milked > 0)


if __name__ == "__main__":
    sys.exit(main())
