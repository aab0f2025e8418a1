"""Taking many photos in one go, and placing those whose names say no square."""

from collections.abc import Sequence, Set
from functools import partial
from pathlib import Path

from game.boards import Board, shown_name
from game.boards.matching import MAX_AT_ONCE, match_photos
from game.boards.photo_files import MAX_PHOTO_BYTES, SUFFIXES, is_photo
from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.rules.board import LOTS
from game.text.words import Words
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.common.message import Message
from game.ui.screens.common.working import Steps
from game.ui.screens.editor.work import attempt, attempt_in_steps, few
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, FOOTER, pager, panel


def photos_among(app: App, paths: Sequence[Path]) -> list[Path]:
    """A folder that is dropped on the window stands for the photos in it."""
    browse = app.platform.folders.browse
    return [photo for path in paths for photo in ([path] if is_photo(path) else browse(path, SUFFIXES)[1])]


def take_photos(app: App, board: Board, photos: Sequence[Path]) -> None:
    if len(photos) > MAX_AT_ONCE:
        app.tell(app.say("editor.too-many-photos", most=MAX_AT_ONCE), 6)
    elif photos:
        attempt_in_steps(app, app.say("editor.copying"), "image-multiple", _copying(app, board, photos))


def _copying(app: App, board: Board, photos: Sequence[Path]) -> Steps:
    squares = match_photos(photos, Words(app.say, board).squares)
    placed, unusable = 0, []
    for count, (photo, square) in enumerate(squares.items(), 1):
        if not photo.is_file() or not 0 < photo.stat().st_size <= MAX_PHOTO_BYTES:
            unusable.append(shown_name(photo))
        elif square is None:
            app.catalogue.add_waiting_photo(board.id, photo)
        else:
            app.catalogue.set_photo(board.id, square, photo)
            placed += 1
        yield count / len(squares)

    def done() -> None:
        if some_wait := None in squares.values() and app.catalogue.waiting_photos(board.id):
            app.open(WaitingPhotos(app, board.id))
        if unusable:
            app.open(Message(app, app.say("editor.photos"), app.say("editor.bad-photos", files=few(unusable))))
        elif placed and not some_wait:
            app.tell(app.say("editor.placed-one" if placed == 1 else "editor.placed", count=placed))

    return done


def draw_absent(c: Canvas, app: App, frame: Box, source: Path | None) -> None:
    """In place of a photo that is bad, on its way, or not there."""
    if problem := app.gallery.problem(source):
        why = app.say(f"photo.{problem.code}", file=problem.file)
        c.text(frame.inset(Space.WIDE), why, TextSize.BODY, theme.RED, "centre", hyphens=True)
    else:
        c.icon("timer-sand" if source else "image-outline", frame.middle(120), theme.STONE)


class WaitingPhotos(Sheet):
    """Shows one photo at a time. A tap on a square puts it there."""

    def __init__(self, app: App, board_id: str) -> None:
        super().__init__(app)
        self._id, self.page = board_id, 0
        self._photos = app.catalogue.waiting_photos(board_id)

    @property
    def key(self) -> int:
        """So that a double tap does not place two photos."""
        return len(self._photos)

    @property
    def marked(self) -> Set[int]:
        return set(LOTS) - self.app.gallery.files(self._id).keys()

    def tap_square(self, square: int) -> bool:
        attempt(self.app, partial(self.app.catalogue.set_photo, self._id, square, self._photos[self.page]))
        self._look_again()
        return True

    def _drop(self, photos: list[Path]) -> None:
        attempt(self.app, partial(self.app.catalogue.remove_waiting_photos, photos))
        self._look_again()

    def _look_again(self) -> None:
        self._photos = self.app.catalogue.waiting_photos(self._id)
        self.page = min(self.page, len(self._photos) - 1)
        if not self._photos:
            self.back()

    def draw(self, c: Canvas) -> None:
        say, source = self.say, self._photos[self.page]
        panel(c)
        pager(c, self, say("editor.tap-its-square"), self.page, len(self._photos))
        c.box(BODY, theme.CREAM, Radius.CARD)
        name, frame = BODY.inset(Space.GAP).cut_bottom(32, Space.TIGHT)
        c.text(name, shown_name(source), TextSize.SMALL, theme.SLATE, "centre", "narrow", hyphens=True)
        thumbnails = [self.app.gallery.thumbnail(source), self.app.gallery.thumbnail(source, "large")]
        for thumbnail in filter(None, thumbnails):
            c.photo(thumbnail, frame, Radius.CHIP)
        if not any(thumbnails):
            draw_absent(c, self.app, frame, source)
        later, drop, drop_all = FOOTER.columns(3, Space.SNUG)
        button(c, "back", later, say("editor.later"), self.back, "cream", size=TextSize.BODY, default=True)
        for key, box, photos in ("drop", drop, [source]), ("drop-all", drop_all, self._photos):
            button(c, key, box, say(f"editor.{key}"), partial(self._drop, photos), size=TextSize.BODY, risk="weighty")
