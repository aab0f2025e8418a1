"""The owner's file. It is apart from the players' settings, which a visitor can change and public use resets."""

from pathlib import Path
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game import files
from game.owner.hours import Hours
from game.owner.pin import NO_KEY, HashedPin, wait_after
from game.storage import Settings

FILE_NAME: Final = "owner.json"
DIM_AFTER: Final = 300
DIM_SECONDS: Final = range(5, 86_401)
Rotation = Literal[0, 90, 180, 270]
"""Degrees clockwise."""


class Choices(Struct, frozen=True, kw_only=True):
    version: Literal[1] = 1
    pin: HashedPin | None = None
    wrong_guesses: Annotated[int, Meta(ge=0)] = 0
    """In a row. They are stored, so that pulling the plug earns no free ones."""
    rotation: Rotation | None = None
    """None leaves the screen as the system has it."""
    loudest: Annotated[int, Meta(ge=0, le=5)] = 5
    """The ceiling on the volume. 0 is silence."""
    hours: Hours | None = None
    """None is always open."""
    dim_after: Annotated[int, Meta(ge=DIM_SECONDS[0], le=DIM_SECONDS[-1])] = DIM_AFTER
    """Seconds."""
    screen_off: bool = True
    """Some panels switch their touch off too, and cannot be woken."""
    typed_names: bool = True
    public: bool = False
    public_since: float | None = None
    """When public use last began. Older games are counted as left then."""
    put_away_after: Annotated[int, Meta(ge=1, le=1440)] = 10
    """Minutes without a touch after which, in public use, the visitor counts as gone."""
    forget_after: Annotated[int, Meta(ge=1, le=365)] = 7
    """Days after which, in public use, a game that nobody has come back to loses its names."""
    standard: Settings | None = None
    """The settings that each new visitor meets."""


class Owner:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None
        """Why the file could not be read. It may have held a PIN, so no guess is right until `ferjekoen owner` has
        set a new one."""
        try:
            self.choices = msgspec.json.decode(files.decode(files.read(path)), type=Choices)
        except (FileNotFoundError, NotADirectoryError):
            self.choices = Choices()
        except (OSError, UnicodeError, msgspec.DecodeError, RecursionError) as error:
            self.choices, self.problem = Choices(pin=NO_KEY), f"{path}: {error}"
        self._guessed_at = 0.0

    @property
    def has_pin(self) -> bool:
        return self.choices.pin is not None

    def change(self, **changes: object) -> bool:
        """The changes hold at once. Returns whether they were also saved."""
        self.choices = replace(self.choices, **changes)
        if self.problem:
            return False
        try:
            self.save()
        except OSError:
            return False
        return True

    def save(self) -> None:
        """Raises OSError."""
        files.write(self.path, msgspec.json.format(msgspec.json.encode(self.choices)) + b"\n")

    def set_pin(self, pin: str | None) -> bool:
        """Returns whether it was saved. If not, the old PIN stays."""
        before = self.choices
        saved = self.change(pin=HashedPin.of(pin) if pin else None, wrong_guesses=0)
        if not saved:
            self.choices = before
        return saved

    def wait(self, now: float) -> float:
        """The seconds until a guess is taken. `now` counts from the program's start, which begins the wait anew."""
        return max(0.0, self._guessed_at + wait_after(self.choices.wrong_guesses) - now)

    def guess(self, pin: str, now: float) -> bool:
        if self.wait(now) or self.choices.pin is None:
            return False
        right = self.choices.pin.matches(pin)
        self._guessed_at = now
        if not right or self.choices.wrong_guesses:
            self.change(wrong_guesses=0 if right else self.choices.wrong_guesses + 1)
        return right
