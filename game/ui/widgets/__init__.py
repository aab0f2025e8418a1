"""The parts that screens are made of."""

from game.ui.widgets.buttons import BUTTON, HOLD, button, choice, colours, nothing, press_area, stepper
from game.ui.widgets.lots import lot_tab
from game.ui.widgets.panels import table_row
from game.ui.widgets.symbols import badge, die, houses, look_of, token

__all__ = [
    "BUTTON",
    "HOLD",
    "badge",
    "button",
    "choice",
    "colours",
    "die",
    "houses",
    "look_of",
    "lot_tab",
    "nothing",
    "press_area",
    "stepper",
    "table_row",
    "token",
]
