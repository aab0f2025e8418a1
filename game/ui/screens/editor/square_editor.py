"""One square's name, group and photo."""

from collections.abc import Sequence, Set
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.draw.canvas import Canvas
from game.draw.picture import Target
from game.rules.board import SIZE, SQUARES
from game.text.words import Words
from game.ui import theme
from game.ui.screen import Sheet
from game.ui.screens.editor.cropping import Cropping
from game.ui.screens.editor.file_picker import ask_for_files
from game.ui.screens.editor.photos import draw_absent, photos_among, take_photos
from game.ui.screens.editor.work import attempt
from game.ui.sizes import Radius, Space
from game.ui.widgets.buttons import BUTTON, button
from game.ui.widgets.lots import band
from game.ui.widgets.panels import BODY, back_button, pager, panel

if TYPE_CHECKING:
    from game.ui.screens.editor.board_editor import BoardEditor


class SquareEditor(Sheet):
    def __init__(self, editor: "BoardEditor", square: int) -> None:
        super().__init__(editor.app)
        self.editor, self.page = editor, square

    @property
    def marked(self) -> Set[int]:
        return {self.page}

    def tap_square(self, square: int) -> bool:
        self.page = square
        return True

    def given(self, paths: Sequence[Path]) -> None:
        photos = photos_among(self.app, paths)
        if len(photos) == 1:
            attempt(self.app, partial(self.app.catalogue.set_photo, self.editor.id, self.page, photos[0]))
        else:
            take_photos(self.app, self.editor.board, photos)

    def _rename(self) -> None:
        editor, square = self.editor, self.page

        def done(name: str) -> None:
            # With no name, a lot keeps the one it had, and any other square gets the language's own.
            squares = editor.board.squares
            named = name or (squares[square] if SQUARES[square].price else None)
            editor.save(squares=(*squares[:square], named, *squares[square + 1 :]))

        editor.ask(self.say("editor.square-name", square=square), Words(self.say, editor.board).squares[square], done)

    def _crop(self) -> None:
        app, board, square = self.app, self.editor.board, self.page
        if framed := app.gallery.of_square(board.id, square, "small"):
            name = Words(self.say, board).squares[square]
            app.open(Cropping(app, board.id, square, name, app.platform.photos.shape(framed.thumbnail)))

    def _remove_photo(self) -> None:
        attempt(self.app, partial(self.app.catalogue.remove_photo, self.editor.id, self.page))

    def draw(self, c: Canvas) -> None:
        app, say, editor, square = self.app, self.say, self.editor, self.page
        panel(c)
        pager(c, self, say("editor.square", square=square), square, SIZE, counted=False)
        buttons, card = BODY.cut_bottom(BUTTON, Space.GAP)
        c.box(card, theme.CREAM, Radius.CARD)
        top, frame = card.cut_top(56)
        band(c, top, Words(say, editor.board), square)
        source = app.gallery.files(editor.id).get(square)
        if not (shown := app.gallery.draw_large(c, frame.inset(Space.GAP), editor.id, square, Radius.CHIP)):
            draw_absent(c, app, frame, source)
        pick = partial(ask_for_files, self, "photo")
        c.picture.targets.append(Target("picture", c.rect(frame), self._crop if shown else pick, button=False))
        name, group, photo, crop, remove = buttons.columns((0.82, 0.95, 1.25, 0.95, 1.33), Space.SNUG)
        button(c, "rename", name, say("editor.name"), self._rename, "gold", icon="pencil")
        number = SQUARES[square].group
        why = say("editor.no-group") if number is None else None
        button(c, "group", group, say("editor.group"), partial(editor.name_group, number or 0), icon="palette", why=why)
        button(c, "photo", photo, say("editor.photo"), pick, icon="image-plus")
        none = say("editor.no-photo")
        button(c, "crop", crop, say("editor.crop"), self._crop, icon="crop", why=None if shown else none)
        why = None if source else none
        button(c, "remove", remove, say("editor.remove-photo"), self._remove_photo, icon="image-remove", why=why)
        back_button(c, self)
