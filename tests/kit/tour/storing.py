"""Backups, the bin, and files with something wrong."""

from game import files
from tests.kit.tour.guide import Guide, Stops


def backups(t: Guide) -> Stops:
    robot, app = t.robot, t.robot.app
    t.sit()
    app.store.delete(app.store.unfinished()[0].id)
    app.home()
    robot.settle()
    yield from t.go("backups", "settings", "backups")
    yield from t.go("bin", "bin")
    robot.press("choice-0")
    yield "backup-working"
    robot.settle()
    yield from t.go("back-from-the-bin")
    robot.tap("back", "back", "back")
    hall = app.store.folder / "fame.json"
    files.write(hall, b'{"version": 1, "data": {"champions": [{"name": "Kari", "wins": 2, "token": 6}]}}')
    yield from t.go("bad-file", "fame")
    robot.tap("back", "back")
    files.remove(hall)
