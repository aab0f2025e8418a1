import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from PIL import Image

from game.boards import Catalogue
from game.desktop.photos import cache, thumbnails, worker
from game.desktop.photos.thumbnails import Thumbnails
from tests.boards.samples import BLUE, UPRIGHT, encoded, files_in, flat_jpeg, quarters, shows, wait_until, write

ROOT = Path(__file__).parents[2]


@pytest.fixture
def workers(monkeypatch):
    """Every process that the test starts."""
    started, start = [], worker.Worker.__init__

    def noted(self):
        assert threading.current_thread() is not threading.main_thread(), "the frame loop would wait"
        start(self)
        started.append(self.process)

    monkeypatch.setattr(worker.Worker, "__init__", noted)
    return started


@pytest.fixture
def thumbs(tmp_path):
    made = Thumbnails(tmp_path / "cache")
    yield made
    made.close()


@pytest.fixture
def photo(tmp_path):
    return write(tmp_path / "Bilder på tur/1.jpg", encoded(quarters((1600, 1200))))


def finish(thumbs):
    wait_until(lambda: not thumbs.poll() and not thumbs.busy)


def fetch(thumbs, source, size="small"):
    thumbs.get(source, size)
    finish(thumbs)
    return thumbs.get(source, size)


def opened(path):
    with Image.open(path) as image:
        assert (image.format, image.mode, dict(image.getexif())) == ("JPEG", "RGB", {})
        return image.copy()


def test_one_worker_does_the_work_and_later_starts_need_none(thumbs, photo, workers, tmp_path):
    turned = write(photo.with_name("2.jpg"), encoded(quarters(), orientation=6))
    cut = write(photo.with_name("3.jpg"), photo.read_bytes()[:2000])
    originals = files_in(photo.parent)
    wishes = [(photo, "small"), (photo, "large"), (turned, "small"), (cut, "small")]
    assert (thumbs.poll(), thumbs.busy, workers) == (False, False, [])
    assert [thumbs.get(*wish) for wish in wishes] == [None] * 4
    assert thumbs.busy
    finish(thumbs)
    answers = [thumbs.get(*wish) for wish in wishes]
    assert [opened(path).size for path in answers[:3]] == [(400, 300), (1400, 1050), (400, 600)]
    assert shows(opened(answers[0]), UPRIGHT)
    assert (answers[3].code, answers[3].file) == ("cut-off", "3.jpg")
    later = Thumbnails(tmp_path / "cache")
    assert [later.get(*wish) for wish in wishes] == answers
    assert not later.busy
    assert len(workers) == 1
    wait_until(lambda: workers[0].exitcode is not None)
    assert files_in(photo.parent) == originals


def test_the_latest_wish_comes_first_and_the_oldest_is_dropped(thumbs, photo, tmp_path, monkeypatch):
    monkeypatch.setattr(thumbnails, "MAX_QUEUE", 2)
    first, second, third = (write(tmp_path / f"{name}.jpg", photo.read_bytes()) for name in "abc")
    for source in (first, second, third, second):
        thumbs.get(source, "small")
    wait_until(thumbs.poll)
    assert thumbs.get(second, "small") is not None
    finish(thumbs)
    assert [thumbs.get(source, "small") is not None for source in (first, third)] == [False, True]


def test_refresh_sees_a_changed_file_even_while_it_is_being_made(thumbs, photo):
    thumbs.get(photo, "small")
    thumbs.poll()
    write(photo, encoded(Image.new("RGB", (60, 40), BLUE)))
    thumbs.refresh()
    assert shows(opened(fetch(thumbs, photo)), [BLUE] * 4)
    photo.unlink()
    thumbs.refresh()
    assert thumbs.get(photo, "small").code == "unreadable"


