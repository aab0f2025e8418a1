"""Before a game."""

from game.platform import Pad, Unplugged
from tests.kit.tour.guide import Guide, Stops


def start(t: Guide) -> Stops:
    yield "title"
    yield from t.go("settings", "settings")
    yield from t.go("quit", "quit")
    yield from t.go("language", "back", "back", "language")
    yield from t.go("no-fame", "back", "fame")
    yield from t.go("no-games", "back", "continue")
    yield from t.go("set-up", "back", "new")
    yield from t.go("keyboard", "name-0")
    t.robot.type(t.seats[0].name)
    yield from t.go("set-up-four", "done", "add", "add", "spread", "kind-3", "kind-3", "kind-3", "clock")
    t.robot.send(Pad("tour", "start", 1), Unplugged("tour"))
    t.robot.settle()
    t.robot.app.notice = None
    t.robot.frame(0)
    yield "whose-gamepad"
    t.robot.tap("back")
    yield from t.go("house-rules", "house-rules", "pot")
    yield from t.go("starting-cash", "cash", "cash-1-more")
    yield from t.go("boards", "back", "back", "board")
    yield from t.go("first-throw", "back", "kind-3", "start")
