"""A running QEMU machine: its screen, keyboard, touchscreen, speaker and shell."""

import json
import socket
import subprocess
import time
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from PIL import Image

SIZE: Final = 1280, 800
KERNEL_OPTIONS: Final = "quiet mitigations=off cryptomgr.notests"
"""The last two spare the emulator much work."""
PATIENCE: Final = 900
"""Seconds. Emulation is slow, and slower on a busy host."""


class Failed(Exception):
    pass


def expect(condition: object, what: str) -> None:
    if not condition:
        raise Failed(what)


def wait_for(what: str, condition: Callable[[], object], seconds: float = 300) -> float:
    """Returns the seconds that it took."""
    start = time.monotonic()
    while not condition():
        expect(time.monotonic() - start < seconds, f"waited {seconds} s for {what}")
        time.sleep(0.5)
    return time.monotonic() - start


def lit(picture: Image.Image) -> float:
    """The share of the pixels that are not black."""
    return 1 - picture.convert("L").histogram()[0] / (picture.width * picture.height)


class Machine:
    def __init__(self, disk: Path, kernel_from: Path | None = None) -> None:
        """It boots through the disk's GRUB, unless it is given a root folder to take the kernel from."""
        self.folder = disk.parent
        self._sound = self.folder / "sound.wav"
        pairs = {name: socket.socketpair() for name in ("monitor", "agent")}
        options = f"""
            -M q35 -accel tcg -cpu Nehalem -m 1536 -nic none -display none -vga none
            -device VGA,xres={SIZE[0]},yres={SIZE[1]} -device qemu-xhci
            -drive if=virtio,format=raw,cache=none,file={disk.name}
            -audiodev wav,id=sound,path={self._sound.name} -device intel-hda -device hda-output,audiodev=sound
            -mon monitor,mode=control -device virtio-serial -device virtserialport,chardev=agent,name=agent
        """.split()
        for name, (_, theirs) in pairs.items():
            options += ["-chardev", f"socket,id={name},fd={theirs.fileno()}"]
        if kernel_from:
            kernel, initrd = (str(max(kernel_from.glob(f"boot/{name}-*"))) for name in ("vmlinuz", "initrd.img"))
            options += ["-kernel", kernel, "-initrd", initrd, "-append", f"root=/dev/vda1 {KERNEL_OPTIONS}"]
        descriptors = [theirs.fileno() for _, theirs in pairs.values()]
        self._process = subprocess.Popen(["qemu-system-x86_64", *options], cwd=self.folder, pass_fds=descriptors)
        for ours, theirs in pairs.values():
            theirs.close()
            ours.settimeout(PATIENCE)
        self._monitor, self._agent = (ours.makefile("rw", encoding="utf-8") for ours, _ in pairs.values())
        self._greeted = False
        self.qemu("qmp_capabilities")

    def qemu(self, command: str, arguments: dict[str, object] | None = None) -> None:
        print(json.dumps({"execute": command, "arguments": arguments or {}}), file=self._monitor, flush=True)
        while "return" not in (answer := json.loads(self._monitor.readline())):
            expect("error" not in answer, f"QEMU refused {command}: {answer}")

    def _ask(self, request: dict[str, object]) -> Any:
        if not self._greeted:
            self._greeted = bool(self._agent.readline())
        print(json.dumps(request), file=self._agent, flush=True)
        return json.loads(self._agent.readline())

    def run(self, script: str) -> str:
        answer = self._ask({"run": f"set -e; {script}"})
        expect(answer["status"] == 0, f"`{script}` ended with {answer['status']}:\n{answer['output']}")
        return str(answer["output"]).strip()

    def holds(self, script: str) -> bool:
        return bool(self._ask({"run": script})["status"] == 0)

    def touch(self, across: float, down: float, seconds: float = 0.1) -> None:
        """At shares of the glass's width and height, however the picture is turned."""
        self._ask({"touch": [across, down, seconds]})

    def keys(self, combination: str) -> None:
        self.qemu("send-key", {"keys": [{"type": "qcode", "data": key} for key in combination.split("+")]})
        time.sleep(0.15)

    def picture(self) -> Image.Image:
        file = self.folder / "screen.ppm"
        self.qemu("screendump", {"filename": file.name})
        with Image.open(file) as picture:
            return picture.copy()

    def sound(self) -> "array[int]":
        """All the samples that have come out."""
        content = self._sound.read_bytes()[44:]
        return array("h", content[: len(content) // 2 * 2])

    def cut_power(self) -> None:
        self._process.kill()
        self._process.wait()
