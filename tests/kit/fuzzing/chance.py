"""Random house rules, positions and moves."""

from itertools import product
from random import Random
from typing import Final

from game.rules import HouseRules, Position, check, legal_moves, new_game
from game.rules import moves as m
from game.rules.board import GROUPS, HOTEL, LOTS, QUEUE, SIZE
from game.rules.cards import DECKS, SAVED_CARD
from game.rules.moves import Move
from game.rules.position import BID_STEP, Debt

COMBINATIONS: Final = tuple(product((False, True), repeat=len(HouseRules.__struct_fields__)))
"""Each house rule off or on."""
_SUMS: Final = (0, 1, 50_000, 100_000, 500_000, 2_000_000, 6_000_000, 15_000_000, 60_000_000)


def opening(rng: Random, combination: tuple[bool, ...]) -> Position:
    players = rng.randint(2, 4)
    laps, minutes, cash, pot, double_start, no_queue_rent, auction = combination
    rules = HouseRules(
        rng.choice((25, 25, 5, 2, 1)) if laps else None,
        30 if minutes else None,
        tuple(rng.choice(_SUMS) for _ in range(players)) if cash else (),
        pot,
        double_start,
        no_queue_rent,
        auction,
    )
    return new_game(players, rng, rules)


def middle_game(rng: Random, combination: tuple[bool, ...]) -> Position:
    """A possible position with built groups, mortgages, thin wallets, and perhaps debts or a player who is out."""
    p = opening(rng, combination)
    seats = list(range(len(p.players)))
    if len(seats) > 2 and rng.random() > 0.75:
        gone = rng.choice([seat for seat in seats if seat != p.turn])
        seats.remove(gone)
        p.players[gone].out, p.players[gone].cash = True, 0
    for seat in seats:
        player = p.players[seat]
        player.cash, player.square = rng.choice(_SUMS), rng.randrange(SIZE)
        if rng.random() > 0.8:
            player.square, player.queue = QUEUE, rng.randrange(3)
    for deck in DECKS:
        if rng.random() > 0.6:
            p.decks[deck].remove(SAVED_CARD)
            p.players[rng.choice(seats)].saved += (deck,)
        elif rng.random() > 0.5:  # The card that involves every player is otherwise too rare.
            p.decks[deck].sort(key=lambda card: card != 15)
    _share_out(p, rng, seats)
    if rng.random() > 0.5:
        p.step, p.dice = "act", (1, 2)
        if rng.random() > 0.5:
            others = [seat for seat in seats if seat != p.turn]
            amount = rng.choice(_SUMS[1:])
            owes, collects = [Debt(p.turn, to, amount) for to in others], [Debt(by, p.turn, amount) for by in others]
            p.debts = tuple(rng.choice((owes[:1], owes, collects, [Debt(p.turn, None, amount)])))
    p.pot = rng.choice(_SUMS) if p.rules.pot else 0
    p.bank = -p.pot - sum(player.cash for player in p.players)
    return p


def _share_out(p: Position, rng: Random, seats: list[int]) -> None:
    for lot in LOTS:
        p.owner[lot] = rng.choice((None, *seats))
        p.mortgaged[lot] = p.owner[lot] is not None and rng.random() > 0.7
    for group in GROUPS:
        if rng.random() > 0.5:
            owner, houses = rng.choice(seats), rng.choice((0, 0, 1, 3, 4, 4))
            for street in group:
                p.owner[street] = owner
                if houses:
                    p.houses[street], p.mortgaged[street] = min(HOTEL, houses + rng.randrange(2)), False


def allowed_move(p: Position, rng: Random) -> Move:
    """Each kind of legal move is as likely as another. A debtor with none gives up."""
    moves = legal_moves(p)
    if not moves:
        return m.GiveUp(p.actor)
    if p.offer and rng.random() < 0.2:
        return m.Accept()
    kind = rng.choice(list(dict.fromkeys(map(type, moves))))
    move = rng.choice([move for move in moves if type(move) is kind])
    if isinstance(move, m.Bid):
        cash = p.players[move.player].cash
        # Mostly the least, since a high bid ends the auction before anybody can pass and be outbid.
        return m.Bid(move.player, rng.choices((move.amount, rng.randint(move.amount, cash), cash), (8, 1, 1))[0])
    return _throw(rng) if kind is m.Throw else move


