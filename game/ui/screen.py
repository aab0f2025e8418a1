"""The two kinds of screen: a scene fills the window, and a sheet lies on it.

Drawing changes no state. State changes in a button's action, in `update` as time passes, and in `catch_up`.
"""

from collections.abc import Hashable, Iterator, Sequence, Set
from pathlib import Path
from typing import TYPE_CHECKING

from game.draw.canvas import Canvas
from game.match import Seat
from game.text import Language

if TYPE_CHECKING:
    from game.ui.app import App


class Screen:
    unlocks = False
    """It is the owner's: while it is on the stack, the editor and whatever deletes are open."""
    needs_unlocked = False
    """It closes when the lock does, also over a game."""
    loudest = False
    """On it, sounds play at the owner's ceiling."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def say(self) -> Language:
        return self.app.say

    @property
    def key(self) -> Hashable:
        """Changes when the buttons under a finger become other buttons."""
        return None

    @property
    def rehearsal_key(self) -> Hashable:
        """Changes when `rehearse` would draw something else."""
        return None

    def back(self) -> None:
        self.app.close(self)

    def catch_up(self) -> None:
        """Called after a tap or an update, before the next picture: note what follows from the change."""

    def rehearse(self, c: Canvas) -> Iterator[None]:
        """Draw what is likely to come next, unseen and a little at each step, so that its sprites are ready."""
        yield from ()

    def typed(self, characters: str) -> bool:
        """Take text from a real keyboard, with backspace as \\b and Enter as \\n. Returns whether it did."""
        return False

    def pasted(self, text: str) -> None:
        if line := " ".join(text.split()):
            self.typed(line)

    def given(self, paths: Sequence[Path]) -> None:
        """Take one or more files that the user has picked, or dropped on the window."""


class Sheet(Screen):
    """A square panel. It lies on the stage, or in the middle of a page."""

    side: int | None = None
    """The side that it faces, if not the same as the stage."""
    glance = False
    """It only shows something, so the next such sheet may take its place."""
    pauses = False
    """The limit on a turn waits while it is open."""

    @property
    def marked(self) -> Set[int]:
        """The squares to light up on the board."""
        return frozenset()

    def due_in(self) -> float | None:
        """Seconds until it looks different by itself, if it counts time."""
        return None

    def tap_square(self, square: int) -> bool:
        """Take a tap on the board. Returns whether it did."""
        return False

    def draw(self, c: Canvas) -> None:
        raise NotImplementedError


class Scene(Screen):
    """Fills the window."""

    @property
    def in_play(self) -> bool:
        """A game is in progress here."""
        return False

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who sits round the screen, as far as is known."""
        return self.app.settings.seats

    @property
    def decider(self) -> int | None:
        """The one person who is to decide now, if there is one."""
        return None

    @property
    def facing(self) -> int:
        """The side that it is turned to."""
        return 0

    def due_in(self) -> float | None:
        """Seconds until `update` has something to do; None if only a tap can change anything."""
        return None

    def update(self, seconds: float) -> None:
        """Time has passed: one fixed step, or as many as `due_in` allowed at once."""

    def hurry(self, target: str | None) -> bool:
        """A tap came, on that target if any. Returns whether it was used up in hurrying something."""
        return False

    def draw(self, c: Canvas, sheet: Sheet | None) -> Canvas:
        """Draw, with the sheet if one is open. Returns the canvas that notices lie at the top of."""
        raise NotImplementedError
