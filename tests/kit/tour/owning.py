"""The owner's page."""

from game.owner import Choices, Hours
from game.ui.idling import CLOSE_AFTER
from tests.kit.tour.guide import Guide, Stops

_REPORT = """Traceback (most recent call last):
  File "/usr/lib/ferjekoen/python/game/ui/screens/table/turn_panel.py", line 112, in _head
    share = cash / count
ZeroDivisionError: division by zero"""


def owners_page(t: Guide) -> Stops:
    robot, app = t.robot, t.robot.app
    app.owner.set_pin("2580")
    app.store.log_crash(_REPORT)
    robot.frame(0)
    yield from t.go("pin", "settings", "owner", "key-2", "key-5", "key-8", "key-0")
    yield from t.go("owner", "done")
    yield from t.go("owner-screen", "owner-screen")
    yield from t.go("owner-sound", "back", "owner-sound")
    yield from t.go("owner-visitors", "back", "owner-visitors", "public")
    yield from t.go("owner-fame", "public", "back", "owner-fame")
    yield from t.go("owner-log", "back", "owner-log")
    yield from t.go("new-pin", "back", "owner-pin")
    yield from t.go("owner-hours", "back", "owner-hours", "hours")
    yield from t.go("owner-day", "saturday")
    app.owner.change(hours=Hours(None, None, None))
    robot.tap("back", "back", "back", "back")
    robot.wait(CLOSE_AFTER)
    robot.touch((1, 1))
    robot.settle()
    yield "closed"
    app.owner.choices = Choices()
    app.owner.save()
    app.set_unlocked(app.open_to_all)
    robot.touch((1, 1))
    robot.settle()
