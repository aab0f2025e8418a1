"""Colours, and the symbols that say the same without colour."""

from typing import Final, NamedTuple

Colour = tuple[int, int, int]


def _rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """From `a`, `share` of the way to `b`."""
    return round(a[0] + (b[0] - a[0]) * share), round(a[1] + (b[1] - a[1]) * share), round(a[2] + (b[2] - a[2]) * share)


def code(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


NIGHT: Final = _rgb(0x09222E)
DEEP: Final = _rgb(0x0E3446)
PANEL: Final = _rgb(0x17485E)
BUTTON: Final = _rgb(0x276B87)
ROAD: Final = _rgb(0x2B4250)
MIST: Final = _rgb(0xB9D3DC)
PALE: Final = _rgb(0xD8E8E8)
CREAM: Final = _rgb(0xF9F3E7)
SAND: Final = _rgb(0xEBE1CC)
STONE: Final = _rgb(0xC4C4BE)
WHITE: Final = _rgb(0xFFFFFF)
GOLD: Final = _rgb(0xFFC13B)
INK: Final = _rgb(0x10242E)
SLATE: Final = _rgb(0x465A64)
RED: Final = _rgb(0xB3261E)
GREEN: Final = _rgb(0x17693A)
FOCUS: Final = _rgb(0x4DF0FF)
GAIN: Final = _rgb(0x9BEBB4)
LOSS: Final = _rgb(0xFFB8A8)


class Look(NamedTuple):
    icon: str
    colour: Colour
    ink: Colour = WHITE
    """For text and symbols on `colour`."""


TOKENS: Final = (
    Look("sail-boat", _rgb(0xC93F0C)),
    Look("tractor", _rgb(0x1467BD)),
    Look("fish", _rgb(0x087A55)),
    Look("sheep", _rgb(0x862E9C)),
    Look("umbrella", _rgb(0xC2185B)),
    Look("lighthouse", _rgb(0x37444C)),
)
GROUPS: Final = (
    Look("mushroom", _rgb(0x85522F)),
    Look("water", _rgb(0x8FD0EE), INK),
    Look("flower", _rgb(0xEE86BA), INK),
    Look("carrot", _rgb(0xF79433), INK),
    Look("heart", _rgb(0xCB2F2F)),
    Look("star", _rgb(0xF5DB4B), INK),
    Look("pine-tree", _rgb(0x23803F)),
    Look("crown", _rgb(0x2C4BA8)),
)
KINDS: Final = {
    "torg": Look("storefront", _rgb(0x55707E)),
    "newspaper": Look("newspaper-variant", _rgb(0xCFC6B2), INK),
    "start": Look("flag-checkered", PALE, DEEP),
    "lykke": Look("clover", _rgb(0xCFEBD3), _rgb(0x12502D)),
    "sjanse": Look("help-circle", _rgb(0xE3DAF3), _rgb(0x472C7A)),
    "tax": Look("bank", PALE, DEEP),
    "toll": Look("boom-gate", PALE, DEEP),
    "queue": Look("car-multiple", PALE, DEEP),
    "free": Look("parking", PALE, DEEP),
    "missed": Look("ferry", PALE, DEEP),
}
