"""The board editor."""

from pathlib import Path
from typing import Final

from game.platform import Pasted
from game.rules.board import LOTS
from game.ui.screens.editor.file_picker import FilePicker
from tests.kit.tour.guide import Guide, Stops

PHOTO: Final = Path(__file__).parents[1] / "photo.jpg"


def editor(t: Guide) -> Stops:
    robot, app = t.robot, t.robot.app
    pictures, broken = t.folder / "Bilder", app.options.data / "board" / "hytta"
    (pictures / "Sommer").mkdir(parents=True)
    broken.mkdir(parents=True)
    (broken / "board.toml").write_text('name = "Hytta', encoding="utf-8")
    (pictures / "IMG_0413.JPG").touch()
    (pictures / "IMG_0412.JPG").write_bytes(PHOTO.read_bytes())
    robot.tap("boards")
    while robot.picture.target("copy"):
        robot.tap("page-more")
    yield "broken-board"
    yield from t.go("editor", "back", "boards", "copy", "done")
    yield from t.go("describe-board", "describe")
    yield from t.go("groups", "back", "groups")
    yield from t.go("family-cards", "back", "cards", "deck-sjanse")
    robot.tap("card-16", "write")
    robot.type("Bestefar skulle bare male en liten flekk på naustet, men så ble det huset, hytta og hunden også")
    yield from t.go("family-card", "done")
    yield from t.go("edit-square", "square-19")
    robot.tap("photo")
    assert isinstance(app.scene, FilePicker)
    app.scene.go([pictures])
    robot.settle()
    robot.wait_for_photos()
    yield "photo-picker"
    robot.tap("entry-1")
    own = app.catalogue.boards[[app.catalogue.editable(board.id) for board in app.catalogue.boards].index(True)]
    for square in 0, 2, 4, 5, 6, 9, 25, 26, 31, 37, 39:
        app.catalogue.set_photo(own.id, square, pictures / "IMG_0412.JPG")
    (app.options.data / "board" / own.id / "12.jpg").touch()
    app.gallery.refresh()
    robot.wait_for_photos()
    yield "square-with-photo"
    yield from t.go("crop", "crop", "zoom-more")
    yield from t.go("bad-photo", "done", "square-12")
    yield from t.go("editor-with-photos", "back")
    robot.tap("choose")
    t.sit()
    robot.wait_for_photos()
    robot.tap("square-39")
    robot.wait_for_photos()
    yield "deed-with-photo"


def own_town(t: Guide) -> Stops:
    robot, app, stick = t.robot, t.robot.app, t.folder / "stick" / "Bygda"
    stick.mkdir(parents=True)
    rows = ["#;Rute;Pris", *(f"{lot};{app.board.squares[lot]};100" for lot in LOTS)]
    (stick / "Bygda vår.csv").write_text("\n".join(rows), encoding="utf-8")
    for name in "1", "3", "06", "rute 24", "IMG_0001", "IMG_0002":
        (stick / f"{name}.jpg").write_bytes(PHOTO.read_bytes())
    app.last_picked = [stick.parent, stick], 0
    yield from t.go("bring-in", "boards", "bring-in")
    robot.send(Pasted("\n".join(["#;Rute", "1;Strandvegen nedanfor det gamle meieriet", "3;=渡", *rows[3:]])))
    robot.settle()
    yield "table-refused"
    yield from t.go("board-picker", "back", "open")
    yield from t.go("table-notes", "entry-0")
    robot.tap("back", "photos", "entry-0", "entry-4")
    robot.wait_for_photos()
    yield "many-photos"
    robot.tap("entry-0", "entry-4")
    robot.press("use")
    yield "copying"
    robot.wait_for_photos()
    robot.settle()
    yield "waiting-photos"
    yield from t.go("board-table", "back", "table")
    robot.tap("back")
    robot.press("give")
    robot.wait_for_photos()
    robot.settle()
    yield "give-away"
    yield from t.go("save-where", "give", "entry-0")
