from random import Random
from zlib import crc32

import pytest
from msgspec.structs import replace

from game.match import ROUND_SECONDS, Match, Seat, dice_of, distinct
from game.rules import Refusal, new_game
from game.rules import moves as m
from game.rules.notation import read_position
from tests.kit.matches import BOARD, SEATS

HANDLING = """{"players": [{"square": 39}, {}, {}], "step": "act", "dice": [1, 2], "rules": {"minutes": 10}, "lots": {
    "1": {"owner": 0, "houses": 1}, "3": {"owner": 0, "houses": 1}, "5": {"owner": 0},
    "15": {"owner": 0, "mortgaged": true}}}"""


@pytest.fixture
def match():
    return Match(BOARD, SEATS, read_position(HANDLING), seed=1)


def test_undo_takes_back_each_kind_of_move_in_turn(match):
    positions = []
    for move in (m.Buy(), m.Build(1), m.Sell(1), m.Mortgage(5), m.Redeem(15), m.End()):
        positions.append((move, match.position.copy()))
        assert not isinstance(match.play(move), Refusal)
    for move, position in reversed(positions):
        assert match.undoable.moves == (move,)
        match.undo()
        assert match.position == position
    assert (match.undoable, match.entries) == (None, [])


@pytest.mark.parametrize(
    "moves",
    [(m.End(), m.Throw()), (m.GiveUp(2), m.End(), m.Throw()), (m.CountUp(),)],
    ids=lambda moves: type(moves[-1]).__name__,
)
def test_undo_never_passes(match, moves):
    for move in (m.Buy(), *moves):
        match.play(move)
    assert (match.undoable, len(match.entries)) == (None, 1 + len(moves))


def test_a_trade_is_undone_by_both_its_sides_and_the_offer_is_then_gone(match):
    for move in (m.Buy(), m.Offer(1, give=(5,)), m.Accept(), m.Build(1)):
        match.play(move)
    assert match.concerned == []
    match.undo()
    assert (match.concerned, match.position.owner[5], match.position.houses[1]) == ([0, 1], 1, 1)
    match.undo()
    assert (match.concerned, match.position.owner[5], match.position.offer) == ([], 0, None)
    assert [entry.moves for entry in match.entries] == [(m.Buy(),), (m.Offer(1, give=(5,)),), (m.Decline(),)]
    match.undo()
    assert match.position == match.start


def test_a_trade_with_a_computer_is_undone_with_what_the_computer_did_next(match):
    match.reseat(0, replace(match.seats[0], computer="easy"))
    for move in (m.Offer(1, give=(5,)), m.Accept(), m.Build(1), m.End()):
        match.play(move)
    assert match.concerned == [0, 1]
    match.undo()
    assert (match.position, match.undoable) == (match.start, None)


def test_a_trade_between_computers_is_final(match):
    for seat in 0, 1:
        match.reseat(seat, replace(match.seats[seat], computer="easy"))
    for move in (m.Offer(1, give=(5,)), m.Accept()):
        match.play(move)
    assert match.undoable is None


def test_giving_up_is_undone_by_all_who_were_in_even_if_it_ended_the_game(match):
    match.play(m.GiveUp(2))
    match.play(m.GiveUp(0))
    assert (match.position.step, match.concerned) == ("over", [0, 1])
    match.undo()
    assert match.concerned == [0, 1, 2]
    match.undo()
    assert (match.position, match.entries) == (match.start, [])


@pytest.mark.parametrize("move", [m.Bid(1, 100_000), m.Pass(1)])
def test_ending_the_round_can_be_undone_until_somebody_bids_or_passes(move):
    match = Match(BOARD, SEATS, read_position(HANDLING.replace('"minutes": 10', '"auction": true')), seed=1)
    match.play(m.End())
    assert (match.position.step, match.undoable.moves) == ("auction", (m.End(),))
    match.play(move)
    assert (match.undoable, match.entries[-1].player) == (None, 1)


def test_sitting_still_does_not_run_the_clock_out(match):
    for _ in range(700):
        match.pass_time(1)
    assert (match.seconds_left, match.clock_stopped) == (600 - ROUND_SECONDS, True)
    match.play(m.End())
    match.undo()
    assert match.clock_stopped
    match.play(m.End(), m.Throw())
    match.pass_time(4)
    assert (match.seconds_left, match.clock_stopped) == (596 - ROUND_SECONDS, False)


