"""What flies over the whole table: coins from purse to purse, and the crown from head to head."""

import math
from typing import Final

from game.draw.canvas import Canvas
from game.draw.easing import ease, span
from game.draw.geometry import Box, Point, between
from game.rules import events as e
from game.rules.board import FREE, START
from game.rules.position import POT
from game.ui.board_view import layout
from game.ui.live_game.game import LiveGame
from game.ui.live_game.moments import NewLeader, stake, weight
from game.ui.screens.table.animations.effects import hop, progress_of, shake

_FEWEST_COINS: Final = 2
_MOST_COINS: Final = 30
_COIN: Final = 34
_FLIGHT: Final = 0.55
"""The most seconds that one coin is in the air. A large sum is a long stream."""


def coins_for(share: float) -> int:
    return round(_FEWEST_COINS + (_MOST_COINS - _FEWEST_COINS) * math.pow(min(1.0, 2 * share), 0.7))


def jolt(c: Canvas, game: LiveGame, player: int) -> float:
    """How far to the side the player's card is knocked by a blow."""
    event = game.playback.event
    if isinstance(event, e.Paid | e.Owed) and event.payer == player and weight(game.shown, event) != "routine":
        return (3 + 7 * stake(game.shown, event)) * shake(span(progress_of(c, game), 0, 0.5), 6)
    return 0


def draw_flights(c: Canvas, game: LiveGame, cards: list[Box]) -> None:
    event = game.playback.event
    if c.state.less_motion:
        return
    if isinstance(event, e.Paid):
        _coins(c, game, event, cards)
    elif isinstance(event, NewLeader) and 0 < (share := span(progress_of(c, game), 0.45, 1)) < 1:
        at = between(cards[event.former].centre, cards[event.player].centre, ease(share))
        c.facing(Box.around(at, 90), game.side).art("moments/crown", Box(0, 0, 90, 90), 0.5 + 0.5 * hop(share, 1))


def _coins(c: Canvas, game: LiveGame, paid: e.Paid, cards: list[Box]) -> None:
    """The bank is at the square that the money is for, or else in the middle of the fjord."""
    table = layout.table(c.area)

    def home(account: int) -> Point:
        if account >= 0:
            return cards[account].centre
        square = FREE if account == POT else START if paid.why.endswith("salary") else paid.square
        return table.stage.centre if square is None else table.cells[square].card.centre

    start, end, progress = home(paid.payer), home(paid.payee), progress_of(c, game)
    coins, flight = coins_for(stake(game.shown, paid)), min(0.7, _FLIGHT / game.playback.seconds)
    for index in range(coins):
        leaves = (0.95 - flight) * index / (coins - 1)
        share = span(progress, leaves, leaves + flight)
        if 0 < share < 1:
            x, y = between(start, end, ease(share))
            spread = math.sin(share * math.pi) * (10 + coins)
            c.art("coin", Box.around((x + spread * math.cos(index * 2.4), y + spread * math.sin(index * 2.4)), _COIN))
