"""Many games from one plan."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import permutations
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.players import Memory
from game.players.player import is_computer
from game.rules import HouseRules, new_game
from game.simulation.one_game import MAX_THROWS, SECONDS_PER_THROW, Game, Strategy, play_game
from game.simulation.parallel import in_batches
from game.simulation.tally import Tally


class Plan(Struct, frozen=True):
    """A game follows from the plan and its own number alone."""

    players: Sequence[Strategy]
    seed: int = 0
    rules: HouseRules = HouseRules()
    """`rules.cash` goes by entry in `players`, and follows each to its seat."""
    max_throws: int = MAX_THROWS
    seconds_per_throw: float = SECONDS_PER_THROW
    people: frozenset[int] = frozenset()
    """The entries that the computers treat as people, with the manners of the table."""

    def games(self, numbers: range) -> Iterator[tuple[Game, tuple[int, ...]]]:
        """Each game, with the entry that took each seat. The entries take every order of seats in turn."""
        orders = list(permutations(range(len(self.players))))
        ours = [entry for entry, player in enumerate(self.players) if is_computer(player) and entry not in self.people]
        for number in numbers:
            entries = orders[number % len(orders)]
            rules = self.rules
            if rules.cash:
                rules = replace(rules, cash=tuple(rules.cash[entry] for entry in entries))
            rng = Random(f"{self.seed}:{number}")
            seated = [self.players[entry] for entry in entries]
            start = new_game(len(entries), rng, rules)
            memory = Memory()
            memory.people = frozenset(map(entries.index, self.people))
            memory.computers = frozenset(map(entries.index, ours))
            yield play_game(start, seated, rng, self.max_throws, self.seconds_per_throw, memory), entries

    def tally(self, numbers: range) -> Tally:
        tally = Tally([0] * len(self.players))
        for game, entries in self.games(numbers):
            tally.count(game, entries)
        return tally


def running_totals(plan: Plan, games: int, jobs: int) -> Generator[Tally, None, None]:
    """The tally so far, after each batch of games."""
    total = plan.tally(range(0))
    with closing(in_batches(plan.tally, games, jobs)) as parts:
        for part in parts:
            total += part
            yield total


def simulate(plan: Plan, games: int, jobs: int = 1) -> Tally:
    """Play so many games. With more than one job, the strategies must be picklable."""
    return sum(in_batches(plan.tally, games, jobs), plan.tally(range(0)))
