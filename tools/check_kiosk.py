"""Build the kiosk package, boot it in a virtual machine, and check it: `sudo python -m tools.check_kiosk`.

It needs root, and Debian's mmdebstrap, qemu-system-x86, e2fsprogs, dosfstools and mtools. Nothing is installed on this
machine. The Debian that it makes is kept in the work folder for the next run, with pictures of the screen.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from game.desktop.fonts import SdlFonts
from game.ui.app import Options
from tests.kit.fake_platform import fake_platform
from tests.kit.robot import running
from tools.build_deb import ROOT, build
from tools.vm import image
from tools.vm.checks import Checks
from tools.vm.machine import SIZE, Failed

MOST_MEGABYTES: Final = 400


@contextmanager
def started(root: Path, disk: Path) -> Iterator[Checks]:
    shutil.copytree(ROOT / "tests/data/stored", root / "root/stored", dirs_exist_ok=True)
    shutil.copy(ROOT / "tools/vm/ferjekoen-1.0.0.service", root / "root")
    image.make_disk(root, disk)
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        platform = replace(fake_platform(data), fonts=SdlFonts())
        with running(Options(data, kiosk=True), SIZE, platform=platform) as twin:
            twin.settle()
            checks = Checks(root, disk, twin)
            try:
                yield checks
            finally:
                checks.machine.cut_power()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suite", choices=("bookworm", "trixie"), default="bookworm", help="Debian 12 or 13")
    parser.add_argument("--work", type=Path, default=ROOT / "dist/vm", metavar="DIR", help="default: dist/vm")
    args = parser.parse_args()
    work = args.work.resolve()
    package, root = build("amd64", work), work / args.suite
    image.make_root(root, args.suite)
    added = image.add_dependencies(root, package)
    print(f"{'ok' if added <= MOST_MEGABYTES else 'FAILED'}: adds {added:.0f} MB to a minimal {args.suite}", flush=True)
    with started(root, work / "disk.img") as checks:
        for check in checks.all:
            name = check.__name__.replace("_", " ")
            try:
                print(f"ok: {name} ({check()})", flush=True)
            except Failed as failure:
                checks.machine.picture().save(work / "failed.png")
                sys.exit(f"FAILED: {name}: {failure}\nThe screen is in {work / 'failed.png'}.")
    sys.exit(added > MOST_MEGABYTES)


if __name__ == "__main__":
    main()
