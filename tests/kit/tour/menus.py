"""The menu at the table, and what it opens."""

from msgspec.structs import replace

from game.players import Memory, advise
from game.rules import HouseRules
from game.ui.screens.info.rule_book import CHAPTERS
from game.ui.screens.table.scene import sit_down
from tests.kit.positions import played_match
from tests.kit.tour.guide import Guide, Stops


def menu(t: Guide) -> Stops:
    rules = HouseRules(None, 45, (15_000_000, 15_000_000, 15_000_000, 20_000_000), True, True, True)
    match = played_match(t.robot, t.seats, rules, 220)
    while match.position.debts or match.position.offer:
        match.play(advise(match.position, "normal", Memory()).move)
    match.seats = tuple(replace(seat, side=0) for seat in match.seats)
    sit_down(t.robot.app, match)
    t.robot.settle()
    yield from t.go("log", "log")
    yield from t.go("menu", "back", "menu")
    yield from t.go("story-worth", "menu-story")
    for page in "rent", "lots", "dice":
        yield from t.go(f"story-{page}", "page-more")
    yield from t.go("players", "back", "menu-players")
    yield from t.go("who-gives-up", "back", "menu-give-up")
    yield from t.go("count-up", "back", "menu-count")
    yield from t.go("leave", "back", "menu-leave")
    yield from t.go("rules", "back", "menu-rules")
    yield from t.go("rules-contents", "contents")
    for chapter in CHAPTERS:
        yield from t.go(f"rules-{chapter}", "page-more" if chapter != CHAPTERS[0] else f"chapter-{chapter}")
