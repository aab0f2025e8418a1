"""The fjord behind the table and the title."""

import pygame


def fjord(size: tuple[int, int], horizon: float) -> pygame.Surface:
    """An opaque picture, with the waterline at the share `horizon` of its height."""
    picture = pygame.Surface(size)
    picture.fill("#F3D2A8")
    picture.fill("#3F8398", (0, round(size[1] * horizon), *size))
    return picture
