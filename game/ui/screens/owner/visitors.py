"""Public use, and typed names."""

import time
from typing import Final

from msgspec.structs import replace

from game.draw.canvas import Canvas
from game.ui import public_use
from game.ui.screens.owner.parts import SECONDS_A_DAY, OwnerSheet, duration
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, FOOTER, back_button, panel

_PUT_AWAY_MINUTES: Final = (2, 3, 5, 10, 15, 20, 30, 60)
_FORGET_DAYS: Final = (1, 2, 3, 7, 14, 30, 90)


class VisitorsSheet(OwnerSheet):
    def _switch_public(self) -> None:
        choices = self.choices
        self.change(
            public=not choices.public,
            public_since=time.time(),
            standard=choices.standard or public_use.impersonal(self.app.settings),
        )

    def _switch_names(self) -> None:
        self.change(typed_names=not self.choices.typed_names)
        self.app.settings.seats = tuple(replace(seat, name="") for seat in self.app.settings.seats)
        self.app.save_settings_soon()

    def _keep_settings(self) -> None:
        self.app.tell(self.say("owner.standard-kept"), 6)
        self.change(standard=public_use.impersonal(self.app.settings))

    def draw(self, c: Canvas) -> None:
        say, choices = self.say, self.choices
        panel(c, say("owner.visitors"), "account-group")
        names, public, put_away, forget = BODY.rows(4)
        self.switch(
            c, names, "typed_names", say("owner.typed-names"), say("owner.typed-names-note"), self._switch_names
        )
        self.switch(c, public, "public", say("owner.public"), say("owner.public-note"), self._switch_public)
        if not choices.public:
            back_button(c, self)
            return
        wait = duration(say, 60 * choices.put_away_after)
        self.steps(c, put_away, "put_away_after", _PUT_AWAY_MINUTES, say("owner.put-away-after"), wait)
        wait = duration(say, SECONDS_A_DAY * choices.forget_after)
        self.steps(c, forget, "forget_after", _FORGET_DAYS, say("owner.forget-after"), wait)
        back, keep = FOOTER.columns((1, 2.4))
        back_button(c, self, back)
        button(c, "standard", keep, say("owner.standard"), self._keep_settings, note=say("owner.standard-note"))
