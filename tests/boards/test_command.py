import sys

import pytest
from msgspec.structs import replace
from PIL import ExifTags, Image

from game import cli
from game.boards import Catalogue
from game.boards.crops import Crop
from tests.boards.samples import OS_TEXT, encoded, quarters, write
from tests.exchange.tables import HEADER, ROWS, text
from tests.kit.disks import unreadable


@pytest.fixture
def board(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["ferjekoen", "board", *map(str, arguments)])
        status = cli.main()
        out, err = capsys.readouterr()
        return status, [" ".join(line.split()) for line in out.splitlines()], err.splitlines()

    return run


def test_the_forty_squares_are_printed(board, tmp_path):
    status, (title, *squares), errors = board(write(tmp_path / "mitt.toml", OS_TEXT))
    assert (status, errors, len(squares)) == (0, [], 40)
    assert title == "Os: Bjørnafjorden, med ferjekaia på Halhjem og Solstrand ytterst."
    assert [squares[number] for number in (0, 1, 2, 4, 7, 10, 12, 20, 30, 38)] == [
        "0 Start",
        "1 Søftelandsvegen Søfteland 600 000",
        "2 Lykke",
        "4 Eiendomsskatt",
        "7 Sjanse",
        "10 Ferjekøen",
        "12 Os og Fusaposten 1 500 000",
        "20 Fri parkering",
        "30 Du rakk ikke ferja",
        "38 Bompenger",
    ]


def test_a_bad_file_gets_one_line(board, tmp_path):
    file = write(tmp_path / "board.toml", OS_TEXT.replace("Os og Fusaposten", ""))
    assert board(file) == (2, [], [f"ferjekoen: {file}: squares.12: the name is missing"])
    assert board(tmp_path / "gone") == (2, [], [f"ferjekoen: {tmp_path / 'gone'}: There is no such file."])


def test_bad_and_unused_photos_are_named(board, tmp_path):
    good = encoded(quarters())
    for name, content in {"1.jpg": good, "1.png": good, "3.jpg": b"", "05.JPG": good[:900], "40.jpg": good}.items():
        write(tmp_path / "os" / name, content)
    status, lines, errors = board(tmp_path / "os")
    assert (status, lines[2], lines[4]) == (
        0,
        "1 Søftelandsvegen Søfteland 600 000 1.jpg",
        "3 Lundene Søfteland 600 000",
    )
    assert errors == [
        "3.jpg: the file is empty; square 3 stays plain",
        "05.JPG: the file is cut off or damaged; copy it again; square 5 stays plain",
        "1.png: not used; square 1 has 1.jpg",
        "40.jpg: not used; name a photo by its square, 0 to 39, like 12.jpg",
    ]


def test_a_table_and_photos_become_a_board_and_one_file_that_a_friend_opens(board, tmp_path):
    located = Image.Exif()
    located[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (60, 11, 0)}
    photo = encoded(quarters((3000, 2000)), exif=located)
    for name in "12.jpg", "lundene.JPG", "IMG_0001.jpg":
        write(tmp_path / "bilder" / name, photo)
    table = write(tmp_path / "Vår_øy.csv", text([HEADER, *ROWS, ["Lykke 4", "Mormor vant i bingo"]]))
    mine, theirs, gift = tmp_path / "mine", tmp_path / "theirs", tmp_path / "gave.ferjekoen"

    status, lines, errors = board(table, "--photos", tmp_path / "bilder", "--add", "--data-dir", mine)
    assert (status, lines[0], lines[4]) == (0, "Vår øy", "3 Lundene Søfteland 600 000 lundene.JPG")
    assert lines[-1] == "Lykke 4: Mormor vant i bingo. Du får 2 000 000 kr."
    assert [error.split()[0] for error in errors] == ["IMG_0001.jpg:", "Added"]
    catalogue = Catalogue(mine)
    assert [path.read_bytes() for path in catalogue.photo_files("var-oy").values()] == [photo] * 2
    assert [path.name for path in catalogue.waiting_photos("var-oy")] == ["IMG_0001.jpg"]

    catalogue.set_crop("var-oy", 12, Crop(zoom=2))
    with unreadable("crops.json"):
        status, _, errors = board("var-oy", "--write", gift, "--data-dir", mine)
    assert (status, "crops.json" in errors[0], gift.exists()) == (2, True, False)
    assert board("var-oy", "--write", gift, "--data-dir", mine)[0] == 0
    assert [board(gift, "--add", "--data-dir", theirs)[0] for _ in range(2)] == [0, 0]
    friend = Catalogue(theirs)
    for copy in "var-oy", "var-oy-2":
        assert friend.get(copy) == replace(catalogue.get("var-oy"), id=copy)
    assert friend.crops("var-oy") == {12: Crop(zoom=2)}
    with Image.open(friend.photo_files("var-oy")[12]) as image:
        assert (image.size, dict(image.getexif())) == ((1400, 933), {})


def test_an_empty_table_is_written_but_never_over_a_file(board, tmp_path):
    assert board("--write", tmp_path / "tom.csv") == (0, [], [])
    assert (tmp_path / "tom.csv").read_text("utf-8-sig").splitlines()[2] == "1;;;600000;Gate i gruppe 1"
    write(tmp_path / "tom.csv", "fylt ut")
    assert board("--write", tmp_path / "tom.csv")[0] == 2
    assert (tmp_path / "tom.csv").read_text() == "fylt ut"


def test_a_bad_table_adds_nothing(board, tmp_path):
    table = write(tmp_path / "a.csv", text([HEADER, *ROWS[1:]]))
    error = f"ferjekoen: {table}: There is no row for square 1."
    assert board(table, "--add", "--data-dir", tmp_path / "data") == (2, [], [error])
    assert not (tmp_path / "data").exists()
