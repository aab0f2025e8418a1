"""The curves that things move along. Each takes and gives a share from 0 to 1."""


def span(progress: float, start: float, end: float) -> float:
    """How far `progress` has come from `start` to `end`, held between 0 and 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2
