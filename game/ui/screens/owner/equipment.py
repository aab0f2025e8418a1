"""The screen and the loudspeaker."""

from functools import partial
from typing import Final, get_args

from game.draw.canvas import Canvas
from game.owner import Rotation
from game.ui import theme
from game.ui.app import MAX_VOLUME
from game.ui.screens.owner.parts import OwnerSheet, duration
from game.ui.sizes import Space, TextSize
from game.ui.widgets.buttons import button, choice
from game.ui.widgets.panels import BODY, back_button, panel

_DIM_WAITS: Final = tuple(60 * minutes for minutes in (1, 2, 3, 5, 10, 15, 30, 60, 120, 240, 720))


class ScreenSheet(OwnerSheet):
    def draw(self, c: Canvas) -> None:
        app, say = self.app, self.say
        panel(c, say("owner.screen"), "monitor")
        label, turns, dim, off = BODY.rows((0.6, 1, 1, 1))
        if app.platform.machine and app.platform.machine.can_rotate:
            c.text(label.inset(Space.GAP, 0), say("owner.rotation"), TextSize.BODY, theme.MIST)
            for degrees, cell in zip(get_args(Rotation), turns.columns(4), strict=True):
                chosen, turn = degrees == (self.choices.rotation or 0), partial(self.change, rotation=degrees)
                choice(c, f"rotation-{degrees}", cell, f"{degrees}°", chosen, turn)
        else:
            both = label._replace(h=turns.bottom - label.y).inset(Space.WIDE)
            c.text(both, say("owner.no-rotation"), TextSize.BODY, theme.MIST, "centre")
        wait = duration(say, app.dim_after)
        self.steps(c, dim, "dim_after", () if app.options.dim_after else _DIM_WAITS, say("owner.dim-after"), wait)
        note = say("owner.screen-off-note", time=duration(say, 2 * app.dim_after))
        self.switch(c, off, "screen_off", say("owner.screen-off"), note)
        back_button(c, self)


class SoundSheet(OwnerSheet):
    loudest = True

    def _test(self) -> None:
        app, machine = self.app, self.app.platform.machine
        if machine and not machine.has_sound():
            app.tell(self.say("owner.no-sound-device"), 8)
        else:
            app.sound("horn")

    def draw(self, c: Canvas) -> None:
        say, loudest = self.say, self.choices.loudest
        panel(c, say("owner.sound"), "volume-high")
        note, ceiling, test = BODY.rows((1.9, 1, 1.2))
        c.text(note.inset(Space.WIDE), say("owner.loudest-note"), TextSize.BODY, theme.MIST, "centre")
        level = say("owner.level", level=loudest, most=MAX_VOLUME) if loudest else say("owner.silent")
        self.steps(c, ceiling, "loudest", range(MAX_VOLUME + 1), say("owner.loudest"), level)
        why = None if loudest else say("owner.silent")
        button(c, "sound-test", test, say("owner.sound-test"), self._test, icon="play", why=why)
        back_button(c, self)
