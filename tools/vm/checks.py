"""What a library would see, in order. Each check returns what it found, or raises `Failed`."""

import json
import re
import subprocess
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Final

from tests.kit.robot import Robot
from tools.vm.finger import Finger
from tools.vm.machine import PATIENCE, SIZE, Machine, expect, lit, wait_for

DATA: Final = "/home/ferjekoen/.local/share/ferjekoen"
_OWNER: Final = "/var/lib/ferjekoen/owner.json"
_GAME: Final = "grep -l game.cl[i] /proc/[0-9]*/cmdline 2>/dev/null | cut -d/ -f3"
"""Prints the game's process id."""
_GETTY: Final = "grep -qsx agetty /proc/[0-9]*/comm"
_SAVES: Final = f"cd {DATA}; find . -type f | sort | xargs cat | md5sum"
_INSTALL: Final = "DEBIAN_FRONTEND=noninteractive apt-get install -y --reinstall /root/kiosk.deb"
_RELEASED_SET_UP: Final = f"""
    useradd --create-home --groups audio,video ferjekoen
    mkdir -p {DATA} /etc/X11/xorg.conf.d /etc/sysctl.d /etc/systemd/system/ferjekoen.service.d
    cp -r /root/stored/* {DATA}; chown -R ferjekoen: /home/ferjekoen
    printf 'Section "ServerFlags"\\nOption "DontZap" "true"\\nEndSection\\n' >/etc/X11/xorg.conf.d/90-ferjekoen.conf
    echo kernel.sysrq=0 >/etc/sysctl.d/90-ferjekoen.conf
    cd /etc/systemd/system; ln -s /dev/null ctrl-alt-del.target; cp /root/ferjekoen-1.0.0.service ferjekoen.service
    ln -s $PWD/ferjekoen.service multi-user.target.wants/
    printf '[Service]\\nEnvironment="OPTIONS=--board bergen"\\n' >ferjekoen.service.d/override.conf
"""
"""What the guide of 1.0.0 left on a machine, but for the program itself."""
_WAYS_OUT: Final = (
    *(f"{held}+f{number}" for held in ("ctrl+alt", "alt") for number in (2, 4, 12)),
    *("ctrl+alt+backspace", "alt+tab", "meta_l", "ctrl+c", "ctrl+z", "ctrl+backslash", "sleep", "power"),
    *(f"alt+sysrq+{letter}" for letter in "rkub"),
    *["ctrl+alt+delete"] * 12,
    *("ctrl+e", "ret", "ctrl+q", "1", "2", "3", "4", "ret"),
)


