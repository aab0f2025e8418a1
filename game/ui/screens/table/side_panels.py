"""What lies on each side of the stage: four buttons, and the signs."""

from functools import partial
from typing import Final

from msgspec import Struct

from game.draw.canvas import Canvas
from game.draw.colour import Colour
from game.text import money
from game.text.sums import short_sums
from game.ui import theme
from game.ui.board_view import layout
from game.ui.live_game.game import LiveGame
from game.ui.screens import actions, common, info, table
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import BUTTON, tile
from game.ui.widgets.labels import first_that_fits
from game.ui.widgets.panels import trouble_sign

_SIGN: Final = 44


class Sign(Struct, frozen=True):
    icon: str
    forms: tuple[str, ...]
    """Its text, from the longest to the shortest."""
    ink: Colour = theme.CREAM


def draw_buttons(c: Canvas, game: LiveGame, side: int) -> None:
    say, (left, right) = game.app.say, layout.table(c.area).side_panels
    can_undo = game.match.undoable is not None and not game.offers.answering
    has_tips = not (game.over or game.computer)

    def draw() -> None:
        for name, box, icon, action, useful in (
            ("menu", left.buttons[0], "menu", partial(toggle_menu, game), True),
            ("log", left.buttons[1], "text-long", partial(toggle_log, game), True),
            ("undo", right.buttons[0], "undo-variant", lambda: actions.undo.ask_to_undo(game), can_undo),
            ("tips", right.buttons[1], "lightbulb-on", lambda: _toggle(info.tips.Tips, game), has_tips),
        ):
            if useful:
                turned = c.facing(box, side, BUTTON)
                tile(turned, name, turned.area, say(f"wing.{name}"), icon, action)

    c.cached_run(draw, draw_buttons, game, say, side, can_undo, has_tips, *c.state.pressed)


def toggle_menu(game: LiveGame) -> None:
    _toggle(table.menu.Menu, game)


def toggle_log(game: LiveGame) -> None:
    _toggle(info.log.LogSheet, game)


def _toggle(kind: "type[table.menu.Menu | info.log.LogSheet | info.tips.Tips]", game: LiveGame) -> None:
    """A second tap on the button closes its sheet again."""
    if isinstance(game.app.sheet, common.question.Question):
        game.app.sheet.back()
    if shown := next((screen for screen in game.app.stack if isinstance(screen, kind)), None):
        game.app.close(shown)
    else:
        game.app.open(kind(game))


def draw_signs(c: Canvas, game: LiveGame, side: int) -> None:
    say, p = game.app.say, game.shown
    left, right = layout.table(c.area).side_panels
    trouble_sign(c, left.sign, game.app)
    signs = []
    seconds = game.match.seconds_left
    if p.laps_left == 1:
        signs.append(Sign("bell", (say("sign.last-lap"),)))
    elif p.laps_left and p.rules.laps:
        lap, laps = p.rules.laps - p.laps_left + 1, p.rules.laps
        signs.append(Sign("flag-checkered", (say("sign.lap", lap=lap, laps=laps), f"{lap}/{laps}")))
    if seconds is not None and p.laps_left != 1 and not game.over:
        clock = f"{int(seconds) // 60}:{int(seconds) % 60:02}"
        signs.append(Sign("clock-outline", (clock,), theme.MIST if game.match.clock_stopped else theme.GOLD))
    if p.rules.pot:
        signs.append(Sign("parking", (money(p.pot), *short_sums(say, p.pot))))
    if signs:
        c.facing(right.sign, side).cached(_signpost, tuple(signs))


def _signpost(c: Canvas, signs: tuple[Sign, ...]) -> None:
    """Where it is narrow, each symbol is over its text."""
    narrow = c.area.w < 2 * _SIGN
    plate = c.area.middle(c.area.w, min(c.area.h, _SIGN * len(signs) * (1.7 if narrow else 1) + Space.TIGHT))
    c.box(plate, theme.DEEP, Radius.CARD)
    for sign, row in zip(signs, plate.inset(plate.w * 0.03, 1).rows(len(signs), 0), strict=True):
        spot, rest = row.cut_top(row.h * 0.4) if narrow else row.cut_left(min(_SIGN / 2, row.w / 4.4))
        c.icon(sign.icon, spot.middle(min(spot.w, spot.h)), theme.MIST)
        first_that_fits(c, rest, sign.forms, TextSize.BODY, sign.ink)
