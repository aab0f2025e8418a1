"""Photos and backups on their way in and out."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image

from game.boards import Catalogue
from game.storage import Store, backup, no_lock
from tests.kit.matches import new_match
from tests.kit.web.browsers import until
from tests.kit.web.visitor import pick


def shows(visitor, words):
    until(lambda: visitor.skip() or words in visitor.text, words, 60)


@pytest.fixture
def downloads(chromium, tmp_path):
    chromium.channel.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path / "downloads"))
    return lambda suffix: until(lambda: next(tmp_path.glob(f"downloads/*{suffix}"), None), "the download", 60)


def test_a_picked_photo_is_kept_upright_smaller_and_without_its_location(visitor, tmp_path):
    photo, exif = tmp_path / "3.JPG", Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = 60.0, 11.0, 9.0
    Image.new("RGB", (3000, 2000), "magenta").save(photo, exif=exif)
    visitor.tap("boards", "copy", "done")
    pick(visitor, "photos", photo)
    assert visitor.tab.js("picker.accept") == "image/*"
    path = until(lambda: next((path for path in visitor.stored() if path.endswith(".jpg")), None), "the photo")
    kept = Image.open(BytesIO(bytes.fromhex(visitor.python(f"open({path!r}, 'rb').read().hex()"))))
    assert (kept.size, dict(kept.getexif())) == ((1365, 2048), {})


def test_a_backup_goes_both_ways_and_adds_to_what_is_there(visitor, downloads, tmp_path):
    desktop, file, bad = tmp_path / "desktop", tmp_path / "backup.zip", tmp_path / "bad.zip"
    store, catalogue = Store(desktop, no_lock), Catalogue(desktop)
    store.begin(new_match(1))
    catalogue.copy(catalogue.boards[0], "Hytta")
    backup.make(desktop, file)
    bad.write_bytes(file.read_bytes()[:-40])

    visitor.tap("new", "start")
    visitor.python("web.shell.app.store.put_away(); web.shell.app.home()")
    visitor.tap("settings", "backups")
    before = visitor.stored()
    pick(visitor, "open", bad)
    shows(visitor, visitor.python("web.shell.app.say('backup.failed')"))
    assert visitor.stored() == before
    visitor.tap("back")
    pick(visitor, "open", file)
    shows(visitor, visitor.python("web.shell.app.say('backup.added')"))

    visitor.reload()
    visitor.python("web.shell.app.home()")
    visitor.tap("settings", "backups", "make")
    added = backup.restore(Store(tmp_path / "other", no_lock).data, downloads(backup.SUFFIX))
    assert (added.games, added.boards) == (2, 1)


def test_all_that_is_imported_late_is_in_the_site(visitor):
    code = """
import importlib, game
names = [name for name in game.__loader__.modules if name.startswith("game.")]
for name in [*names, "json_repair", "markdown_it", "webencodings"]:
    importlib.import_module(name)
from game import files
len(names), files.decode("Åsen".encode("cp1252")), files.decode("Åsen".encode("utf-16"))
"""
    count, *decoded = visitor.python(code)
    assert (count > 150, decoded) == (True, ["Åsen", "Åsen"])
