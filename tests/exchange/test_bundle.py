import zipfile

import pytest
from msgspec.structs import replace

from game.boards import BoardError
from game.boards.catalogue import SquarePhoto
from game.boards.crops import Crop
from game.exchange.board_bundle import MAX_BYTES, write_bundle
from game.exchange.opening import open_file
from game.exchange.remarks import Refused
from tests.boards.samples import OS_TEXT
from tests.exchange.tables import OS, opened, refusal, said, zipped

FAMILY = replace(OS, description="Heime", cards=(("lykke", 4, "Mormor vant i bingo!"),))
PHOTOS = [SquarePhoto(1, ".jpg", b"one"), SquarePhoto(39, ".jpg", b"last" * 50, Crop(0.2, 0.4, 2))]
BUNDLE = write_bundle(FAMILY, PHOTOS)


def test_one_file_holds_names_cards_photos_and_crops():
    assert opened(BUNDLE) == (FAMILY, PHOTOS, [], False)


def test_a_folder_that_somebody_has_zipped_opens_too():
    entries = {"os/": "", "os/board.toml": OS_TEXT, "os/05.PNG": "five", "os/run.sh": "", "__MACOSX/os/._5.jpg": ""}
    board, photos, _, _ = opened(zipped(entries))
    assert (board.squares, photos) == (OS.squares, [SquarePhoto(5, ".PNG", b"five")])


def with_board(entries, method=zipfile.ZIP_DEFLATED):
    return zipped({"board.toml": OS_TEXT} | entries, method)


BAD = {
    "up": (lambda: with_board({"../1.jpg": ""}), "leads out"),
    "up-on-windows": (lambda: with_board({"a\\..\\..\\1.jpg": ""}), "leads out"),
    "absolute": (lambda: with_board({"/1.jpg": ""}), "leads out"),
    "drive": (lambda: with_board({"C:1.jpg": ""}), "leads out"),
    "bomb": (lambda: with_board({"1.jpg": bytes(MAX_BYTES)}), "at most 100 MB"),
    "bzip2": (lambda: with_board({}, zipfile.ZIP_BZIP2), "damaged"),
    "501-files": (lambda: with_board(dict.fromkeys(map(str, range(500)), "")), "more than 500 files"),
    "5000-files": (lambda: with_board(dict.fromkeys(map(str, range(5000)), "")), "more than 500 files"),
    "two-boards": (lambda: with_board({"b/board.toml": OS_TEXT}), "several boards"),
    "a-document": (lambda: zipped({"word/document.xml": ""}), "neither a board file nor a table"),
    "cut-off": (lambda: BUNDLE[:-30], "cut off"),
    "flipped-bit": (lambda: BUNDLE.replace(b"lastlast", b"lastlasu", 1), "damaged"),
    "workbook-bomb": (lambda: zipped({"xl/workbook.xml": bytes(5_000_001)}), "at most 5 MB"),
    "broken-workbook": (lambda: zipped({"xl/workbook.xml": "<"}), "damaged"),
}


@pytest.mark.parametrize(("make", "message"), BAD.values(), ids=BAD)
def test_a_bad_file_is_refused_with_the_reason(make, message):
    assert message in refusal(make())


def test_a_board_from_a_newer_game_says_so():
    with pytest.raises(BoardError, match="newer"):
        opened(zipped({"board.toml": "format = 3"}))


def test_a_huge_file_is_not_read(tmp_path):
    with (tmp_path / "film.ferjekoen").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(Refused) as caught:
        open_file(tmp_path / "film.ferjekoen", "")
    assert "at most 100 MB" in said(caught.value.remarks)
