"""Colours, and the symbols that say the same without colour."""

from typing import Final

from msgspec import Struct

from game.draw.colour import Colour, rgb

BLACK: Final = rgb(0x000000)
NIGHT: Final = rgb(0x09222E)
DEEP: Final = rgb(0x0E3446)
PANEL: Final = rgb(0x17485E)
BUTTON: Final = rgb(0x276B87)
ROAD: Final = rgb(0x44555E)
ROAD_LINE: Final = rgb(0xE8D080)
LAMPLIGHT: Final = rgb(0xFFE39A)
PAVEMENT: Final = rgb(0x8B999B)
HEDGE: Final = rgb(0x1E4A40)
LAWN: Final = rgb(0xB5D992)
SKY: Final = rgb(0xD3EAF0)
WATER: Final = rgb(0x4FA3B8)
WOOD: Final = rgb(0x9A5335)
MIST: Final = rgb(0xB9D3DC)
PALE: Final = rgb(0xD8E8E8)
CREAM: Final = rgb(0xF9F3E7)
SAND: Final = rgb(0xEBE1CC)
STONE: Final = rgb(0xC4C4BE)
WHITE: Final = rgb(0xFFFFFF)
GOLD: Final = rgb(0xFFC13B)
INK: Final = rgb(0x10242E)
SLATE: Final = rgb(0x465A64)
RED: Final = rgb(0xB3261E)
GREEN: Final = rgb(0x17693A)
FOCUS: Final = rgb(0x4DF0FF)
GAIN: Final = rgb(0x9BEBB4)
LOSS: Final = rgb(0xFFB8A8)


class Look(Struct, frozen=True):
    icon: str
    colour: Colour
    ink: Colour = WHITE
    """For text and symbols on `colour`."""


TOKENS: Final = (
    Look("sail-boat", rgb(0xC93F0C)),
    Look("tractor", rgb(0x1467BD)),
    Look("fish", rgb(0x087A55)),
    Look("sheep", rgb(0x862E9C)),
    Look("umbrella", rgb(0xC2185B)),
    Look("lighthouse", rgb(0x37444C)),
)
GROUPS: Final = (
    Look("mushroom", rgb(0x85522F)),
    Look("water", rgb(0x8FD0EE), INK),
    Look("flower", rgb(0xEE86BA), INK),
    Look("carrot", rgb(0xF79433), INK),
    Look("heart", rgb(0xCB2F2F)),
    Look("star", rgb(0xF5DB4B), INK),
    Look("pine-tree", rgb(0x23803F)),
    Look("crown", rgb(0x2C4BA8)),
)
KINDS: Final = {
    "torg": Look("storefront", rgb(0x55707E)),
    "newspaper": Look("newspaper-variant", rgb(0xCFC6B2), INK),
    "start": Look("flag-checkered", PALE, DEEP),
    "lykke": Look("clover", rgb(0xCFEBD3), rgb(0x12502D)),
    "sjanse": Look("help-circle", rgb(0xE3DAF3), rgb(0x472C7A)),
    "tax": Look("bank", PALE, DEEP),
    "toll": Look("boom-gate", PALE, DEEP),
    "queue": Look("car-multiple", PALE, DEEP),
    "free": Look("parking", PALE, DEEP),
    "missed": Look("ferry", PALE, DEEP),
}
