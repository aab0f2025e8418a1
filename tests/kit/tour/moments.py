"""The great moments, the cards' pictures and the computers' summary."""

from msgspec.structs import replace

from game.match import Match
from game.rules import events as e
from game.rules import moves as m
from game.ui.live_game.moments import NearMiss, NewLeader
from game.ui.screens.table.scene import sit_down
from tests.kit.positions import owned, top
from tests.kit.tour.guide import Guide, Stops


def moments(t: Guide) -> Stops:
    t.sit({"square": 31, "cash": 60_000_000})
    t.throw(2, 4)
    yield from t.during("heavy-rent", e.Paid, 0.6)
    t.sit({"square": 31, "cash": 16_000_000})
    t.throw(2, 4)
    yield from t.during("ruinous-rent", e.Paid, 0.45)
    t.sit({"square": 31})
    t.throw(3, 4)
    yield from t.during("near-miss", NearMiss, 0.6)
    t.sit(players=[{"square": 31, "cash": 30_000_000}, {"cash": 8_000_000}], lots=owned(1, 37, 39, houses=3))
    t.throw(2, 4)
    yield from t.during("new-leader", NewLeader, 0.6)
    t.sit({"square": 31, "cash": 200_000}, lots=owned(1, 37, 39, houses=5))
    t.throw(2, 4)
    yield from t.during("all-at-stake", e.Owed, 0.8)
    t.robot.play(m.GiveUp(0))
    yield from t.during("bankrupt", e.GaveUp, 0.7)
    t.sit(step="act", dice=[1, 2], rules={"minutes": 15})
    t.robot.play(m.TimeUp())
    yield from t.during("last-lap", e.LastLap, 0.5)


def own_card(t: Guide) -> Stops:
    t.sit({"square": 14}, decks=top("lykke", 16))
    match = t.robot.game.match
    words = "Mormor har malt naustet rosa mens dere var på ferie, og nå må alt males om igjen før sankthans"
    sit_down(t.robot.app, Match(replace(match.board, cards=(("lykke", 16, words),)), match.seats, match.start, 1))
    t.throw(1, 2)
    yield from t.during("own-card", e.Drew, 0.6)


def summary(t: Guide) -> Stops:
    t.sit(seats=[t.seats[0], *(replace(seat, computer="easy") for seat in t.seats[1:])], turn=1)
    game = t.robot.game
    while not (game.player == 3 and isinstance(game.playback.event, e.Moved)):
        assert game.computer
        t.robot.frame(0.1)
    yield "computers-play"
    while game.computer or game.busy:
        t.robot.frame(0.25)
    yield "summary"
