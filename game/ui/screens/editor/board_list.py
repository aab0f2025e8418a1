"""Choosing a board, with the board itself as the preview."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.boards import MAX_NAME, Board, Broken
from game.boards.photo_files import is_photo
from game.draw.canvas import Canvas
from game.fonts import undrawable
from game.rules.board import SQUARES
from game.text.words import Words, board_problem
from game.ui import theme
from game.ui.app import App
from game.ui.board_view import layout, squares
from game.ui.scenery.backdrop import backdrop
from game.ui.screen import Scene, Sheet
from game.ui.screens.common.keyboard import Keyboard
from game.ui.screens.editor.board_editor import BoardEditor
from game.ui.screens.editor.giving import give_away
from game.ui.screens.editor.opening import TableSheet, open_board, open_pasted
from game.ui.screens.editor.photos import photos_among, take_photos
from game.ui.screens.editor.work import attempt
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import BUTTON, button
from game.ui.widgets.lots import group_key
from game.ui.widgets.panels import BODY, footer, pager, panel


class BoardList(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.catalogue.reload()
        app.gallery.refresh()
        self.page = app.catalogue.boards.index(app.board)

    def _choose(self, board: Board) -> None:
        app = self.app
        app.options, app.settings.board = replace(app.options, board=None), board.id
        app.store.save_settings()
        standard = app.owner.choices.standard  # The owner's choice is for every visitor.
        if standard and app.on_owners_page and not app.owner.change(standard=replace(standard, board=board.id)):
            app.tell(self.say("owner.unsaved"), 8)
        self.back()

    def _copy(self, board: Board, name: str) -> None:
        if copy := attempt(
            self.app,
            lambda: self.app.catalogue.copy(replace(board, description=""), name or self.say("boards.new-name")),
        ):
            self._edit(copy)

    def _edit(self, board: Board) -> None:
        self.app.close_sheets()
        self.app.open(BoardEditor(self.app, board, self._choose))

    def given(self, paths: Sequence[Path]) -> None:
        """A table that is dropped together with photos, or with their folder, gets them."""

        def show(board: Board) -> None:
            self._edit(board)
            take_photos(self.app, board, photos_among(self.app, paths))

        table = next((path for path in paths if not is_photo(path) and not os.path.isdir(path)), None)  # noqa: PTH112
        if not self.app.unlocked:
            self.app.tell(self.say("common.owner-only"))
        elif table:
            open_board(self.app, table, show)
        else:
            self.app.tell(self.say("boards.photos-need-a-board"), 6)

    def pasted(self, text: str) -> None:
        if self.app.unlocked:
            open_pasted(self.app, text, self._edit)

    def _ask_name(self, board: Board) -> None:
        say = self.say
        self.app.open(
            Keyboard(
                self.app,
                say("editor.board-name"),
                say("boards.new-name"),
                MAX_NAME,
                lambda name: self._copy(board, name),
            )
        )

    @property
    def _pages(self) -> list[Board | Broken]:
        return [*self.app.catalogue.boards, *self.app.catalogue.broken]

    @property
    def _editor(self) -> BoardEditor | None:
        return next((screen for screen in self.app.stack if isinstance(screen, BoardEditor)), None)

    def catch_up(self) -> None:
        """The editor may have renamed a board, and so moved it, or deleted it."""
        pages, editor = self._pages, self._editor
        self.page = pages.index(editor.board) if editor and editor.board in pages else min(self.page, len(pages) - 1)

    def draw(self, c: Canvas, sheet: Sheet | None) -> Canvas:
        pages, editor, table = self._pages, self._editor, layout.table(c.area)
        shown = editor.board if editor else pages[self.page]
        blank = Board("", "", "", tuple("?" if square.price else None for square in SQUARES), ())
        words = Words(self.say, shown if isinstance(shown, Board) else blank)
        backdrop(c, table.sea)
        marked = sheet.marked if sheet else set()
        squares.draw_board(c, words, self.app.gallery, marked=marked, tap=editor.open_square if editor else None)
        stage = c.facing(table.stage, 0, layout.STAGE)
        if sheet:
            sheet.draw(stage)
            return stage
        panel(stage)
        pager(stage, self, shown.name if isinstance(shown, Board) else shown.id, self.page, len(pages))
        if isinstance(shown, Board):
            self._draw_board(stage, shown)
        else:
            self._draw_broken(stage, shown)
        return stage

    def _draw_board(self, c: Canvas, board: Board) -> None:
        say = self.say
        buttons, card = BODY.cut_bottom(BUTTON, Space.GAP)
        c.box(card, theme.CREAM, Radius.CARD)
        description, groups, note = card.inset(12, Space.GAP).rows((1.25, 2.1, 0.8), Space.SNUG)
        c.text(description, board.description, TextSize.BODY, theme.INK, "centre")
        for group, cell in enumerate(groups.grid(2, 4, Space.TIGHT)):
            group_key(c, cell, board, group)
        if undrawable(" ".join([board.name, board.description, *board.groups, *filter(None, board.squares)])):
            c.text(note, say("boards.letters"), TextSize.NOTE, theme.RED, "centre")
        else:
            c.text(note, say("boards.no-valuation"), TextSize.NOTE, theme.SLATE, "centre")
        app, locked = self.app, None if self.app.unlocked else say("common.owner-only")
        bring, copy, edit, give = buttons.columns((1, 1.2, 0.85, 0.85), Space.SNUG)
        sheet = partial(TableSheet, app, self._edit)
        button(
            c,
            "bring-in",
            bring,
            say("transfer.bring-in"),
            lambda: app.open(sheet()),
            icon="tray-arrow-down",
            why=locked,
        )
        button(c, "copy", copy, say("boards.copy"), partial(self._ask_name, board), icon="plus", why=locked)
        why = locked or (None if app.catalogue.editable(board.id) else say("boards.shipped"))
        button(c, "edit", edit, say("boards.edit"), partial(self._edit, board), icon="pencil", why=why)
        button(c, "give", give, say("transfer.give"), partial(give_away, app, board), icon="gift", why=locked)
        button(c, "choose", footer(c, self, "common.back"), say("boards.choose"), lambda: self._choose(board), "gold")

    def _draw_broken(self, c: Canvas, broken: Broken) -> None:
        say = self.say
        c.box(BODY, theme.CREAM, Radius.CARD)
        spot, title, cause, detail = BODY.inset(20).rows((1.1, 0.6, 1.3, 1))
        c.icon("alert", spot.middle(84), theme.RED)
        c.text(title, say("boards.left-out"), TextSize.LABEL, theme.INK, "centre", "bold")
        c.text(
            cause,
            board_problem(say, broken.problem),
            TextSize.BODY,
            theme.INK,
            "centre",
            hyphens=True,
        )
        c.text(detail, broken.problem.message, TextSize.NOTE, theme.SLATE, "centre", hyphens=True)
        button(c, "choose", footer(c, self, "common.back"), say("boards.choose"), self.back, why=say("boards.left-out"))
