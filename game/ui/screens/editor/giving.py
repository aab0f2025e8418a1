"""Packing a board in one file, to give away."""

from functools import partial
from math import ceil
from pathlib import Path

from game.boards import BUNDLE_SUFFIX, Board
from game.boards.catalogue import SquarePhoto
from game.boards.crops import WHOLE
from game.draw.canvas import Canvas
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.common.message import Message
from game.ui.screens.common.working import Steps
from game.ui.screens.editor.file_picker import give_file
from game.ui.screens.editor.work import attempt_in_steps, few
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, footer, panel


def give_away(app: App, board: Board) -> None:
    attempt_in_steps(app, app.say("transfer.packing"), "gift", _packing(app, board))


def _packing(app: App, board: Board) -> Steps:
    """The large thumbnails are the photos scaled down and without their metadata, so those are what is packed."""
    from game.exchange.board_bundle import write_bundle
    from game.exchange.opening import undrawable_in
    from game.exchange.remarks import Refused

    sources = app.gallery.files(board.id)
    photos: list[SquarePhoto] = []
    left_out: list[str] = []
    waiting = dict(sources)
    try:
        if letters := undrawable_in(board):
            raise Refused(*letters)
        crops = app.catalogue.crops(board.id)
        while waiting:
            for square, source in list(waiting.items()):
                if isinstance(found := app.platform.photos.get(source, "large"), Path):
                    photos.append(SquarePhoto(square, ".jpg", found.read_bytes(), crops.get(square, WHOLE)))
                elif found:
                    left_out.append(found.file)
                if found:
                    del waiting[square]
            yield 1 - len(waiting) / len(sources)
        content = write_bundle(board, sorted(photos))
    except Refused as refusal:
        return partial(app.open, Message(app, app.say("transfer.failed"), refusal.remarks[0].text(app.say)))
    except OSError:
        return partial(app.open, Message(app, app.say("transfer.failed"), app.say("transfer.unread")))
    return partial(app.open, Packed(app, board, content, len(photos), left_out))


class Packed(Sheet):
    """A browser opens its share sheet only in answer to a tap, so the file waits here for one."""

    def __init__(self, app: App, board: Board, content: bytes, photos: int, left_out: list[str]) -> None:
        super().__init__(app)
        self._board, self._content, self._photos, self._left_out = board, content, photos, left_out

    def _give(self) -> None:
        self.back()
        give_file(self.app, self._board.name, BUNDLE_SUFFIX, self._content)

    def draw(self, c: Canvas) -> None:
        say = self.say
        panel(c, say("transfer.give"))
        c.box(BODY, theme.CREAM, Radius.CARD)
        spot, name, facts, how = BODY.inset(Space.WIDE, Space.PAD).rows((2, 1, 0.8, 2.4), Space.TIGHT)
        c.icon("gift", spot.middle(spot.h), theme.BUTTON)
        c.text(name, self._board.name, TextSize.HEADING, theme.INK, "centre", "bold", hyphens=True)
        size = ceil(len(self._content) / 10**6)
        summary = say("transfer.holds", photos=self._photos, cards=len(self._board.cards), size=size)
        c.text(facts, summary, TextSize.BODY, theme.SLATE, "centre")
        if self._left_out:
            c.text(
                how,
                say("editor.bad-photos", files=few(self._left_out)),
                TextSize.SMALL,
                theme.RED,
                "centre",
                hyphens=True,
            )
        else:
            c.text(how, say("transfer.give-how"), TextSize.SMALL, theme.INK, "centre")
        label = say("transfer.share" if self.app.platform.dialogs else "transfer.save")
        button(c, "give", footer(c, self), label, self._give, "gold")
