"""The end of a game, and the lists of games."""

from game.rules import HouseRules
from game.rules import moves as m
from game.ui.screens.table.scene import sit_down
from tests.kit.positions import played_match
from tests.kit.tour.guide import Guide, Stops


def endings(t: Guide) -> Stops:
    t.sit()
    t.robot.play(m.GiveUp(1))
    t.robot.play(m.CountUp())
    t.robot.settle()
    yield "count-after-giving-up"
    for name, rules in ("count", HouseRules(laps=25)), ("winner", HouseRules()):
        played = played_match(t.robot, t.seats, rules, 10_000)
        match = played_match(t.robot, t.seats, rules, len(played.entries) - 1)
        sit_down(t.robot.app, match)
        t.robot.settle()
        yield f"before-{name}"
        t.robot.play(*played.entries[-1].moves)
        t.robot.game.hurry()
        ceremony = t.robot.game.ceremony
        if t.robot.game.position.counted:
            t.robot.wait(2.4)
            yield "counting"
            while ceremony.act == "count":
                t.robot.wait(0.5)
            yield "drum-roll"
        while not ceremony.revealed:
            t.robot.wait(0.25)
        t.robot.wait(1.2)
        yield f"{name}-celebration"
        t.robot.settle()
        yield name
        yield from t.go(f"{name}-turning-point", "next")
        yield from t.go(f"{name}-awards", "next")
    yield from t.go("fame", "home", "fame")
    yield from t.go("clear-fame", "clear")
    yield from t.go("games", "back", "back", "continue")
    yield from t.go("delete-game", "delete-0")
