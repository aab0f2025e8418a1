"""The hypothesis state machine: allowed and forbidden moves, with every check after each."""

import sys
from collections import Counter
from collections.abc import Callable
from itertools import count
from random import Random
from time import monotonic
from typing import Final

from hypothesis import HealthCheck, Phase, Verbosity, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from game.rules import Position, Refusal, play
from game.rules import moves as m
from game.rules.board import HOTEL
from game.rules.events import Log, Unsold, Won
from game.rules.moves import Move
from game.rules.notation import write_record
from tests.kit.fuzzing import chance
from tests.kit.fuzzing.checks import CHECKS, Step

GAMES_A_SEED: Final = 100
Play = Callable[[Position, Move, Log], Refusal | None]
_RANDOM: Final = st.integers(0, 2**32).map(Random)
_IN_PLAY: Final = precondition(lambda game: game.referee.position.step != "over")


class Failure(AssertionError):
    def __init__(self, check: str, record: str) -> None:
        super().__init__(f"{check} fails after the last move of {record}")
        self.check, self.record = check, record


class Referee:
    """Plays one game, checks every step, and counts in `seen` what it reaches."""

    def __init__(self, start: Position, seen: Counter[str], engine: Play = play) -> None:
        self.position = start.copy()
        self._start, self._seen, self._engine = start, seen, engine
        self._moves: list[Move] = []

    def play(self, move: Move) -> None:
        before, after = self.position.copy(), self.position
        log: Log = []
        self._moves.append(move)
        try:
            step = Step(before, move, self._engine(after, move, log), log, after)
            failed = next((check.__name__ for check in CHECKS if not check(step)), None)
        except Exception as error:
            raise Failure(repr(error), write_record(self._start, self._moves)) from error
        if failed:
            raise Failure(failed, write_record(self._start, self._moves))
        self._seen.update(_milestones(step))

    def play_on(self, rng: Random, moves: int) -> None:
        for _ in range(moves):
            self.play(chance.mixed_move(self.position, rng))
            if self.position.step == "over":
                return


def _milestones(s: Step) -> list[str]:
    if s.refusal:
        return ["moves", f"refused: {s.refusal.reason}"]
    reached = {
        "moves": True,
        f"made: {s.move.__struct_config__.tag}": True,
        "hotel built": isinstance(s.move, m.Build) and s.after.houses[s.move.square] == HOTEL,
        "debt out of turn": isinstance(s.move, m.Throw) and s.after.actor != s.after.turn,
        "trade in debt": isinstance(s.move, m.Accept) and bool(s.before.debts),
        "auction won": bool(s.before.auction) and s.before.owner != s.after.owner,
        "auction unsold": any(isinstance(event, Unsold) for event in s.log),
        "bid out of order": isinstance(s.move, m.Bid) and s.move.player != s.before.decider,
        "last one left": Won(s.after.turn, False) in s.log,
        "last lap ended": Won(s.after.turn, True) in s.log and not isinstance(s.move, m.CountUp),
    }
    return [name for name, true in reached.items() if true]


class Game(RuleBasedStateMachine):
    referee: Referee

    def __init__(self, seen: Counter[str], engine: Play) -> None:
        super().__init__()
        self._seen, self._engine = seen, engine

    @initialize(
        start=st.sampled_from((chance.middle_game, chance.middle_game, chance.opening)),
        combination=st.sampled_from(chance.COMBINATIONS),
        rng=_RANDOM,
    )
    def set_up(
        self, start: Callable[[Random, tuple[bool, ...]], Position], combination: tuple[bool, ...], rng: Random
    ) -> None:
        self.referee = Referee(start(rng, combination), self._seen, self._engine)
        self._seen[f"from: {start.__name__}"] += 1

    @_IN_PLAY
    @rule(rng=_RANDOM)
    def allowed(self, rng: Random) -> None:
        self.referee.play(chance.allowed_move(self.referee.position, rng))

    @_IN_PLAY
    @rule(rng=_RANDOM)
    def forbidden(self, rng: Random) -> None:
        self.referee.play(chance.forbidden_move(self.referee.position, rng))

    @rule(rng=_RANDOM)
    def anything(self, rng: Random) -> None:
        self.referee.play(chance.any_move(self.referee.position, rng))

    @_IN_PLAY
    @rule(rng=_RANDOM)
    def offer(self, rng: Random) -> None:
        self.referee.play(chance.likely_offer(self.referee.position, rng))

    @_IN_PLAY
    @rule(rng=_RANDOM, moves=st.sampled_from((5, 20, 60)))
    def play_on(self, rng: Random, moves: int) -> None:
        self.referee.play_on(rng, moves)

    @rule(rng=_RANDOM)
    def perhaps_stop(self, rng: Random) -> None:
        if rng.random() < 0.15:
            self.referee.play(chance.ending_move(self.referee.position, rng))


def run(games: int, number: int, engine: Play = play, *, shrink: bool = True) -> Counter[str]:
    """Play that many games from the seed `number`, and say what they reached. Raises Failure."""
    seen: Counter[str] = Counter()

    @seed(number)
    class Machine(Game):
        def __init__(self) -> None:
            super().__init__(seen, engine)

    run_state_machine_as_test(
        Machine,
        settings=settings(
            max_examples=games,
            stateful_step_count=30,
            phases=(Phase.generate, Phase.shrink) if shrink else (Phase.generate,),
            database=None,
            deadline=None,
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
            verbosity=Verbosity.quiet,
        ),
    )
    return seen


def fuzz(seconds: float, first_seed: int, engine: Play = play, *, shrink: bool = True) -> int:
    """Run seed after seed for that long. A failure is printed as a record, and gives the exit status 1."""
    end = monotonic() + seconds
    seen: Counter[str] = Counter()
    for number in count(first_seed):
        try:
            seen += run(GAMES_A_SEED, number, engine, shrink=shrink)
        except Failure as failure:
            print(f"With --seed {number}, {failure.check} fails after the last move of this record:", file=sys.stderr)
            print(failure.record)
            return 1
        if monotonic() >= end:
            break
    for name, times in sorted(seen.items()):
        print(f"{times:10} {name}", file=sys.stderr)
    print(f"No failure with the seeds {first_seed} to {number}.", file=sys.stderr)
    return 0
