"""The tokens on the road."""

import math
from collections import defaultdict

from game.draw.canvas import Canvas
from game.draw.easing import ease, span
from game.draw.geometry import Box, Point, between
from game.rules import events as e
from game.rules.board import QUEUE, SIZE
from game.ui import theme, widgets
from game.ui.board_view import layout
from game.ui.live_game.game import LiveGame


def draw_tokens(c: Canvas, game: LiveGame) -> None:
    table, event, p = layout.table(c.area), game.playback.event, game.shown
    mover = event.player if isinstance(event, e.Moved | e.Queued) else None
    crowds: dict[int, list[int]] = defaultdict(list)
    for player, state in enumerate(p.players):
        if not state.out and player != mover:
            crowds[state.square].append(player)
    for square, crowd in crowds.items():
        for player, spot in zip(crowd, layout.standing(table.cells[square], len(crowd)), strict=True):
            widgets.token(c, spot, game.seats[player].token, theme.GOLD if player == p.turn else theme.WHITE)
            if p.players[player].queue is not None:
                widgets.badge(c, Box.around((spot.right - 6, spot.y + 7), 19), theme.Look("timer-sand", theme.NIGHT))
    if mover is None:
        return

    def spot_on(square: int) -> Point:
        return layout.standing(table.cells[square % SIZE], 1)[0].centre

    start, progress = p.players[mover].square, c.motion(game.playback.since, game.playback.seconds)
    if isinstance(event, e.Moved):
        step = 1 if event.steps > 0 else -1
        walked, stride = divmod(abs(event.steps) * progress, 1)
        here = start + step * int(walked)
        at, lift = between(spot_on(here), spot_on(here + step), ease(stride)), math.sin(stride * math.pi)
    else:
        share = ease(span(progress, 0.62, 1))
        at, lift = between(spot_on(start), spot_on(QUEUE), share), math.sin(share * math.pi)
    widgets.token(c, Box.around(at, 42 + 2 * round(6 * lift)), game.seats[mover].token, theme.GOLD)
