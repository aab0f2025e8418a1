"""A tour of every screen, by touch. Screenshots, the layout tests and the benchmark all take it."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace

from game.match import Match, Seat
from game.players import Memory, advise
from game.rules import HouseRules
from game.rules import events as e
from game.rules import moves as m
from game.rules.board import LOTS
from game.rules.notation import read_position
from game.ui.scenery.fjord import fjord
from game.ui.screens.editor.photo_picker import PhotoPicker
from game.ui.screens.home.demo import Demo
from game.ui.screens.table.scene import sit_down
from tests.kit.positions import LONG_NAMES, MID_GAME, SEATS, owned, played_match, top
from tests.kit.robot import Robot

Stops = Iterator[str]


class Tour:
    """Each part yields a screen's name while that screen is up."""

    def __init__(self, robot: Robot, folder: Path, *, long_names: bool = False) -> None:
        self.robot, self.folder = robot, folder
        self.seats = (
            [replace(seat, name=name) for seat, name in zip(SEATS, LONG_NAMES, strict=True)]
            if long_names
            else list(SEATS)
        )

    def __iter__(self) -> Stops:
        parts: tuple[Callable[[], Stops], ...] = (
            self.start, self.round, self.business, self.trade, self.debt, self.chance, self.crowded, self.menu,
            self.computers, self.endings, self.editor,
        )  # fmt: skip
        for part in parts:
            self.robot.app.home()
            self.robot.app.notice = None
            self.robot.settle()
            yield from part()

    def _sit(self, me: dict[str, object] | None = None, seats: Sequence[Seat] = (), **changes: object) -> None:
        notation: dict[str, Any] = MID_GAME | changes
        notation["players"] = [notation["players"][0] | (me or {}), *notation["players"][1:]]
        app, position = self.robot.app, read_position(json.dumps(notation))
        sit_down(app, Match(app.board, (seats or self.seats)[: len(position.players)], position, 1))
        self.robot.settle()

    def _go(self, name: str, *taps: str) -> Stops:
        self.robot.tap(*taps)
        yield name

    def _during(self, name: str, kind: type, share: float) -> Stops:
        """Part of the way through the animation of the next such event."""
        robot, playback = self.robot, self.robot.game.playback
        while not isinstance(playback.event, kind):
            assert playback.event is not None, f"no {kind.__name__} was shown"
            robot.frame(min(0.1, robot.stride))
        robot.wait(playback.since + playback.seconds * share - robot.app.now)
        yield name

    def _throw(self, a: int, b: int) -> None:
        self.robot.game.play(m.Throw((a, b)))

    def start(self) -> Stops:
        yield "title"
        yield from self._go("settings", "settings")
        yield from self._go("quit", "quit")
        yield from self._go("language", "back", "back", "language")
        yield from self._go("no-fame", "back", "fame")
        yield from self._go("no-games", "back", "continue")
        yield from self._go("set-up", "back", "new")
        yield from self._go("keyboard", "name-0")
        self.robot.type(self.seats[0].name)
        yield from self._go("set-up-four", "done", "add", "add", "spread", "kind-3", "kind-3", "kind-3", "clock")
        yield from self._go("house-rules", "house-rules", "pot")
        yield from self._go("starting-cash", "cash", "cash-1-more")
        yield from self._go("boards", "back", "back", "board")
        yield from self._go("first-throw", "back", "kind-3", "start")

    def round(self) -> Stops:
        self._sit()
        yield "throw"
        self._throw(4, 5)
        yield from self._during("dice", e.Threw, 0.25)
        yield from self._during("walk", e.Moved, 0.5)
        self.robot.settle()
        yield "table"
        yield from self._go("buy", "buy")
        self.robot.touch("confirm")
        yield from self._during("money", e.Paid, 0.45)
        yield from self._during("whole-group", e.Completed, 0.4)
        self.robot.settle()
        yield "bought"
        yield from self._go("tips", "tips")
        for name, square in ("street", 39), ("torg", 25), ("newspaper", 12), ("free", 34), ("corner", 30):
            yield from self._go(f"deed-{name}", f"square-{square}")
        yield from self._go("holdings", "player-0")
        yield from self._go("facing-left", "back", "end")
        yield from self._go("undone", "undo")
        self.robot.app.store.trouble = "read-only"
        self.robot.app.notice, self.robot.app.stale = None, True
        yield "not-saving"
        self._sit(turn=2)
        yield "in-the-queue"
        self._sit({"square": 0})
        self._throw(1, 2)
        self.robot.settle()
        yield "rent"
        self._sit({"square": 29, "cash": 400_000})
        self._throw(2, 3)
        self.robot.settle()
        yield "cannot-afford"

    def business(self) -> Stops:
        self._sit({"square": 19}, step="act", dice=[4, 5], lots=MID_GAME["lots"] | owned(0, 19))
        yield from self._go("build", "build", "add-6", "add-8", "add-9")
        yield from self._go("refused", "add-9")
        self.robot.touch("confirm")
        yield from self._during("house-rises", e.Deeded, 0.8)
        self.robot.settle()
        yield from self._go("sell", "sell", "each")
        yield from self._go("mortgage", "back", "mortgage", "lot-13", "lot-25")

    def trade(self) -> Stops:
        self._sit(step="act", dice=[4, 6])
        yield from self._go("trade-empty", "trade")
        yield from self._go("trade-lots", "maker-lots", "lot-25")
        yield from self._go("trade-sum", "back", "partner-3", "maker-cash", "add-1000000", "add-500000")
        yield from self._go("trade", "done", "square-11", "square-21")
        yield from self._go("hand-over", "confirm")
        yield from self._go("offer-aside", "aside")
        yield from self._go("answer", "offer", "take-over")
        yield from self._go("counter-offer", "counter", "square-21")
        yield from self._go("counter-handed-back", "confirm")
        yield from self._go("counter-to-confirm", "take-over")

    def debt(self) -> Stops:
        self._sit({"square": 31, "cash": 14_500_000})
        self._throw(2, 4)
        self.robot.settle()
        yield "debt"
        yield from self._go("debt-mortgage", "mortgage", "lot-16")
        yield from self._go("debt-covered", "confirm")
        yield from self._go("debt-pay", "pay")
        self._sit({"square": 31, "cash": 200_000})
        self._throw(2, 4)
        self.robot.settle()
        yield "ruined"
        yield from self._go("give-up", "give-up")
        self.robot.finger(pygame.FINGERDOWN, "hold")
        self.robot.frame()
        self.robot.wait(0.9)
        yield "holding"
        self.robot.wait(0.8)
        yield from self._during("gave-up", e.GaveUp, 0.5)

    def chance(self) -> Stops:
        self._sit({"square": 14}, decks=top("lykke", 16))
        self._throw(1, 2)
        yield from self._during("card", e.Drew, 0.6)
        self.robot.settle()
        yield "after-card"
        self._sit({"square": 31}, decks=top("sjanse", 10))
        self._throw(2, 3)
        self.robot.settle()
        yield "card-to-newspaper"
        self._sit({"square": 25})
        self._throw(2, 3)
        yield from self._during("missed-ferry", e.Queued, 0.55)
        self.robot.settle()
        yield "queued"

    def crowded(self) -> Stops:
        players = [{"square": 13, "cash": 123_456_789}] * 4
        self._sit(players=players, lots=owned(0, *LOTS[:-1]) | owned(1, 39), step="act", dice=[1, 2])
        yield "four-on-a-square"
        yield from self._go("all-holdings", "player-0")
        yield from self._go("all-mortgages", "back", "mortgage")
        self.robot.game.play(m.Offer(1, LOTS[:-1], (39,), 5_000_000, 123_456_789))
        self.robot.settle()
        yield from self._go("all-for-one", "take-over")

    def menu(self) -> Stops:
        rules = HouseRules(None, 45, (15_000_000, 15_000_000, 15_000_000, 20_000_000), True, True, True)
        match = played_match(self.robot, self.seats, rules, 360)
        while match.position.debts or match.position.offer:
            match.play(advise(match.position, "normal", Memory()).move)
        match.seats = tuple(replace(seat, side=0) for seat in match.seats)
        sit_down(self.robot.app, match)
        self.robot.settle()
        yield from self._go("log", "log")
        yield from self._go("menu", "back", "menu")
        yield from self._go("story-worth", "menu-story")
        for page in "rent", "lots", "dice":
            yield from self._go(f"story-{page}", "page-more")
        yield from self._go("players", "back", "menu-players")
        yield from self._go("who-gives-up", "back", "menu-give-up")
        yield from self._go("count-up", "back", "menu-count")
        yield from self._go("leave", "back", "menu-leave")
        yield from self._go("rules", "back", "menu-rules")
        chapters = [target.id for target in self.robot.picture.targets if target.id.startswith("chapter-")]
        for chapter in chapters:
            yield from self._go(
                f"rules-{chapter.removeprefix('chapter-')}", chapter if chapter == chapters[0] else "page-more"
            )

    def computers(self) -> Stops:
        seats = [self.seats[0], *(replace(seat, computer="hard") for seat in self.seats[1:])]
        self._sit(seats=seats, step="act", dice=[4, 6])
        self.robot.tap("trade", "square-24", "maker-cash", "add-100000", "done", "confirm")
        yield "offer-to-computer"
        self.robot.tap("send")
        yield "computer-considers"
        self.robot.wait(1.2)
        yield "computer-declines"
        yield from self._go("computer-plays", "end")
        self.robot.app.open(Demo(self.robot.app, endless=True))
        self.robot.wait(6)
        yield "demo"

    def endings(self) -> Stops:
        for name, rules in ("count", HouseRules(laps=25)), ("winner", HouseRules()):
            played = played_match(self.robot, self.seats, rules, 10_000)
            match = played_match(self.robot, self.seats, rules, len(played.entries) - 1)
            sit_down(self.robot.app, match)
            self.robot.settle()
            yield f"before-{name}"
            self.robot.game.play(*played.entries[-1].moves)
            self.robot.game.hurry()
            self.robot.wait(2)
            yield f"{name}-fireworks"
            self.robot.settle()
            yield name
        yield from self._go("fame", "home", "fame")
        yield from self._go("clear-fame", "clear")
        yield from self._go("games", "back", "back", "continue")
        yield from self._go("delete-game", "delete-0")

    def editor(self) -> Stops:
        robot, app = self.robot, self.robot.app
        pictures, broken = self.folder / "Bilder", app.options.data / "board" / "hytta"
        (pictures / "Sommer").mkdir(parents=True)
        broken.mkdir(parents=True)
        (broken / "board.toml").write_text('name = "Hytta', encoding="utf-8")
        (pictures / "IMG_0413.JPG").touch()
        pygame.image.save(fjord((900, 600), 0.55), pictures / "IMG_0412.JPG")
        robot.tap("boards")
        while robot.picture.target("copy"):
            robot.tap("page-more")
        yield "broken-board"
        yield from self._go("editor", "back", "boards", "copy", "done")
        yield from self._go("describe-board", "describe")
        yield from self._go("edit-square", "back", "square-19")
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
        yield from self._go("bad-photo", "square-12")
        yield from self._go("editor-with-photos", "back")
        robot.tap("back", "choose")
        self._sit()
        robot.wait_for_photos()
        robot.tap("square-39")
        robot.wait_for_photos()
        yield "deed-with-photo"
