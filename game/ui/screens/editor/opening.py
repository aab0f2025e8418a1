"""Bringing in a table or a board file, and writing a table to fill in. The readers are imported at first use."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from game.boards import BOARD_SUFFIXES, Board
from game.draw.canvas import Canvas
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.common.message import Message
from game.ui.screens.common.working import Steps
from game.ui.screens.editor.file_picker import ask_for_files, give_file
from game.ui.screens.editor.work import attempt_in_steps
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, FOOTER, panel

if TYPE_CHECKING:
    from game.exchange.opening import Opened

_REASONS_SHOWN: Final = 3


def open_board(app: App, source: Path | str, show: Callable[[Board], object], into: Board | None = None) -> None:
    """From a file or from pasted text. A table's names go `into` that board if one is given; all else is a new one."""
    attempt_in_steps(app, app.say("transfer.reading"), "table-large", _opening(app, source, show, into))


def open_pasted(app: App, text: str, show: Callable[[Board], object], into: Board | None = None) -> None:
    if text.strip():
        open_board(app, text, show, into)
    else:
        app.tell(app.say("transfer.nothing-copied"), 6)


def _opening(app: App, source: Path | str, show: Callable[[Board], object], into: Board | None) -> Steps:
    from game.exchange.opening import open_file, open_text, undrawable_in
    from game.exchange.remarks import Refused

    say, unnamed = app.say, app.say("boards.new-name")
    yield 0.4
    try:
        opened = open_file(source, unnamed) if isinstance(source, Path) else open_text(source, unnamed)
        if letters := undrawable_in(opened.board):
            raise Refused(*letters)
    except Refused as refusal:
        reasons = "\n".join(remark.text(say) for remark in refusal.remarks[:_REASONS_SHOWN])
        return partial(app.open, Message(app, say("transfer.refused"), reasons))
    yield 0.8
    board = _keep(app, opened, into)

    def done() -> None:
        show(board)
        if notes := "\n".join(remark.text(say) for remark in opened.notes):
            app.open(Message(app, say("transfer.opened"), notes, "plain"))

    return done


def _keep(app: App, opened: "Opened", into: Board | None) -> Board:
    new = opened.board
    if into is None or not opened.is_table:
        return app.catalogue.add(new, opened.photos)
    board = replace(into, squares=new.squares, groups=new.groups, cards=new.cards or into.cards)
    app.catalogue.save(board)
    return board


class TableSheet(Sheet):
    """With a `board`, it is that board's table. Without, it makes a new board."""

    def __init__(self, app: App, show: Callable[[Board], object], board: Board | None = None) -> None:
        super().__init__(app)
        self._show, self._board = show, board

    def given(self, paths: Sequence[Path]) -> None:
        open_board(self.app, paths[0], self._show, self._board)

    def pasted(self, text: str) -> None:
        open_pasted(self.app, text, self._show, self._board)

    def _open(self) -> None:
        ask_for_files(self, "board", BOARD_SUFFIXES)

    def _write(self) -> None:
        from game.exchange.table_writer import BLANK, write_table

        board = self._board or BLANK
        give_file(self.app, board.name or self.say("boards.new-name"), ".xlsx", write_table(board, self.say, ".xlsx"))

    def draw(self, c: Canvas) -> None:
        say, paste, own = self.say, self.app.platform.paste, self._board is not None
        panel(c, say("transfer.table" if own else "transfer.bring-in"), "table-large" if own else "tray-arrow-down")
        note, rest = BODY.cut_top(84, Space.GAP)
        how = say("transfer.how-table" if own else "transfer.how")
        c.text(note.inset(Space.GAP, 0), how, TextSize.SMALL, theme.MIST, "centre")
        first, second, third = rest.rows(3)
        kinds = say("transfer.table-kinds" if own else "transfer.kinds")
        button(c, "open", first, say("transfer.open"), self._open, "gold", icon="folder-open", note=kinds)
        if paste:
            button(
                c, "paste", second, say("transfer.paste"), paste, icon="content-paste", note=say("transfer.paste-note")
            )
        label, hint = say("transfer.write" if own else "transfer.write-empty"), say("transfer.write-note")
        button(c, "write", third if paste else second, label, self._write, icon="pencil", note=hint)
        button(c, "back", FOOTER, say("common.back"), self.back)
