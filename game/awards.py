"""An award for everybody at the end of a game, each for something that the player really did."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Final, Literal, get_args

from msgspec import Struct

Feat = Literal[
    "comeback",  # the most kroner behind the leader, of a gap that the player later closed to take the lead
    "landlord",  # rent received
    "builder",  # houses built, a hotel being one more
    "trader",  # trades made
    "generous",  # rent paid
    "queue",  # times sent to the queue
    "lucky",  # kroner received by the player's own cards
    "collector",  # lots bought, also at auction
    "dice",  # doubles thrown
    "traveller",  # squares walked
    "saver",  # the most cash held at once
]
FEATS: Final[tuple[Feat, ...]] = get_args(Feat)
"""The best stories first."""
IN_KRONER: Final[tuple[Feat, ...]] = ("comeback", "landlord", "generous", "lucky", "saver")
_LEAST: Final[dict[Feat, int]] = {"comeback": 3_000_000, "saver": 0}
"""Less is no feat; any other takes two. Everybody has held some cash, so nobody goes without."""


class Award(Struct, frozen=True):
    feat: Feat
    figure: int
    best: bool
    """Nobody else has as high a figure."""


def _choices(feats: Mapping[Feat, Sequence[int]], player: int) -> list[tuple[float, Award]]:
    """What the player could be given, with its merit: a first place above all, then how far ahead, or how near."""
    choices = []
    for rank, feat in enumerate(FEATS):
        figure = feats[feat][player]
        if figure >= _LEAST.get(feat, 2):
            rival = max(other for seat, other in enumerate(feats[feat]) if seat != player)
            merit = 10 * (figure > rival) + figure / max(1, figure + rival) - rank / 40
            choices.append((merit, Award(feat, figure, figure > rival)))
    return sorted(choices, key=lambda choice: choice[0], reverse=True)


def awards(feats: Mapping[Feat, Sequence[int]]) -> list[Award]:
    """One for each seat, and no two alike if that can be helped."""
    seats = len(feats["saver"])
    ways = product(*(_choices(feats, player)[:seats] for player in range(seats)))
    best = max(ways, key=lambda way: (len({award.feat for _, award in way}), sum(merit for merit, _ in way)))
    return [award for _, award in best]
