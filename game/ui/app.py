"""What all screens share: the settings, the stores, the time, and the stack of screens itself."""

from pathlib import Path
from random import Random
from typing import Final

from msgspec import Struct

from game import text
from game.boards import Board, Catalogue
from game.errors import UserError
from game.owner import FILE_NAME, Owner
from game.platform import Platform, Sound
from game.storage import Store
from game.ui.gallery import Gallery
from game.ui.screen import Scene, Screen, Sheet

MAX_VOLUME: Final = 5


class Options(Struct, frozen=True):
    data: Path
    kiosk: bool = False
    editor: bool = False
    demo: bool = False
    seed: int | None = None
    board: str | None = None
    language: str | None = None
    dim_after: int | None = None
    owner_file: Path | None = None


class App:
    def __init__(self, options: Options, platform: Platform) -> None:
        self.options, self.platform = options, platform
        self.catalogue = Catalogue(options.data)
        self.store = Store(options.data, platform.locker)
        self.settings = self.store.settings
        self.file_notices: list[tuple[str, str]] = []
        """Files with something wrong, and what: the players have yet to read these."""
        self.owner = Owner(options.owner_file or options.data / FILE_NAME)
        self.load_language()
        self.gallery = Gallery(self.catalogue, platform.photos)
        self.sounds: list[Sound] = []
        """To be started with the next frame."""
        self.rng = Random(options.seed)
        self.stack: list[Screen] = []
        self.now = 0.0
        self.dimmed = False
        self.notice: tuple[str, float] | None = None
        """A passing message, and when it goes."""
        self._unlocked = self.open_to_all
        self.last_picked: tuple[list[Path], int] = [], 0
        """The folders and the page that the last photo came from: the next is likely to lie beside it."""
        self.settings_changed = False
        self.running = True
        chosen = self.settings.board
        if not self.catalogue.get(chosen) and all(broken.id != chosen for broken in self.catalogue.broken):
            self._tell_of_file("settings.json", self.say("file.bad-entry-kept", detail=f'board = "{chosen[:30]}"'))
            self.forget_missing_board()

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

    def forget_missing_board(self) -> None:
        if not self.catalogue.get(self.settings.board):
            self.settings.board = self.catalogue.boards[0].id
            self.save_settings_soon()

    def open(self, screen: Screen) -> None:
        if isinstance(screen, Sheet) and screen.glance and self.sheet and self.sheet.glance:
            self.stack.pop()
        self.stack.append(screen)

    def close(self, screen: Screen) -> None:
        """Close a screen and all that lies over it. The start screen stays."""
        if screen in self.stack[1:]:
            del self.stack[self.stack.index(screen) :]

    def close_sheets(self) -> None:
        while self.sheet:
            self.close(self.sheet)

    def home(self) -> None:
        del self.stack[1:]

    @property
    def in_play(self) -> bool:
        return any(isinstance(screen, Scene) and screen.in_play for screen in self.stack)

    @property
    def has_owner(self) -> bool:
        return self.options.kiosk or self.owner.has_pin

    @property
    def open_to_all(self) -> bool:
        """It starts unlocked, and does not lock by itself."""
        return self.options.editor or not self.has_owner

    @property
    def on_owners_page(self) -> bool:
        return any(screen.unlocks for screen in self.stack)

    @property
    def unlocked(self) -> bool:
        """The editor, and whatever deletes, are open."""
        return self._unlocked or self.on_owners_page

    @property
    def dim_after(self) -> int:
        return self.options.dim_after or self.owner.choices.dim_after

    def close_owners_page(self) -> None:
        if page := next((screen for screen in self.stack if screen.unlocks), None):
            self.close(page)

    def set_unlocked(self, unlocked: bool) -> None:
        self._unlocked = unlocked
        if unlocked:
            return
        self.close_owners_page()
        if guarded := next((screen for screen in self.stack if screen.needs_unlocked), None):
            self.close(guarded)
        if not self.in_play:
            self.home()  # The editor, or a question about deleting, may be open.

    def tell(self, message: str, seconds: float = 3.5) -> None:
        self.notice = message, self.now + seconds

    def load_language(self) -> None:
        """That of the options, or else of the settings."""
        self.say: text.Language = text.load(self.options.language or text.DEFAULT)
        if not self.options.language and self.settings.language != text.DEFAULT:
            self._load_language(self.settings.language)
        self.use_language(self.say)

    def _load_language(self, code: str) -> None:
        if code not in text.codes():
            self._tell_of_file("settings.json", self.say("file.bad-entry-kept", detail=f'language = "{code[:30]}"'))
            return
        try:
            self.say = text.load(code)
        except UserError:  # A language that has since been broken must not stop the game.
            self._tell_of_file(f"{code}.toml", self.say("notice.bad-language", file=f"{code}.toml"))

    def use_language(self, language: text.Language) -> None:
        self.say = language
        if language.faults:
            detail = ", ".join(language.faults[:3]) + ", …" * (len(language.faults) > 3)
            self._tell_of_file(f"{language.code}.toml", language("file.bad-entry-kept", detail=detail))

    def _tell_of_file(self, file: str, message: str) -> None:
        if (file, message) not in self.file_notices:
            self.file_notices.append((file, message))

    def tell_of_storage(self) -> bool:
        """Pass on what the store has to say. Returns whether it had anything."""
        notices = self.store.take_notices()
        for notice in notices:
            message = self.say(f"notice.{notice.cause}", detail=notice.detail)
            if notice.cause == "busy":
                self.tell(message, 12)
            else:
                self._tell_of_file(notice.file, message)
        return bool(notices)

    def sound(self, name: Sound) -> None:
        if self.volume:
            self.sounds.append(name)

    @property
    def volume(self) -> float:
        ceiling, wanted = self.owner.choices.loudest, 0 if self.settings.muted else self.settings.volume
        level = ceiling if self.stack and self.stack[-1].loudest else min(wanted, ceiling)
        return (level / MAX_VOLUME) ** 2

    def save_settings_soon(self) -> None:
        """For what is not worth a frame's delay."""
        self.settings_changed = True

    def save_changed_settings(self) -> None:
        if self.settings_changed:
            self.settings_changed = False
            self.store.save_settings()

    def quit(self) -> None:
        self.running = False
