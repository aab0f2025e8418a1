"""The scale that shows how even a trade is, and the button that agrees to one."""

import math
from functools import cache
from typing import Final

from game.draw.canvas import Canvas
from game.draw.colour import Colour, hex_code
from game.draw.geometry import Box
from game.rules.position import Terms
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import HOLD, Action, ButtonStyle, button, hold_button

SCALE_HEIGHT: Final = 62
_EVEN: Final = 0.12
"""A trade is called even while the sides differ by less than this share of their sum."""
_STEEPEST: Final = 12
"""Degrees."""
_WIDTH: Final = 150
_ARM: Final = 54
_PIVOT: Final = 43
"""From the top of the picture."""
_TOKEN: Final = 28


def draw_scale(c: Canvas, box: Box, game: LiveGame, terms: Terms) -> None:
    """Each player sits in a pan with what they give, so whoever gives more sinks."""
    scale, say, names = game.offers.scale(terms), game.app.say, game.words.names
    lean = (scale.receiver - scale.maker) / max(1, scale.receiver + scale.maker)
    more, less = (terms.by, terms.to) if lean > 0 else (terms.to, terms.by)
    if scale.loser is not None:
        colour, degrees, key = theme.RED, math.copysign(_STEEPEST, lean), "scale.lopsided"
    elif abs(lean) < _EVEN:
        colour, degrees, key = theme.GREEN, 0, "scale.even"
    else:
        colour, degrees, key = theme.PANEL, math.copysign(_STEEPEST // 2, lean), "scale.more"
    c.box(box, colour, Radius.ROW)
    spot, rest = box.inset(Space.PAD, 0).cut_left(_WIDTH, Space.PAD)
    spot = spot.middle(_WIDTH, SCALE_HEIGHT)
    c.svg(_balance(int(degrees), theme.WHITE), spot)
    for player, (x, y) in zip((terms.by, terms.to), _pans(degrees), strict=True):
        widgets.token(c, Box.around((spot.x + x, spot.y + y - _TOKEN / 2), _TOKEN), game.seats[player].token)
    if scale.loser is not None:
        sign, rest = rest.cut_right(36, Space.SNUG)
        c.icon("alert", sign.middle(36), theme.WHITE)
    text = say(key, name=names[more], other=names[less])
    c.text(rest.inset(0, Space.HAIR), text, TextSize.BODY, theme.WHITE, face="bold")


def _pans(degrees: float) -> list[tuple[float, float]]:
    drop = _ARM * math.sin(math.radians(degrees))
    return [(_WIDTH / 2 - _ARM, _PIVOT + drop), (_WIDTH / 2 + _ARM, _PIVOT - drop)]


@cache
def _balance(degrees: int, colour: Colour) -> str:
    (left, low), (right, high) = _pans(degrees)
    ink, middle = hex_code(colour), _WIDTH / 2
    beam = f'<polyline points="{left},{low + 2:.1f} {right},{high + 2:.1f}" stroke="{ink}" stroke-width="4"/>'
    stand = f'<path d="M{middle} {_PIVOT} l11 13 h-22 z" fill="{ink}"/>'
    pans = "".join(
        f'<rect x="{x - 19}" y="{y:.1f}" width="38" height="4" rx="2" fill="{ink}"/>' for x, y in _pans(degrees)
    )
    return (
        f'<svg width="{_WIDTH}" height="{SCALE_HEIGHT}" viewBox="0 0 {_WIDTH} {SCALE_HEIGHT}">{beam}{stand}{pans}</svg>'
    )


def hurts_a_person(game: LiveGame, terms: Terms) -> bool:
    loser = game.offers.scale(terms).loser
    return loser is not None and not game.seats[loser].computer


def agree_button(
    c: Canvas,
    name: str,
    box: Box,
    game: LiveGame,
    terms: Terms,
    label: str,
    action: Action,
    style: ButtonStyle,
    why: str | None = None,
) -> None:
    """It binds a player to the terms. If they are lopsided against a person, it must be held."""
    if not why and hurts_a_person(game, terms):
        hold_button(c, name, box, label, game.app.say("common.hold"), action, HOLD, "danger")
    else:
        button(c, name, box, label, action, style, note="", why=why, risk="spends")
