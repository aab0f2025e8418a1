"""Seats, positions and matches to start from."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from msgspec.structs import replace

from game.match import Match, Seat
from game.players import Memory, advise
from game.rules import HouseRules, Refusal, new_game
from tests.kit.robot import Robot

SEATS: Final = (Seat("Ingrid", 0, 0), Seat("Aksel", 1, 1), Seat("Mormor", 3, 2), Seat("Sindre", 2, 3))
COMPUTERS: Final = (SEATS[0], *(replace(seat, computer="normal") for seat in SEATS[1:]))
"""One person against three."""
LONG_NAMES: Final = ("Wilhelmine Åse", "Bestefar Øyvin", "Gunnhild-Marie", "Ole-Kristoffer")


def owned(owner: int, *squares: int, **more: object) -> dict[int, object]:
    return {square: {"owner": owner, **more} for square in squares}


MID_GAME: Final[dict[str, Any]] = {
    "players": [
        {"cash": 9_420_000, "square": 10},
        {"cash": 12_150_000, "square": 26},
        {"cash": 6_780_000, "square": 10, "queue": 1, "saved": ["lykke"]},
        {"cash": 3_300_000, "square": 35},
    ],
    "lots": owned(0, 6, 8, houses=3)
    | owned(0, 9, houses=4)
    | owned(0, 16, 18, 13)
    | owned(0, 25, mortgaged=True)
    | owned(1, 1, 3, 24, 14)
    | owned(1, 37, houses=5)
    | owned(1, 39, houses=4)
    | owned(2, 5, 12, 15, 27)
    | owned(3, 21, 23)
    | owned(3, 11, 31, mortgaged=True),
}


def top(deck: str, card: int) -> dict[str, list[int]]:
    return {deck: [card, *(other for other in range(1, 17) if other != card and (deck, other) != ("lykke", 3))]}


def played_match(robot: Robot, seats: Sequence[Seat], rules: HouseRules, moves: int, seed: int = 3) -> Match:
    """A game that computers have played for so many moves, or to its end."""
    match = Match(robot.app.board, seats, new_game(len(seats), Random(seed), rules), seed)
    memory = Memory()
    while len(match.entries) < moves and match.position.step != "over":
        log = match.play(advise(match.position, "normal", memory).move)
        assert not isinstance(log, Refusal)
        memory.observe(log)
    return match