class Checks:
    def __init__(self, root: Path, disk: Path, twin: Robot) -> None:
        self._disk = disk
        self.machine = Machine(disk, kernel_from=root)
        self._twin = twin
        self._pin = ""

    @property
    def all(self) -> tuple[Callable[[], str], ...]:
        return (
            self.installs_over_version_1_with_no_network,
            self.boots_into_the_game_and_shows_no_text,
            self.a_touch_lands,
            self.sound_comes_out,
            self.no_key_or_button_leads_out,
            self.the_pin_opens_the_owners_page,
            self.a_touch_lands_on_a_turned_screen,
            self.a_backup_reaches_a_stick,
            self.comes_back_after_a_crash,
            self.a_power_cut_loses_nothing,
            self.a_bad_option_still_gives_the_game,
            self.the_screen_goes_off_and_wakes,
            self.an_upgrade_keeps_the_pin_and_the_games,
            self.the_owner_gets_a_console_and_the_game_returns,
            self.removal_gives_the_machine_back,
        )

    def _tap(self, *names: str) -> None:
        Finger(self.machine, self._twin).tap(*names)

    def _record(self) -> str:
        return self.machine.run(f"setpriv --reuid ferjekoen ferjekoen export --data-dir {DATA}")

    def _watch_until_the_game_shows(self, *, firmware: bool = False) -> float:
        """All pictures before it must be black, once the firmware's own has gone. Returns the seconds."""
        start = time.monotonic()
        while (share := lit(picture := self.machine.picture())) < 0.5:
            firmware = firmware and (share > 0 or time.monotonic() < start + 3)
            # A blinking cursor is no text, and the game's first picture may be caught while it is copied in.
            has_text = share > 0.0002 and len(picture.getcolors(2**24) or ()) < 16
            expect(firmware or not has_text, "text is shown")
            expect(time.monotonic() < start + PATIENCE, "the game never came up")
            time.sleep(0.3)
        return time.monotonic() - start

    def _boot(self) -> float:
        self.machine.cut_power()
        self.machine = Machine(self._disk)
        return self._watch_until_the_game_shows(firmware=True)

    def _end_the_game(self, script: str) -> float:
        """Returns the seconds until the next one shows."""
        start, before = time.monotonic(), self.machine.run(_GAME)
        self.machine.run(script)
        wait_for("a new process", lambda: self.machine.run(_GAME) not in ("", before))
        self._watch_until_the_game_shows()
        return time.monotonic() - start

    def installs_over_version_1_with_no_network(self) -> str:
        m = self.machine
        m.run(f"rm -r /var/lib/apt/lists/*; grub-install /dev/vda; touch /boot/grub/grub.cfg; {_RELEASED_SET_UP}")
        saves = m.run(_SAVES)
        self._pin = "".join(re.findall(r"PIN is (\d{6})", m.run(_INSTALL)))
        expect(self._pin, "no PIN was printed")
        expect(self._pin not in m.run(f"cat {_OWNER}"), "the PIN is stored as it is")
        expect(m.run(_SAVES) == saves, "the data folder has changed")
        version = m.run("ferjekoen --version; sync")
        self._twin.app.owner.set_pin(self._pin)
        return version

    def boots_into_the_game_and_shows_no_text(self) -> str:
        seconds = self._boot()
        expect(not self.machine.holds(_GETTY), "a login prompt is waiting")
        expect(not self.machine.run("tr -d ' ' </dev/vcs1"), "there is text behind the game")
        return f"{seconds:.0f} s"

    def a_touch_lands(self) -> str:
        self._tap("new", "start")
        expect(self.machine.holds(f"grep -q Bergen $(ls -d {DATA}/games/* | tail -1)/*.json"), "no game on Bergen")
        return "a game began, on the board that the earlier set-up's options name"

    def sound_comes_out(self) -> str:
        peak = max(self.machine.sound(), default=0)
        expect(peak > 500, f"the loudest sample is {peak}")
        return f"peak {peak} of 32767"

    def no_key_or_button_leads_out(self) -> str:
        m = self.machine
        state = f"{_GAME}; cat /proc/sys/kernel/random/boot_id /sys/class/tty/tty0/active; touch /root/writable"
        before = m.run(state)
        for keys in _WAYS_OUT:
            m.keys(keys)
        m.qemu("system_powerdown")
        time.sleep(20)
        m.keys("esc")
        expect(m.run(state) == before and lit(m.picture()) > 0.5, "the game has left the screen")
        expect(json.loads(m.run(f"cat {_OWNER}"))["wrong_guesses"] == 1, "the keys never reached the game")
        return f"{len(_WAYS_OUT)} key presses and the power button"

    def the_pin_opens_the_owners_page(self) -> str:
        self._tap("menu", "menu-settings", "owner", *(f"key-{digit}" for digit in self._pin), "done")
        expect(json.loads(self.machine.run(f"cat {_OWNER}"))["wrong_guesses"] == 0, "the PIN was not taken")
        return "by touch"

    def a_touch_lands_on_a_turned_screen(self) -> str:
        self._tap("owner-screen", "rotation-90")
        self.machine.picture().save(self._disk.with_name("turned.png"))
        self._twin.resize(SIZE[::-1])
        self._twin.settle()
        self._tap("dim_after-more", "rotation-0")
        self._twin.resize(SIZE)
        self._twin.settle()
        self._tap("dim_after-less", "back")
        choices = json.loads(self.machine.run(f"cat {_OWNER}"))
        expect((choices["rotation"], choices["dim_after"]) == (0, 300), f"the taps gave {choices}")
        return "turned a quarter, and back"

    def a_backup_reaches_a_stick(self) -> str:
        m, stick = self.machine, self._disk.with_name("stick.img")
        stick.unlink(missing_ok=True)
        subprocess.run(["mkfs.vfat", "-C", stick, "32768"], check=True, capture_output=True)
        m.qemu("blockdev-add", {"driver": "file", "node-name": "stick", "filename": stick.name})
        m.qemu("device_add", {"driver": "usb-storage", "drive": "stick", "id": "usb"})

        def is_offered() -> bool:
            m.keys("shift")  # The page must not lock meanwhile.
            return m.holds("grep -q /media/USB /proc/mounts")

        wait_for("the stick", is_offered)
        self._twin.app.options.data.with_name("stick").mkdir(exist_ok=True)
        m.run("ls /media/USB-*")  # Loading the file system's driver is slow here, and would pass for a still picture.
        self._tap("owner-backup", "make", "choice-0")
        listing = ["mdir", "-i", str(stick), "::*.zip"]
        wait_for("the backup", lambda: subprocess.run(listing, capture_output=True).returncode == 0)
        wait_for("the stick to be let go", lambda: not m.holds("grep -q vfat /proc/mounts"))
        m.qemu("device_del", {"id": "usb"})
        copy = stick.with_suffix(".zip")
        subprocess.run(["mcopy", "-no", "-i", stick, "::*.zip", copy], check=True)
        with zipfile.ZipFile(copy) as archive:
            games = {name.split("/")[1] for name in archive.namelist() if name.startswith("games/")}
            expect(archive.testzip() is None and len(games) == 3, f"the backup has {games}")
        return f"{len(games)} unfinished games, two of them from version 1"

    def comes_back_after_a_crash(self) -> str:
        seconds = self._end_the_game(f"kill -KILL $({_GAME})")
        self._twin.app.close_sheets()
        self._twin.settle()
        return f"{seconds:.0f} s"

    def a_power_cut_loses_nothing(self) -> str:
        before = self._record()
        self._tap("throw")
        record = self._record()
        expect(record != before, "the throw was not saved")
        self._boot()
        expect(self._record() == record, "the game has changed")
        expect(not self.machine.holds(f"ls {DATA}/damaged"), "a file is damaged")
        return "the same record"

    def a_bad_option_still_gives_the_game(self) -> str:
        for options in "--bord askoy", "--board askøy --dim-after 20":
            override = f"""printf '[Service]\\nEnvironment="OPTIONS={options}"\\n' >ferjekoen.service.d/override.conf"""
            self._end_the_game(
                f"cd /etc/systemd/system; {override}; systemctl daemon-reload; systemctl restart ferjekoen"
            )
            expect(options.split()[1] in self.machine.run(f"tail -1 {DATA}/crash.log"), "the owner is not told")
        self.machine.picture().save(self._disk.with_name("bad-option.png"))
        return "an unknown option, and an unknown board"

    def the_screen_goes_off_and_wakes(self) -> str:
        m, record = self.machine, self._record()

        def is_on() -> bool:
            return m.run("cat /sys/class/drm/card*-*/dpms") == "On"

        for _ in range(2):
            wait_for("the screen to go off", lambda: not is_on())
            Finger(m, self._twin).touch("menu")
            wait_for("the screen to wake", lambda: is_on() and lit(m.picture()) > 0.5)
        expect(self._record() == record, "waking made a move")
        return "twice"

    def an_upgrade_keeps_the_pin_and_the_games(self) -> str:
        m = self.machine
        before = m.run(f"rm -r /etc/systemd/system/ferjekoen.service.d; cat {_OWNER}"), self._record()
        self._end_the_game(_INSTALL)
        expect((m.run(f"cat {_OWNER}"), self._record()) == before, "something has changed")
        return "and the game is started again"

    def the_owner_gets_a_console_and_the_game_returns(self) -> str:
        m = self.machine
        m.run("echo 24680 | ferjekoen-pin")
        Finger(m, self._twin).still_picture()
        for keys in "ctrl+q", *"24680", "ret":
            m.keys(keys)
        wait_for("a login prompt", lambda: m.holds("grep -q login: /dev/vcs1"))
        seconds = wait_for("the game", lambda: lit(m.picture()) > 0.5, PATIENCE)
        expect(not m.holds(_GETTY), "the login prompt is still there")
        return f"with a PIN from ferjekoen-pin; back after {seconds:.0f} s"

    def removal_gives_the_machine_back(self) -> str:
        m = self.machine
        m.run("apt-get purge -y ferjekoen-kiosk")
        wait_for("a login prompt", lambda: m.holds("grep -q login: /dev/vcs1") and lit(m.picture()) < 0.5)
        left = m.run(
            "find /etc /usr /run/systemd/generator* -name '*ferjekoen*'; grep tty12 /boot/grub/grub.cfg || true"
        )
        expect(not left, f"left behind: {left}")
        expect(not m.holds("systemctl is-enabled ctrl-alt-del.target | grep masked"), "Ctrl+Alt+Del is still shut")
        expect(m.run(f"ls {DATA}/games | wc -l") == "3", "games are gone")
        return "a login prompt, the boot text, and the games still there"
