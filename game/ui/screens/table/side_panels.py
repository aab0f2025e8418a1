"""What lies on each side of the stage: four buttons, and the signs."""

from functools import partial

from game.draw.canvas import Canvas
from game.text import money
from game.ui import theme
from game.ui.board_view import layout
from game.ui.live_game.game import LiveGame
from game.ui.screens.actions.undo import ask_to_undo
from game.ui.screens.common.question import Question
from game.ui.screens.info.log import LogSheet
from game.ui.screens.info.tips import Tips
from game.ui.screens.table.menu import Menu
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import trouble_sign


def draw_buttons(c: Canvas, game: LiveGame, side: int) -> None:
    say = game.app.say
    left, right = layout.table(c.area).side_panels
    no_tip = say("tips.over") if game.over else say("tips.wait") if game.computer else None
    no_undo = say("undo.answering") if game.offers.answering else None if game.match.undoable else say("undo.nothing")
    for name, box, icon, action, why in (
        ("menu", left.buttons[0], "menu", partial(toggle, Menu, game), None),
        ("log", left.buttons[1], "text-long", partial(toggle, LogSheet, game), None),
        ("undo", right.buttons[0], "undo-variant", partial(ask_to_undo, game), no_undo),
        ("tips", right.buttons[1], "lightbulb-on", partial(toggle, Tips, game), no_tip),
    ):
        turned = c.facing(box, side, 86)
        button(turned, name, turned.area, say(f"wing.{name}"), action, icon=icon, why=why)


def toggle(kind: type[Menu | LogSheet | Tips], game: LiveGame) -> None:
    """A second tap on the button closes its sheet again."""
    if isinstance(game.app.sheet, Question):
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
        signs.append(("bell", say("sign.last-lap")))
    elif p.laps_left and p.rules.laps:
        signs.append(("flag-checkered", say("sign.lap", lap=p.rules.laps - p.laps_left + 1, laps=p.rules.laps)))
    if seconds is not None and p.laps_left != 1 and not game.over:
        signs.append(("clock-outline", f"{int(seconds) // 60}:{int(seconds) % 60:02}"))
    if (limit := game.turn_limit.seconds_left) is not None:
        signs.append(("timer-sand", str(limit)))
    if p.rules.pot:
        signs.append(("parking", money(p.pot)))
    if not signs:
        return
    c = c.facing(right.sign, side)
    wide = c.area.w > c.area.h
    plate = c.area.middle(c.area.w, min(c.area.h, (46 if wide else 84) * len(signs) + 8))
    c.box(plate, theme.DEEP, Radius.CARD)
    for (icon, text), row in zip(signs, plate.inset(Space.GAP, Space.TIGHT).rows(len(signs), 0), strict=True):
        spot, rest = row.cut_left(26, Space.TIGHT) if wide else row.middle(row.w, min(row.h, 80)).cut_top(26)
        c.icon(icon, spot.middle(26), theme.MIST)
        c.text(rest, text, TextSize.BODY, align="centre", face="bold")
