"""Buttons of all kinds."""

import math
from collections.abc import Callable
from functools import cache
from typing import Final, Literal

from game.draw import svg
from game.draw.canvas import Canvas
from game.draw.colour import Colour, hex_code, mix
from game.draw.geometry import Box, Rect, grown
from game.draw.marks import Mark, Outline
from game.draw.picture import Risk, Target
from game.draw.text_layout import LEADING
from game.ui import theme
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.labels import shortened

ButtonStyle = Literal["plain", "gold", "cream", "danger"]
Action = Callable[[], object]

BUTTON: Final = 74
"""The least side of a button, in units: 44 px at 800×480."""
HOLD: Final = 1.5
_LIP: Final = 5
_STYLES: Final[dict[ButtonStyle, tuple[Colour, Colour]]] = {
    "plain": (theme.BUTTON, theme.WHITE),
    "gold": (theme.GOLD, theme.INK),
    "cream": (theme.CREAM, theme.INK),
    "danger": (theme.RED, theme.WHITE),
}
_DIMMED: Final = (0x1D, 0x40, 0x51), (0x9A, 0xB4, 0xBF)


def colours(style: ButtonStyle, why: str | None = None) -> tuple[Colour, Colour]:
    """A button's own colour, and its text's."""
    return _DIMMED if why else _STYLES[style]


def press_area(c: Canvas, target: Target, box: Box, colour: Colour, radius: float = Radius.CARD) -> Box:
    """The body of a button, with its lip and its press. Returns its face."""
    c.picture.targets.append(target)
    return _body(c, box, colour, radius, target.id in c.state.pressed)


def _body(c: Canvas, box: Box, colour: Colour, radius: float, pressed: bool) -> Box:
    face = Box(box.x, box.y + (_LIP - 1) * pressed, box.w, box.h - _LIP)
    c.box(box.inset(-2), theme.DEEP, radius + 2)
    c.box(box.cut_bottom(2 * radius + _LIP)[0], mix(colour, theme.NIGHT, 0.4), radius)
    c.box(face, mix(colour, theme.NIGHT, 0.1) if pressed else colour, radius)
    return face


def focus_marks(rect: Rect, scale: float, tint: Colour) -> list[Mark]:
    """A ring that shows on any colour."""
    marks: list[Mark] = []
    for colour, out, width in (theme.NIGHT, 8, 9), (theme.WHITE, 7, 7), (tint, 6, 5):
        ring = Outline(colour, round((12 + out) * scale), max(1, round(width * scale)))
        marks.append((ring, grown(rect, round(out * scale))))
    return marks


def button(
    c: Canvas,
    name: str,
    box: Box,
    label: str,
    action: Action,
    style: ButtonStyle = "plain",
    *,
    icon: str | None = None,
    note: str | None = None,
    why: str | None = None,
    size: float = TextSize.LABEL,
    risk: Risk = "harmless",
    default: bool = False,
    seat: int | None = None,
) -> None:
    """With `why` it is dimmed, and says so when tapped; and in place of its `note`, if it has one."""
    gold = style == "gold" and not why
    c.picture.targets.append(Target(name, c.rect(box), action, why, risk, gold=gold, default=default, seat=seat))
    note = why if why and note is not None else note
    c.cached(_button, box, colours(style, why), name in c.state.pressed, label, icon, note, size)


def _button(
    c: Canvas,
    box: Box,
    paint: tuple[Colour, Colour],
    pressed: bool,
    label: str,
    icon: str | None,
    note: str | None,
    size: float,
) -> None:
    colour, ink = paint
    face = _body(c, box, colour, Radius.CARD, pressed).inset(Space.GAP, 3)
    if icon and not label:
        c.icon(icon, face.middle(min(40, face.h * 0.62)), ink)
        return
    if icon and box.w < 2.2 * box.h:
        above, below = face.middle(face.w + 8, min(face.h, 84)).rows((1.2, 1), 0)
        c.icon(icon, above.middle(above.h * 0.92), ink)
        c.text(below, label, min(size, TextSize.SMALL), ink, "centre", "bold")
        return
    if icon:
        side = min(size * 1.3, face.h * 0.6)
        needed = max(c.text_width(label, size, "bold"), c.text_width(note or "", _note_size(size))) + side + 10
        spot, face = face.middle(min(face.w, needed), face.h).cut_left(side, Space.GAP)
        c.icon(icon, spot.middle(side), ink)
    _caption(c, face, label, note, size, ink)


