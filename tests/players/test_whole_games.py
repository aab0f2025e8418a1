"""What holds at every move of whole games, under every combination of house rules."""

from itertools import product
from random import Random

import pytest

from game.commands.advise import answer
from game.players import LEVELS, Computer, Memory, advise
from game.players.manners import FORGET
from game.rules import HouseRules, legal_moves, new_game, play
from game.rules import moves as m
from game.rules.invariants import fault
from game.rules.lots import owns_family
from game.rules.money import lots_of, raisable
from game.rules.opening import SHORT_LAPS
from game.simulation import Plan, play_game, simulate
from tests.kit.opponents import OPPONENTS

CASH = (25_000_000, 3_000_000, 15_000_000, 10_000_000)
COMBINATIONS = list(product((None, SHORT_LAPS), (None, 30), (False, True), (False, True), (False, True), (False, True)))


def house_rules(index):
    """The seats, and the rules, of one combination."""
    laps, minutes, cash, *switches = COMBINATIONS[index]
    seats = 2 + index % 3
    return seats, HouseRules(laps, minutes, CASH[:seats] if cash else (), *switches, auction=index % 5 < 2)


class Referee:
    """A strategy that checks each advice before it follows it."""

    def __init__(self, levels):
        self.levels = levels
        self.asked, self.declined, self.pledged = set(), {}, set()

    def __call__(self, p, memory):
        before, blind, level = p.copy(), p.copy(), self.levels[p.decider]
        move = advise(p, level, memory).move
        assert p == before
        assert fault(p) is None
        blind.decks = None
        assert advise(blind, level, memory).move == move
        match move:
            case m.GiveUp(seat):
                assert raisable(p, seat).total < p.debts[0].amount
            case m.Offer():
                assert (memory.round, p.actor, move.to) not in self.asked
                assert memory.round - self.declined.get((p.actor, move), -FORGET) >= FORGET
                self.asked.add((memory.round, p.actor, move.to))
                self.latest = p.actor, move
            case m.Decline():
                self.declined[self.latest] = memory.round
            case m.Mortgage(lot):
                self.pledged.add((memory.round, lot))
            case m.Redeem(lot) if not owns_family(p, p.turn, lot):
                assert (memory.round, lot) not in self.pledged
        return move


@pytest.mark.parametrize("index", range(len(COMBINATIONS)))
def test_the_players_keep_the_rules_and_their_manners(index):
    seats, rules = house_rules(index)
    rng = Random(index)
    referee = Referee(rng.sample([*LEVELS, "hard"], seats))
    game = play_game(new_game(seats, rng, rules), [referee] * seats, rng, max_throws=250)
    assert fault(game.position) is None
    assert game.winner is not None or not (rules.laps or rules.minutes)


def careless_move(p, rng):
    """Any move that a person could make."""
    if p.step == "act" and rng.random() < 0.3:
        to = rng.randrange(len(p.players))
        give, take = (tuple(lot for lot in lots_of(p, seat) if rng.random() < 0.3) for seat in (p.actor, to))
        return m.Offer(to, give, take, rng.choice((0, p.players[p.actor].cash // 3)), rng.choice((0, 123_456)))
    if p.debts and rng.random() < 0.02:
        return m.GiveUp(p.actor)
    if rng.random() < 0.001:
        return m.TimeUp()
    move = rng.choice(legal_moves(p) or [m.GiveUp(p.actor)])
    return m.Throw((rng.randint(1, 6), rng.randint(1, 6))) if isinstance(move, m.Throw) else move


@pytest.mark.parametrize("index", range(0, len(COMBINATIONS), 3))
def test_advice_ends_any_round_that_a_person_has_played_into(index):
    seats, rules = house_rules(index)
    rng = Random(index)
    p = new_game(seats, rng, rules)
    for step in range(700):
        play(p, careless_move(p, rng), [])
        if p.step == "over":
            break
        if step % 20:
            continue
        for level in LEVELS:
            trial, memory, moves = p.copy(), Memory(), 0
            while trial.step in ("act", "auction"):
                log = []
                assert play(trial, advise(trial, level, memory).move, log) is None
                memory.observe(log)
                moves += 1
                assert moves < 200


def test_the_command_advises_what_the_simulator_played():
    """The simulator shows its memory only some of the events, and keeps its caches from move to move."""
    rng, levels = Random(5), ("hard", "normal", "easy", "hard")
    start, record, checked = new_game(4, rng), [], []

    def recorded(p, memory):
        if p.step == "act" and len(checked) < memory.round:
            checked.append(memory.round)
            record.append(m.Throw(p.dice))
        move = Computer(levels[p.decider]).move(p, memory)
        assert answer(levels[p.decider], start.copy(), record) == move
        if not isinstance(move, m.Throw):
            record.append(move)
        return move

    play_game(start.copy(), [recorded] * 4, rng, max_throws=130)
    assert {m.Offer, m.Accept, m.Mortgage, m.Build} <= set(map(type, record))


@pytest.mark.parametrize(
    ("player", "opponent", "games", "least"),
    [
        ("hard", "seasoned", 96, 0.55),
        ("normal", "seasoned", 240, 0.25),
        ("normal", "easy", 120, 0.4),
        ("spender", "easy", 120, 0.3),
    ],
)
def test_strength_against_three(player, opponent, games, least):
    assert simulate(Plan([OPPONENTS[player], *[OPPONENTS[opponent]] * 3]), games).wins[0] > least * games


def test_a_plan_tells_our_computers_from_other_programs_and_from_people():
    plan = Plan(
        [OPPONENTS[name] for name in ("hard", "seasoned", "easy", "normal")], max_throws=1, people=frozenset({3})
    )
    for game, entries in plan.games(range(24)):
        assert {entries[seat] for seat in game.memory.computers} == {0, 2}


def test_games_between_four_normal_players_end():
    tally = simulate(Plan([OPPONENTS["normal"]] * 4), 300)
    assert tally.finished >= 0.98 * 300
    assert tally.length_at(50) <= 230
