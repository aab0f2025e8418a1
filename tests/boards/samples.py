"""Board files and photos to test with."""

import io
import os
import struct
import time

from PIL import ExifTags, Image

from game.paths import STATIC

OS_TEXT = (STATIC / "board/os/board.toml").read_text("utf-8")
RED, GREEN, BLUE, WHITE, CREAM = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (249, 243, 231)
UPRIGHT = [RED, GREEN, BLUE, WHITE]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def quarters(size=(600, 400), colours=UPRIGHT):
    """Four colours, in reading order."""
    image = Image.new("RGB", (2, 2))
    image.putdata(colours)
    return image.resize(size, Image.Resampling.NEAREST)


def encoded(image, kind="JPEG", orientation=None, **options):
    if orientation:
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientation
        options["exif"] = exif.tobytes()
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def flat_jpeg(width, height):
    """A valid mid-grey JPEG of any size, made without holding its pixels: every block is coded alike."""
    sample = encoded(Image.new("L", (32, 8), 128))
    size_at, scan_at = sample.index(b"\xff\xc0") + 5, sample.index(b"\xff\xda") + 10
    head = sample[:size_at] + struct.pack(">HH", height, width) + sample[size_at + 4 : scan_at]
    return head + sample[scan_at:-2] * (width // 32) * (height // 8) + sample[-2:]


def near(colour, expected, tolerance=10):
    return all(abs(a - b) <= tolerance for a, b in zip(colour, expected, strict=True))


def shows(image, colours):
    spots = [(image.width * x // 4, image.height * y // 4) for y in (1, 3) for x in (1, 3)]
    return all(near(image.getpixel(spot), colour) for spot, colour in zip(spots, colours, strict=True))


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)


def fill_the_disk(monkeypatch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)
    monkeypatch.setattr(os, "fdatasync", refuse, raising=False)
