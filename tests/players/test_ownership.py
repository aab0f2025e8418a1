from random import Random

from game.players.ownership import Ownership
from game.rules.board import LOTS, SIZE


def findings(ownership):
    by_seat = [(ownership.lots(seat), ownership.loose(seat), ownership.shared(0, seat)) for seat in range(3)]
    return ownership.owner, ownership.groups, ownership.swaps, by_seat


def test_a_renewed_ownership_is_the_same_as_a_new_one():
    rng = Random(1)
    for _ in range(40):
        owner = [None] * SIZE
        ownership = Ownership(owner[:])
        for lot in rng.sample(LOTS, len(LOTS)):
            owner[lot] = rng.randrange(3)
            if rng.random() < 0.2:
                owner[rng.choice(LOTS)] = rng.choice((None, 0, 1, 2))
            ownership = ownership.renewed(owner, lot if rng.random() < 0.9 else rng.randrange(SIZE))
            assert findings(ownership) == findings(Ownership(owner[:]))
