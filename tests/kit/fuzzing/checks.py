"""What must hold after every move. Each check is true or false, and shares no logic with the engine's own."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple

from game.rules import Position, Refusal, check, legal_moves, play
from game.rules import moves as m
from game.rules.board import GROUPS, LOTS, SIZE, SQUARES
from game.rules.events import Deeded, Log, Moved, Owed, Paid
from game.rules.moves import Move
from game.rules.notation import NotationError, read_position, write_position
from game.rules.position import BANK, POT, Auction


class Step(NamedTuple):
    before: Position
    move: Move
    refusal: Refusal | None
    log: Log
    after: Position


def _accounts(p: Position) -> Counter[int]:
    return Counter({BANK: p.bank, POT: p.pot} | {seat: player.cash for seat, player in enumerate(p.players)})


def _rents(s: Step) -> list[Paid | Owed]:
    return [event for event in s.log if isinstance(event, Paid | Owed) and event.why.startswith("rent")]


def even_building(s: Step) -> bool:
    p = s.after
    for group in GROUPS:
        houses = sorted(p.houses[street] for street in group)
        owners = {p.owner[street] for street in group}
        if any(houses) and not (0 <= houses[0] >= houses[-1] - 1 <= 4 and len(owners) == 1 and None not in owners):
            return False
    return sum(map(abs, p.houses)) == sum(p.houses[street] for group in GROUPS for street in group)


def mortgage_rules(s: Step) -> bool:
    before, move, p = s.before, s.move, s.after
    mortgaged = [lot for lot in range(SIZE) if p.mortgaged[lot]]
    if any(p.owner[lot] is None or any(p.houses[other] for other in SQUARES[lot].family) for lot in mortgaged):
        return False
    if any(rent.square in mortgaged for rent in _rents(s)):
        return False
    changed = [lot for lot in LOTS if p.mortgaged[lot] != before.mortgaged[lot] and p.owner[lot] is not None]
    if s.refusal or not isinstance(move, m.Mortgage | m.Redeem):
        return not changed
    gain = p.players[before.actor].cash - before.players[before.actor].cash
    percent = 50 if isinstance(move, m.Mortgage) else -55
    return (
        changed == [move.square]
        and (percent > 0) == (move.square in mortgaged)
        and (100 * gain == percent * SQUARES[move.square].price)
    )


def cash_conservation(s: Step) -> bool:
    """The accounts sum to nothing, none but the bank's is negative, and the events tell of every krone that moved."""
    told, accounts = _accounts(s.before), _accounts(s.after)
    for event in s.log:
        if isinstance(event, Paid):
            told[event.payer] -= event.amount
            told[event.payee] += event.amount
    return accounts.total() == 0 and told == accounts and all(accounts[n] >= 0 for n in accounts if n != BANK)


def one_owner_a_lot(s: Step) -> bool:
    """An owner is still in, only a sale, a trade or giving up changes one, and the events tell of every change."""
    before, p = s.before, s.after
    told = list(zip(before.owner, before.houses, before.mortgaged, strict=True))
    for event in s.log:
        if isinstance(event, Deeded):
            told[event.square] = event.owner, event.houses, event.mortgaged
    for square, (old, new) in enumerate(zip(before.owner, p.owner, strict=True)):
        if new is not None and (square not in LOTS or p.players[new].out):
            return False
        if old != new and not isinstance(s.move, m.Buy | m.Bid | m.Pass if old is None else m.Accept | m.GiveUp):
            return False
    return told == list(zip(p.owner, p.houses, p.mortgaged, strict=True))


def whole_decks(s: Step) -> bool:
    saved = [deck for player in s.after.players for deck in player.saved]
    return all(sorted(cards + [3] * saved.count(deck)) == [*range(1, 17)] for deck, cards in s.after.decks.items())


def refusal_changes_nothing(s: Step) -> bool:
    return s.refusal is None or (s.after == s.before and not s.log)


def offer_can_be_accepted(s: Step) -> bool:
    """As it was shown: no lot in it has changed, and accepting moves just those lots and sums."""
    p, terms = s.after, s.after.offer
    if terms is None:
        return True
    if s.before.offer and any(s.before.mortgaged[lot] != p.mortgaged[lot] for lot in terms.give + terms.take):
        return False
    owners, accounts, done = p.owner[:], _accounts(p), p.copy()
    for giver, taker, lots, cash in (
        (terms.by, terms.to, terms.give, terms.give_cash),
        (terms.to, terms.by, terms.take, terms.take_cash),
    ):
        if not 0 <= cash <= p.players[giver].cash or any(p.owner[lot] != giver for lot in lots):
            return False
        accounts.update({giver: -cash, taker: cash})
        for lot in lots:
            owners[lot] = taker
    accepted = Step(p, m.Accept(), play(done, m.Accept(), []), [], done)
    return (
        (accepted.refusal, done.owner, _accounts(done)) == (None, owners, accounts)
        and (done.houses, done.mortgaged) == (p.houses, p.mortgaged)
        and even_building(accepted)
        and (p.step, p.actor) == ("act", terms.by)
    )


