"""From a photo as people have it to a small upright sRGB picture. The only module that imports Pillow."""

import io
import stat
import struct
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Final

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from game.boards.photo_files import COVER, MAX_PHOTO_BYTES, MAX_PIXELS, Size
from game.boards.problems import PhotoCode, PhotoProblem, photo_problem

CREAM: Final = "#F9F3E7"
WIDEST: Final = 5.0
TALLEST: Final = 0.4
"""Width over height. Beyond these a photo is cropped about its centre."""

_FORMATS: Final = ["JPEG", "PNG", "WEBP", "GIF", "TIFF", "BMP", "AVIF"]
"""Pillow tells them apart by content, as a file's name often lies."""
_QUARTER_TURNS: Final = (5, 6, 7, 8)
_DISPLAY_P3: Final = 12
"""Its number among the colour primaries of ITU-T H.273, which a HEIC photo may give in place of a profile."""
_P3_COLORANTS: Final = {
    b"rXYZ": (0.51512, 0.24120, -0.00105),
    b"gXYZ": (0.29198, 0.69225, 0.04189),
    b"bXYZ": (0.15710, 0.06657, 0.78407),
}

Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is below what a phone takes; MAX_PIXELS stands in for it.
with suppress(ImportError):
    from pillow_heif import register_heif_opener  # type: ignore[import-not-found,unused-ignore]

    register_heif_opener()
    _FORMATS.append("HEIF")


class _Refused(Exception):
    def __init__(self, code: PhotoCode) -> None:
        self.code = code


def thumbnail(source: Path, size: Size) -> bytes | PhotoProblem:
    """A JPEG with none of the original's metadata."""
    picture = decode(source, COVER[size])
    if isinstance(picture, PhotoProblem):
        return picture
    jpeg = io.BytesIO()
    picture.save(jpeg, "JPEG", quality=86)
    return jpeg.getvalue()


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
        # Read at once, since Windows lets nobody move or replace a file that is open.
        content = io.BytesIO(source.read_bytes())
        with warnings.catch_warnings(action="ignore"):
            return _picture(content, cover)
    except _Refused as refusal:
        return photo_problem(refusal.code, source)
    except UnidentifiedImageError:
        needs_extra = "HEIF" not in _FORMATS and source.suffix.lower() in (".heic", ".heif")
        return photo_problem("heic" if needs_extra else "not-a-photo", source)
    except MemoryError:
        return photo_problem("unreadable", source)
    except Exception as error:  # Decoders raise many kinds. Only the disk's own errors carry a number.
        return photo_problem("unreadable" if getattr(error, "errno", None) else "cut-off", source)


def _picture(file: io.BytesIO, cover: tuple[int, int]) -> Image.Image:
    photo = Image.open(file, formats=_FORMATS)
    if photo.width * photo.height > MAX_PIXELS:
        raise _Refused("too-big")
    if photo.format == "PNG":
        photo.verify()  # Loading skips the checksums, and takes zeros for pixels.
        photo = Image.open(file, formats=["PNG"])
    if photo.format in ("PNG", "TIFF"):
        photo.load()  # A PNG's EXIF may follow its pixels, and a TIFF is turned upright as it loads.
    orientation = _orientation(photo)
    width, height = photo.size
    kept, size = _fit((width, height), cover, turned=orientation in _QUARTER_TURNS)
    photo.draft(None, (width * size[0] // kept[0], height * size[1] // kept[1]))
    photo.load()
    left, top = (1 - kept[0] / width) / 2 * photo.width, (1 - kept[1] / height) / 2 * photo.height
    box = (left, top, photo.width - left, photo.height - top)
    small = _scalable(photo).resize(size, Image.Resampling.LANCZOS, box, reducing_gap=2)
    picture = _in_srgb(small, _profile(photo))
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
        return (
            photo.convert("I").point(lambda value: value / 257).convert("L")
        )  # Converting alone would clip it to white.
    mode = "RGBA" if photo.has_transparency_data else photo.mode if photo.mode in ("L", "CMYK") else "RGB"
    return photo if photo.mode == mode else photo.convert(mode)


def _profile(photo: Image.Image) -> bytes | None:
    embedded: bytes | None = photo.info.get("icc_profile")
    if embedded or photo.info.get("nclx_profile", {}).get("color_primaries") != _DISPLAY_P3:
        return embedded
    # Display P3 is sRGB with other primaries, and Pillow can make a profile only for sRGB.
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, colorant in _P3_COLORANTS.items():
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(value * 0x10000) for value in colorant))
    return bytes(profile)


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
