"""The board editor. Every change is saved at once."""

from collections.abc import Callable, Set
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from game.boards import MAX_DESCRIPTION, MAX_NAME, Board, BoardError, PhotoProblem
from game.draw.canvas import Canvas
from game.draw.picture import Target
from game.rules.board import SIZE, SQUARES
from game.text.words import Words, board_problem
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.screens.common.keyboard import Keyboard
from game.ui.screens.common.question import Question
from game.ui.screens.editor.photo_picker import PhotoPicker
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import BUTTON, button
from game.ui.widgets.lots import band, group_key
from game.ui.widgets.panels import BODY, TITLE, back_button, heading, pager, panel

_Result = TypeVar("_Result")


def attempt(app: App, change: Callable[[], _Result]) -> _Result | None:
    """Change the boards on disk, and say so if that fails."""
    try:
        return change()
    except OSError:
        app.tell(app.say("editor.not-saved"), 6)
    except BoardError as error:
        app.tell(board_problem(app.say, error.problem), 6)
    finally:
        app.gallery.refresh()
    return None


class BoardEditor(Sheet):
    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app)
        self.board, self.id = board, board.id

    def _save(self, **changes: object) -> None:
        attempt(self.app, partial(self.app.catalogue.save, replace(self.board, **changes)))
        self.board = self.app.catalogue.get(self.id) or self.board

    def _ask(self, title: str, text: str, done: Callable[[str], None], limit: int = MAX_NAME) -> None:
        self.app.open(Keyboard(self.app, title, text, limit, done))

    def _rename(self) -> None:
        self._ask(self.say("editor.board-name"), self.board.name, lambda name: self._save(name=name or self.board.name))

    def _describe(self) -> None:
        title = self.say("editor.description")
        self._ask(title, self.board.description, lambda text: self._save(description=text), MAX_DESCRIPTION)

    def name_group(self, group: int) -> None:
        def done(name: str) -> None:
            groups = self.board.groups
            self._save(groups=(*groups[:group], name or groups[group], *groups[group + 1 :]))

        self._ask(self.say("editor.group-name"), self.board.groups[group], done)

    def name_square(self, square: int) -> None:
        def done(name: str) -> None:
            # With no name, a lot keeps the one it had, and any other square gets the language's own.
            squares = self.board.squares
            named = name or (squares[square] if SQUARES[square].price else None)
            self._save(squares=(*squares[:square], named, *squares[square + 1 :]))

        self._ask(self.say("editor.square-name", square=square), Words(self.say, self.board).squares[square], done)

    def open_square(self, square: int) -> None:
        if isinstance(self.app.sheet, SquareEditor):
            self.app.sheet.page = square
        else:
            self.app.open(SquareEditor(self, square))

    def _delete(self) -> None:
        self.back()
        attempt(self.app, partial(self.app.catalogue.delete, self.id))

    def _ask_to_delete(self) -> None:
        say = self.say
        text = say("editor.delete-text", name=self.board.name)
        self.app.open(Question(self.app, say("editor.delete"), text, say("common.delete"), self._delete, "delete"))

    def _problems(self) -> dict[int, PhotoProblem]:
        gallery = self.app.gallery
        return {square: found for square, file in gallery.files(self.id).items() if (found := gallery.problem(file))}

    @property
    def marked(self) -> Set[int]:
        return self._problems().keys()

    def draw(self, c: Canvas) -> None:
        say, board = self.say, self.board
        panel(c)
        buttons, title = TITLE.cut_right(3 * 90 + 12, Space.SNUG)
        heading(c, title.inset(Space.GAP, 0), board.name)
        name, about, delete = buttons.columns(3, Space.SNUG)
        button(c, "rename", name, say("editor.name"), self._rename, icon="pencil")
        button(c, "describe", about, say("editor.about"), self._describe, icon="text-long")
        button(c, "delete", delete, say("common.delete"), self._ask_to_delete, icon="delete")
        note, groups = BODY.cut_top(58, Space.TIGHT)
        if problems := self._problems():
            files = ", ".join(problem.file for problem in list(problems.values())[:4]) + " …" * (len(problems) > 4)
            c.text(note, say("editor.bad-photos", files=files), TextSize.SMALL, theme.LOSS, "centre")
        else:
            c.text(note, say("editor.how"), TextSize.SMALL, theme.GAIN, "centre")
        for group, cell in enumerate(groups.grid(2, 4, Space.SNUG)):
            target = Target(f"group-{group}", c.rect(cell), partial(self.name_group, group))
            group_key(c, widgets.press_area(c, target, cell, theme.GROUPS[group].colour, 8), board, group)
        back_button(c, self, key="common.done")


class SquareEditor(Sheet):
    def __init__(self, editor: BoardEditor, square: int) -> None:
        super().__init__(editor.app)
        self.editor, self.page = editor, square

    @property
    def marked(self) -> Set[int]:
        return {self.page}

    def _pick_photo(self) -> None:
        self.app.open(PhotoPicker(self.app, self._set_photo))

    def _set_photo(self, source: Path) -> None:
        attempt(self.app, partial(self.app.catalogue.set_photo, self.editor.id, self.page, source))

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
        if problem := app.gallery.problem(source):
            c.text(
                frame.inset(20),
                say(f"photo.{problem.code}", file=problem.file),
                TextSize.BODY,
                theme.RED,
                "centre",
                hyphens=True,
            )
        elif not app.gallery.draw_large(c, frame.inset(Space.GAP), editor.id, square, 8):
            c.icon("timer-sand" if source else "image-outline", frame.middle(120), theme.STONE)
        c.picture.targets.append(Target("picture", c.rect(frame), self._pick_photo, button=False))
        name, group, pick, remove = buttons.columns(4, Space.SNUG)
        button(c, "rename", name, say("editor.name"), partial(editor.name_square, square), "gold", icon="pencil")
        number = SQUARES[square].group
        why = say("editor.no-group") if number is None else None
        button(c, "group", group, say("editor.group"), partial(editor.name_group, number or 0), icon="palette", why=why)
        button(c, "photo", pick, say("editor.photo"), self._pick_photo, icon="image-plus")
        why = None if source else say("editor.no-photo")
        button(c, "remove", remove, say("editor.remove-photo"), self._remove_photo, icon="image-remove", why=why)
        back_button(c, self)
