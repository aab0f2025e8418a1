"""Awards and turning points, against figures that are worked out another way: by replaying the record."""

from functools import cache
from random import Random

import pytest

from game.awards import FEATS, Award, awards
from game.match import Match, Seat, worths
from game.players import Memory, advise
from game.rules import HouseRules, new_game, play
from game.rules import events as e
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.cards import CARDS
from game.rules.notation import read_record
from game.statistics import Statistics, places
from game.storage import record_of
from tests.kit.matches import BOARD, new_match

RULES = HouseRules(laps=25), HouseRules(), HouseRules(laps=6, pot=True, auction=True)
SEEDS = range(45)


@cache
def finished(seed):
    seats = [Seat(f"P{n}", n) for n in range(2 + seed // 3 % 3)]
    match, memory = Match(BOARD, seats, new_game(len(seats), Random(seed), RULES[seed % 3]), seed), Memory()
    while match.position.step != "over":
        p = match.position
        stop = match.throws > 350 and p.step == "throw"
        memory.observe(match.play(m.CountUp() if stop else advise(p, "easy", memory).move))
    return match


def replayed(match):
    """Each feat by seat, from the moves and the positions; and the throw's number and the worths after each throw."""
    p, moves = read_record(record_of(match))
    seats = range(len(p.players))
    feats = {feat: [0] * len(seats) for feat in FEATS} | {"saver": [player.cash for player in p.players]}
    history, landlord = [(0, worths(p))], None
    for move in moves:
        before, log = p.copy(), []
        assert play(p, move, log) is None
        me = before.turn
        if isinstance(move, m.Throw):
            history.append((len(history), worths(p)))
            feats["dice"][me] += move.dice[0] == move.dice[1]
            feats["queue"][me] += p.players[me].queue == 0
            feats["traveller"][me] += sum(abs(event.steps) for event in log if isinstance(event, e.Moved))
            for card in (CARDS[event.deck][event.card] for event in log if isinstance(event, e.Drew)):
                payers = [n for n in seats if n != me and before.players[n].cash >= card.amount]
                feats["lucky"][me] += card.amount * {"get": 1, "collect-each": len(payers)}.get(card.effect, 0)
            square = p.players[me].square
            landlord = p.owner[square] if p.owner[square] != me and SQUARES[square].price else None
        if (
            landlord is not None
            and isinstance(move, m.Throw | m.Pay | m.GiveUp)
            and (before.debts or before.dice is None)
        ):
            rent = p.players[landlord].cash - before.players[landlord].cash
            feats["landlord"][landlord] += rent
            feats["generous"][me] += rent
        if isinstance(move, m.Build):
            feats["builder"][me] += 1
        if isinstance(move, m.Accept):
            feats["trader"][before.offer.by] += 1
            feats["trader"][before.offer.to] += 1
        for old, new in zip(before.owner, p.owner, strict=True):
            if old is None and new is not None:
                feats["collector"][new] += 1
        # Within a move, cash can be higher than before or after it: a salary, and then a rent.
        cash = [player.cash for player in before.players]
        for paid in (event for event in log if isinstance(event, e.Paid)):
            for n in seats:
                cash[n] += paid.amount * ((paid.payee == n) - (paid.payer == n))
                if not p.players[n].out:
                    feats["saver"][n] = max(feats["saver"][n], cash[n])
        assert cash == [player.cash for player in p.players]
    history.append((match.throws, worths(p)))
    for n in seats:
        led = [index for index, (_, worth) in enumerate(history) if leads(worth, n)]
        gaps = [max(worth) - worth[n] for _, worth in history[: max(led, default=0)]]
        feats["comeback"][n] = max(gaps, default=0)
    return feats, history


def leads(worth, player):
    return all(worth[player] > other for n, other in enumerate(worth) if n != player)


@pytest.mark.parametrize("seed", SEEDS)
def test_everybody_gets_an_award_that_the_record_bears_out(seed):
    match = finished(seed)
    feats, _ = replayed(match)
    figures = Statistics(match).refresh().feats
    assert figures == feats
    given = awards(figures)
    assert len(given) == len(match.seats)
    for player, award in enumerate(given):
        assert (award.figure, award.best) == (feats[award.feat][player], leads(feats[award.feat], player))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_lead_was_taken_for_good_where_the_story_says(seed):
    match = finished(seed)
    _, history = replayed(match)
    story, winner = Statistics(match).refresh(), match.position.turn
    last_behind = max((n for n, (_, worth) in enumerate(history) if not leads(worth, winner)), default=-1)
    assert (story.lead.player, story.lead.throw) == (winner, history[last_behind + 1][0])
    if cause := story.lead.cause:
        assert story.lead.throw - 1 <= cause.throw <= story.lead.throw
        assert cause.event.payer != winner
    events = [event for entry in match.entries for event in entry.events]
    rents = [event.amount for event in events if isinstance(event, e.Paid | e.Owed) and event.why.startswith("rent")]
    assert (story.largest_rent and story.largest_rent.event.amount) == max(rents, default=None)


def test_the_awards_differ_nearly_all_are_first_places_and_every_kind_is_given():
    tables = [awards(Statistics(finished(seed)).refresh().feats) for seed in SEEDS]
    given = [award for table in tables for award in table]
    assert all(len({award.feat for award in table}) == len(table) for table in tables)
    assert sum(award.best for award in given) > 0.85 * len(given)
    assert {award.feat for award in given} == set(FEATS)


def test_a_game_that_ends_at_once_has_awards_that_claim_nothing():
    match = new_match(1, HouseRules())
    match.play(m.CountUp())
    assert awards(Statistics(match).refresh().feats) == [Award("saver", 15_000_000, best=False)] * 3


def test_of_two_feats_with_the_same_merit_the_better_story_is_told():
    feats = dict.fromkeys(FEATS, (0, 0)) | {"collector": (3, 5), "dice": (2, 3), "landlord": (0, 9), "saver": (0, 1)}
    assert [award.feat for award in awards(feats)] == ["collector", "landlord"]


def test_those_who_gave_up_are_placed_last_and_the_first_to_go_last_of_all():
    match = new_match(1, HouseRules())
    match.play(m.GiveUp(1))
    match.play(m.GiveUp(0))
    assert places(match) == [2, 0, 1]
