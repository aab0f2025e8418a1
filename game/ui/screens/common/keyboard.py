"""The on-screen keyboard. A real one types here too."""

import unicodedata
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Final

from game.draw.canvas import Canvas
from game.fonts import undrawable
from game.ui import theme
from game.ui.app import App
from game.ui.screens.common.page import Page, page_box
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button

_WIDE_KEYS: Final = 12
_NARROW_KEYS: Final = 8
_TITLE_HEIGHT: Final = 50
_FIELD_HEIGHT: Final = 84
_SIGNS: Final = "1234567890-'"
_SHIFTED: Final = {",": "!", ".": "?", "ς": "ς"}
_QWERTY: Final = (_SIGNS, "qwertyuiopå", "asdfghjkløæ", "zxcvbnméü,.", "áčđŋńšŧžäöï")
_ALPHABETS: Final = {
    "ABC": f"{_SIGNS},.éüabcdefghijklmnopqrstuvwxyzæøåáčđŋńšŧžäöï",
    "АБВ": f"{_SIGNS}абвгґдеєёжзиіїйклмнопрстуўфхцчшщъыьэюяђјљњћџ",
    "ΑΒΓ": f"{_SIGNS}αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ,.",
}
"""By the label of the key that leads to each."""


def _rows(alphabet: str, wide: bool) -> Sequence[str]:
    if wide and alphabet == "ABC":
        return _QWERTY
    keys, width = _ALPHABETS[alphabet], _WIDE_KEYS if wide else _NARROW_KEYS
    return [keys[start : start + width] for start in range(0, len(keys), width)]


class Keyboard(Page):
    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        limit: int,
        done: Callable[[str], None],
        refusal: Callable[[str], str | None] | None = None,
    ) -> None:
        """`refusal` may give the reason why a finished text will not do."""
        super().__init__(app)
        self.title, self.text, self.limit, self.done, self.refusal = title, text, limit, done, refusal
        self.selected = bool(text)
        """The old text gives way to the first key."""
        self.shift = True
        self.alphabet = next((name for name, keys in _ALPHABETS.items() if text[:1].lower() in keys), "ABC")

    @property
    def key(self) -> Hashable:
        return self.alphabet

    def typed(self, characters: str) -> bool:
        if characters == "\n":
            self._finish()
            return True
        kept = "" if self.selected else self.text
        if characters == "\b":
            text = kept[:-1]
        else:
            text = unicodedata.normalize("NFC", kept + "".join(filter(str.isprintable, characters))).lstrip()
        if set(undrawable(text)) - set(kept):
            self.app.tell(self.say("keyboard.undrawable"))
        elif len(text) > self.limit:
            self.app.tell(self.say("keyboard.full", count=self.limit))
        else:
            self.text, self.selected, self.shift = text, False, not text
        return True

    def _finish(self) -> None:
        text = " ".join(self.text.split())
        if self.refusal and (why := self.refusal(text)):
            self.app.tell(why)
        else:
            self.back()
            self.done(text)

    def draw_page(self, c: Canvas) -> None:
        say, page = self.say, page_box(c)
        wide = page.w > page.h
        rows = _rows(self.alphabet, wide)
        c.box(page, theme.DEEP, Radius.PANEL)
        title, rest = page.inset(Space.PAD).cut_top(_TITLE_HEIGHT, Space.TIGHT)
        c.text(title.inset(Space.LOOSE, 0), self.title, TextSize.TITLE, face="bold")
        field, rest = rest.cut_top(_FIELD_HEIGHT if wide else 1.5 * _FIELD_HEIGHT, Space.LOOSE)
        c.box(field, theme.CREAM, Radius.CARD)
        count, line = field.inset(Space.WIDE, Space.HAIR).cut_right(90, Space.LOOSE)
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
            # A short last row has keys as wide as the others; QWERTY's rows are stretched.
            cells = box.columns(len(row) if rows is _QWERTY else len(rows[0]))
            for key, cell in zip(row, cells, strict=False):
                character = _SHIFTED.get(key, key.upper()) if self.shift else key
                button(c, f"key-{key}", cell, character, partial(self.typed, character), size=TextSize.TITLE)
        shift, switch, space, erase = keys.columns((1, 1, 3, 1))
        names = list(_ALPHABETS)
        following = names[(names.index(self.alphabet) + 1) % len(names)]
        button(c, "alphabet", switch, following, partial(setattr, self, "alphabet", following))
        toggle = partial(setattr, self, "shift", not self.shift)
        button(c, "shift", shift, "", toggle, "cream" if self.shift else "plain", icon="apple-keyboard-shift")
        button(c, "space", space, say("keyboard.space"), partial(self.typed, " "))
        button(c, "erase", erase, "", partial(self.typed, "\b"), icon="backspace", risk="repeats")
        cancel, done = last.columns((1, 2))
        button(c, "back", cancel, say("common.cancel"), self.back, size=TextSize.HEADING)
        button(c, "done", done, say("common.done"), self._finish, "gold", size=TextSize.TITLE)