def likely_bid(p: Position, rng: Random) -> Move:
    """A bid or a pass by anybody, at a sum that is on the edge of what is allowed."""
    seat = rng.randrange(len(p.players))
    standing, cash = p.auction.bid if p.auction else 0, p.players[seat].cash
    amount = rng.choice((standing, standing + BID_STEP - 1, standing + BID_STEP, cash, cash + 1))
    return m.Bid(seat, amount) if rng.random() < 0.7 else m.Pass(seat)


def likely_offer(p: Position, rng: Random) -> Move:
    """An offer of what each side owns. It may still be forbidden."""
    to = rng.choice([seat for seat in range(len(p.players)) if seat != p.actor])
    lots, sums = [], []
    for seat in p.actor, to:
        owned, cash = [lot for lot in LOTS if p.owner[lot] == seat], p.players[seat].cash
        lots.append(tuple(rng.sample(owned, min(len(owned), rng.choice((0, 1, 1, 2))))))
        sums.append(rng.choice((0, 0, 0, cash // 2, cash, cash + 1)))
    return m.Offer(to, lots[0], lots[1], sums[0], sums[1])


def any_move(p: Position, rng: Random) -> Move:
    """A move with no regard for the rules, though often on a lot of the acting player's. None ends a game at will."""
    owned = [lot for lot in LOTS if p.owner[lot] == p.actor]
    square = rng.choice(owned) if owned and rng.random() < 0.8 else rng.randint(-2, SIZE + 1)
    seat, cash = rng.randint(-1, 4), rng.choice((0, -1, 1))
    return rng.choice(
        (
            *(kind(square) for kind in (m.Build, m.Sell, m.Mortgage, m.Redeem) * 2),
            *(kind() for kind in (m.UseCard, m.Buy, m.Pay, m.End, m.Accept, m.Decline, m.Withdraw)),
            m.Offer(seat, (square,) * rng.randrange(3), (), 0, cash),
            m.Offer(seat, (), (square,), cash, 0),
            m.GiveUp(rng.choice((-1, len(p.players), *(n for n, player in enumerate(p.players) if player.out)))),
            m.Bid(seat, BID_STEP * cash),
            m.Pass(seat),
            _throw(rng),
        )
    )


def forbidden_move(p: Position, rng: Random) -> Move:
    """Each reason for refusing a move on the player's own lots is as likely as another, so the rare ones get tried."""
    moves: list[Move] = [any_move(p, rng), likely_offer(p, rng), likely_bid(p, rng), m.Pay(), m.UseCard()]
    owned = [lot for lot in LOTS if p.owner[lot] == p.actor]
    moves += [kind(lot) for lot in owned for kind in (m.Build, m.Sell, m.Mortgage, m.Redeem)]
    by_reason: dict[str, list[Move]] = {}
    for move in moves:
        if refusal := check(p, move):
            by_reason.setdefault(refusal.reason, []).append(move)
    return rng.choice(rng.choice(list(by_reason.values()) or [moves]))


def ending_move(p: Position, rng: Random) -> Move:
    return rng.choice((m.GiveUp(rng.randrange(len(p.players))), m.GiveUp(p.actor), m.TimeUp(), m.CountUp()))


def mixed_move(p: Position, rng: Random) -> Move:
    if p.auction and rng.random() < 0.4:
        return likely_bid(p, rng)
    kinds = allowed_move, forbidden_move, any_move, likely_offer, ending_move
    return rng.choices(kinds, (110, 40, 20, 29 if p.step == "act" and not p.offer else 3, 1))[0](p, rng)


def _throw(rng: Random) -> Move:
    return m.Throw((rng.randint(1, 6), rng.randint(1, 6)))