def test_with_no_clock_all_the_time_is_counted():
    match = Match(BOARD, SEATS, new_game(3, Random(0)), 0)
    match.pass_time(700)
    assert (match.seconds, match.clock_stopped) == (700, False)


def test_a_declined_offer_is_no_step_to_undo(match):
    for move in (m.Buy(), m.Offer(1, give=(5,)), m.Decline()):
        match.play(move)
    assert [entry.player for entry in match.entries] == [0, 0, 1]
    match.undo()
    assert (match.position, match.entries) == (match.start, [])


def test_a_computers_moves_cannot_be_undone(match):
    match.play(m.Buy())
    match.reseat(0, replace(match.seats[0], computer="easy"))
    match.play(m.End())
    assert (match.undoable, match.seats[0]) == (None, Seat("Åse", 0, 0, "easy"))


def test_a_plan_is_made_and_undone_whole_or_not_at_all(match):
    assert match.play(m.Build(1), m.Build(1)) == Refusal("build-evenly", 3)
    assert (match.position, match.entries) == (match.start, [])
    match.play(m.Build(1), m.Build(3))
    assert (match.position.houses[1], match.position.houses[3], len(match.entries)) == (2, 2, 1)
    match.undo()
    assert match.position == match.start


def test_undoing_the_end_of_a_round_and_a_refused_throw_do_not_change_the_dice(match):
    twin = Match(BOARD, SEATS, match.start, match.seed)
    assert twin.play(m.Throw()) == Refusal("already-thrown")
    twin.play(m.End())
    twin.undo()
    for each in (match, twin):
        each.play(m.End())
        each.play(m.Throw())
    assert twin.entries == match.entries


def test_the_seed_decides_the_dice_and_every_pair_comes_up():
    def first_throw(seed):
        match = Match(BOARD, SEATS, new_game(3, Random(0)), seed)
        match.play(m.Throw())
        return match.position.dice

    throws = [first_throw(seed) for seed in range(400)]
    assert throws == [first_throw(seed) for seed in range(400)]
    assert set(throws) == {(a, b) for a in range(1, 7) for b in range(1, 7)}


def test_on_change_sees_every_change_complete_and_no_refusal(match):
    seen = []
    match.on_change = lambda: seen.append((len(match.entries), match.position.owner[39], match.seats[1].computer))
    match.play(m.Buy())
    match.play(m.Buy())
    match.undo()
    match.reseat(1, replace(match.seats[1], computer="hard"))
    assert seen == [(1, 0, None), (0, None, None), (0, None, "hard")]


def test_the_clock_runs_out_once_and_undo_wins_no_time(match):
    match.seconds = 599.0
    assert (match.seconds_left, match.time_is_up) == (1, False)
    match.play(m.Buy())
    match.seconds = 601.0
    assert (match.seconds_left, match.time_is_up) == (0, True)
    match.play(m.TimeUp())
    assert not match.time_is_up
    assert match.undoable is None


@pytest.mark.parametrize("ending", [m.Decline(), m.Withdraw()])
def test_undo_does_not_revive_an_offer_that_was_ended(match, ending):
    offer = m.Offer(1, give_cash=1)
    for move in offer, m.Buy(), ending:
        match.play(move)
    match.undo()
    assert (match.position.offer, match.position.owner.count(0)) == (None, match.start.owner.count(0))
    assert [entry.moves[0] for entry in match.entries[-2:]] == [offer, ending]


def test_the_dice_are_those_that_version_1_games_were_saved_with():
    dice = bytes(die for seed in (0, 3, 2**63 - 1) for throw in range(1000) for die in dice_of(seed, throw))
    assert crc32(dice) == 281407090


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Ola", "ola", "OLA "], ["Ola", "ola 2", "OLA 3"]),
        (["Ola", "Ola", "Ola 2"], ["Ola", "Ola 3", "Ola 2"]),
        (["Åse", "A\u030ase"], ["Åse", "A\u030ase 2"]),
        (["Kristoffer Ole"] * 2, ["Kristoffer Ole", "Kristoffer O 2"]),
    ],
)
def test_two_seats_never_share_a_name(names, expected):
    seats = [Seat(name, token) for token, name in enumerate(names)]
    assert [seat.name for seat in distinct(seats)] == expected
    assert Match(BOARD, seats, new_game(len(seats), Random(0)), 0).seats == distinct(seats)
