"""The board editor."""

from pathlib import Path
from typing import Final

from game.ui.screens.editor.photo_picker import PhotoPicker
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
    yield from t.go("edit-square", "back", "square-19")
    robot.tap("photo")
    assert isinstance(app.scene, PhotoPicker)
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
    yield from t.go("bad-photo", "square-12")
    yield from t.go("editor-with-photos", "back")
    robot.tap("back", "choose")
    t.sit()
    robot.wait_for_photos()
    robot.tap("square-39")
    robot.wait_for_photos()
    yield "deed-with-photo"
