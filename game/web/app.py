"""The game as the page sees it: JSON with inputs goes in, and JSON with a frame comes out."""

import gc
from pathlib import Path
from typing import Final, get_args

import msgspec
from msgspec import Raw, Struct

from game.draw.marks import FONT_FILES, Face
from game.platform import FilesGiven, Frame, Input, Interrupted, Platform
from game.storage import Trouble, no_lock
from game.ui import screen_reader
from game.ui.app import Options
from game.ui.shell import Shell
from game.web.dialogs import BrowserDialogs, NoFolders, forget_earlier
from game.web.page import Page
from game.web.photos import BrowserPhotos
from game.web.shapes import Encoder, Scene

DATA: Final = Path("/data")
"""In memory. `static/web/store.js` keeps it."""


class Stored(Struct):
    """How the page's last commit went."""

    trouble: Trouble | None


class Scaled(Struct):
    """The answer to `Page.scale`: the JPEG's size, or None if the source is no photo."""

    size: tuple[int, int] | None


class Reading(Struct):
    """The page has come to this one of the files that were picked."""

    number: int
    count: int


class TooLarge(Struct):
    """A file that was picked has more megabytes than the page will hold."""

    limit: int


_KINDS: Final = {kind.__name__: kind for kind in (*get_args(Input), Stored, Scaled, Reading, TooLarge)}


class Output(Struct):
    scene: Scene
    wake_in: float | None
    sounds: list[str]
    volume: float
    news: list[str]
    speech: list[str]
    hush: bool
    language: str
    keep_awake: bool
    in_play: bool
    at_home: bool
    """The start screen is up, with nothing over it and nothing left to save."""


class BrowserFonts:
    def __init__(self, page: Page) -> None:
        self._measure = page.measure

    def width(self, word: str, face: Face) -> float:
        return self._measure(word, FONT_FILES[face])


def _read_field(kind: type, value: object) -> object:
    return Path(str(value)) if kind is Path else value


class WebApp:
    def __init__(self, page: Page, options: Options) -> None:
        self._photos = BrowserPhotos(page)
        platform = Platform(
            fonts=BrowserFonts(page),
            photos=self._photos,
            folders=NoFolders(),
            locker=no_lock,
            dialogs=BrowserDialogs(page),
            paste=page.paste,
            can_speak=page.can_speak,
            can_quit=False,
        )
        self.shell = Shell(options, platform)
        self._encoder = Encoder()

    def frame(self, elapsed: float, width: int, height: int, messages: str) -> str:
        inputs = self.take(messages)
        frame = self.shell.frame(elapsed, (width, height), inputs)
        if Interrupted() in inputs:  # The page may be ended without another frame.
            self.shell.app.save_changed_settings()
            self.shell.app.store.sync()
        return self.output(frame, (width, height))

    def take(self, messages: str) -> list[Input]:
        """Act on the page's own reports, and return the inputs."""
        app = self.shell.app
        inputs: list[Input] = []
        for kind, fields in msgspec.json.decode(messages, type=list[tuple[str, Raw]]):
            match message := msgspec.json.decode(fields, type=_KINDS[kind], dec_hook=_read_field):
                case Stored(trouble):
                    app.store.commit_trouble = trouble
                case Scaled(size):
                    self._photos.scaled(size)
                case Reading(number, count):
                    app.tell(app.say("web.reading", number=number, count=count))
                case TooLarge(limit):
                    app.tell(app.say("web.too-large", limit=limit), 8)
                case FilesGiven(paths):
                    app.notice = None
                    forget_earlier(paths)
                    inputs.append(message)
                case _:
                    inputs.append(message)
        return inputs

    def output(self, frame: Frame, size: tuple[int, int]) -> str:
        app = self.shell.app
        output = Output(
            scene=self._encoder.scene(frame.marks, frame.upcoming, size),
            wake_in=frame.wake_in,
            sounds=list(frame.sounds),
            volume=frame.volume,
            news=list(frame.news),
            speech=list(frame.speech),
            hush=frame.hush,
            language=frame.language,
            keep_awake=frame.keep_awake,
            in_play=frame.in_play,
            at_home=len(app.stack) == 1 and not app.settings_changed and not self.shell.view.presses.down,
        )
        return msgspec.json.encode(output).decode()

    def controls(self) -> str:
        return msgspec.json.encode(screen_reader.controls(self.shell.app, self.shell.view)).decode()


def start(page: Page) -> WebApp:
    app = WebApp(page, Options(DATA))
    # What exists now lasts, so the collector need never spend a frame's time looking through it.
    gc.freeze()
    gc.enable()
    return app
