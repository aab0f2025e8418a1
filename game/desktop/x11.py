"""What a kiosk needs of an X server that has no desktop: SDL knows nothing of rotation, power or a changed size."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, byref, c_double, c_float, c_int, c_uint, c_ulong, c_ushort, c_void_p
from functools import cached_property
from typing import Final

from game.owner import Rotation

_RANDR_BITS: Final[dict[Rotation, int]] = {0: 1, 270: 2, 180: 4, 90: 8}
TOUCH_MATRICES: Final[dict[Rotation, tuple[float, ...]]] = {
    0: (1, 0, 0, 0, 1, 0, 0, 0, 1),
    90: (0, 1, 0, -1, 0, 1, 0, 0, 1),
    180: (-1, 0, 1, 0, -1, 1, 0, 0, 1),
    270: (0, -1, 1, 1, 0, 0, 0, 0, 1),
}
_SLAVE_POINTER: Final = 3
_VALUATOR: Final = 2
_ABSOLUTE: Final = 1
_DPMS_ON, _DPMS_OFF = 0, 3
_IGNORE_ERRORS: Final = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda display, error: 0)


# The beginnings of structures in Xrandr.h and XInput2.h.
class _Resources(ctypes.Structure):
    _fields_ = (("times", c_ulong * 2), ("count", c_int), ("crtcs", POINTER(c_ulong)))


class _Crtc(ctypes.Structure):
    _fields_ = (("time", c_ulong), ("box", c_int * 4), ("mode", c_ulong), ("rotation", c_ushort))


class _Axis(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("source_and_number", c_int * 2),
        ("label", c_ulong),
        ("range_and_value", c_double * 3),
        ("resolution", c_int),
        ("mode", c_int),
    )


class _Device(ctypes.Structure):
    _fields_ = (
        ("id", c_int),
        ("name", c_void_p),
        ("use", c_int),
        ("attachment_and_enabled", c_int * 2),
        ("count", c_int),
        ("classes", POINTER(POINTER(_Axis))),
    )


class XScreen:
    def __init__(self) -> None:
        """Raises OSError if a library is missing."""
        self._x, self._ext = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXext.so.6")
        self._randr, self._input = ctypes.CDLL("libXrandr.so.2"), ctypes.CDLL("libXi.so.6")
        self._x.XOpenDisplay.restype = self._x.XSetErrorHandler.restype = self._randr.XRRGetScreenInfo.restype = (
            c_void_p
        )
        self._x.XDefaultRootWindow.restype = self._x.XInternAtom.restype = c_ulong
        self._randr.XRRGetScreenResourcesCurrent.restype = POINTER(_Resources)
        self._randr.XRRGetCrtcInfo.restype = POINTER(_Crtc)
        self._input.XIQueryDevice.restype = POINTER(_Device)
        self._display = c_void_p(self._x.XOpenDisplay(None))
        if not self._display:
            raise OSError("no X server")
        self._root = c_ulong(self._x.XDefaultRootWindow(self._display))

    def size(self) -> tuple[int, int]:
        x, y, width, height, border, depth = (c_uint() for _ in range(6))
        self._x.XGetGeometry(self._display, self._root, *map(byref, (c_ulong(), x, y, width, height, border, depth)))
        return width.value, height.value

    def rotation(self) -> Rotation:
        """That of the first output in use."""
        resources, bits = self._randr.XRRGetScreenResourcesCurrent(self._display, self._root), 0
        if resources:
            for name in resources.contents.crtcs[: resources.contents.count]:
                if crtc := self._randr.XRRGetCrtcInfo(self._display, resources, c_ulong(name)):
                    bits = bits or (crtc.contents.mode and crtc.contents.rotation)
                    self._randr.XRRFreeCrtcInfo(crtc)
            self._randr.XRRFreeScreenResources(resources)
        return next((rotation for rotation, bit in _RANDR_BITS.items() if bits & bit), 0)

    def rotate(self, rotation: Rotation) -> None:
        """A driver that cannot leaves the screen as it is."""
        if not (info := c_void_p(self._randr.XRRGetScreenInfo(self._display, self._root))):
            return
        size = c_ushort(self._randr.XRRConfigCurrentConfiguration(info, byref(c_ushort()))).value
        with self._errors_ignored():
            self._randr.XRRSetScreenConfig(self._display, info, self._root, size, _RANDR_BITS[rotation], c_ulong(0))
        self._randr.XRRFreeScreenConfigInfo(info)

    def turn_touches(self, rotation: Rotation) -> None:
        """A device that somebody has calibrated is left alone."""
        names = b"Coordinate Transformation Matrix", b"FLOAT"
        matrix, floats = (c_ulong(self._x.XInternAtom(self._display, name, 0)) for name in names)
        wanted = TOUCH_MATRICES[rotation]
        with self._errors_ignored():
            for device in self._touchscreens():
                if (now := self._nine_floats(device, matrix, floats)) != wanted and now in TOUCH_MATRICES.values():
                    self._input.XIChangeProperty(
                        self._display, device, matrix, floats, 32, 0, (c_float * 9)(*wanted), 9
                    )

    def _touchscreens(self) -> list[int]:
        """Whatever points at a place, as a mouse does not."""
        count, found = c_int(), []
        if devices := self._input.XIQueryDevice(self._display, 0, byref(count)):
            for device in devices[: count.value]:
                axes = [axis.contents for axis in device.classes[: device.count] if axis.contents.type == _VALUATOR]
                if device.use == _SLAVE_POINTER and axes and axes[0].mode == _ABSOLUTE:
                    found.append(device.id)
            self._input.XIFreeDeviceInfo(devices)
        return found

    def _nine_floats(self, device: int, name: c_ulong, kind: c_ulong) -> tuple[float, ...]:
        count, data = c_ulong(), POINTER(c_float)()
        answers = map(byref, (c_ulong(), c_int(), count, c_ulong(), data))
        self._input.XIGetProperty(self._display, device, name, c_ulong(0), c_ulong(9), 0, kind, *answers)
        if not data:
            return ()
        values = tuple(data[: count.value])
        self._x.XFree(data)
        return values

    def keep_on(self) -> None:
        """As a touch does: it wakes the screen, and starts the server's wait anew."""
        self._x.XResetScreenSaver(self._display)
        if self._power() not in (None, _DPMS_ON):
            self._ext.DPMSForceLevel(self._display, _DPMS_ON)
        self._x.XFlush(self._display)

    def switch_off(self) -> None:
        """Unless the server has been told never to."""
        standby, suspend, off = c_ushort(), c_ushort(), c_ushort()
        if self._power() is not None:
            self._ext.DPMSGetTimeouts(self._display, byref(standby), byref(suspend), byref(off))
        if off.value:
            self._ext.DPMSForceLevel(self._display, _DPMS_OFF)
            self._x.XFlush(self._display)

    def _power(self) -> int | None:
        """None where power saving is missing or turned off."""
        level, enabled = c_ushort(), ctypes.c_ubyte()
        if self._has_dpms:
            self._ext.DPMSInfo(self._display, byref(level), byref(enabled))
        return level.value if enabled.value else None

    @cached_property
    def _has_dpms(self) -> bool:
        return bool(self._x.XQueryExtension(self._display, b"DPMS", *(byref(c_int()) for _ in range(3))))

    @contextmanager
    def _errors_ignored(self) -> Iterator[None]:
        """Xlib ends the program on an error, and a device can be unplugged between two requests."""
        before = c_void_p(self._x.XSetErrorHandler(_IGNORE_ERRORS))
        try:
            yield
        finally:
            self._x.XSync(self._display, 0)
            self._x.XSetErrorHandler(before)
