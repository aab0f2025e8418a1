"""Time moves in fixed steps."""

import time
from datetime import datetime
from math import ceil
from typing import Final

STEP: Final = 1 / 60
"""The seconds that one update lasts."""


def local_time() -> datetime:
    return datetime.fromtimestamp(time.time())


def soonest(*waits: float | None) -> float | None:
    """The shortest of some waits, where None is for ever."""
    return min((wait for wait in waits if wait is not None), default=None)


def steps_in(seconds: float) -> int:
    """How many steps it takes for that time to have passed. At least one."""
    return max(1, ceil(seconds / STEP - 1e-6))
