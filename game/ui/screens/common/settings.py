"""The settings. They are remembered."""

from functools import partial
from typing import Final

from game.draw.canvas import Canvas
from game.ui import theme, widgets
from game.ui.app import MAX_VOLUME
from game.ui.live_game.playback import PACE
from game.ui.screen import Sheet
from game.ui.screens import backups
from game.ui.screens.common.quitting import ask_to_quit
from game.ui.screens.common.turn_limit import limit_button
from game.ui.screens.owner.pin import owners_button
from game.ui.sizes import Space
from game.ui.widgets.buttons import button, choice
from game.ui.widgets.panels import BODY, FOOTER, TITLE, back_button, panel

_KIOSK_HOLD: Final = 5.0
_CORNER: Final = 116


class SettingsSheet(Sheet):
    def _set(self, name: str, value: object) -> None:
        settings = self.app.settings
        setattr(settings, name, value)
        if name == "hints" and value:
            settings.hints_seen.clear()
        if name == "read_aloud" and value:
            settings.muted = False
            self.app.tell(self.say("speech.on"))
        if name == "volume":
            settings.muted = False
            self.app.sound("coins")
        self.app.store.save_settings()

    def _open_backups(self) -> None:
        self.app.open(backups.overview.Backups(self.app))

    def _ask_to_quit(self) -> None:
        ask_to_quit(self.app, _KIOSK_HOLD if self.app.options.kiosk else widgets.HOLD)

    def _draw_ways_out(self, c: Canvas) -> None:
        """With a PIN, quitting is on the owner's page."""
        app, (corner, rest) = self.app, TITLE.cut_right(_CORNER, Space.GAP)
        if app.platform.can_quit and not app.owner.has_pin:
            button(c, "quit", corner, self.say("quit.do"), self._ask_to_quit, icon="power")
            corner = rest.cut_right(_CORNER)[0]
        if app.has_owner:
            owners_button(c, corner, app)

    def draw(self, c: Canvas) -> None:
        say, settings = self.say, self.app.settings
        panel(c, say("menu.settings"), "cog")
        self._draw_ways_out(c)
        speeds, sound, *switches = BODY.rows(4)
        for speed, cell in zip(PACE, speeds.columns(3), strict=True):
            action = partial(self._set, "speed", speed)
            choice(
                c,
                f"speed-{speed}",
                cell,
                say(f"settings.{speed}"),
                settings.speed == speed,
                action,
                say("settings.speed"),
            )
        mute, volume = sound.columns((1, 2.05))
        choice(
            c, "sound", mute, say("settings.sound"), not settings.muted, partial(self._set, "muted", not settings.muted)
        )
        ceiling = self.app.owner.choices.loudest
        now = min(settings.volume, ceiling)
        less = partial(self._set, "volume", now - 1) if now > 1 else None
        more = partial(self._set, "volume", now + 1) if now < ceiling else None
        bars = widgets.stepper(c, "volume", volume, less, more, say("common.limit")).inset(Space.LOOSE, Space.PAD)
        for level, bar in enumerate(bars.columns(MAX_VOLUME), 1):
            lit = level <= now and not settings.muted
            c.box(bar.cut_bottom(bar.h * (0.25 + 0.15 * level))[0], theme.CREAM if lit else theme.PANEL, 5)
        names = ["large_text", "less_motion", *["read_aloud"] * self.app.platform.can_speak(say.code), "hints"]
        hints, limit = switches[1].columns(2)
        for name, cell in zip(names, [*switches[0].columns(len(names) - 1), hints], strict=True):
            on = getattr(settings, name)
            choice(c, name, cell, say(f"settings.{name}"), on, partial(self._set, name, not on))
        limit_button(c, limit, self.app)
        if self.app.unlocked:
            backups, back = FOOTER.columns((1.25, 1))
            button(
                c,
                "backups",
                backups,
                say("backup.title"),
                self._open_backups,
                icon="content-save",
            )
            button(c, "back", back, say("common.back"), self.back, "cream", default=True)
        else:
            back_button(c, self)
