from random import Random

import pytest

from game.match import Entry, Match
from game.rules import HouseRules
from game.rules import moves as m
from game.rules.events import Threw
from game.rules.notation import read_position
from game.statistics import MAX_POINTS, Statistics
from tests.kit.matches import BOARD, SEATS, new_match, step

RICH = HouseRules(cash=(10**12,) * 3)
PAIRS = [(a, b) for a in range(1, 7) for b in range(1, 7)]


def before_rent(cash, lots=""):
    """Player 0 is three squares from player 1's torg, whose rent is 250 000."""
    text = f'{{"players": [{{"cash": {cash}, "square": 2}}, {{}}, {{}}], "lots": {{"5": {{"owner": 1}}{lots}}}}}'
    return Match(BOARD, SEATS, read_position(text), 0)


def figures(story):
    return story.worth, story.rent, story.earned, story.sums, story.throws


def test_a_new_game_has_only_its_start():
    story = Statistics(before_rent(1_000_000)).refresh()
    assert story.worth == [(0, (1_000_000, 17_000_000, 15_000_000))]
    assert (story.throws, story.rent, story.dice_are_ordinary) == (0, [[0] * 3] * 3, None)


def test_rent_dice_and_worth_after_a_throw():
    match = before_rent(1_000_000)
    match.play(m.Throw((1, 2)))
    match.play(m.Offer(1, give_cash=50_000), m.Accept())
    story = Statistics(match).refresh()
    assert story.rent == [[0, 250_000, 0], [0, 0, 0], [0, 0, 0]]
    assert (story.earned[5], sum(story.earned), story.sums) == (250_000, 250_000, [0, 0, 0, 1] + [0] * 9)
    assert story.worth == [(0, (1_000_000, 17_000_000, 15_000_000)), (1, (700_000, 17_300_000, 15_000_000))]


def test_rent_owed_counts_when_it_is_paid_and_not_once_that_is_undone():
    match = before_rent(100, ', "39": {"owner": 0}')
    story, seen = Statistics(match).refresh(), []
    for change in (m.Throw((1, 2)), m.Mortgage(39), m.Pay(), "undo", m.Pay()):
        match.undo() if change == "undo" else match.play(change)
        story.refresh()
        seen.append((story.rent[0][1], story.earned[5]))
    assert seen == [(0, 0), (0, 0), (250_000, 250_000), (0, 0), (250_000, 250_000)]


@pytest.mark.parametrize(("lots", "quitter", "paid"), [("", 0, 100), (', "39": {"owner": 0}', 0, 250_000), ("", 1, 0)])
def test_giving_up_counts_the_cash_that_reached_the_owner(lots, quitter, paid):
    match = before_rent(100, lots)
    match.play(m.Throw((1, 2)))
    match.play(m.GiveUp(quitter))
    story = Statistics(match).refresh()
    assert (story.rent[0][1], sum(map(sum, story.rent)), story.earned[5]) == (paid, paid, paid)


def test_a_debt_from_a_card_is_no_rent():
    decks = [15, *range(1, 15), 16]
    text = f'{{"players": [{{"cash": 0, "square": 4}}, {{}}, {{}}], "decks": {{"sjanse": {decks}}},'
    match = Match(BOARD, SEATS, read_position(text + '"lots": {"39": {"owner": 0}}}'), 0)
    match.play(m.Throw((1, 2)), m.Mortgage(39), m.Pay(), m.Pay())
    assert match.position.players[1].cash == 15_500_000
    assert Statistics(match).refresh().rent == [[0] * 3] * 3


def test_catching_up_equals_reading_afresh_through_undo_and_thinning():
    match, rng = new_match(2, RICH), Random(2)
    story = Statistics(match).refresh()
    for _ in range(120):
        for _ in range(rng.randrange(80)):
            step(match, rng)
        story.refresh()
        assert figures(story) == figures(Statistics(match).refresh())
        assert min(match.throws, MAX_POINTS // 2) <= len(story.worth) <= MAX_POINTS
    after_throws, stride = [entry.worth for entry in match.entries if entry.worth], story.worth[1][0]
    assert stride > 1
    assert [throw for throw, _ in story.worth] == [*range(0, match.throws, stride), match.throws]
    assert all(worth == after_throws[throw - 1] for throw, worth in story.worth[1:-1])
    assert sum(story.sums) == story.throws == match.throws
    assert sum(story.earned) == sum(map(sum, story.rent)) > 0


def test_refresh_reads_no_entry_that_undo_cannot_reach():
    match, rng = new_match(2, RICH), Random(2)
    while match.throws < 20 or match.undo_points:
        step(match, rng)
    story = Statistics(match).refresh()
    before = figures(story)
    match.entries[:] = [None] * len(match.entries)
    story.refresh()
    assert figures(story) == before


def verdict(throws):
    match = before_rent(0)
    match.entries = [Entry(0, (), tuple(Threw(0, dice) for dice in throws))]
    return Statistics(match).refresh().dice_are_ordinary


@pytest.mark.parametrize(("extra_twelves", "ordinary"), [(0, True), (11, True), (12, False)])
def test_the_verdict_turns_at_the_one_per_cent_level(extra_twelves, ordinary):
    # For five of every pair and k twelves more, chi-square is 35k² / (180 + k): 22.2 for 11, and 26.3 for 12.
    assert verdict(PAIRS * 5 + [(6, 6)] * extra_twelves) is ordinary


def test_there_is_no_verdict_on_few_throws():
    assert (verdict([(6, 6)] * 89), verdict([(6, 6)] * 90)) == (None, False)


def test_fair_dice_are_accused_about_once_in_a_hundred_even_at_the_fewest_throws():
    rng = Random(0)
    assert 15 <= sum(not verdict(rng.choices(PAIRS, k=90)) for _ in range(3000)) <= 50
