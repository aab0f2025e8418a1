"""The positions that the score is fitted to."""

from collections.abc import Iterator
from random import Random

from game.players import Memory
from game.rules import Position, new_game
from game.rules.board import LOTS, SQUARES
from game.rules.lots import check_bare
from game.simulation import play_game
from tests.kit.opponents import Seasoned

FIELD = (
    Seasoned().move,
    Seasoned(reserve=500_000).move,
    Seasoned(reserve=1_000_000, leeway=6_000_000).move,
    Seasoned(reserve=1_000_000, evens_out=False, pays_only=True).move,
)
MAX_THROWS = 400


def shake(p: Position, rng: Random) -> None:
    seats = [seat for seat, player in enumerate(p.players) if not player.out]
    lots = [lot for lot in LOTS if p.owner[lot] is not None and check_bare(p, lot) is None]
    for lot in rng.sample(lots, min(len(lots), rng.randrange(5))):
        holders = [p.owner[other] for other in SQUARES[lot].family if p.owner[other] is not None]
        p.owner[lot] = rng.choice([*holders, rng.choice(seats)])
    for _ in range(2):
        payer, payee = (p.players[seat] for seat in rng.sample(seats, 2))
        amount = int(payer.cash * rng.uniform(0, 0.7))
        payer.cash -= amount
        payee.cash += amount


def positions(rng: Random) -> Iterator[tuple[Position, bool]]:
    """One game's position every few throws, and whether play goes on from it unshaken. It is changed in place."""
    seats = rng.choice((4, 4, 4, 4, 4, 4, 3, 2))
    p, memory = new_game(seats, rng), Memory()
    strategies = rng.choices(FIELD, k=seats)
    play_game(p, strategies, rng, rng.randrange(3 * seats, 8 * seats), memory=memory)
    noted = 0
    while p.step != "over" and memory.round < MAX_THROWS:
        early = memory.round < 130
        if (noted % 3 == 0 and rng.random() < 0.6) if early else rng.random() < 0.08:
            if noted:
                yield p, False
            shake(p, rng)
        yield p, True
        noted += 1
        play_game(p, strategies, rng, 12 if memory.round < 200 else 24, memory=memory)
    if noted:
        yield p, False
