"""The seam between the game and a front end: what the front end provides, what it sends, and what it gets back.

A front end makes a `Shell`, and calls `Shell.frame(elapsed, size, inputs)` whenever it has inputs, the size has
changed, or the last frame's `wake_in` has passed.
"""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import Final, Literal, Protocol, get_args

from msgspec import Struct

from game.boards import PhotoProblem
from game.boards.photo_files import Size
from game.draw.geometry import Point
from game.draw.marks import Mark
from game.draw.picture import Target
from game.draw.text_layout import Fonts
from game.owner import Rotation
from game.storage import Locker

# What a front end provides.


class Photos(Protocol):
    """Makes thumbnails, without ever keeping a frame waiting."""

    @property
    def busy(self) -> bool:
        """Whether `poll` has anything left to do."""

    def get(self, source: Path, size: Size, /) -> Path | PhotoProblem | None:
        """The thumbnail for a `Photo` mark, or why there is none, or None until `poll` has brought it.

        It is an upright JPEG with none of the source's metadata, so it may be given away.
        """

    def shape(self, thumbnail: Path, /) -> tuple[int, int]:
        """Its width and height."""

    def poll(self) -> bool:
        """Called in each frame while it is busy. True when `get` has a new answer."""

    def refresh(self) -> None:
        """Look at the sources afresh."""

    def close(self) -> None: ...


class Folders(Protocol):
    """What the game's own file picker shows."""

    def places(self) -> list[Path]:
        """Where to begin: the pictures folder, the home folder, USB sticks."""

    def browse(self, folder: Path, suffixes: Sequence[str], /) -> tuple[list[Path], list[Path]]:
        """The subfolders, and the files whose suffix in lower case is one of these."""


class Dialogs(Protocol):
    """The system's own ways in and out for files. Where there are none, the game shows its own picker."""

    def pick(self, suffixes: Sequence[str], many: bool, /) -> None:
        """Let the user choose files. If they do, `FilesGiven` follows."""

    def give(self, name: str, content: bytes, /) -> None:
        """Hand a file to the share sheet, or download it."""


class Machine(Protocol):
    """The computer, as the owner's page needs it."""

    @property
    def can_rotate(self) -> bool:
        """Whether `Frame.rotation` is obeyed."""

    def has_sound(self) -> bool: ...

    def sticks(self) -> list[Path]:
        """The USB sticks that are in."""


class Platform(Struct, frozen=True, kw_only=True):
    fonts: Fonts
    photos: Photos
    folders: Folders
    locker: Locker
    dialogs: Dialogs | None = None
    paste: Callable[[], None] | None = None
    """Ask for the clipboard's text. `Pasted` follows."""
    can_speak: Callable[[str], bool] = lambda language: False
    """Whether there is a voice for the language with that code."""
    can_quit: bool = True
    machine: Machine | None = None


# What it sends.


class Pointer(Struct, frozen=True):
    """A finger or the mouse, in pixels."""

    id: Hashable
    phase: Literal["down", "move", "up", "cancel"]
    at: Point


ActionName = Literal[
    "up", "down", "left", "right", "next", "previous", "press", "go-on", "back", "erase", "unlock", "quit", "other"
]
"""What keys mean: the arrows, Tab and Shift+Tab, Enter, Space, Escape, Backspace, Ctrl+E and Ctrl+Q. Any other key
only wakes the screen."""


class Action(Struct, frozen=True):
    name: ActionName
    down: bool = True
    """False when the key is let go. A key that repeats by itself is sent once."""


class Typed(Struct, frozen=True):
    text: str


class Pasted(Struct, frozen=True):
    text: str
    """Empty if the clipboard has no text, or may not be read."""


class FilesGiven(Struct, frozen=True):
    """Files that the user has picked, or dropped on the window. They can be read until the next ones come."""

    paths: tuple[Path, ...]


class Scrolled(Struct, frozen=True):
    """The mouse's wheel, in notches away from the user, with the pointer at a place in pixels."""

    notches: float
    at: Point


class Activate(Struct, frozen=True):
    """A screen reader presses a target."""

    target: str


PadControl = Literal["x", "y", "up", "down", "left", "right", "south", "east", "west", "north", "start", "other"]


class Pad(Struct, frozen=True):
    """A control of a gamepad, joystick or arcade encoder has changed."""

    id: Hashable
    control: PadControl
    value: float
    """From −1 to 1 for the stick's "x" and "y", with down positive; 0 or 1 for a button."""


class Unplugged(Struct, frozen=True):
    """A gamepad has gone."""

    id: Hashable


class Interrupted(Struct, frozen=True):
    """The window has lost the focus or is hidden, so the releases of fingers and keys may never come."""


class CloseRequested(Struct, frozen=True):
    pass


Input = (
    Pointer
    | Action
    | Typed
    | Pasted
    | FilesGiven
    | Scrolled
    | Activate
    | Pad
    | Unplugged
    | Interrupted
    | CloseRequested
)


# What it gets.

Sound = Literal[
    "tap", "refuse", "dice", "step", "coins", "pay", "build", "card", "group", "horn", "turn", "win",
    "near-miss", "heavy-rent", "ruinous-rent", "new-leader", "bankrupt", "drum-roll", "hammer",
]  # fmt: skip
"""Each is `static/sounds/NAME.wav`."""
SOUNDS: Final[tuple[Sound, ...]] = get_args(Sound)


class Frame(Struct, kw_only=True):
    marks: Sequence[Mark]
    """The whole picture. `game.draw.damage` says where it differs from the last."""
    targets: Sequence[Target]
    wake_in: float | None
    """Seconds until the next frame is wanted even without input: 0 for the display's next, None for never."""
    sounds: Sequence[Sound]
    """To start now."""
    volume: float
    """From 0 to 1."""
    news: Sequence[str] = ()
    """The sentences that are new in this frame, for a screen reader."""
    speech: Sequence[str] = ()
    """To read aloud, after whatever is being read."""
    hush: bool = False
    """Stop reading first."""
    language: str = "nb"
    upcoming: Sequence[Mark] = ()
    """Not to be shown, but soon needed. A front end may get them ready."""
    keep_awake: bool = True
    """The screen should not go to sleep."""
    screen_off: bool = False
    """The screen should go off now."""
    rotation: Rotation | None = None
    """How the owner wants the screen turned."""
    in_play: bool = False
    """A game is in progress."""
    running: bool = True
    """False once the user has quit."""
