"""Colours as red, green and blue from 0 to 255."""

Colour = tuple[int, int, int]


def rgb(number: int) -> Colour:
    return number >> 16, number >> 8 & 255, number & 255


def from_hex(code: str) -> Colour:
    return rgb(int(code.removeprefix("#"), 16))


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """From `a`, `share` of the way to `b`."""
    return round(a[0] + (b[0] - a[0]) * share), round(a[1] + (b[1] - a[1]) * share), round(a[2] + (b[2] - a[2]) * share)


def hex_code(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
