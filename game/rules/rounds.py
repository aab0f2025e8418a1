"""The round: throwing, the queue, ending it, and passing the turn."""

from typing import Final, assert_never

from game.rules.board import LOTS
from game.rules.cards import SAVED_CARD
from game.rules.events import Auctioned, Freed, LastLap, Log, NextThrow, Queued, Threw, Waited, Won
from game.rules.landing import advance, enqueue
from game.rules.money import worth
from game.rules.moves import End, Throw, UseCard
from game.rules.position import BID_STEP, Auction, Position, Step
from game.rules.refusals import Refusal

QUEUE_TRIES: Final = 3
DOUBLES_TO_QUEUE: Final = 3


def check_acting(p: Position) -> Refusal | None:
    """Handling, where a debtor too may raise money."""
    return None if p.step == "act" else wrong_step(p.step)


def check_free(p: Position, move: object = None) -> Refusal | None:
    """Handling, with no debt standing."""
    if p.step != "act":
        return wrong_step(p.step)
    return Refusal("debt-first") if p.debts else None


def check_throw(p: Position, move: Throw | UseCard) -> Refusal | None:
    return None if p.step == "throw" else wrong_step(p.step)


def check_playing(p: Position, player: int) -> Refusal | None:
    return None if 0 <= player < len(p.players) and not p.players[player].out else Refusal("no-player")


def wrong_step(step: Step) -> Refusal:
    """Why a move that belongs to another step is refused at this one."""
    match step:
        case "throw":
            return Refusal("throw-first")
        case "act":
            return Refusal("already-thrown")
        case "auction":
            return Refusal("auction-first")
        case "over":
            return Refusal("over")
        case _:
            assert_never(step)


def throw(p: Position, move: Throw, log: Log) -> None:
    dice = move.dice
    if dice is None:
        raise ValueError("a throw that is played needs its dice")
    a, b = dice
    player = p.players[p.turn]
    log.append(Threw(p.turn, dice))
    p.step = "act"
    p.dice = dice
    if player.queue is not None:
        p.doubles = 0
        if a != b and player.queue + 1 < QUEUE_TRIES:
            player.queue += 1
            log.append(Waited(p.turn, player.queue))
            return
        player.queue = None
        log.append(Freed(p.turn, "doubles" if a == b else "waited"))
    elif a == b:
        p.doubles += 1
        if p.doubles == DOUBLES_TO_QUEUE:
            enqueue(p, log, Queued(p.turn, "doubles"))
            return
    else:
        p.doubles = 0
    advance(p, log, a + b, a + b)


def check_use_card(p: Position, move: UseCard) -> Refusal | None:
    player = p.players[p.turn]
    if refusal := check_throw(p, move):
        return refusal
    if player.queue is None:
        return Refusal("not-in-queue")
    return None if player.saved else Refusal("no-card")


def use_card(p: Position, move: UseCard, log: Log) -> None:
    player = p.players[p.turn]
    p.decks[player.saved[0]].append(SAVED_CARD)
    player.saved, player.queue = player.saved[1:], None
    log.append(Freed(p.turn, "card"))


def end(p: Position, move: End, log: Log) -> None:
    p.dice = None
    if p.rules.auction and _is_for_auction(p, lot := p.players[p.turn].square):
        p.step, p.auction = "auction", Auction(lot)
        log.append(Auctioned(lot))
    else:
        next_round(p, log)


def _is_for_auction(p: Position, square: int) -> bool:
    return square in LOTS and p.owner[square] is None and any(player.cash >= BID_STEP for player in p.players)


def next_round(p: Position, log: Log) -> None:
    """Give the throw to the same player after doubles, else to the next who is in; or count up after the last turn."""
    p.step = "throw"
    if p.doubles:
        log.append(NextThrow(p.turn, True))
        return
    players, turn = p.players, p.turn
    while True:
        turn = (turn + 1) % len(players)
        if p.laps_left is not None and turn == p.first:
            p.laps_left -= 1
            if not p.laps_left:
                finish(p, log)
                return
            if p.laps_left == 1:
                log.append(LastLap())
        if not players[turn].out:
            p.turn = turn
            log.append(NextThrow(turn, False))
            return


def standings(p: Position) -> list[int]:
    """The players still in, richest first. A tie goes to the most cash, then to the latest seat in the lap."""
    seats = len(p.players)
    left = [seat for seat in range(seats) if not p.players[seat].out]
    return sorted(
        left,
        key=lambda seat: (worth(p, seat).total, p.players[seat].cash, (seat - p.first) % seats),
        reverse=True,
    )


def finish(p: Position, log: Log) -> None:
    ranking = standings(p)
    p.step, p.dice, p.doubles, p.debts = "over", None, 0, ()
    p.turn, p.counted, p.laps_left = ranking[0], len(ranking) > 1, None
    log.append(Won(p.turn, p.counted))
