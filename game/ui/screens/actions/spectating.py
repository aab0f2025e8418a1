"""The stage once only computers are left in the game."""

from functools import partial

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.rules import moves as m
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.sizes import TextSize
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import FOOTER, panel


def draw_spectating(c: Canvas, game: LiveGame) -> None:
    say = game.app.say
    panel(c)
    c.icon("robot-happy", Box.around((280, 84), 104), theme.MIST)
    c.text(Box(20, 146, 520, 92), say("spectating.title"), TextSize.TITLE, align="centre", face="bold")
    label, note, count_up = say("spectating.result"), say("spectating.result-note"), partial(game.play, m.CountUp())
    spot = Box.around((280, 320), 420, 104)
    button(c, "result", spot, label, count_up, "gold", note=note, size=TextSize.HEADING, risk="spends", default=True)
    label, note = say("spectating.watch"), say("spectating.watch-note")
    button(c, "watch", FOOTER.middle(420, FOOTER.h).moved(0, -20), label, game.watch, note=note)
