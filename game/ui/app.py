"""What all screens share: the settings, the stores, the time, and the stack of screens itself."""

from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Final

from msgspec import Struct

from game import text
from game.boards import Board, Catalogue
from game.desktop.audio import Sound, Sounds
from game.errors import UserError
from game.storage import Store
from game.ui.gallery import Gallery
from game.ui.screen import Scene, Screen, Sheet

STEP: Final = 1 / 60
"""The seconds that one update lasts."""
MAX_VOLUME: Final = 5


class Options(Struct, frozen=True):
    data: Path
    kiosk: bool = False
    editor: bool = False
    demo: bool = False
    seed: int | None = None
    board: str | None = None
    language: str | None = None


class App:
    def __init__(self, options: Options, catalogue: Catalogue) -> None:
        self.options, self.catalogue = options, catalogue
        self.store = Store(options.data)
        self.settings = self.store.settings
        self.say = text.load(options.language or text.DEFAULT)
        if not options.language and self.settings.language in text.codes():
            with suppress(UserError):  # A language that has since been broken must not stop the game.
                self.say = text.load(self.settings.language)
        self.gallery = Gallery(catalogue, options.data / "thumbnails")
        self.sounds = Sounds()
        self.sounded_at = 0.0
        self.rng = Random(options.seed)
        self.stack: list[Screen] = []
        self.now = 0.0
        self.stale = True
        """The picture must be composed anew."""
        self.notice: tuple[str, float] | None = None
        """A passing message, and when it goes."""
        self.unlocked = options.editor or not options.kiosk
        """The editor, and whatever deletes, are open."""
        self.settings_changed = False
        self.running = True

    @property
    def scene(self) -> Scene:
        return next(screen for screen in reversed(self.stack) if isinstance(screen, Scene))

    @property
    def sheet(self) -> Sheet | None:
        top = self.stack[-1]
        return top if isinstance(top, Sheet) else None

    @property
    def board(self) -> Board:
        """The board that a new game would be played on."""
        return self.catalogue.get(self.options.board or self.settings.board) or self.catalogue.boards[0]

    def open(self, screen: Screen) -> None:
        if isinstance(screen, Sheet) and screen.glance and self.sheet and self.sheet.glance:
            self.stack.pop()
        self.stack.append(screen)
        self.stale = True

    def close(self, screen: Screen) -> None:
        """Close a screen and all that lies over it. The start screen stays."""
        if screen in self.stack[1:]:
            del self.stack[self.stack.index(screen) :]
        self.stale = True

    def close_sheets(self) -> None:
        while self.sheet:
            self.close(self.sheet)

    def home(self) -> None:
        del self.stack[1:]
        self.stale = True

    @property
    def in_play(self) -> bool:
        return any(isinstance(screen, Scene) and screen.in_play for screen in self.stack)

    def set_unlocked(self, unlocked: bool) -> None:
        self.unlocked = unlocked
        if not unlocked and not self.in_play:
            self.home()  # The editor, or a question about deleting, may be open.

    def tell(self, message: str, seconds: float = 3.5) -> None:
        self.notice = message, self.now + seconds
        self.stale = True

    def sound(self, name: Sound) -> None:
        self.sounded_at = self.now
        self.sounds.play(name, self.volume)

    @property
    def volume(self) -> float:
        return 0 if self.settings.muted else (self.settings.volume / MAX_VOLUME) ** 2

    def save_settings_soon(self) -> None:
        """For what is not worth a frame's delay."""
        self.settings_changed = True

    def quit(self) -> None:
        self.running = False