def tile(c: Canvas, name: str, box: Box, label: str, icon: str, action: Action, style: ButtonStyle = "plain") -> None:
    """The smallest button with a label, which is under its icon."""
    c.picture.targets.append(Target(name, c.rect(box), action, gold=style == "gold"))
    c.cached(_tile, box, colours(style), name in c.state.pressed, label, icon)


def _tile(c: Canvas, box: Box, paint: tuple[Colour, Colour], pressed: bool, label: str, icon: str) -> None:
    colour, ink = paint
    above, below = _body(c, box, colour, Radius.CARD, pressed).inset(Space.HAIR, Space.TIGHT).rows((1.4, 1), 0)
    c.icon(icon, above.middle(above.h * 0.92), ink)
    c.text(below, shortened(c, below, label, TextSize.NOTE), TextSize.NOTE, ink, "centre", "narrow")


def hold_button(
    c: Canvas, name: str, box: Box, label: str, note: str, action: Action, seconds: float, style: ButtonStyle
) -> None:
    """For what can't be taken back: it must be held while its dial fills."""
    colour, ink = colours(style)
    face = press_area(c, Target(name, c.rect(box), action, hold=seconds, gold=style == "gold"), box, colour).inset(
        Space.GAP, 3
    )
    dial, face = face.cut_left(min(face.h, 64), Space.TIGHT)
    since = c.state.pressed.get(name)
    c.svg(_dial(0 if since is None else round(c.elapsed(since, seconds) * 48), ink), dial.middle(56))
    c.icon("gesture-tap-hold", dial.middle(28), ink)
    _caption(c, face, label, note, TextSize.LABEL, ink)


def _note_size(size: float) -> float:
    return max(TextSize.NOTE, size * 0.74)


def _caption(c: Canvas, face: Box, label: str, note: str | None, size: float, ink: Colour) -> None:
    if note:
        lines = 2 if c.text_width(note, size * 0.66) > face.w else 1
        block = face.middle(face.w, min(face.h - 4, size * 1.45 + _note_size(size) * 1.2 * lines)).moved(0, 1)
        above, below = block.rows((size * 1.2, _note_size(size) * (0.3 + 0.95 * lines)), 0)
        c.text(above, label, size, ink, "centre", "bold")
        c.text(below, note, _note_size(size), ink, "centre")
    else:
        c.text(face, label, size, ink, "centre", "bold")


def choice(c: Canvas, name: str, box: Box, label: str, chosen: bool, action: Action, note: str | None = None) -> None:
    """A button that is on or off: cream with a tick when it is on."""
    colour, ink = _STYLES["cream" if chosen else "plain"]
    spot, face = (
        press_area(c, Target(name, c.rect(box), action, chosen=chosen), box, colour)
        .inset(Space.LOOSE, 3)
        .cut_left(30, Space.GAP)
    )
    c.icon("check-circle" if chosen else "circle-outline", spot.middle(28), ink)
    if note:
        wanted = LEADING["bold"] * TextSize.LABEL, c.text_height(note, TextSize.SMALL, face.w)
        above, below = face.middle(face.w, min(face.h, sum(wanted) + Space.TIGHT)).rows(wanted, 0)
        c.text(above, label, TextSize.LABEL, ink, face="bold")
        c.text(below, note, TextSize.SMALL, ink)
    else:
        c.text(face, label, TextSize.BODY, ink, face="bold")


def stepper(
    c: Canvas, name: str, box: Box, less: Action | None, more: Action | None, why: str, *, arrows: bool = False
) -> Box:
    """A button at each end of the box. Returns the space between them."""
    left, rest = box.cut_left(BUTTON, Space.GAP)
    right, between = rest.cut_right(BUTTON, Space.GAP)
    icons = ("chevron-left", "chevron-right") if arrows else ("minus", "plus")
    for end, spot, action, symbol in ("less", left, less, icons[0]), ("more", right, more, icons[1]):
        button(
            c, f"{name}-{end}", spot, "", action or nothing, icon=symbol, why=None if action else why, risk="repeats"
        )
    return between


def nothing() -> None:
    """The action of a button that can't be used."""


@cache
def _dial(filled: int, colour: Colour) -> str:
    """A ring with `filled` 48ths of it drawn thick."""
    paint = f'fill="none" stroke="{hex_code(colour)}"'
    points = (math.tau * step / 48 for step in range(filled + 1))
    arc = " ".join(f"{12 + 10 * math.sin(angle):.2f},{12 - 10 * math.cos(angle):.2f}" for angle in points)
    ring = f'<circle cx="12" cy="12" r="10" {paint} stroke-width="0.8"/>'
    return svg.square(ring + f'<polyline points="{arc}" {paint} stroke-width="3.4" stroke-linejoin="round"/>')