def house_rules(s: Step) -> bool:
    p, rules = s.after, s.after.rules
    if rules.no_queue_rent and any(p.players[rent.payee].queue is not None for rent in _rents(s)):
        return False
    paid = [event for event in s.log if isinstance(event, Paid)]
    charged = [event for event in paid if event.why in ("tax", "card", "debt") and event.payee < 0]
    laps = [event for event in s.log if isinstance(event, Moved) and event.steps > event.square]
    salary = sum(4_000_000 if rules.double_start and lap.square == 0 else 2_000_000 for lap in laps)
    return (
        rules == s.before.rules
        and all(event.payee == (POT if rules.pot else BANK) for event in charged)
        and salary == sum(event.amount for event in paid if event.why.endswith("salary"))
        and (p.laps_left or 0) <= (s.before.laps_left or 1)
    )


def bids_bind(s: Step) -> bool:
    """Just the bids and passes of the rule are allowed, each counts as made, and all else waits."""
    before, move, auction = s.before, s.move, s.before.auction
    if not isinstance(move, m.Bid | m.Pass):
        return auction is None or (s.after.auction == auction and bool(s.refusal or isinstance(move, m.TimeUp)))
    allowed = auction is not None and move.player in _can_bid(before, auction)
    if auction and allowed and isinstance(move, m.Bid):
        allowed = auction.bid + 100_000 <= move.amount <= before.players[move.player].cash
    if allowed != (s.refusal is None):
        return False
    return not allowed or s.after.auction in (None, _after(s))


def auction_sells_to_the_highest(s: Step) -> bool:
    """It opens when the rule says, and ends when nobody can bid more. Only then do the lot and the bid change hands."""
    before, p = s.before, s.after
    if s.refusal:
        return True
    if before.auction is None:
        lot = before.players[before.turn].square
        opens = isinstance(s.move, m.End) and before.rules.auction and lot in LOTS and before.owner[lot] is None
        return p.auction == (Auction(lot) if opens and _can_bid(before, Auction(lot)) else None)
    auction, owners, accounts = _after(s), before.owner[:], _accounts(before)
    settled = not _can_bid(before, auction)
    if settled and auction.leader is not None:
        owners[auction.square] = auction.leader
        accounts.update({auction.leader: -auction.bid, BANK: auction.bid})
    stays_on_turn = not settled or before.doubles > 0
    return (p.auction is None, p.owner, _accounts(p), p.doubles) == (settled, owners, accounts, before.doubles) and (
        p.step == "over" or (p.turn == before.turn) == stays_on_turn
    )


def _can_bid(p: Position, auction: Auction) -> set[int]:
    rich = {seat for seat, player in enumerate(p.players) if player.cash >= auction.bid + 100_000}
    return rich - {auction.leader, *auction.passed}


def _after(s: Step) -> Auction:
    """The auction as the move leaves it, were it not to end."""
    auction, move = s.before.auction, s.move
    assert auction is not None
    if isinstance(move, m.Bid):
        return Auction(auction.square, move.player, move.amount, auction.passed)
    passed = (*auction.passed, move.player) if isinstance(move, m.Pass) else auction.passed
    return Auction(auction.square, auction.leader, auction.bid, tuple(sorted(passed)))


def survives_its_notation(s: Step) -> bool:
    """Reading also applies the engine's own invariants."""
    try:
        return read_position(write_position(s.after)) == s.after
    except NotationError:
        return False


def somebody_can_move(s: Step) -> bool:
    """The game can go forward. Only a debtor with nothing left to sell or mortgage has to give up."""
    p = s.after
    kinds = set(map(type, legal_moves(p)))
    if p.step == "over":
        return not kinds and all(check(p, move) for move in (m.GiveUp(p.turn), m.CountUp(), m.TimeUp()))
    if p.step == "auction":
        return kinds == {m.Bid, m.Pass} and check(p, m.Pass(p.decider)) is None
    if not p.debts:
        return (m.Throw if p.step == "throw" else m.End) in kinds
    if p.players[p.actor].cash >= p.debts[0].amount:
        return m.Pay in kinds
    if any(p.owner[lot] == p.actor and not p.mortgaged[lot] for lot in LOTS):
        return bool(kinds & {m.Sell, m.Mortgage})
    return check(p, m.GiveUp(p.actor)) is None


def legality_is_decided_once(s: Step) -> bool:
    """`play`, `check` and `legal_moves` agree."""
    if check(s.before, s.move) != s.refusal:
        return False
    if isinstance(s.move, m.Offer | m.GiveUp | m.TimeUp | m.CountUp):
        return True
    if isinstance(s.move, m.Bid) and s.before.auction and s.move.amount > s.before.auction.minimum:
        return True  # Only the lowest bids are listed.
    return ((m.Throw() if isinstance(s.move, m.Throw) else s.move) in legal_moves(s.before)) == (s.refusal is None)


CHECKS: Final[tuple[Callable[[Step], bool], ...]] = (
    refusal_changes_nothing,
    even_building,
    mortgage_rules,
    cash_conservation,
    one_owner_a_lot,
    whole_decks,
    offer_can_be_accepted,
    house_rules,
    bids_bind,
    auction_sells_to_the_highest,
    survives_its_notation,
    somebody_can_move,
    legality_is_decided_once,
)