def test_a_photo_is_replaced_and_removed_while_it_is_being_decoded(thumbs, photo, tmp_path):
    """This can fail only on Windows, which refuses to move a file that is open."""
    catalogue, slow = Catalogue(tmp_path / "data"), write(tmp_path / "slow.jpg", flat_jpeg(8000, 6000))
    for _ in range(3):
        catalogue.set_photo("os", 1, slow)
        thumbs.refresh()
        photo.touch()
        thumbs.get(catalogue.photo_files("os")[1], "large")
        thumbs.get(photo, "small")  # This is made first, so the worker is running when the slow one's turn comes.
        wait_until(lambda: thumbs.poll() and thumbs.get(photo, "small"))
        time.sleep(0.03)
    catalogue.remove_photo("os", 1)
    assert catalogue.photo_files("os") == {}


def test_an_emptied_thumbnail_is_made_again(thumbs, photo):
    fetch(thumbs, photo).write_bytes(b"")
    assert shows(opened(fetch(thumbs, photo)), UPRIGHT)


def test_with_nowhere_to_write_the_square_stays_plain(thumbs, photo, tmp_path):
    write(tmp_path / "cache", "a file is in the way")
    assert fetch(thumbs, photo).code == "no-room"


@pytest.mark.parametrize("fate", ["dies", "hangs"])
def test_a_lost_worker_costs_one_photo(thumbs, photo, workers, monkeypatch, fate):
    thumbs.get(photo, "large")
    with monkeypatch.context() as patch:
        if fate == "hangs":
            patch.setattr(worker, "PATIENCE", 0)
        thumbs.poll()
        wait_until(lambda: workers)
        if fate == "dies":
            workers[0].kill()
        finish(thumbs)
    assert thumbs.get(photo, "large").code == "unreadable"
    assert shows(opened(fetch(thumbs, photo)), UPRIGHT)
    wait_until(lambda: [process.exitcode is not None for process in workers] == [True, True])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
def test_the_worker_has_low_priority_and_ends_on_close(thumbs, photo, workers):
    thumbs.get(photo, "small")
    thumbs.poll()
    wait_until(lambda: workers and os.getpriority(os.PRIO_PROCESS, workers[0].pid) >= min(19, os.nice(0) + 10))
    thumbs.close()
    assert workers[0].exitcode is not None
    assert not thumbs.busy


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_worker_ends_when_the_game_dies_and_the_game_never_loads_pillow(photo, tmp_path):
    script = """
import os, sys, time
from pathlib import Path
from game.desktop.photos.thumbnails import Thumbnails
thumbs = Thumbnails(Path(sys.argv[1]))
thumbs.get(Path(sys.argv[2]), "small")
thumbs.poll()
while not thumbs._courier._worker:
    time.sleep(0.01)
print(thumbs._courier._worker.process.pid, "PIL" in sys.modules, flush=True)
os._exit(0)
"""
    command = [sys.executable, "-c", script, tmp_path / "cache", photo]
    pid, pillow = subprocess.check_output(command, cwd=ROOT, text=True).split()
    assert pillow == "False"

    def ended():
        try:
            return ") Z " in Path(f"/proc/{pid}/stat").read_text()
        except OSError:
            return True

    wait_until(ended)


def test_the_cache_drops_the_least_recently_used_and_only_its_own(tmp_path):
    keys = [letter * 32 for letter in "abcd"]
    write(tmp_path / "mine.jpg", bytes(50_000))
    for age, key in enumerate(keys[:3], 1):
        cache.store(tmp_path, key, bytes(10_000), limit=35_000)
        os.utime(tmp_path / f"{key}.jpg", (age, age))
    cache.look_up(tmp_path, keys[0])
    cache.store(tmp_path, keys[3], bytes(10_000), limit=35_000)
    assert sorted(path.name[0] for path in tmp_path.iterdir()) == ["a", "c", "d", "m"]


def test_heic_is_tried_again_once_the_extra_is_there(tmp_path, monkeypatch):
    cache.store(tmp_path, "a" * 32, "heic", cache.MAX_BYTES)
    monkeypatch.setattr(cache, "find_spec", lambda _: None)
    assert cache.look_up(tmp_path, "a" * 32) == "heic"
    monkeypatch.setattr(cache, "find_spec", lambda _: object())
    assert cache.look_up(tmp_path, "a" * 32) is None
