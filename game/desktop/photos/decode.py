"""From a photo as people have it to a small upright sRGB picture. The only module that imports Pillow."""

import io
import re
import stat
import warnings
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Final

from PIL import ExifTags, Image, ImageCms, ImageOps

from game.boards.photo_files import MAX_PHOTO_BYTES, MAX_PIXELS
from game.boards.problems import PhotoCode, PhotoProblem, photo_problem

CREAM: Final = "#F9F3E7"
WIDEST: Final = 3.0
TALLEST: Final = 9 / 16
"""Width over height. Beyond these a photo is cropped about its centre."""

# By content, as a file's name often lies.
_SIGNATURES: Final = {
    "JPEG": rb"\xff\xd8",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "HEIF": rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)",
}
_QUARTER_TURNS: Final = (5, 6, 7, 8)

Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is below what a phone takes; MAX_PIXELS stands in for it.


class _Refused(Exception):
    def __init__(self, code: PhotoCode) -> None:
        self.code = code


def decode(source: Path, cover: tuple[int, int]) -> Image.Image | PhotoProblem:
    """The photo scaled down, never up, until it just covers `cover`."""
    try:
        status = source.stat()
        if not stat.S_ISREG(status.st_mode):
            raise _Refused("unreadable")
        if not status.st_size:
            raise _Refused("empty")
        if status.st_size > MAX_PHOTO_BYTES:
            raise _Refused("too-big")
        with source.open("rb") as file, warnings.catch_warnings(action="ignore"):
            return _picture(file, _format(file), cover)
    except _Refused as refusal:
        return photo_problem(refusal.code, source)
    except MemoryError:
        return photo_problem("unreadable", source)
    except Exception as error:  # Decoders raise many kinds. Only the disk's own errors carry a number.
        return photo_problem("unreadable" if getattr(error, "errno", None) else "cut-off", source)


def _format(file: BinaryIO) -> str:
    head = file.read(12)
    name = next((name for name, signature in _SIGNATURES.items() if re.match(signature, head, re.DOTALL)), None)
    if name is None:
        raise _Refused("not-a-photo")
    if name == "HEIF":
        try:
            from pillow_heif import register_heif_opener  # type: ignore[import-not-found,unused-ignore]
        except ImportError:
            raise _Refused("heic") from None
        register_heif_opener()
    return name


def _picture(file: BinaryIO, name: str, cover: tuple[int, int]) -> Image.Image:
    photo = Image.open(file, formats=[name])
    if photo.width * photo.height > MAX_PIXELS:
        raise _Refused("too-big")
    if name == "PNG":
        photo.verify()  # Loading skips the checksums, and takes zeros for pixels.
        photo = Image.open(file, formats=[name])
        photo.load()  # Its EXIF may follow the pixels, and damage to those must not pass as damaged EXIF.
    orientation = _orientation(photo)
    width, height = photo.size
    kept, size = _fit((width, height), cover, turned=orientation in _QUARTER_TURNS)
    photo.draft(None, (width * size[0] // kept[0], height * size[1] // kept[1]))
    photo.load()
    left, top = (1 - kept[0] / width) / 2 * photo.width, (1 - kept[1] / height) / 2 * photo.height
    box = (left, top, photo.width - left, photo.height - top)
    small = _scalable(photo).resize(size, Image.Resampling.LANCZOS, box, reducing_gap=2)
    picture = _in_srgb(small, photo.info.get("icc_profile"))
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _orientation(photo: Image.Image) -> int:
    try:
        return int(photo.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Damaged EXIF is no reason to refuse the pixels.
        return 1


def _fit(size: tuple[int, int], cover: tuple[int, int], *, turned: bool) -> tuple[tuple[int, int], tuple[int, int]]:
    """How much of the stored picture is kept, and the size that this is scaled to."""
    width, height = size[::-1] if turned else size
    width, height = min(width, round(height * WIDEST)), min(height, round(width / TALLEST))
    scale = min(1, max(cover[0] / width, cover[1] / height))
    kept, scaled = (width, height), (round(width * scale), round(height * scale))
    return (kept[::-1], scaled[::-1]) if turned else (kept, scaled)


def _scalable(photo: Image.Image) -> Image.Image:
    """In a mode with eight bits a channel and no palette."""
    if photo.mode.startswith("I"):
        return photo.point(lambda value: value / 257).convert("L")  # Converting alone would clip it to white.
    mode = "RGBA" if photo.has_transparency_data else photo.mode if photo.mode in ("L", "CMYK") else "RGB"
    return photo if photo.mode == mode else photo.convert(mode)


def _in_srgb(small: Image.Image, profile: bytes | None) -> Image.Image:
    """Laid on cream, with none of the original's metadata."""
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):  # A damaged profile, or one for another mode, is ignored.
            mode = "RGBA" if small.mode == "RGBA" else "RGB"
            embedded = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            small = ImageCms.profileToProfile(small, embedded, ImageCms.createProfile("sRGB"), outputMode=mode) or small
    picture = Image.new("RGB", small.size, CREAM)
    picture.paste(small, mask=small if small.mode == "RGBA" else None)
    return picture
