import os
import sys
from pathlib import PureWindowsPath

import pytest

from game.boards import shown_name
from game.desktop.photos import picker
from game.desktop.photos.picker import browse, places
from tests.boards.samples import write


def test_a_folder_lists_its_subfolders_and_photos_in_order(tmp_path):
    for name in ("b10.JPG", "B2.png", "a.heic", "._a.jpg", "a.txt", "Tur/x", "album/x", ".Trashes/x", "$RECYCLE.BIN/x"):
        write(tmp_path / name, "x")
    assert browse(tmp_path) == (
        [tmp_path / "album", tmp_path / "Tur"],
        [tmp_path / "a.heic", tmp_path / "B2.png", tmp_path / "b10.JPG"],
    )


def test_a_drive_is_shown_by_its_letter():
    assert shown_name(PureWindowsPath("E:/")) == "E:\\"


def test_a_pulled_stick_is_empty(tmp_path):
    assert browse(tmp_path / "gone") == ([], [])


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any bytes")
def test_a_name_in_another_encoding_can_be_shown(tmp_path):
    write(tmp_path / os.fsdecode(b"b\xe5t\n.jpg"), "x")
    assert [shown_name(path) for path in browse(tmp_path)[1]] == ["b\ufffdt .jpg"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has drive letters")
def test_places_are_pictures_home_and_mounted_sticks(tmp_path, monkeypatch):
    home, sticks = tmp_path / "home", [tmp_path / "media/KAMERA", tmp_path / "media/pi/USB"]
    for folder in (home, *sticks, tmp_path / "media/pi/UNPLUGGED"):
        folder.mkdir(parents=True)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.delenv("XDG_PICTURES_DIR", raising=False)
    monkeypatch.setattr(picker, "_MOUNT_ROOTS", (tmp_path / "media", tmp_path / "Volumes"))
    monkeypatch.setattr(os.path, "ismount", lambda path: path in sticks)
    assert places() == [*sticks, home]
    (home / "Pictures").mkdir()
    assert places() == [*sticks, home / "Pictures", home]
