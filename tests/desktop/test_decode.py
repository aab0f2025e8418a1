import struct

import pytest
from PIL import Image, ImageCms

from game.boards.photo_files import MAX_PHOTO_BYTES
from game.desktop.photos import decode as decoding
from game.desktop.photos.decode import decode
from tests.boards.samples import (
    BLUE,
    CREAM,
    GREEN,
    RED,
    UPRIGHT,
    WHITE,
    encoded,
    flat_jpeg,
    near,
    quarters,
    shows,
    write,
)


@pytest.fixture
def small(tmp_path):
    return lambda content: decode(write(tmp_path / "5.jpg", content), (400, 260))


@pytest.fixture
def heic():
    pytest.importorskip("pillow_heif").register_heif_opener()
    return encoded(quarters((64, 96), STORED[6]), "HEIF", orientation=6)


# What a camera stores for an upright red, green / blue, white, by the EXIF standard's table.
STORED = {
    1: [RED, GREEN, BLUE, WHITE],
    2: [GREEN, RED, WHITE, BLUE],
    3: [WHITE, BLUE, GREEN, RED],
    4: [BLUE, WHITE, RED, GREEN],
    5: [RED, BLUE, GREEN, WHITE],
    6: [GREEN, WHITE, RED, BLUE],
    7: [WHITE, GREEN, BLUE, RED],
    8: [BLUE, RED, WHITE, GREEN],
}


@pytest.mark.parametrize(
    ("kind", "orientation"), [*(("JPEG", turn) for turn in STORED), ("PNG", 6), ("WEBP", 8), ("TIFF", 6), ("AVIF", 6)]
)
def test_every_exif_turn_comes_out_upright(small, kind, orientation):
    stored = quarters((600, 800) if orientation > 4 else (800, 600), STORED[orientation])
    picture = small(encoded(stored, kind, orientation))
    assert picture.size == (400, 300)
    assert shows(picture, UPRIGHT)


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("CMYK", "JPEG", {}),
        ("RGB", "JPEG", {"progressive": True}),
        ("RGB", "JPEG", {"exif": b"Exif\0\0nonsense"}),
        ("RGB", "PNG", {"exif": b"Exif\0\0nonsense"}),
        ("RGB", "JPEG", {"icc_profile": b"nonsense"}),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("RGB", (60, 40))]}),
        ("P", "PNG", {}),
        ("P", "GIF", {}),
        ("RGB", "BMP", {}),
        ("CMYK", "TIFF", {"compression": "tiff_lzw"}),
        ("RGB", "WEBP", {"save_all": True, "append_images": [Image.new("RGB", (600, 400))]}),
    ],
)
def test_colours_survive(small, mode, kind, options):
    picture = small(encoded(quarters().convert(mode), kind, **options))
    assert picture.mode == "RGB"
    assert shows(picture, UPRIGHT)


def test_a_film_after_the_picture_is_ignored(small):
    assert shows(small(encoded(quarters()) + b"\0\0\0\x18ftypmp42" + bytes(5000)), UPRIGHT)


def test_a_colour_profile_is_applied(small):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    assert shows(small(encoded(quarters(), "PNG", icc_profile=swapped)), [BLUE, GREEN, RED, WHITE])


@pytest.mark.parametrize(
    ("mode", "value", "kind", "grey"),
    [("L", 90, "JPEG", 90), ("I;16", 90 * 257, "PNG", 90), ("I;16B", 90 * 257, "TIFF", 90), ("1", 1, "PNG", 255)],
)
def test_grey_keeps_its_shade(small, mode, value, kind, grey):
    assert shows(small(encoded(Image.new(mode, (600, 400), value), kind)), [(grey,) * 3] * 4)


