"""Picked photos, and the modules that only opening a file needs."""

from io import BytesIO

from PIL import ExifTags, Image

from tests.kit.web.browsers import until
from tests.kit.web.visitor import pick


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


def test_a_file_past_the_limit_is_refused_unread(visitor, tmp_path):
    with (tmp_path / "huge.zip").open("wb") as file:
        file.truncate(501 * 10**6)
    visitor.tap("settings", "backups")
    pick(visitor, "open", tmp_path / "huge.zip")
    until(lambda: "høyst 500 MB" in visitor.tab.js("news.textContent"), "the refusal")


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
