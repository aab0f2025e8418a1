from itertools import pairwise
from random import Random

import pytest

from game.players import LEVELS, Memory, advise
from game.players.manners import PEACE
from game.rules import moves as m
from game.rules import new_game, play
from game.rules.board import SQUARES


def offers_to_a_person_who_declines(level, seed):
    rng = Random(seed)
    position, memory, offers = new_game(4, rng), Memory(), []
    memory.people = frozenset({0})
    while position.step != "over" and memory.round < 300:
        move = advise(position, "normal" if position.decider == 0 else level, memory).move
        if isinstance(move, m.Throw):
            move = m.Throw((rng.randint(1, 6), rng.randint(1, 6)))
        elif position.offer and position.offer.to == 0:
            move = m.Decline()
            offers += [(memory.round, position.offer)] * (not position.debts)
        log = []
        assert play(position, move, log) is None
        memory.observe(log)
    return offers


@pytest.mark.parametrize("level", LEVELS)
def test_a_person_is_neither_pestered_nor_asked_outrageous_prices(level):
    games = [offers_to_a_person_who_declines(level, seed) for seed in range(12)]
    assert any(games)
    for offers in games:
        assert all(later - earlier >= PEACE for earlier, later in pairwise([0, *(when for when, _ in offers)]))
        for _, terms in offers:
            assert terms.take or terms.take_cash <= 2 * sum(SQUARES[lot].price for lot in terms.give)