@pytest.mark.parametrize(
    ("mode", "value", "kind", "options", "expected"),
    [
        ("RGBA", (255, 0, 0, 0), "PNG", {}, CREAM),
        ("RGBA", (0, 0, 0, 128), "WEBP", {}, (124, 121, 115)),
        ("LA", (0, 0), "PNG", {}, CREAM),
        ("P", RED, "PNG", {"transparency": 0}, CREAM),
        ("RGB", RED, "PNG", {"transparency": RED}, CREAM),
    ],
)
def test_transparency_is_laid_on_cream(small, mode, value, kind, options, expected):
    picture = small(encoded(Image.new(mode, (600, 400), value), kind, **options))
    assert near(picture.getpixel((9, 9)), expected, 3)


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ((900, 1200), (400, 533)),
        ((1600, 900), (462, 260)),
        ((9000, 400), (1300, 260)),
        ((500, 9000), (400, 1000)),
        ((90, 60), (90, 60)),
        ((5000, 1), (5, 1)),
        ((1, 5000), (1, 2)),
    ],
)
def test_any_shape_covers_the_square_and_stays_bounded(small, size, expected):
    assert small(encoded(Image.new("L", size))).size == expected


def test_a_panorama_is_cropped_not_squeezed(small):
    panorama = Image.new("L", (6000, 520))
    panorama.paste(255, (2900, 160, 3100, 360))
    assert small(encoded(panorama)).convert("L").point(lambda grey: grey > 128).getbbox() == (600, 80, 700, 180)


def test_200_megapixels(small):
    picture = small(flat_jpeg(16320, 12240))
    assert picture.size == (400, 300)
    assert shows(picture, [(128, 128, 128)] * 4)


def test_heic_with_the_extra(small, heic):
    picture = small(heic)
    assert picture.size == (96, 64)
    assert shows(picture, UPRIGHT)
    assert "damaged" in small(heic[:-40]).message


def test_display_p3_without_a_profile_keeps_its_colours(small, heic):
    srgb_red_in_p3 = Image.new("RGB", (64, 64), (234, 51, 35))
    nclx = {"color_primaries": 12, "transfer_characteristics": 13, "matrix_coefficients": 6, "full_range_flag": 1}
    assert shows(small(encoded(srgb_red_in_p3, "HEIF", quality=95, save_nclx_profile=True, **nclx)), [RED] * 4)


def test_heic_without_the_extra(tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "_FORMATS", ["JPEG"])
    problem = decode(write(tmp_path / "5.HEIC", struct.pack(">I", 24) + b"ftypheic\0\0\0\0mif1heic"), (400, 260))
    assert problem.code == "heic"
    assert "pillow-heif" in problem.message


def test_the_file_is_closed_before_it_is_decoded(tmp_path, monkeypatch):
    """Windows refuses to move or replace an open file."""
    source, picture = write(tmp_path / "5.jpg", encoded(quarters())), decoding._picture

    def emptied_meanwhile(*arguments):
        source.write_bytes(b"")
        source.unlink()
        return picture(*arguments)

    monkeypatch.setattr(decoding, "_picture", emptied_meanwhile)
    assert shows(decode(source, (400, 260)), UPRIGHT)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("share", [0.05, 0.5, 0.9])
def test_a_cut_off_file_is_refused(small, kind, share):
    whole = encoded(quarters(), kind)
    assert "damaged" in small(whole[: int(len(whole) * share)]).message


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_copy_that_ends_in_zeros_is_refused(small, kind):
    """What is left when a stick is pulled before the copy is done."""
    whole = encoded(quarters(), kind)
    assert small(whole[: len(whole) // 2].ljust(len(whole), b"\0")).code == "cut-off"


def test_other_bad_files_are_named(small, tmp_path):
    assert (small(b"").code, small(b"").file) == ("empty", "5.jpg")
    assert small(b"<html>Not found</html>").code == "not-a-photo"
    assert small(flat_jpeg(16000, 16000)).code == "too-big"
    with (tmp_path / "5.jpg").open("wb") as file:
        file.truncate(MAX_PHOTO_BYTES + 1)
    assert decode(tmp_path / "5.jpg", (400, 260)).code == "too-big"
    assert decode(tmp_path / "gone.jpg", (400, 260)).code == "unreadable"
    assert decode(tmp_path, (400, 260)).code == "unreadable"
