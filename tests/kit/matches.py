"""Matches to test and to measure with."""

from random import Random
from typing import Final

from game.boards import Board
from game.match import Match, Seat
from game.rules import HouseRules, legal_moves, new_game
from game.rules import moves as m

BOARD: Final = Board("test", "Prøvebrettet", "", tuple(f"Rute {n}" for n in range(40)), tuple("ABCDEFGH"))
SEATS: Final = (Seat("Åse", 0), Seat("Bjørn", 1, 2), Seat("Kari", 2, 1))
_SHORT: Final = HouseRules(laps=8)


def new_match(seed: int, rules: HouseRules = _SHORT) -> Match:
    return Match(BOARD, SEATS, new_game(len(SEATS), Random(seed), rules), seed)


def step(match: Match, rng: Random) -> None:
    """One random change: a move, or now and then an undo."""
    if match.undoable and rng.random() < 0.2:
        match.undo()
    else:
        match.play(rng.choice(legal_moves(match.position) or [m.GiveUp(match.position.actor)]))


def play_until_real(match: Match) -> Match:
    """Throw and pass on until the game is long enough for the hall of fame."""
    while not match.real:
        assert not match.composed
        legal = legal_moves(match.position)
        match.play(next((move for move in legal if isinstance(move, m.Throw | m.Pay | m.End)), legal[0]))
    return match


def finish(match: Match, winner: int = 0) -> Match:
    """End a game so that it counts in the hall of fame."""
    play_until_real(match).play(*(m.GiveUp(player) for player in range(len(match.seats)) if player != winner))
    return match
