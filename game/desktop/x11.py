"""The size of an X server's screen. SDL reads it only once, and with no window manager nothing tells it of a change."""

import ctypes


class XScreen:
    def __init__(self) -> None:
        self._x = ctypes.CDLL("libX11.so.6")  # SDL's x11 driver has loaded it already.
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._x.XDefaultRootWindow.restype = ctypes.c_ulong
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(None))

    def size(self) -> tuple[int, int]:
        if not self._display:
            return 0, 0
        root = ctypes.c_ulong(self._x.XDefaultRootWindow(self._display))
        x, y, width, height, border, depth = (ctypes.c_uint() for _ in range(6))
        self._x.XGetGeometry(
            self._display, root, *map(ctypes.byref, (ctypes.c_ulong(), x, y, width, height, border, depth))
        )
        return width.value, height.value
