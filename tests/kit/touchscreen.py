"""A real multi-touch screen for tests: Xorg with its dummy video and stock `inputtest` drivers.

Needs Debian's xserver-xorg-core and xserver-xorg-video-dummy. Tried as root only.

    with touchscreen(1280, 800) as screen:
        subprocess.Popen(command, env=os.environ | {"DISPLAY": screen.display})
        screen.tap(640, 400)
"""

import os
import socket
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 65536
EndSection
Section "Monitor"
  Identifier "monitor"
  HorizSync 5-300
  VertRefresh 5-200
  Modeline "mode" {clock} {across} {down}
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "monitor"
  DefaultDepth 24
  SubSection "View"
    Depth 24
    Modes "mode"
    Virtual {width} {height}
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "touch"
  Driver "inputtest"
  Option "SocketPath" "{socket}"
  Option "DeviceType" "Touch"
  Option "TouchCount" "10"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "touch"
EndSection
"""
HELLO, SYNC, TOUCH = 0, 1, 6  # the driver's message types
BEGIN, UPDATE, END = 18, 19, 20  # XInput2's touch event types


@dataclass
class Touchscreen:
    display: str
    width: int
    height: int
    driver: socket.socket

    def down(self, x: float, y: float, finger: int = 1) -> None:
        self._send(BEGIN, x, y, finger)

    def move(self, x: float, y: float, finger: int = 1) -> None:
        self._send(UPDATE, x, y, finger)

    def up(self, x: float, y: float, finger: int = 1) -> None:
        self._send(END, x, y, finger)

    def tap(self, x: float, y: float, finger: int = 1, seconds: float = 0.03) -> None:
        self.down(x, y, finger)
        time.sleep(seconds)
        self.up(x, y, finger)

    def _send(self, kind: int, x: float, y: float, finger: int) -> None:
        axes = [x * 65535 / self.width, y * 65535 / self.height] + [0.0] * 126
        body = struct.pack("III9s3x128d", finger, kind, 0, b"\x03", *axes)
        self.driver.sendall(struct.pack("II", len(body) + 8, TOUCH) + body + struct.pack("II", 8, SYNC))
        self.driver.recv(8)


@contextmanager
def touchscreen(width: int, height: int) -> Iterator[Touchscreen]:
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as driver:
        config, address = Path(folder, "xorg.conf"), f"{folder}/touch"
        config.write_text(
            CONFIG.format(
                width=width,
                height=height,
                socket=address,
                clock=(width + 24) * (height + 6) * 60 / 1e6,
                across=" ".join(str(width + n) for n in (0, 8, 16, 24)),
                down=" ".join(str(height + n) for n in (0, 2, 4, 6)),
            )
        )
        number_in, number_out = os.pipe()
        command = ["Xorg", "-displayfd", str(number_out), "-config", str(config), "-logfile", f"{folder}/log"]
        command += ["-nolisten", "tcp", "-noreset", "-novtswitch", "-sharevts"]
        server = subprocess.Popen(command, pass_fds=[number_out], stderr=subprocess.DEVNULL)
        os.close(number_out)
        try:
            # The server does not finish starting until the driver has a client.
            deadline = time.monotonic() + 10
            while driver.connect_ex(address):
                if time.monotonic() > deadline:
                    raise TimeoutError("Xorg's inputtest driver did not start")
                time.sleep(0.03)
            driver.settimeout(5)
            driver.sendall(struct.pack("IIHH", 12, HELLO, 1, 1))
            driver.recv(12)
            yield Touchscreen(":" + os.read(number_in, 16).decode().strip(), width, height, driver)
        finally:
            os.close(number_in)
            server.terminate()
            server.wait()
