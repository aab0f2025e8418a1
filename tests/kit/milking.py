"""Opponents that try to milk a computer player, as a person could by asking again and again for its very limit."""

from collections.abc import Iterator
from itertools import product
from random import Random

from msgspec import Struct

from game.players import Computer, Level, Memory
from game.players.answers import accepts, first_price
from game.players.levels import HABITS
from game.players.lot_values import list_value, price_of, round_up
from game.players.win_odds import Deal, odds_at
from game.rules import Position, check, new_game, play
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.lots import check_bare
from game.rules.money import lots_of
from game.rules.moves import Move
from game.simulation import play_game


def limit_offer(deal: Deal, victim: Level, memory: Memory) -> m.Offer | None:
    """The offer of these lots that is worst for the victim, of those that it accepts."""
    p = deal.position
    lowest, highest = round_up(-p.players[deal.to].cash), p.players[deal.by].cash
    price = first_price(lambda price: accepts(deal, HABITS[victim], memory, price), lowest, highest)
    return None if price is None or check(p, deal.offer(price)) else deal.offer(price)


def tradable(p: Position, seat: int) -> list[int]:
    return [lot for lot in lots_of(p, seat) if check_bare(p, lot) is None]


class Milker(Struct, frozen=True):
    """Plays as Vanskelig, but ends each turn by making every trade that betters its odds, at the victim's limit."""

    victim: Level

    def move(self, p: Position, memory: Memory) -> Move:
        hard = Computer("hard")
        move = hard.move(p, memory) if p.debts else hard.routine_move(p, memory)
        if not isinstance(move, m.End) or p.doubles:
            return move
        gain, offer = max(self._trades(p, memory), key=lambda trade: trade[0], default=(0, m.End()))
        return offer if gain > 0.05 else m.End()

    def _trades(self, p: Position, memory: Memory) -> Iterator[tuple[float, Move]]:
        seat, ownership = p.turn, memory.ownership(p)
        odds = odds_at(p, memory)
        for to in odds.funds.keys() - {seat}:
            shared = ownership.shared(seat, to)
            for give, take in product([(), *ownership.parcels[seat]], [(), *ownership.parcels[to]]):
                if give and take and SQUARES[give[0]].group not in shared and SQUARES[take[0]].group not in shared:
                    continue
                deal = Deal(odds, seat, to, give, take)
                # An exchange that costs the two parties much between them has no price that suits both.
                hopeful = (give or take) and sum(deal.gains(deal.par)) > -0.05
                if hopeful and (offer := limit_offer(deal, self.victim, memory)):
                    yield deal.gains(price_of(offer))[0], offer


def round_trip(victim: Level, rng: Random) -> int | None:
    """What a run of trades takes from the victim, when it ends with every lot as it was; None if the run can't.

    The run starts from the middle of a real game. The milker is given ample cash, and mortgages at random.
    """
    p = new_game(rng.randint(2, 4), rng)
    play_game(p, [Computer("normal").move] * len(p.players), rng, rng.randrange(20, 120))
    others = [seat for seat, player in enumerate(p.players) if seat != p.turn and not player.out]
    if not others:
        return None
    seat, to, memory = p.turn, rng.choice(others), Memory()
    p.step, p.dice = "act", (1, 2)
    p.players[seat].cash += rng.choice((10, 40, 200)) * 1_000_000
    before = p.copy()

    def trade(give: list[int], take: list[int]) -> bool:
        deal = Deal(odds_at(p, memory), seat, to, tuple(sorted(give)), tuple(sorted(take)))
        offer = limit_offer(deal, victim, memory)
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
