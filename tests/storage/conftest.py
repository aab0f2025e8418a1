import errno
import io
import os
from pathlib import Path

import pytest

from game import files
from tests.storage.helpers import open_store


class Disk:
    """Stands between the program and the test's folder, since root can write whatever the permissions say."""

    def __init__(self, folder, monkeypatch):
        self.folder = str(folder)
        self.error = None
        """EROFS refuses every change. ENOSPC refuses new folders, and lets half of each write through."""
        self.grace = 0
        """How many changes still succeed before `error` applies."""
        self.held = lambda path: False
        """Whether another program holds a file, as on Windows: it cannot be opened, nor it or its folder renamed."""
        self.calls = self.syncs = self.written = 0
        for name in ("mkdir", "replace", "unlink", "rmdir"):
            monkeypatch.setattr(os, name, self._guard(getattr(os, name), name == "mkdir"))
        for name in ("fsync", "fdatasync"):
            monkeypatch.setattr(os, name, self._sync, raising=False)
        monkeypatch.setattr(files.disk, "_PAUSES", ())
        self._os_open, self._io_open = os.open, io.open
        monkeypatch.setattr(os, "open", self._open_descriptor)
        monkeypatch.setattr(io, "open", self._open_file)

    def _sync(self, descriptor):
        self.syncs += 1

    def _change(self, path, needs_room):
        if str(path).startswith(self.folder):
            self.calls += 1
            if self.error == errno.EROFS or (self.error and needs_room):
                self.grace -= 1
                if self.grace < 0:
                    raise OSError(self.error, os.strerror(self.error))

    def _guard(self, function, needs_room):
        def guarded(path, *args, **kwargs):
            self._change(path, needs_room)
            if function.__name__ == "replace":
                self._refuse_held(path, *args, *Path(path).glob("*"))
            return function(path, *args, **kwargs)

        return guarded

    def _refuse_held(self, *paths):
        for path in paths:
            if str(path).startswith(self.folder) and self.held(Path(path)):
                raise PermissionError(errno.EACCES, "held by another program", str(path))

    def _open_descriptor(self, path, flags, *args, **kwargs):
        if flags & (os.O_WRONLY | os.O_RDWR):
            self._change(path, False)
        return self._os_open(path, flags, *args, **kwargs)

    def _open_file(self, path, mode="r", *args, **kwargs):
        self._refuse_held(path)
        if mode not in ("wb", "xb", "r+b", "ab") or not str(path).startswith(self.folder):
            return self._io_open(path, mode, *args, **kwargs)
        self._change(path, False)
        disk = self

        class File(io.FileIO):
            def write(self, content):
                try:
                    disk._change(path, True)
                except OSError:
                    super().write(content[: len(bytes(content).rstrip()) // 2])
                    raise
                disk.written += len(content)
                return super().write(content)

        return File(path, mode.replace("b", ""))


@pytest.fixture
def disk(tmp_path, monkeypatch):
    return Disk(tmp_path, monkeypatch)


@pytest.fixture
def store(tmp_path, disk):
    store = open_store(tmp_path / "data")
    yield store
    store.close()
