"""Choosing whom a gamepad belongs to."""

from functools import partial

from game.draw.canvas import Canvas
from game.rules.position import MAX_PLAYERS
from game.text.words import token_name
from game.ui import theme
from game.ui.app import App
from game.ui.screen import Sheet
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import choice
from game.ui.widgets.panels import BODY, back_button, panel


class PadSeat(Sheet):
    def __init__(self, app: App, pad: str) -> None:
        super().__init__(app)
        self.pad = pad
        self.people = [seat for seat in app.scene.seats if not seat.computer]

    def _choose(self, token: int | None) -> None:
        settings = self.app.settings
        settings.pads = {pad: owner for pad, owner in settings.pads.items() if pad != self.pad}
        if token is not None:
            settings.pads[self.pad] = token
        self.app.save_settings_soon()
        self.back()

    def draw(self, c: Canvas) -> None:
        say, owner = self.say, self.app.settings.pads.get(self.pad)
        panel(c, say("pad.whose"), "gamepad-variant")
        note, rest = BODY.cut_bottom(100, Space.TIGHT)
        shared, seats = rest.cut_top(rest.h / 3, Space.GAP)
        nobodys = all(seat.token != owner for seat in self.people)
        choice(c, "pad-shared", shared, say("pad.shared"), nobodys, partial(self._choose, None))
        for seat, cell in zip(self.people, seats.grid(2, MAX_PLAYERS // 2), strict=False):
            name = seat.name or token_name(say, seat.token)
            choice(c, f"pad-{seat.token}", cell, name, seat.token == owner, partial(self._choose, seat.token))
        c.text(note, say("pad.how"), TextSize.SMALL, theme.MIST, "centre")
        back_button(c, self)
