"""A board from a spreadsheet and photos, and the one file, through the browser's own picker and downloads."""

import io

from PIL import ExifTags, Image

from game.exchange.opening import open_file
from game.rules.board import LOTS
from tests.boards.samples import RED, encoded, near, quarters, shows, write
from tests.exchange.tables import HEADER, OS, ROWS, markdown, xlsx
from tests.kit.web.browsers import until
from tests.kit.web.visitor import pick


def pinch(tab, at, apart, wider):
    for phase, half in ("start", apart), ("move", (apart + wider) / 2), ("move", wider):
        tab.touch(phase, (at[0] - half, at[1]), (at[0] + half, at[1]))
    tab.touch("end")


def test_a_spreadsheet_and_photos_become_a_board_that_is_given_away(visitor, chromium, tmp_path):
    tab, downloads = visitor.tab, tmp_path / "downloads"
    chromium.channel.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))
    located = Image.Exif()
    located[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (60, 11, 0)}
    photo = encoded(quarters((1600, 1200), [RED] * 4), exif=located)
    photos = [write(tmp_path / f"{OS.squares[lot]}.jpg", photo) for lot in LOTS]

    visitor.tap("boards", "bring-in")
    pick(visitor, "open", write(tmp_path / "Heime.xlsx", xlsx([HEADER, *ROWS])))
    pick(visitor, "photos", *photos)
    until(lambda: sum(name.endswith(".jpg") for name in visitor.stored()) == 28, "the photos")
    visitor.tap("square-1")
    until(lambda: not visitor.is_dimmed("crop"), "the thumbnail")
    visitor.tap("crop")
    pinch(tab, (400, 240), 30, 60)
    visitor.skip()
    with Image.open(io.BytesIO(tab.screenshot())) as screen:
        assert near(screen.convert("RGB").getpixel((400, 240)), RED)
    visitor.tap("done", "back", "give")
    until(lambda: "Del eller last ned" in visitor.text, "the packing")
    visitor.tap("give")
    until((downloads / "Heime.ferjekoen").exists, "the download")

    gift = open_file(downloads / "Heime.ferjekoen", "")
    assert (gift.board.squares, [photo.square for photo in gift.photos]) == (OS.squares, list(LOTS))
    assert 1.9 < gift.photos[0].crop.zoom < 2.1
    with Image.open(io.BytesIO(gift.photos[0].content)) as image:
        assert (image.size, dict(image.getexif()), shows(image, [RED] * 4)) == ((1400, 1050), {}, True)

    visitor.tap("table", "write")
    until((downloads / "Heime.xlsx").exists, "the table")
    assert open_file(downloads / "Heime.xlsx", "").board == gift.board
    table = markdown([HEADER, [1, "Heimtun", *ROWS[0][2:]], *ROWS[1:]])
    tab.js(f"""((clipboardData) => (clipboardData.setData("text/plain", {table!r}),
        dispatchEvent(new ClipboardEvent("paste", {{ clipboardData }}))))(new DataTransfer())""")
    until(lambda: "Heimtun" in visitor.text, "the pasted table")

    visitor.tap("back", "bring-in")
    pick(visitor, "open", downloads / "Heime.ferjekoen")
    until(lambda: sum(name.endswith(".jpg") for name in visitor.stored()) == 56, "the second board")
    visitor.tap("choose")
    visitor.reload()
    visitor.tap("new", "start", "throw")
    assert (visitor.moves(), visitor.python("web.shell.app.scene.game.match.board.id")) == (1, "heime-2")
