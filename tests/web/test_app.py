"""The browser's Python, on a page that only takes notes."""

import gc
import json

import pytest

from game.boards import PhotoProblem
from game.draw.marks import Text, flatten
from game.ui.app import Options
from game.web import photos
from game.web.app import WebApp
from tests.kit.web.inside import sit_down_with_computers


class Page:
    paste = None

    def __init__(self):
        self.shapes, self.marks, self.scaling = {}, [[], []], []

    def can_speak(self, language):
        return False

    def measure(self, word, font):
        return len(word) / 2

    def scale(self, source, target, width, height):
        self.scaling.append((source, target, width, height))

    def show(self, output):
        scene = json.loads(output)["scene"]
        self.shapes |= {number: (kind, fields) for number, kind, fields in scene["defined"]}
        for number in scene["freed"]:
            del self.shapes[number]
        self.marks = scene["marks"] or self.marks
        return json.loads(output)

    def texts(self, marks):
        """Raises KeyError if a shape that is in use has been freed."""
        for number, rect in zip(*marks, strict=True):
            kind, fields = self.shapes[number]
            if kind == "Faded":
                assert fields["shape"] in self.shapes
            elif kind == "Group":
                yield from self.texts(fields["marks"])
            elif kind == "Text":
                yield fields["text"], tuple(rect)


@pytest.fixture
def page():
    return Page()


@pytest.fixture
def web(page, tmp_path):
    return WebApp(page, Options(tmp_path, seed=1))


def frame(web, page, *messages, seconds=0.2, size=(800, 480)):
    return page.show(web.frame(seconds, *size, json.dumps(messages)))


def test_the_page_knows_each_shape_in_use_and_forgets_the_rest(web, page):
    frame(web, page)
    sit_down_with_computers(web, 60)
    counts = []
    for step in range(60):
        frame(web, page, ["Action", {"name": "go-on"}], size=(800 + 9 * step, 480 + 7 * step))
        drawn = [(shape.text, rect) for shape, rect in flatten(web.shell.view.latest.marks) if isinstance(shape, Text)]
        assert list(page.texts(page.marks)) == drawn
        counts.append(len(page.shapes))
    gc.collect()
    assert max(page.shapes) > 2 * counts[-1]
    assert counts[-1] < 1.2 * counts[len(counts) // 2]


def test_a_still_picture_is_not_sent_again(web, page):
    while frame(web, page)["wake_in"] == 0:
        pass
    scene = frame(web, page)["scene"]
    assert (scene["marks"], scene["damage"], scene["defined"]) == (None, [], [])


def test_only_the_bare_start_screen_lets_a_new_version_in(web, page):
    assert frame(web, page)["at_home"]
    assert not frame(web, page, ["Activate", {"target": "new"}], seconds=1)["at_home"]


def test_a_failed_commit_shows_until_one_succeeds(web, page):
    for trouble in "full", None:
        frame(web, page, ["Stored", {"trouble": trouble}])
        assert any("Får ikke lagret" in text for text, _ in page.texts(page.marks)) == bool(trouble)


def test_photos_are_scaled_one_at_a_time_and_again_when_they_change(page, tmp_path, monkeypatch):
    monkeypatch.setattr(photos, "_FOLDER", tmp_path)
    thumbnails = photos.BrowserPhotos(page)
    good, bad, empty = tmp_path / "good.png", tmp_path / "bad.png", tmp_path / "empty.png"
    for file, content in (good, b"photo"), (bad, b"words"), (empty, b""):
        file.write_bytes(content)
    assert [thumbnails.get(file, "small") for file in (bad, good, empty)] == [None] * 3
    thumbnails.poll()
    assert page.scaling == [(str(good), str(tmp_path / "0.jpg"), 400, 260)]
    (tmp_path / "0.jpg").touch()
    thumbnails.scaled((400, 300))
    assert thumbnails.poll()
    thumbnails.scaled(None)
    assert (thumbnails.poll(), thumbnails.busy) == (True, False)
    assert thumbnails.shape(thumbnails.get(good, "small")) == (400, 300)
    problems = [thumbnails.get(file, "small") for file in (bad, empty)]
    assert [problem.code for problem in problems if isinstance(problem, PhotoProblem)] == ["not-a-photo", "empty"]

    good.write_bytes(b"another photo")
    thumbnails.refresh()
    assert (thumbnails.get(good, "small"), (tmp_path / "0.jpg").exists()) == (None, False)
