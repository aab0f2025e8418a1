"""Choosing the language."""

from functools import partial
from math import ceil
from typing import Final

from game import text
from game.draw.canvas import Canvas
from game.errors import UserError
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.widgets.buttons import choice
from game.ui.widgets.panels import BODY, back_button, pager, panel

_PAGE: Final = 4


class Languages(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self.languages = []
        for code in text.codes():
            try:
                self.languages.append(text.load(code))
            except UserError:
                app.tell(app.say("notice.bad-language", file=f"{code}.toml"))

    def _choose(self, language: text.Language) -> None:
        self.app.use_language(language)
        self.app.settings.language = language.code
        self.app.store.save_settings()

    def draw(self, c: Canvas) -> None:
        panel(c)
        pager(c, self, self.say("menu.language"), self.page, ceil(len(self.languages) / _PAGE))
        for language, row in zip(self.languages[self.page * _PAGE :], BODY.rows(_PAGE), strict=False):
            choose = partial(self._choose, language)
            choice(c, f"language-{language.code}", row, language("language.name"), language is self.say, choose)
        back_button(c, self)
