import os

import pytest

from game import files
from game.files import Bin


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def binned(folder):
    return [contents(item) for item in sorted((folder / "bin").iterdir())]


@pytest.mark.parametrize("text", ["Å", "ø", "«BODØ»", "Bjørn på Askøy", "Máret", "š", "5 €"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_texts_read_the_same_in_every_encoding(text, encoding):
    assert files.decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["Čáhcesuolu", "ŋ", "đŧž", "Олена", "Ζωή"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_letters_beyond_windows_1252(text, encoding):
    assert files.decode(f"\ufeff{text}".encode(encoding)) == files.decode(text.encode()) == text


@pytest.mark.parametrize("content", [b"\xef\xbb\xbfBj\xf8rn", "Bjørn".encode("utf-16")[:-1]])
def test_a_file_that_breaks_its_own_mark_is_refused(content):
    with pytest.raises(UnicodeDecodeError):
        files.decode(content)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot sync a folder")
def test_a_write_syncs_the_file_and_then_every_folder_with_a_new_name(tmp_path, monkeypatch):
    synced = []
    for name in ("fsync", "fdatasync"):
        monkeypatch.setattr(os, name, lambda file: synced.append(os.fstat(file).st_ino), raising=False)
    path = tmp_path / "board/os/board.toml"
    files.write(path, b"new")
    assert synced == [each.stat().st_ino for each in (tmp_path, tmp_path / "board", path, path.parent)]


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path):
    files.write(tmp_path / "a", b"old")
    with pytest.raises(OSError, match="full"), files.replacing(tmp_path / "a") as draft:
        draft.write(b"new")
        raise OSError("full")
    assert contents(tmp_path) == {"a": b"old"}


def test_a_rename_outlasts_a_scanner(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 2, os.replace

    def scanned(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(files.disk, "_PAUSES", (0, 0))
    monkeypatch.setattr(os, "replace", scanned)
    files.write(tmp_path / "a", b"new")
    assert contents(tmp_path) == {"a": b"new"}


def test_the_bin_keeps_each_thing_under_its_old_path(tmp_path):
    files.write(tmp_path / "board/os/1.jpg", b"photo")
    files.write(tmp_path / "fame.json", b"wins")
    Bin(tmp_path).put(tmp_path / "board/os", tmp_path / "gone")
    Bin(tmp_path).put_copy(tmp_path / "fame.json")
    assert binned(tmp_path) == [{"board/os/1.jpg": b"photo"}, {"fame.json": b"wins"}]
    assert (tmp_path / "fame.json").exists()
    assert not (tmp_path / "board/os").exists()


def test_the_oldest_make_room_in_the_bin_but_never_the_newest(tmp_path, monkeypatch):
    monkeypatch.setattr(files.bin, "MAX_ITEMS", 3)
    monkeypatch.setattr(files.bin, "MAX_BYTES", 10)
    kept = []
    for content in (b"1", b"2", b"3", b"4", b"123456789", b"more than ten bytes"):
        files.write(tmp_path / "a", content)
        Bin(tmp_path).put(tmp_path / "a")
        kept.append([item["a"] for item in binned(tmp_path)])
    assert kept[3:] == [[b"2", b"3", b"4"], [b"4", b"123456789"], [b"more than ten bytes"]]
