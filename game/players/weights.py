"""The weights of the score, which `tools/tune.py` fits."""

from pathlib import Path
from typing import Final

import msgspec

FILE: Final = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct, frozen=True):
    """`score.py` defines the traits that these go with."""

    wealth: list[float]
    houses: float
    scale: list[float]
    rent: list[float]
    holdings: dict[str, float]
    streets: dict[str, float]
    unsold: float
    swaps: list[float]


def _read(file: Path) -> Weights:
    return msgspec.json.decode(file.read_bytes(), type=Weights)


WEIGHTS: Final = {False: _read(FILE), True: _read(FILE.with_name("market_weights.json"))}
"""By whether the table has a market: for one that mostly swaps groups, and for one where lots also go for cash."""
