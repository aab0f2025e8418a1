"""Runs inside the virtual machine: it is the touchscreen, and runs commands for the host."""

import fcntl
import json
import os
import struct
import subprocess
import sys
import time
from pathlib import Path

assert sys.platform == "linux"

# From linux/input-event-codes.h and linux/uinput.h.
SYN, KEY, ABS = 0, 1, 3
BTN_TOUCH, X, Y, SLOT, MT_X, MT_Y, TRACKING_ID = 0x14A, 0, 1, 0x2F, 0x35, 0x36, 0x39
SET_EVBIT, SET_KEYBIT, SET_ABSBIT, SET_PROPBIT = 0x40045564, 0x40045565, 0x40045567, 0x4004556E
DEV_SETUP, ABS_SETUP, DEV_CREATE, PROP_DIRECT = 0x405C5503, 0x401C5504, 0x5501, 1
RANGE = 4095
PORT = Path("/dev/virtio-ports/agent")


def make_touchscreen() -> int:
    subprocess.run(["modprobe", "uinput"], check=True)
    device = os.open("/dev/uinput", os.O_WRONLY)
    for request, bit in (SET_EVBIT, KEY), (SET_EVBIT, ABS), (SET_KEYBIT, BTN_TOUCH), (SET_PROPBIT, PROP_DIRECT):
        fcntl.ioctl(device, request, bit)
    for axis, most in {X: RANGE, Y: RANGE, MT_X: RANGE, MT_Y: RANGE, SLOT: 9, TRACKING_ID: 65535}.items():
        fcntl.ioctl(device, SET_ABSBIT, axis)
        fcntl.ioctl(device, ABS_SETUP, struct.pack("Hxx6i", axis, 0, 0, most, 0, 0, 0))
    fcntl.ioctl(device, DEV_SETUP, struct.pack("4H80sI", 3, 1, 1, 1, b"Touchscreen", 0))
    fcntl.ioctl(device, DEV_CREATE)
    return device


def touch(device: int, across: float, down: float, seconds: float) -> None:
    def send(*events: tuple[int, int, int]) -> None:
        os.write(device, b"".join(struct.pack("2l2Hi", 0, 0, *event) for event in (*events, (SYN, 0, 0))))

    x, y = round(across * RANGE), round(down * RANGE)
    send((ABS, TRACKING_ID, 1), (ABS, MT_X, x), (ABS, MT_Y, y), (KEY, BTN_TOUCH, 1), (ABS, X, x), (ABS, Y, y))
    time.sleep(seconds)
    send((ABS, TRACKING_ID, -1), (KEY, BTN_TOUCH, 0))


def main() -> None:
    device = make_touchscreen()
    while not PORT.exists():
        time.sleep(1)
    with PORT.open("r+b", buffering=0) as port:
        port.write(b"{}\n")
        for line in port:
            request, answer = json.loads(line), {}
            if "touch" in request:
                touch(device, *request["touch"])
            else:
                done = subprocess.run(request["run"], shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
                answer = {"status": done.returncode, "output": done.stdout.decode(errors="replace")[-20_000:]}
            port.write(json.dumps(answer).encode() + b"\n")


if __name__ == "__main__":
    main()
