"""What a designer would check of a picture, as lists of faults."""

from itertools import combinations

import pygame

from game.ui.board_view import layout
from game.ui.picture import flatten, paint_marks


def luminance(colour):
    r, g, b = (v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour[:3])
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(a, b):
    dark, light = sorted((luminance(a), luminance(b)))
    return (light + 0.05) / (dark + 0.05)


def layout_faults(picture, size):
    scale, screen = layout.scale_for(size), pygame.Rect((0, 0), size)
    least = 44 if scale < 1 else 64
    faults = []
    for label in picture.all_labels():
        if not label.whole or not screen.contains(label.rect):
            faults.append(f"cut off: {label.text!r}")
        if label.size < 10.5 * scale:
            faults.append(f"too small to read, at {label.size} px: {label.text!r}")
    buttons = [target for target in picture.targets if target.button]
    for button in buttons:
        if min(button.rect[2:]) < least or not screen.contains(button.rect):
            faults.append(f"too small or off the screen: {button.id} {button.rect}")
    for a, b in combinations(buttons, 2):
        if pygame.Rect(a.rect).colliderect(b.rect) or a.id == b.id:
            faults.append(f"overlap: {a.id} and {b.id}")
    if sum(button.gold for button in buttons) > 1:
        faults.append("more than one gold button")
    return faults


def overlapping_text(picture):
    labels = picture.all_labels()
    rects = [pygame.Rect(label.rect).inflate(-2, -2) for label in labels]
    return [
        f"overlap: {labels[a].text!r} and {labels[b].text!r}"
        for a, rect in enumerate(rects)
        for b in rect.collidelistall(rects)
        if a < b
    ]


def contrast_faults(picture, size):
    """Each line of text against the very pixels that lie under it when it is painted."""
    surface, faults = pygame.Surface(size), []
    labels = {}
    for label in picture.all_labels():
        labels.setdefault(label.sprite, []).append(label)
    for source, rect in flatten(picture.marks):
        for label in labels.get(source, ()):
            ink = pygame.Rect(label.rect).clip(surface.get_rect())
            if pygame.Rect(rect).collidepoint(ink.center):
                spots = [(x, y) for x in (ink.left, ink.centerx, ink.right - 1) for y in (ink.top, ink.bottom - 1)]
                if (worst := min(contrast(label.colour, surface.get_at(spot)) for spot in spots)) < 4.5:
                    faults.append(f"contrast {worst:.1f}: {label.text!r}")
        paint_marks(surface, [(source, rect)])
    return faults


def repainted(picture, size):
    surface = pygame.Surface(size)
    paint_marks(surface, picture.marks)
    return pygame.image.tobytes(surface, "RGB")
