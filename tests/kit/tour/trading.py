"""Trades, between people and with computers."""

from msgspec.structs import replace

from game.rules.board import LOTS
from game.ui.screens.home.demo import Demo
from tests.kit.positions import MID_GAME, owned
from tests.kit.tour.guide import Guide, Stops


def trade(t: Guide) -> Stops:
    t.sit(step="act", dice=[4, 6])
    yield from t.go("trade-empty", "trade")
    yield from t.go("trade-lots", "maker-lots", "lot-25")
    yield from t.go("trade-sum", "back", "partner-3", "maker-cash", "add-1000000", "add-500000")
    yield from t.go("trade", "done", "square-11", "square-21")
    yield from t.go("hand-over", "confirm")
    yield from t.go("offer-aside", "aside")
    yield from t.go("answer", "offer", "take-over")
    yield from t.go("counter-offer", "counter", "square-21")
    yield from t.go("counter-handed-back", "confirm")
    yield from t.go("counter-to-confirm", "take-over")
    yield from t.go("undo-trade", "confirm", "undo", "agree-0")
    t.sit(step="act", dice=[4, 6])
    yield from t.go("trade-lopsided", "trade", "square-16", "square-18", "square-13")
    yield from t.go("answer-lopsided", "confirm", "take-over")
    yield from t.go("tip-on-a-trade", "tips")
    lots = owned(0, *LOTS[::2]) | owned(1, *LOTS[1::2])
    offer = {"by": 0, "to": 1, "give": LOTS[::2], "take": LOTS[1::2], "give_cash": 1_000_000}
    t.sit(step="act", dice=[4, 6], lots=lots, offer=offer)
    yield from t.go("all-lots-countered", "take-over", "counter", "square-1", "square-3")


def auction(t: Guide) -> Stops:
    players = [MID_GAME["players"][0] | {"square": 19}, *MID_GAME["players"][1:]]
    t.sit(players=players, step="act", dice=[4, 5], rules={"auction": True})
    yield from t.go("auction-opens", "end")
    t.robot.tap("raise-1-1000000", "confirm-1-1000000", "pass-2", "confirm-2-pass")
    yield from t.go("auction", "raise-0-500000", "pass-3")


def computers(t: Guide) -> Stops:
    seats = [t.seats[0], *(replace(seat, computer="hard") for seat in t.seats[1:])]
    t.sit(seats=seats, step="act", dice=[4, 6])
    t.robot.tap("trade", "square-24", "maker-cash", "add-100000", "done", "confirm")
    yield "offer-to-computer"
    t.robot.tap("send")
    yield "computer-considers"
    t.robot.wait(1.2)
    yield "computer-declines"
    t.robot.app.close_sheets()
    t.robot.settle()
    yield from t.go("computer-plays", "end")
    offer = {"by": 1, "to": 3, "give": [24], "take": [11], "give_cash": 3_000_000}
    t.sit(seats=seats, step="act", dice=[4, 6], turn=1, offer=offer)
    yield "computers-trade"
    t.sit(seats=seats)
    yield from t.go("only-computers", "menu", "menu-give-up", "who-0", "hold")
    yield from t.go("undo-giving-up", "undo")
    t.robot.app.close_sheets()
    t.robot.app.open(Demo(t.robot.app, endless=True))
    t.robot.wait(6)
    yield "demo"
