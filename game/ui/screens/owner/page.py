"""The owner's page."""

from functools import partial

from game.draw.canvas import Canvas
from game.ui.screens.backups.overview import Backups
from game.ui.screens.common.quitting import ask_to_quit
from game.ui.screens.editor.board_list import BoardList
from game.ui.screens.home.hall_of_fame import HallOfFame
from game.ui.screens.home.saved_games import SavedGames
from game.ui.screens.owner.equipment import ScreenSheet, SoundSheet
from game.ui.screens.owner.error_log import ErrorLog
from game.ui.screens.owner.hours import HoursSheet
from game.ui.screens.owner.parts import OwnerSheet
from game.ui.screens.owner.pin import NewPin
from game.ui.screens.owner.visitors import VisitorsSheet
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import BODY, FOOTER, TITLE, panel


class OwnersPage(OwnerSheet):
    def draw(self, c: Canvas) -> None:
        app, say = self.app, self.say
        panel(c, say("owner.title"), "key-variant")
        if app.platform.can_quit:
            button(c, "quit", TITLE.cut_right(130)[0], say("quit.do"), partial(ask_to_quit, app), icon="power")
        playing = say("owner.leave-first") if app.in_play else None
        items = (
            ("screen", "monitor", lambda: ScreenSheet(app), None),
            ("sound", "volume-high", lambda: SoundSheet(app), None),
            ("hours", "clock-outline", lambda: HoursSheet(app), None),
            ("visitors", "account-group", lambda: VisitorsSheet(app), None),
            ("fame", "trophy", lambda: HallOfFame(app), None),
            ("games", "dice-multiple", lambda: SavedGames(app), playing),
            ("boards", "map-marker-radius", lambda: BoardList(app), playing),
            ("backup", "usb-flash-drive", lambda: Backups(app), None),
            ("log", "alert", lambda: ErrorLog(app), None),
        )
        for (name, icon, screen, why), cell in zip(items, BODY.grid(3, 3), strict=True):
            action = partial(lambda screen: app.open(screen()), screen)
            button(c, f"owner-{name}", cell, say(f"owner.{name}"), action, icon=icon, why=why)
        pin, done = FOOTER.columns((1, 1.3))
        label = say("pin.change" if app.owner.has_pin else "pin.set")
        button(c, "owner-pin", pin, label, lambda: app.open(NewPin(app)), icon="lock")
        button(c, "back", done, say("common.done"), self.back, "cream", default=True)
