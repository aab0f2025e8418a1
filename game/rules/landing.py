"""Moving a token, and all that follows from where it lands."""

from typing import assert_never

from game.rules.board import HOTEL, QUEUE, SALARY, SIZE, SQUARES, START, TAXES
from game.rules.cards import CARDS, Deck
from game.rules.events import Drew, Log, Moved, Queued, Spared
from game.rules.money import charge, lots_of, transfer
from game.rules.position import BANK, POT, Position
from game.rules.rent import rent, waiver


def advance(p: Position, log: Log, steps: int, throw: int) -> None:
    """Move the player on turn, backwards if `steps` is negative, and land."""
    turn = p.turn
    player = p.players[turn]
    reached = player.square + steps
    player.square = number = reached % SIZE
    log.append(Moved(turn, number, steps))
    if reached >= SIZE:
        if number == START and p.rules.double_start:
            transfer(p, log, BANK, turn, 2 * SALARY, "double-salary")
        else:
            transfer(p, log, BANK, turn, SALARY, "salary")

    owner = p.owner[number]
    if owner is None:
        _land_unowned(p, log, number, throw)
    elif owner != turn:
        if spared := waiver(p, number, owner):
            log.append(Spared(turn, number, spared))
        else:
            amount, why, count = rent(p, number, throw)
            charge(p, log, turn, owner, amount, why, number, count)


def _land_unowned(p: Position, log: Log, number: int, throw: int) -> None:
    kind = SQUARES[number].kind
    match kind:
        case "lykke" | "sjanse":
            _draw(p, log, kind, throw)
        case "street" | "torg" | "newspaper" | "start" | "queue":
            pass
        case "tax":
            charge(p, log, p.turn, None, TAXES[number], "tax", number)
        case "missed":
            enqueue(p, log, Queued(p.turn, "square"))
        case "free":
            transfer(p, log, POT, p.turn, p.pot, "pot", number)
        case _:
            assert_never(kind)


def enqueue(p: Position, log: Log, event: Queued) -> None:
    player = p.players[event.player]
    player.square, player.queue, p.doubles = QUEUE, 0, 0
    log.append(event)


def _draw(p: Position, log: Log, deck: Deck, throw: int) -> None:
    turn = p.turn
    player = p.players[turn]
    number = p.decks[deck].pop(0)
    card = CARDS[deck][number]
    log.append(Drew(turn, deck, number))
    if card.effect != "save":
        p.decks[deck].append(number)
    match card.effect:
        case "save":
            player.saved += (deck,)
        case "get":
            transfer(p, log, BANK, turn, card.amount, "card")
        case "go":
            advance(p, log, min([(target - player.square) % SIZE for target in card.targets]), throw)
        case "pay":
            charge(p, log, turn, None, card.amount, "card")
        case "queue":
            enqueue(p, log, Queued(turn, "card"))
        case "back":
            advance(p, log, -card.amount, throw)
        case "repairs":
            built = [p.houses[lot] for lot in lots_of(p, turn)]
            charge(p, log, turn, None, sum([card.hotel if n == HOTEL else n * card.amount for n in built]), "card")
        case "collect-each":
            for other in others(p, turn):
                charge(p, log, other, turn, card.amount, "card")
        case "pay-each":
            for other in others(p, turn):
                charge(p, log, turn, other, card.amount, "card")
        case _:
            assert_never(card.effect)


def others(p: Position, player: int) -> list[int]:
    """The other players who are still in, in seat order from `player`."""
    players = p.players
    return [seat for seat in (*range(player + 1, len(players)), *range(player)) if not players[seat].out]
