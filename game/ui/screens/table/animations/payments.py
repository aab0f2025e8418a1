"""A payment on the stage. The more of a fortune it takes, the larger and the wilder it is."""

import math
from typing import Final

from game.draw.canvas import Canvas
from game.draw.colour import mix
from game.draw.easing import ease, span
from game.draw.geometry import Box
from game.rules import events as e
from game.rules.position import POT
from game.text import money
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.live_game.moments import stake, weight
from game.ui.screens.table.animations.effects import SIZE, hop, picture, plate, player_figure, pop, progress_of, shake
from game.ui.sizes import Space, TextSize

_ROOM: Final = Box(0, 0, *SIZE)
_BURST: Final = 12


def counted_cash(c: Canvas, game: LiveGame, player: int) -> int:
    """A player's cash, counting up or down while money moves."""
    cash, event = game.shown.players[player].cash, game.playback.event
    if not isinstance(event, e.Paid) or player not in (event.payer, event.payee):
        return cash
    # In twelve steps, so that few new lines of text are made.
    moved = event.amount * round(12 * span(progress_of(c, game), 0.1, 0.85)) // 12
    if moved < event.amount:
        moved -= moved % 1000
    return cash - moved if player == event.payer else cash + moved


def draw_payment(c: Canvas, game: LiveGame, event: e.Paid | e.Owed, progress: float) -> None:
    heft = weight(game.shown, event)
    if heft == "routine":
        _routine(c, game, event, progress)
    else:
        _blow(c, game, event, progress, ruinous=heft == "ruinous")


def _party(c: Canvas, game: LiveGame, account: int, spot: Box, zoom: float) -> None:
    if account >= 0:
        player_figure(c, game, account, (spot.centre[0], spot.bottom), zoom)
    else:
        side = 90 * zoom
        look = theme.Look("parking" if account == POT else "bank", theme.SLATE)
        widgets.badge(c, Box.around((spot.centre[0], spot.bottom - 56 * zoom), side), look)


def _routine(c: Canvas, game: LiveGame, event: e.Paid | e.Owed, progress: float) -> None:
    box = _ROOM.middle(410, 100)
    # In a run of payments the plate stays open.
    follows = any(isinstance(seen, e.Paid) for seen in game.playback.seen)
    if not plate(c, game, box, theme.CREAM, 1 if follows else progress):
        return
    left, rest = box.inset(Space.PAD, 12).cut_left(66, Space.SNUG)
    right, middle = rest.cut_right(66, Space.SNUG)
    _party(c, game, event.payer, left, 0.64)
    _party(c, game, event.payee, right.moved(0, -8 * hop(span(progress, 0.4, 1), 1)), 0.64)
    amount, arrow = middle.rows((1.7, 1), 0)
    ink = theme.RED if isinstance(event, e.Owed) else theme.INK
    c.text(amount, money(event.amount), TextSize.HEADING, ink, "centre", "bold")
    for step in -1, 0, 1:
        c.icon("chevron-right", arrow.middle(36).moved(20 * step, 0), theme.SLATE)


def _blow(c: Canvas, game: LiveGame, event: e.Paid | e.Owed, progress: float, *, ruinous: bool) -> None:
    """The payer trembles, the payee jumps for joy, and a bar shows the fortune drain."""
    say, share = game.app.say, stake(game.shown, event)
    colour = theme.RED if ruinous else theme.PANEL
    quake = (4 + 14 * share) * shake(span(progress, 0.05, 0.6), 7)
    box = (_ROOM.inset(10, 6) if ruinous else _ROOM.middle(470, 206)).moved(quake, 0)
    if not plate(c, game, box, colour, progress):
        return
    gauge, rest = box.inset(Space.PAD, 12).cut_bottom(52, Space.HAIR)
    people, top = rest.cut_bottom(112 if ruinous else 76)
    zoom = 0.9 if ruinous else 0.66
    left, rest = people.cut_left(96 * zoom, Space.SNUG)
    right, amount = rest.cut_right(96 * zoom, Space.SNUG)
    title = say("moment.ruinous") if ruinous else say("moment.heavy")
    size, art = (TextSize.DISPLAY, 0.8) if ruinous else (TextSize.TITLE, 0.46)
    spot, heading = top.middle(min(top.w, c.text_width(title, size, "logo") + 150 * art + 8), top.h).cut_left(
        150 * art, 6
    )
    if ruinous:
        _burst(c, spot, span(progress, 0.12, 0.6))
    picture(
        c,
        "ruinous-rent" if ruinous else "heavy-rent",
        spot.moved(0, 6 * ruinous).centre,
        art * pop(progress, 0.03, 0.16),
    )
    c.text(heading, title, size, theme.WHITE, "centre", "logo")
    _party(c, game, event.payer, left.moved(5 * shake(progress, 12), 0), zoom)
    _party(c, game, event.payee, right.moved(0, -16 * zoom * hop(span(progress, 0.3, 1), 4)), zoom)
    c.text(
        amount, money(event.amount), TextSize.DISPLAY if ruinous else TextSize.HEADLINE, theme.WHITE, "centre", "bold"
    )

    note, bar = gauge.cut_bottom(30, Space.TIGHT)
    c.box(bar, mix(colour, theme.NIGHT, 0.6), bar.h / 2)
    left_over = 1 - share * ease(span(progress, 0.2, 0.75))
    if bar.w * left_over >= bar.h:
        c.box(bar.cut_left(bar.w * left_over)[0], theme.GOLD, bar.h / 2)
    name = game.words.names[event.payer]
    text = say("moment.all", name=name) if share == 1 else say("moment.share", name=name, percent=int(100 * share))
    c.text(note, text, TextSize.BODY, theme.WHITE, "centre", "bold")


def _burst(c: Canvas, spot: Box, progress: float) -> None:
    """Coins spring out of the piggy bank, away from the words, and fall."""
    if 0 < progress < 1:
        x, y = spot.centre
        for index in range(_BURST):
            across, up = math.cos(index * 2.4) * 70 - 45, 110 + 60 * math.sin(index * 1.7)
            at = x + across * progress, y - up * progress + 130 * progress**2
            c.art("coin", Box.around(at, 34), 1 - span(progress, 0.7, 1))
