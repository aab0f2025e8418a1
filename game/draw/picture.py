"""A picture is a list of marks, and of the targets that can be pressed."""

from collections.abc import Callable, Hashable
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from game.draw.geometry import Point, Rect, holds
from game.draw.marks import Mark

Risk = Literal["repeats", "harmless", "weighty", "spends"]
"""What a press by mistake would cost, from so little that holding it presses it again and again, through a press
that costs nothing but would be felt, to money."""
_GENERATION: Final = 300
"""Groups. A table has about sixty."""


class Target(Struct):
    id: str
    rect: Rect
    action: Callable[[], object]
    why: str | None = None
    """Why it can't be used now."""
    risk: Risk = "harmless"
    hold: float = 0
    """The seconds that it must be held."""
    button: bool = True
    """False for a square or a player's card, which are as big as the board makes them."""
    gold: bool = False
    default: bool = False
    """The action "go-on" presses it."""
    seat: int | None = None
    """The player whose own it is, where several decide at once."""
    chosen: bool | None = None
    """Whether it is on, if it is a switch."""
    drag: Callable[[Point, Point, float], object] | None = None
    """It is dragged and pinched, not pressed: from and to, as fractions of its rectangle, and the enlargement."""
    flicks: bool = False
    """A finger that is flicked off it presses it, where it would otherwise let go."""


class Run(NamedTuple):
    """A stretch of a picture that the next one may take over whole."""

    marks: list[Mark]
    targets: list[Target]
    groups: dict[Hashable, Mark]


class KeptGroups:
    """The groups of the latest pictures, in two generations: what goes unused while one fills up is dropped."""

    def __init__(self) -> None:
        self._young: dict[Hashable, Mark] = {}
        self._old: dict[Hashable, Mark] = {}

    def get(self, key: Hashable) -> Mark | None:
        return self._young.get(key) or self._old.get(key)

    def add(self, groups: dict[Hashable, Mark]) -> None:
        if len(self._young) > _GENERATION:
            self._young, self._old = {}, self._young
        self._young.update(groups)


class Picture:
    def __init__(self, time: float, before: "Picture | None" = None) -> None:
        """The runs of the picture `before`, and the groups of it and some before it, may be reused."""
        self.time = time
        self.marks: list[Mark] = []
        self.targets: list[Target] = []
        self.moving = False
        """Something in it is under way, so the next frame needs a new picture."""
        self.kept: KeptGroups = before.kept if before else KeptGroups()
        self.groups: dict[Hashable, Mark] = {}
        """Those that are in it."""
        if before:
            self.kept.add(before.groups)
        self.runs: dict[Hashable, Run] = {}
        self.reusable_runs: dict[Hashable, Run] = before.runs if before else {}

    def target(self, name: str | None) -> Target | None:
        return next((target for target in self.targets if target.id == name), None)

    def target_at(self, point: Point) -> Target | None:
        return next((target for target in reversed(self.targets) if holds(target.rect, point)), None)
