"""The target that the keys, or a gamepad, are on."""

from collections.abc import Callable
from typing import Final

from game.draw.geometry import centre_of
from game.draw.picture import Picture, Target
from game.ui import theme

WAYS: Final = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Focus:
    def __init__(self, allows: Callable[[Target], bool] = lambda target: True) -> None:
        self._allows = allows
        self.colour = theme.FOCUS
        self.target: str | None = None
        self.shown = False
        """The keys were used last."""
        self._moved = False

    @property
    def chosen(self) -> str | None:
        """The target that the focus was moved to, as against the one that it fell on."""
        return self.target if self.shown and self._moved else None

    def _within(self, picture: Picture) -> list[Target]:
        return list(filter(self._allows, picture.targets))

    def forget(self) -> None:
        self.target, self._moved = None, False

    def hide(self) -> None:
        self.shown, self.target = False, None

    def settle(self, picture: Picture) -> bool:
        """Put a lost focus on the likeliest button, but never on one that spends. Returns whether it moved."""
        if not self.shown or ((current := picture.target(self.target)) and self._allows(current)):
            return False
        safe = [
            target for target in self._within(picture) if target.button and target.risk != "spends" and not target.hold
        ]
        best = min(safe, key=lambda t: (not t.gold, not t.default, t.id != "back", t.why is not None), default=None)
        before, self.target = self.target, best.id if best else None
        return self.target != before

    def show(self, picture: Picture) -> Target | None:
        self.shown = True
        self.settle(picture)
        return picture.target(self.target)

    def tab(self, picture: Picture, step: int) -> None:
        # Buttons come before the forty squares.
        targets = sorted(self._within(picture), key=lambda target: not target.button)
        self._move(picture, lambda current: targets[(targets.index(current) + step) % len(targets)])

    def arrow(self, picture: Picture, dx: int, dy: int) -> None:
        def nearest(current: Target) -> Target:
            ahead = [
                (way, target) for target in self._within(picture) if (way := _way(current, target, dx, dy)) is not None
            ]
            return min(ahead, key=lambda found: found[0])[1] if ahead else current

        self._move(picture, nearest)

    def _move(self, picture: Picture, choose: Callable[[Target], Target]) -> None:
        """The first key only shows where the focus is."""
        shown, current = self.shown, self.show(picture)
        self._moved = True
        if current and shown:
            self.target = choose(current).id
        elif not current and (targets := self._within(picture)):
            self.target = targets[0].id


def _way(here: Target, there: Target, dx: int, dy: int) -> float | None:
    """How far it feels, where going aside counts far more than going ahead. None if it does not lie that way."""
    (x0, y0, w0, h0), (x1, y1, w1, h1) = here.rect, there.rect
    gap_x, gap_y = max(x1 - x0 - w0, x0 - x1 - w1), max(y1 - y0 - h0, y0 - y1 - h1)
    x, y = (b - a for a, b in zip(centre_of(here.rect), centre_of(there.rect), strict=True))
    ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
    if x * dx + y * dy <= 0 or ahead <= -2:
        return None
    return ahead + 4 * max(0, aside) + 0.05 * abs(x * dy + y * dx) + 4 * h0 * (aside >= 0)
