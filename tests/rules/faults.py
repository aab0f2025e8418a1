"""Engines with one fault each. They wrap the public `play`, so they hold however the real one is built."""

from msgspec.structs import replace

from game.rules import check, play
from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.events import Deeded, Drew, Paid, Spared
from game.rules.position import BANK


def pay(p, log, payer, payee, amount, why, square=None):
    for account, change in (payer, -amount), (payee, amount):
        if account == BANK:
            p.bank += change
        else:
            p.players[account].cash += change
    log.append(Paid(payer, payee, amount, why, square))


def overlooking(reason, kind, houses=0):
    """Makes a move that the rules refuse for this reason, with honest books and events."""

    def engine(p, move, log):
        refusal = play(p, move, log)
        if not (refusal and refusal.reason == reason and isinstance(move, kind)) or p.offer:
            return refusal
        lot, square = move.square, SQUARES[move.square]
        gain = {0: square.price // 2, 1: -square.house, -1: square.house // 2}[houses]
        if p.players[p.actor].cash + gain < 0:
            return refusal
        p.houses[lot] += houses
        p.mortgaged[lot] |= kind is m.Mortgage
        log.append(Deeded(lot, p.actor, p.houses[lot], p.mortgaged[lot]))
        pay(p, log, *((BANK, p.actor) if gain > 0 else (p.actor, BANK)), abs(gain), "build")
        return None

    return engine


def afterwards(fault):
    def engine(p, move, log):
        before = p.copy()
        refusal = play(p, move, log)
        if refusal is None:
            fault(before, move, p, log)
        return refusal

    return engine


@afterwards
def redeeming_without_interest(before, move, p, log):
    if isinstance(move, m.Redeem):
        pay(p, log, BANK, p.turn, SQUARES[move.square].price // 20, "redeem")


@afterwards
def rent_on_a_mortgage(before, move, p, log):
    for event in log[:]:
        if isinstance(event, Spared) and event.why == "mortgaged" and p.players[p.turn].cash:
            pay(p, log, p.turn, p.owner[event.square], 1, "rent", event.square)


@afterwards
def rent_that_never_arrives(before, move, p, log):
    for event in log:
        if isinstance(event, Paid) and event.why.startswith("rent"):
            p.players[event.payee].cash -= event.amount


@afterwards
def a_krone_too_much_for_a_house(before, move, p, log):
    if isinstance(move, m.Sell):
        p.players[p.actor].cash += 1
        p.bank -= 1


@afterwards
def a_lot_left_with_who_gave_up(before, move, p, log):
    if isinstance(move, m.GiveUp) and move.player in before.owner:
        lot = before.owner.index(move.player)
        p.owner[lot], p.mortgaged[lot] = move.player, before.mortgaged[lot]


@afterwards
def a_used_card_thrown_away(before, move, p, log):
    for event in log:
        if isinstance(event, Drew):
            p.decks[event.deck].pop()


@afterwards
def an_offer_that_never_lapses(before, move, p, log):
    if isinstance(move, m.Mortgage | m.Redeem | m.Buy):
        p.offer = before.offer


def a_refusal_that_ends_the_offer(p, move, log):
    if refusal := play(p, move, log):
        p.offer = None
    return refusal


def a_stale_bid_that_is_raised(p, move, log):
    refusal = check(p, move)
    stale = refusal and refusal.reason == "bid-too-low"
    return play(p, m.Bid(move.player, refusal.amount) if stale else move, log)


def a_bid_cut_to_the_cash(p, move, log):
    refusal = check(p, move)
    over = isinstance(move, m.Bid) and refusal and refusal.reason == "short"
    return play(p, m.Bid(move.player, move.amount - refusal.amount) if over else move, log)


@afterwards
def a_bid_that_cancels_the_passes(before, move, p, log):
    if isinstance(move, m.Bid) and p.auction:
        p.auction = replace(p.auction, passed=())


@afterwards
def a_winner_who_pays_a_step_less(before, move, p, log):
    for event in log[:]:
        if isinstance(event, Paid) and event.why == "auction":
            pay(p, log, BANK, event.payer, 100_000, "auction")


@afterwards
def an_auction_that_costs_the_extra_throw(before, move, p, log):
    if before.auction:
        p.doubles = 0


def no_auction_after_doubles(p, move, log):
    rules = p.rules
    if isinstance(move, m.End) and p.doubles:
        p.rules = replace(rules, auction=False)
    refusal = play(p, move, log)
    p.rules = rules
    return refusal


FAULTS = {
    "uneven building": ("even_building", overlooking("build-evenly", m.Build, +1)),
    "uneven selling": ("even_building", overlooking("sell-evenly", m.Sell, -1)),
    "building on a part of a group": ("even_building", overlooking("group-incomplete", m.Build, +1)),
    "a mortgage in a built group": ("mortgage_rules", overlooking("group-built", m.Mortgage)),
    "building beside a mortgage": ("mortgage_rules", overlooking("group-mortgaged", m.Build, +1)),
    "mortgaging twice": ("mortgage_rules", overlooking("mortgaged", m.Mortgage)),
    "redeeming without interest": ("mortgage_rules", redeeming_without_interest),
    "rent on a mortgage": ("mortgage_rules", rent_on_a_mortgage),
    "rent that never arrives": ("cash_conservation", rent_that_never_arrives),
    "a krone too much for a house": ("cash_conservation", a_krone_too_much_for_a_house),
    "a lot left with who gave up": ("one_owner_a_lot", a_lot_left_with_who_gave_up),
    "a used card thrown away": ("whole_decks", a_used_card_thrown_away),
    "an offer that never lapses": ("offer_can_be_accepted", an_offer_that_never_lapses),
    "a refusal that ends the offer": ("refusal_changes_nothing", a_refusal_that_ends_the_offer),
    "a stale bid that is raised": ("bids_bind", a_stale_bid_that_is_raised),
    "a bid cut to the cash": ("bids_bind", a_bid_cut_to_the_cash),
    "a bid that cancels the passes": ("bids_bind", a_bid_that_cancels_the_passes),
    "a winner who pays a step less": ("auction_sells_to_the_highest", a_winner_who_pays_a_step_less),
    "an auction that costs the extra throw": ("auction_sells_to_the_highest", an_auction_that_costs_the_extra_throw),
    "no auction after doubles": ("auction_sells_to_the_highest", no_auction_after_doubles),
}
"""With the check that must catch each."""
