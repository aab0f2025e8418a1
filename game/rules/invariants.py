"""What is true of every possible position. Written apart from the checks of moves, so that each tests the other."""

from collections.abc import Iterator
from typing import assert_never

from game.rules.board import GROUPS, HOTEL, LOTS, QUEUE, SIZE, SQUARES
from game.rules.cards import DECKS, NUMBERS, SAVED_CARD
from game.rules.position import BID_STEP, MAX_PLAYERS, MIN_PLAYERS, Position
from game.rules.rounds import standings
from game.rules.trade import check_terms


def fault(p: Position) -> str | None:
    """The first thing that makes the position impossible, or None."""
    # Each part may rely on those before it having found nothing.
    parts = _players, _money, _lots, _buildings, _decks, _step, _debts, _house_rules, _offer, _auction
    return next((found for part in parts for found in part(p)), None)


def _players(p: Position) -> Iterator[str]:
    if not MIN_PLAYERS <= len(p.players) <= MAX_PLAYERS:
        yield f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(p.players)}"
    if not 0 <= p.turn < len(p.players):
        yield f"turn {p.turn} is out of range"
    for seat, player in enumerate(p.players):
        if not 0 <= player.square < SIZE:
            yield f"player {seat}'s square {player.square} is out of range"
        if player.queue not in (None, 0, 1, 2):
            yield f"player {seat}'s queue must be null, 0, 1 or 2"
        if player.queue is not None and player.square != QUEUE:
            yield f"player {seat} is in the queue, but not on square {QUEUE}"
        if player.out and (player.cash or player.saved or player.queue is not None or seat in p.owner):
            yield f"player {seat} is out, but has cash, a lot, a card or a place in the queue"
        if player.out and seat == p.turn:
            yield f"player {seat} is out, but has the turn"


def _money(p: Position) -> Iterator[str]:
    for seat, player in enumerate(p.players):
        if player.cash < 0:
            yield f"player {seat} has negative cash"
    if p.pot < 0 or (p.pot and not p.rules.pot):
        yield "the pot is negative, or the house rules have none"
    if gap := p.bank + p.pot + sum(player.cash for player in p.players):
        yield f"cash is not conserved: the accounts sum to {gap}"


def _lots(p: Position) -> Iterator[str]:
    for number, square in enumerate(SQUARES):
        owner, houses = p.owner[number], p.houses[number]
        if owner is None:
            if houses or p.mortgaged[number]:
                yield f"square {number} has houses or a mortgage, but no owner"
        elif not square.price:
            yield f"square {number} is owned, but is no lot"
        elif not 0 <= owner < len(p.players):
            yield f"square {number}'s owner {owner} is out of range"
        elif not 0 <= houses <= (HOTEL if square.kind == "street" else 0):
            yield f"square {number} cannot have {houses} houses"


def _buildings(p: Position) -> Iterator[str]:
    for group in GROUPS:
        houses = [p.houses[street] for street in group]
        if any(houses):
            if len({p.owner[street] for street in group}) > 1:
                yield f"houses stand on the incomplete group {list(group)}"
            if any(p.mortgaged[street] for street in group):
                yield f"houses stand on the group {list(group)}, which has a mortgage"
            if max(houses) - min(houses) > 1:
                yield f"houses are uneven on the group {list(group)}"


def _decks(p: Position) -> Iterator[str]:
    for deck in DECKS:
        saved = sum(player.saved.count(deck) for player in p.players)
        if tuple(sorted(p.decks[deck] + [SAVED_CARD] * saved)) != NUMBERS:
            yield f"the deck {deck}, with its saved card, is not 1 to 16"


def _step(p: Position) -> Iterator[str]:
    left = sum(not player.out for player in p.players)
    match p.step:
        case "act":
            if p.dice is None:
                yield 'the dice do not fit the step "act": it always has dice'
        case "throw" | "auction" | "over":
            if p.dice is not None:
                yield f'the dice do not fit the step "{p.step}": only "act" has dice'
            if p.debts or p.offer:
                yield f'debts or an offer do not fit the step "{p.step}"'
        case _:
            assert_never(p.step)
    if not 0 <= p.doubles <= (0 if p.step == "over" else 2):
        yield f'doubles cannot be {p.doubles} at the step "{p.step}"'
    if p.counted:
        if p.step != "over" or left == 1 or p.turn != standings(p)[0]:
            yield 'a counted game has the step "over", several players left, and the richest on turn'
    elif (p.step == "over") != (left == 1):
        yield f'the step is "{p.step}" with {left} player(s) left'


def _debts(p: Position) -> Iterator[str]:
    playing = [seat for seat, player in enumerate(p.players) if not player.out]
    for debt in p.debts:
        if debt.debtor not in playing or debt.creditor not in (None, *playing) or debt.debtor == debt.creditor:
            yield "a debt is owed by a player who is still in, to the bank or to another who is"
        if debt.amount <= 0:
            yield "a debt's amount must be above 0"


def _house_rules(p: Position) -> Iterator[str]:
    rules = p.rules
    if any(limit is not None and limit < 1 for limit in (rules.laps, rules.minutes, p.laps_left)):
        yield "laps, minutes and laps_left must be at least 1"
    if p.laps_left is not None and (p.step == "over" or p.laps_left > (rules.laps or bool(rules.minutes))):
        yield f"laps_left cannot be {p.laps_left} under these rules, at this step"
    if not 0 <= p.first < len(p.players):
        yield f"first {p.first} is out of range"
    if len(rules.cash) not in (0, len(p.players)) or any(cash < 0 for cash in rules.cash):
        yield "the rules' cash has one sum for each player, and none negative"


def _offer(p: Position) -> Iterator[str]:
    if p.offer and (refusal := check_terms(p, p.offer)):
        yield f"the offer could not be made ({refusal.reason})"


def _auction(p: Position) -> Iterator[str]:
    auction = p.auction
    if (auction is not None) != (p.step == "auction"):
        yield 'the step "auction" and the key "auction" go together'
    if auction is None:
        return
    if not p.rules.auction:
        yield "there is an auction, but the house rules have none"
    if auction.square not in LOTS or p.owner[auction.square] is not None or auction.square != p.players[p.turn].square:
        yield "an auction is of a free lot, on which the player on turn stands"
    named = [*auction.passed] if auction.leader is None else [*auction.passed, auction.leader]
    playing = {seat for seat, player in enumerate(p.players) if not player.out}
    if len(set(named)) < len(named) or not playing.issuperset(named):
        yield "an auction's leader and those who have passed are different players who are still in"
    if auction.leader is None:
        if auction.bid:
            yield "an auction with no leader has the bid 0"
    elif not BID_STEP <= auction.bid <= p.players[auction.leader].cash:
        yield f"the highest bid is at least {BID_STEP}, and at most its leader's cash"
    if not p.bidders:
        yield "the auction is over, as nobody is left to bid"
