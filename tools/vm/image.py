"""A Debian with no desktop, as a folder and as a disk."""

import shutil
import struct
import subprocess
from pathlib import Path
from typing import Final

from tools.vm.machine import KERNEL_OPTIONS

_BASE: Final = "systemd-sysv,udev,dbus,kmod,e2fsprogs,zstd,linux-image-amd64,grub-pc-bin,grub2-common"
_SMALL_INITRAMFS: Final = (
    'cd "$1/etc" && mkdir -p initramfs-tools/conf.d && echo MODULES=list > initramfs-tools/conf.d/small'
    " && printf 'virtio_pci\\nvirtio_blk\\next4\\n' > initramfs-tools/modules"
)
_AGENT_UNIT: Final = """\
[Unit]
Before=ferjekoen-display.service
[Service]
ExecStart=/usr/bin/python3 /root/agent.py
"""
_PATIENT: Final = "[Manager]\nDefaultTimeoutStartSec=900\nDefaultDeviceTimeoutSec=900\n"
_FIRST_SECTOR: Final = 2048
_MEGABYTES: Final = 3000


def chroot(root: Path, script: str) -> str:
    """Run a script in the folder. Its mounts and processes end with it."""
    enter = 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" sh -ec "$1"'
    command = ["unshare", "--mount", "--pid", "--fork", "sh", "-c", enter, str(root), script]
    environment = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive", "LANG": "C.UTF-8"}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        raise SystemExit(f"{script}\nfailed:\n{done.stdout[-3000:]}")
    return done.stdout


def _megabytes(root: Path) -> float:
    return int(subprocess.check_output(["du", "-sxB1", root]).split()[0]) / 1e6


def make_root(root: Path, suite: str) -> None:
    if not root.exists():
        draft = root.with_suffix(".part")
        shutil.rmtree(draft, ignore_errors=True)
        options = ["--variant=minbase", "--skip=cleanup/apt/lists", f"--include={_BASE}"]
        subprocess.run(["mmdebstrap", *options, f"--essential-hook={_SMALL_INITRAMFS}", suite, draft], check=True)
        draft.rename(root)


def add_dependencies(root: Path, package: Path) -> float:
    """Install the package as its guide says, and purge it alone. Returns the megabytes that all of it added."""
    shutil.copy(package, root / "root/kiosk.deb")
    chroot(root, "apt-get clean; rm -f /var/cache/apt/*.bin")
    before = root.with_suffix(".megabytes")
    if not before.exists():
        before.write_text(str(_megabytes(root)))
    chroot(root, "apt-get install -y -o DPkg::Options::=--force-unsafe-io /root/kiosk.deb; apt-get clean")
    added = _megabytes(root) - float(before.read_text())
    chroot(root, "dpkg --purge ferjekoen-kiosk; userdel ferjekoen; rm -r /var/lib/ferjekoen")
    return added


def make_disk(root: Path, disk: Path) -> None:
    """One partition, with room before it for GRUB. The machine starts the agent."""
    shutil.copy(Path(__file__).with_name("agent.py"), root / "root")
    units = root / "etc/systemd/system"
    (units / "agent.service").write_text(_AGENT_UNIT)
    wanted = units / "multi-user.target.wants/agent.service"
    wanted.unlink(missing_ok=True)
    wanted.symlink_to("../agent.service")
    (root / "etc/fstab").write_text("/dev/vda1 / ext4 defaults 0 1\n")
    (root / "etc/systemd/system.conf").write_text(_PATIENT)
    (root / "etc/default/grub").write_text(f'GRUB_TIMEOUT=5\nGRUB_CMDLINE_LINUX_DEFAULT="{KERNEL_OPTIONS}"\n')
    sectors = _MEGABYTES * 2048
    with disk.open("wb") as file:
        file.write(struct.pack("<446xB3xB3xII48xH", 0x80, 0x83, _FIRST_SECTOR, sectors, 0xAA55))
        file.truncate((_FIRST_SECTOR + sectors) * 512)
    layout = f"offset={_FIRST_SECTOR * 512}"
    subprocess.run(["mkfs.ext4", "-qF", "-E", layout, "-d", root, disk, f"{_MEGABYTES}M"], check=True)
