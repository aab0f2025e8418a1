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


WEIGHTS: Final = msgspec.json.decode(FILE.read_bytes(), type=Weights)
