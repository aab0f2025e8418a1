"""The end of a game, and the lists of games."""

from game.rules import HouseRules
from game.ui.screens.table.scene import sit_down
from tests.kit.positions import played_match
from tests.kit.tour.guide import Guide, Stops


def endings(t: Guide) -> Stops:
    for name, rules in ("count", HouseRules(laps=25)), ("winner", HouseRules()):
        played = played_match(t.robot, t.seats, rules, 10_000)
        match = played_match(t.robot, t.seats, rules, len(played.entries) - 1)
        sit_down(t.robot.app, match)
        t.robot.settle()
        yield f"before-{name}"
        t.robot.play(*played.entries[-1].moves)
        t.robot.game.hurry()
        t.robot.wait(2)
        yield f"{name}-fireworks"
        t.robot.settle()
        yield name
    yield from t.go("fame", "home", "fame")
    yield from t.go("clear-fame", "clear")
    yield from t.go("games", "back", "back", "continue")
    yield from t.go("delete-game", "delete-0")
