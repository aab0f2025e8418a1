"""The position that a game starts from."""

from random import Random
from typing import Final

from game.rules.board import LOTS, SIZE, SQUARES, STARTING_CASH
from game.rules.cards import DECKS, NUMBERS
from game.rules.position import MAX_PLAYERS, MIN_PLAYERS, HouseRules, Player, Position

ORDINARY: Final = HouseRules()
SHORT_LAPS: Final = 25
"""The turns that each player has in Kort spill."""
DEALT_LOTS: Final = 4


def new_game(players: int, rng: Random, rules: HouseRules = ORDINARY) -> Position:
    """Shuffle the decks, draw who begins and, in Kort spill, deal the lots."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    if len(rules.cash) not in (0, players):
        raise ValueError(f"{players} players need {players} starting sums, not {len(rules.cash)}")
    cash = list(rules.cash or (STARTING_CASH,) * players)
    owner: list[int | None] = [None] * SIZE
    if rules.laps:
        dealt = rng.sample(LOTS, DEALT_LOTS * players)
        for index, lot in enumerate(dealt):
            owner[lot] = index % players
        # The richest wins, so the bank evens out the luck of the deal.
        values = [sum(SQUARES[lot].price for lot in dealt[seat::players]) for seat in range(players)]
        cash = [own + max(values) - value for own, value in zip(cash, values, strict=True)]
    turn = rng.randrange(players)
    return Position(
        [Player(own) for own in cash],
        owner,
        [0] * SIZE,
        [False] * SIZE,
        {deck: rng.sample(NUMBERS, len(NUMBERS)) for deck in DECKS},
        bank=-sum(cash),
        turn=turn,
        rules=rules,
        first=turn if rules.laps or rules.minutes else 0,
        laps_left=rules.laps,
    )
