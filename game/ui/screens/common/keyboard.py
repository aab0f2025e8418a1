"""The on-screen keyboard. A real one types here too."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Final

from game.draw.canvas import Canvas
from game.ui import theme
from game.ui.app import App
from game.ui.screens.common.page import Page, page_box
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button

_WIDE: Final = ("1234567890-", "qwertyuiopå", "asdfghjkløæ", "zxcvbnm,.éü")
_NARROW: Final = ("12345678", "90-,.'éü", "abcdefgh", "ijklmnop", "qrstuvwx", "yzæøåäöá")


class Keyboard(Page):
    def __init__(self, app: App, title: str, text: str, limit: int, done: Callable[[str], None]) -> None:
        super().__init__(app)
        self.title, self.text, self.limit, self.done = title, text, limit, done
        self.selected = bool(text)
        """The old text gives way to the first key."""
        self.shift = True

    def typed(self, characters: str) -> bool:
        if characters == "\n":
            self._finish()
            return True
        kept = "" if self.selected else self.text
        if characters == "\b":
            text = kept[:-1]
        else:
            text = unicodedata.normalize("NFC", kept + "".join(filter(str.isprintable, characters))).lstrip()
        if len(text) > self.limit:
            self.app.tell(self.say("keyboard.full", count=self.limit))
        else:
            self.text, self.selected, self.shift = text, False, not text
        return True

    def _finish(self) -> None:
        self.back()
        self.done(" ".join(self.text.split()))

    def draw_page(self, c: Canvas) -> None:
        say, page = self.say, page_box(c)
        rows = _WIDE if page.w > page.h else _NARROW
        c.box(page, theme.DEEP, Radius.PANEL)
        title, rest = page.inset(Space.PAD).cut_top(66, Space.TIGHT)
        c.text(title.inset(Space.LOOSE, 0), self.title, TextSize.TITLE, face="bold")
        field, rest = rest.cut_top(104 if page.w > page.h else 160, 12)
        c.box(field, theme.CREAM, Radius.CARD)
        count, line = field.inset(Space.WIDE, Space.GAP).cut_right(90, Space.LOOSE)
        c.text(count, f"{len(self.text)}/{self.limit}", TextSize.SMALL, theme.SLATE, "right")
        size = TextSize.DISPLAY if self.limit < 40 else TextSize.HEADING
        width = min(line.w, c.text_width(self.text, size, "bold"))
        if self.selected:
            c.box(line._replace(w=width).inset(-8, Space.TIGHT), theme.GROUPS[1].colour, Radius.CHIP)
        elif width < line.w:
            c.box(line._replace(x=line.x + width, w=4).middle(4, size * 1.1), theme.BUTTON)
        c.text(line, self.text, size, theme.INK, face="bold", hyphens=True)

        *letters, keys, last = rest.rows(len(rows) + 2)
        for row, box in zip(rows, letters, strict=True):
            for key, cell in zip(row, box.columns(len(row)), strict=True):
                character = key.upper() if self.shift else key
                button(c, f"key-{key}", cell, character, partial(self.typed, character), size=TextSize.TITLE)
        shift, space, erase = keys.columns((1, 3, 1))
        toggle = partial(setattr, self, "shift", not self.shift)
        button(c, "shift", shift, "", toggle, "cream" if self.shift else "plain", icon="apple-keyboard-shift")
        button(c, "space", space, say("keyboard.space"), partial(self.typed, " "))
        button(c, "erase", erase, "", partial(self.typed, "\b"), icon="backspace", risk="repeats")
        cancel, done = last.columns((1, 2))
        button(c, "back", cancel, say("common.cancel"), self.back, size=TextSize.HEADING)
        button(c, "done", done, say("common.done"), self._finish, "gold", size=TextSize.TITLE)
