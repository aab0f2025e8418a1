from random import Random

import pytest

from game.players import Memory, advise
from game.rules import legal_moves
from game.rules import moves as m
from game.rules.invariants import fault
from game.rules.landing import others
from game.rules.notation import read_record, replay
from game.storage import record_of
from tests.kit.hands import make


def choose(position, memory, rng):
    """A computer's move, but now and then a whim, so that every kind comes up."""
    moves = legal_moves(position)
    if position.offer and rng.random() < 0.3:
        return rng.choice([m.Decline(), m.Withdraw()])
    if m.UseCard() in moves:
        return m.UseCard()
    if m.End() in moves and not position.offer and position.players[position.turn].cash and rng.random() < 0.04:
        return m.Offer(rng.choice(others(position, position.turn)), give_cash=1)
    return advise(position, "normal", memory).move


def play_out(robot, rng):
    """Returns the kinds of move that were made, and the sides that the stage faced."""
    game, memory, kinds, sides = robot.game, Memory(), set(), set()
    while game.position.step != "over":
        assert game.match.throws < 1500
        move = choose(game.position, memory, rng)
        sides.add(game.side)
        make(robot, move)
        entry = game.match.entries[-1]
        assert entry.moves == (move,) or type(move) is type(entry.moves[0]) is m.Throw
        assert fault(game.position) is None
        memory.observe(entry.events)
        kinds.add(type(move))
    return kinds, sides


def test_whole_games_by_touch_alone_with_every_move_and_all_four_seats(launch):
    robot = launch()
    robot.tap("new", "add", "add", "spread", "start")
    every_kind = {m.Throw, m.UseCard, m.Buy, m.Pay, m.End, m.Build, m.Sell, m.Mortgage, m.Redeem}
    every_kind |= {m.Offer, m.Accept, m.Decline, m.Withdraw, m.GiveUp}
    kinds, rng = set(), Random(1)
    for games in range(1, 6):
        match = robot.game.match
        made, sides = play_out(robot, rng)
        kinds |= made
        assert sides == {0, 1, 2, 3}
        robot.settle()
        assert f"{match.seats[match.position.turn].name} vinner!" in robot.text
        start, moves = read_record(record_of(match))
        assert replay(start, moves) == []
        assert start == match.position
        robot.tap("rematch")
        assert (robot.game.match.seats, robot.game.match.entries) == (match.seats, [])
        if games >= 2 and kinds == every_kind:
            break
    assert kinds == every_kind
    assert sum(champion.wins for champion in robot.app.store.fame()) == games


def test_kort_spill_with_house_rules_ends_in_a_count(launch):
    robot = launch()
    robot.tap("new", "short", "house-rules", "pot", "double_start", "no_queue_rent", "cash", "cash-1-more")
    robot.tap("back", "back", "start")
    rules = robot.game.position.rules
    assert (rules.laps, rules.cash, rules.pot) == (25, (15_000_000, 16_000_000), True)
    assert "Tur 1 av 25" in robot.text
    while robot.game.position.step != "over":
        moves = legal_moves(robot.game.position)
        make(robot, next((move for move in (m.Throw(), m.End()) if move in moves), robot.game.advice().move))
    robot.settle()
    assert robot.game.position.counted
    assert "Kontanter" in robot.text


@pytest.mark.parametrize("level", [1, 2, 3])
def test_one_person_against_a_computer(launch, level):
    robot = launch()
    robot.tap("new", *["kind-1"] * level, "short", "start")
    game = robot.game
    while game.position.step != "over":
        if game.computer or game.busy:
            robot.touch((400, 240))
        else:
            robot.wait(1.05)
            make(robot, game.advice("normal").move)
    assert {entry.player for entry in game.match.entries} == {0, 1}
    assert game.seats[1].computer == ("easy", "normal", "hard")[level - 1]
