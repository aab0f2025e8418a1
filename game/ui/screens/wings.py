"""What lies on each side of the stage: the players' cards, four buttons, and the signs."""

from functools import partial

from game.rules.board import SQUARES
from game.text import money
from game.ui import layout, theme, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.picture import Target
from game.ui.screens.log import LogBook
from game.ui.screens.lots import FAMILIES, Holdings
from game.ui.screens.menu import Menu
from game.ui.screens.parts import Question, trouble_sign
from game.ui.screens.shows import counted_cash
from game.ui.screens.tips import Tips
from game.ui.sitting import Sitting
from game.ui.widgets import button

_CARD = 180


def card_boxes(c: Canvas, game: Sitting) -> list[Box]:
    cards = layout.table(c.area).cards
    return [cards[corner] for corner in layout.card_corners(tuple(seat.side for seat in game.seats))]


def draw_cards(c: Canvas, game: Sitting) -> None:
    p = game.shown
    for player, (seat, box) in enumerate(zip(game.seats, card_boxes(c, game), strict=True)):
        name, state = f"player-{player}", p.players[player]
        card = c.facing(box, seat.side, _CARD)
        lots = tuple((lot, p.mortgaged[lot]) for lot, owner in enumerate(p.owner) if owner == player)
        status = _status(game, player)
        active = player == game.player
        c.kept((name, box, seat, lots, status, active), partial(_card, card, game, player, dict(lots), status, active))
        if not state.out:
            card.text(Box(10, 58, 160, 36), money(counted_cash(c, game, player)), 26, align="centre", face="bold")
        c.picture.targets.append(Target(name, c.rect(box), partial(_show, game, player), button=False))
        if name in c.mood.pressed:
            c.outline(box, theme.WHITE, 16, 6)


def _show(game: Sitting, player: int) -> None:
    game.app.open(Holdings(game, player))


def _status(game: Sitting, player: int) -> str:
    state, say, level = game.shown.players[player], game.app.say, game.seats[player].computer
    if state.out:
        return say("card.out")
    parts = [say("card.queue")] * (state.queue is not None)
    parts += [say("card.saved" if len(state.saved) == 1 else "card.saved-many", count=len(state.saved))] * bool(
        state.saved
    )
    return " · ".join(parts) or (say("card.computer", level=say(f"level.{level}")) if level else "")


def _card(c: Canvas, game: Sitting, player: int, lots: dict[int, bool], status: str, active: bool) -> None:
    seat = game.seats[player]
    c.box(c.area, theme.DEEP, 16)
    if active:
        c.outline(c.area, theme.CREAM, 16, 3)
    widgets.token(c, Box(10, 10, 46, 46), seat.token)
    c.text(Box(62, 8, 110, 50), seat.name, 24, face="bold", hyphens=True)
    c.text(Box(8, 94, 164, 24), status, 18, theme.MIST, "centre")
    # A column for each group, and a tile for each lot: full if it is theirs, hollow if mortgaged.
    for family, column in zip(FAMILIES, Box(12, 122, 156, 47).columns(len(FAMILIES), 3), strict=True):
        for lot, tile in zip(family, reversed(column.rows(4, 2)), strict=False):
            colour = theme.mix(widgets.look_of(lot).colour, theme.WHITE, 0.1 if SQUARES[lot].house else 0.4)
            if lots.get(lot):
                c.outline(tile, colour, 2, 2)
            else:
                c.box(tile, colour if lot in lots else theme.PANEL, 2)


def draw_buttons(c: Canvas, game: Sitting, side: int) -> None:
    say = game.app.say
    left, right = layout.table(c.area).wings
    no_tip = say("tips.over") if game.position.step == "over" else say("tips.wait") if game.computer else None
    no_undo = say("undo.answering") if game.answering else None if game.match.undoable else say("undo.nothing")
    for name, box, icon, action, why in (
        ("menu", left.buttons[0], "menu", partial(toggle, Menu, game), None),
        ("log", left.buttons[1], "text-long", partial(toggle, LogBook, game), None),
        ("undo", right.buttons[0], "undo-variant", game.undo, no_undo),
        ("tips", right.buttons[1], "lightbulb-on", partial(toggle, Tips, game), no_tip),
    ):
        turned = c.facing(box, side, 86)
        button(turned, name, turned.area, say(f"wing.{name}"), action, icon=icon, why=why)


def toggle(kind: type[Menu | LogBook | Tips], game: Sitting) -> None:
    """A second tap on the button closes its sheet again."""
    if isinstance(game.app.sheet, Question):
        game.app.sheet.back()
    if shown := next((screen for screen in game.app.stack if isinstance(screen, kind)), None):
        game.app.close(shown)
    else:
        game.app.open(kind(game))


def draw_signs(c: Canvas, game: Sitting, side: int) -> None:
    say, p = game.app.say, game.shown
    left, right = layout.table(c.area).wings
    trouble_sign(c, left.sign, game.app)
    signs = []
    seconds = game.match.seconds_left
    if p.laps_left == 1:
        signs.append(("bell", say("sign.last-lap")))
    elif p.laps_left and p.rules.laps:
        signs.append(("flag-checkered", say("sign.lap", lap=p.rules.laps - p.laps_left + 1, laps=p.rules.laps)))
    if seconds is not None and p.laps_left != 1 and p.step != "over":
        signs.append(("clock-outline", f"{int(seconds) // 60}:{int(seconds) % 60:02}"))
    if p.rules.pot:
        signs.append(("parking", money(p.pot)))
    if not signs:
        return
    c = c.facing(right.sign, side)
    wide = c.area.w > c.area.h
    plate = c.area.middle(c.area.w, min(c.area.h, (46 if wide else 84) * len(signs) + 8))
    c.box(plate, theme.DEEP, 14)
    for (icon, text), row in zip(signs, plate.inset(8, 4).rows(len(signs), 0), strict=True):
        spot, rest = row.cut_left(26, 4) if wide else row.middle(row.w, min(row.h, 80)).cut_top(26)
        c.icon(icon, spot.middle(26), theme.MIST)
        c.text(rest, text, 23, align="centre", face="bold")
