"""The board editor. Every change is saved at once."""

from collections.abc import Callable, Sequence, Set
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.boards import MAX_DESCRIPTION, MAX_NAME, Board, PhotoProblem
from game.draw.canvas import Canvas
from game.draw.picture import Target
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.common.keyboard import Keyboard
from game.ui.screens.common.question import Question
from game.ui.screens.editor.cards import CardList
from game.ui.screens.editor.file_picker import ask_for_files
from game.ui.screens.editor.giving import give_away
from game.ui.screens.editor.opening import TableSheet, open_board, open_pasted
from game.ui.screens.editor.photos import WaitingPhotos, photos_among, take_photos
from game.ui.screens.editor.square_editor import SquareEditor
from game.ui.screens.editor.work import attempt, few
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.lots import group_key
from game.ui.widgets.panels import BODY, TITLE, back_button, footer, heading, panel


class BoardEditor(Sheet):
    def __init__(self, app: App, board: Board, choose: Callable[[Board], None]) -> None:
        super().__init__(app)
        self.board, self._choose = board, choose

    @property
    def id(self) -> str:
        return self.board.id

    def save(self, **changes: object) -> None:
        if (changed := replace(self.board, **changes)) != self.board:
            attempt(self.app, partial(self.app.catalogue.save, changed))
            self.board = self.app.catalogue.get(self.id) or self.board

    def ask(self, title: str, text: str, done: Callable[[str], None], limit: int = MAX_NAME) -> None:
        self.app.open(Keyboard(self.app, title, text, limit, done))

    def name_group(self, group: int) -> None:
        def done(name: str) -> None:
            groups = self.board.groups
            self.save(groups=(*groups[:group], name or groups[group], *groups[group + 1 :]))

        self.ask(self.say("editor.group-name"), self.board.groups[group], done)

    def open_square(self, square: int) -> None:
        """A tap on the board."""
        if not (self.app.sheet and self.app.sheet.tap_square(square)):
            self._uncover()
            self.app.open(SquareEditor(self, square))

    def given(self, paths: Sequence[Path]) -> None:
        if photos := photos_among(self.app, paths):
            take_photos(self.app, self.board, photos)
        else:
            open_board(self.app, paths[0], self._show, self.board)

    def pasted(self, text: str) -> None:
        open_pasted(self.app, text, self._show, self.board)

    def _uncover(self) -> None:
        while self.app.sheet and self.app.sheet is not self:
            self.app.sheet.back()

    def _show(self, board: Board) -> None:
        self._uncover()
        self.board = board

    def _rename(self) -> None:
        self.ask(self.say("editor.board-name"), self.board.name, lambda name: self.save(name=name or self.board.name))

    def _describe(self) -> None:
        title = self.say("editor.description")
        self.ask(title, self.board.description, lambda text: self.save(description=text), MAX_DESCRIPTION)

    def _delete(self) -> None:
        self.back()
        attempt(self.app, partial(self.app.catalogue.delete, self.id))
        self.app.forget_missing_board()

    def _ask_to_delete(self) -> None:
        say = self.say
        text = say("editor.delete-text", name=self.board.name)
        self.app.open(Question(self.app, say("editor.delete"), text, say("common.delete"), self._delete, "delete"))

    def _place_photos(self) -> None:
        if self.app.catalogue.waiting_photos(self.id):
            self.app.open(WaitingPhotos(self.app, self.id))

    def _problems(self) -> dict[int, PhotoProblem]:
        gallery = self.app.gallery
        return {square: found for square, file in gallery.files(self.id).items() if (found := gallery.problem(file))}

    @property
    def marked(self) -> Set[int]:
        return self._problems().keys()

    def draw(self, c: Canvas) -> None:
        app, say, board = self.app, self.say, self.board
        panel(c)
        buttons, title = TITLE.cut_right(3 * 90 + 12, Space.SNUG)
        heading(c, title.inset(Space.GAP, 0), board.name)
        name, about, delete = buttons.columns(3, Space.SNUG)
        button(c, "rename", name, say("editor.name"), self._rename, icon="pencil")
        button(c, "describe", about, say("editor.about"), self._describe, icon="text-long")
        button(c, "delete", delete, say("common.delete"), self._ask_to_delete, icon="delete")
        note, rest = BODY.cut_top(100, Space.GAP)
        if problems := self._problems():
            bad = say("editor.bad-photos", files=few([problem.file for problem in problems.values()]))
            c.text(note.inset(Space.GAP), bad, TextSize.SMALL, theme.LOSS, "centre", hyphens=True)
        else:
            c.text(note.inset(Space.GAP), say("editor.how"), TextSize.BODY, theme.MIST, "centre")
        photos, waiting, cards, groups, table, give = rest.grid(3, 2)
        button(c, "photos", photos, say("editor.photos"), partial(ask_for_files, self, "photos"), icon="image-multiple")
        count = len(app.catalogue.waiting_photos(self.id))
        label, why = (
            (say("editor.place-these", count=count), None) if count else (say("editor.place"), say("editor.none-waits"))
        )
        button(c, "place", waiting, label, self._place_photos, icon="map-marker-radius", why=why)
        button(c, "cards", cards, say("editor.family-card"), lambda: app.open(CardList(self)), icon="cards")
        button(c, "groups", groups, say("editor.groups"), lambda: app.open(GroupList(self)), icon="palette")
        sheet = partial(TableSheet, app, self._show, board)
        button(c, "table", table, say("transfer.table"), lambda: app.open(sheet()), icon="table-large")
        button(c, "give", give, say("transfer.give"), partial(give_away, app, board), icon="gift")
        way_on = footer(c, self, "common.back")
        button(c, "choose", way_on, say("boards.choose"), partial(self._choose, board), "gold")


class GroupList(Sheet):
    def __init__(self, editor: BoardEditor) -> None:
        super().__init__(editor.app)
        self._editor = editor

    def draw(self, c: Canvas) -> None:
        panel(c, self.say("editor.tap-a-group"), "palette")
        for group, cell in enumerate(BODY.grid(2, 4)):
            target = Target(f"group-{group}", c.rect(cell), partial(self._editor.name_group, group))
            face = widgets.press_area(c, target, cell, theme.GROUPS[group].colour, Radius.CHIP)
            group_key(c, face, self._editor.board, group)
        back_button(c, self)
