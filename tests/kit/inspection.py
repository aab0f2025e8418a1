"""What a designer would check of a picture, as lists of faults."""

from itertools import combinations

from game.draw.colour import Colour
from game.draw.geometry import Rect, grown, overlap
from game.draw.marks import Text, ascent, descent, flatten
from game.draw.picture import Picture
from game.ui.board_view import layout


def luminance(colour: Colour) -> float:
    r, g, b = (v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour[:3])
    return float(0.2126 * r + 0.7152 * g + 0.0722 * b)


def contrast(a: Colour, b: Colour) -> float:
    dark, light = sorted((luminance(a), luminance(b)))
    return (light + 0.05) / (dark + 0.05)


def ink(line: Text, rect: Rect) -> Rect:
    """Where a line's capitals are."""
    x, y, w, h = rect
    tall = round(line.size * 0.7)
    start = ascent(line.size) - tall if line.turn in (0, 3) else descent(line.size)
    return (x + start, y, tall, h) if line.turn % 2 else (x, y + start, w, tall)


def lines_of(picture: Picture) -> list[tuple[Text, Rect]]:
    return [(shape, ink(shape, rect)) for shape, rect in flatten(picture.marks) if isinstance(shape, Text)]


def layout_faults(picture: Picture, size: tuple[int, int]) -> list[str]:
    scale, screen = layout.scale_for(size), (0, 0, *size)
    least = 44 if scale < 1 else 64
    faults = []
    for line, rect in lines_of(picture):
        if line.cut or overlap(rect, screen) != rect:
            faults.append(f"cut off: {line.text!r}")
        if line.size < 10.5 * scale:
            faults.append(f"too small to read, at {line.size} px: {line.text!r}")
    buttons = [target for target in picture.targets if target.button]
    for button in buttons:
        if min(button.rect[2:]) < least or overlap(button.rect, screen) != button.rect:
            faults.append(f"too small or off the screen: {button.id} {button.rect}")
    for a, b in combinations(buttons, 2):
        if overlap(a.rect, b.rect) or a.id == b.id:
            faults.append(f"overlap: {a.id} and {b.id}")
    if sum(button.gold for button in buttons) > 1:
        faults.append("more than one gold button")
    return faults


def overlapping_text(picture: Picture) -> list[str]:
    lines = sorted(((grown(rect, -1), line.text) for line, rect in lines_of(picture)), key=lambda line: line[0][1])
    faults = []
    for index, (rect, text) in enumerate(lines):
        for other, other_text in lines[index + 1 :]:
            if other[1] >= rect[1] + rect[3]:
                break
            if overlap(rect, other):
                faults.append(f"overlap: {text!r} and {other_text!r}")
    return faults
