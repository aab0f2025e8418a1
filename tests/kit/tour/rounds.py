"""Throwing, landing, building and debt."""

from game.rules import events as e
from game.rules import moves as m
from game.rules.board import LOTS
from tests.kit.positions import MID_GAME, owned, top
from tests.kit.tour.guide import Guide, Stops


def one_round(t: Guide) -> Stops:
    t.sit()
    yield "throw"
    t.throw(4, 5)
    yield from t.during("dice", e.Threw, 0.25)
    yield from t.during("walk", e.Moved, 0.5)
    t.robot.settle()
    yield "table"
    yield from t.go("buy", "buy")
    t.robot.touch("confirm")
    yield from t.during("money", e.Paid, 0.45)
    yield from t.during("whole-group", e.Completed, 0.4)
    t.robot.settle()
    yield "bought"
    yield from t.go("tips", "tips")
    for name, square in ("street", 39), ("torg", 25), ("newspaper", 12), ("free", 34), ("corner", 30):
        yield from t.go(f"deed-{name}", f"square-{square}")
    yield from t.go("holdings", "player-0")
    yield from t.go("facing-left", "back", "end")
    yield from t.go("undone", "undo")
    t.robot.app.store.commit_trouble = "read-only"
    t.robot.app.notice = None
    t.robot.frame(0)
    yield "not-saving"
    t.robot.app.store.commit_trouble = None
    t.sit(turn=2)
    yield "in-the-queue"
    t.sit({"square": 0})
    t.throw(1, 2)
    t.robot.settle()
    yield "rent"
    t.sit({"square": 29, "cash": 400_000})
    t.throw(2, 3)
    t.robot.settle()
    yield "cannot-afford"


def business(t: Guide) -> Stops:
    t.sit({"square": 19}, step="act", dice=[4, 5], lots=MID_GAME["lots"] | owned(0, 19))
    yield from t.go("build", "build", "add-6", "add-8", "add-9")
    yield from t.go("refused", "add-9")
    t.robot.touch("confirm")
    yield from t.during("house-rises", e.Deeded, 0.8)
    t.robot.settle()
    yield from t.go("sell", "sell", "each")
    yield from t.go("mortgage", "back", "mortgage", "lot-13", "lot-25")


def debt(t: Guide) -> Stops:
    t.sit({"square": 31, "cash": 14_500_000})
    t.throw(2, 4)
    t.robot.settle()
    yield "debt"
    yield from t.go("debt-mortgage", "mortgage", "lot-16")
    yield from t.go("debt-covered", "confirm")
    yield from t.go("debt-pay", "pay")
    t.sit({"square": 31, "cash": 200_000})
    t.throw(2, 4)
    t.robot.settle()
    yield "ruined"
    yield from t.go("give-up", "give-up")
    t.robot.finger("down", "hold")
    t.robot.frame()
    t.robot.wait(0.9)
    yield "holding"
    t.robot.wait(0.8)
    yield from t.during("gave-up", e.GaveUp, 0.5)


def chance(t: Guide) -> Stops:
    t.sit({"square": 14}, decks=top("lykke", 16))
    t.throw(1, 2)
    yield from t.during("card", e.Drew, 0.6)
    t.robot.settle()
    yield "after-card"
    t.sit({"square": 31}, decks=top("sjanse", 10))
    t.throw(2, 3)
    t.robot.settle()
    yield "card-to-newspaper"
    t.sit({"square": 25})
    t.throw(2, 3)
    yield from t.during("missed-ferry", e.Queued, 0.55)
    t.robot.settle()
    yield "queued"


def crowded(t: Guide) -> Stops:
    players = [{"square": 13, "cash": 123_456_789}] * 4
    t.sit(players=players, lots=owned(0, *LOTS[:-1]) | owned(1, 39), step="act", dice=[1, 2])
    yield "four-on-a-square"
    yield from t.go("all-holdings", "player-0")
    yield from t.go("all-mortgages", "back", "mortgage")
    t.robot.play(m.Offer(1, LOTS[:-1], (39,), 5_000_000, 123_456_789))
    t.robot.settle()
    yield from t.go("all-for-one", "take-over")
