"""The ways out of a game: giving up, the clock, and counting up."""

from typing import assert_never

from game.rules.cards import SAVED_CARD
from game.rules.events import GaveUp, LastLap, Log
from game.rules.landing import others
from game.rules.lots import deed, hand_over
from game.rules.money import account, lots_of, raisable, transfer
from game.rules.moves import CountUp, GiveUp, TimeUp
from game.rules.position import BANK, Position
from game.rules.refusals import Refusal
from game.rules.rounds import check_playing, finish, next_round, wrong_step


def _check_can_end(p: Position) -> Refusal | None:
    match p.step:
        case "throw" | "act":
            return None
        case "auction" | "over":
            return wrong_step(p.step)
        case _:
            assert_never(p.step)


def check_give_up(p: Position, move: GiveUp) -> Refusal | None:
    return _check_can_end(p) or check_playing(p, move.player)


def heir_of(p: Position, player: int) -> int | None:
    """The creditor who would take all if the player gave up now; None if the bank would take over."""
    debts = [debt for debt in p.debts if debt.debtor == player]
    return debts[0].creditor if len(debts) == 1 and debts[0].amount > raisable(p, player).total else None


def give_up(p: Position, move: GiveUp, log: Log) -> None:
    seat = move.player
    lots = lots_of(p, seat)
    player, assets = p.players[seat], raisable(p, seat, lots)
    heir = heir_of(p, seat)
    log.append(GaveUp(seat, heir))
    if heir is None:
        transfer(p, log, BANK, seat, assets.houses + assets.lots, "estate")
        for debt in p.debts:
            if debt.debtor == seat:
                transfer(p, log, seat, account(p, debt.creditor), min(debt.amount, player.cash), "debt")
        transfer(p, log, seat, BANK, player.cash, "estate")
        for lot in lots:
            deed(p, log, lot, None, 0, False)
        for deck in player.saved:
            p.decks[deck].append(SAVED_CARD)
    else:
        transfer(p, log, BANK, seat, assets.houses, "estate")
        transfer(p, log, seat, heir, player.cash, "estate")
        for lot in lots:
            hand_over(p, log, lot, heir)
        p.players[heir].saved += player.saved
    player.saved, player.queue, player.out = (), None, True
    p.debts = tuple(debt for debt in p.debts if seat not in (debt.debtor, debt.creditor))
    if len(others(p, seat)) == 1:
        finish(p, log)
    elif seat == p.turn:
        # In play every debt involves the player on turn. Any other, in a composed position, ends with the round.
        p.dice, p.doubles, p.debts = None, 0, ()
        next_round(p, log)


def check_time_up(p: Position, move: TimeUp) -> Refusal | None:
    if p.step == "over":
        return Refusal("over")
    return None if p.rules.minutes and p.laps_left != 1 else Refusal("no-clock")


def time_up(p: Position, move: TimeUp, log: Log) -> None:
    p.laps_left = 1
    log.append(LastLap())


def check_count_up(p: Position, move: CountUp) -> Refusal | None:
    return Refusal("debt-first") if p.debts else _check_can_end(p)


def count_up(p: Position, move: CountUp, log: Log) -> None:
    finish(p, log)
