"""Each player's card, in a corner at their own edge."""

from functools import partial

from game.draw.canvas import Canvas
from game.draw.colour import mix
from game.draw.geometry import Box
from game.draw.picture import Target
from game.match import Seat
from game.rules.board import FAMILIES, SQUARES
from game.text import money
from game.ui import theme, widgets
from game.ui.board_view import layout
from game.ui.live_game.game import LiveGame
from game.ui.screens.info.holdings import HoldingsSheet
from game.ui.screens.table.animations import counted_cash
from game.ui.sizes import Radius, Space, TextSize

_CARD = 180


def card_boxes(c: Canvas, game: LiveGame) -> list[Box]:
    cards = layout.table(c.area).cards
    return [cards[corner] for corner in layout.card_corners(tuple(seat.side for seat in game.seats))]


def draw_cards(c: Canvas, game: LiveGame) -> None:
    p = game.shown
    for player, (seat, box) in enumerate(zip(game.seats, card_boxes(c, game), strict=True)):
        name, state = f"player-{player}", p.players[player]
        card = c.facing(box, seat.side, _CARD)
        lots = tuple((lot, p.mortgaged[lot]) for lot, owner in enumerate(p.owner) if owner == player)
        status = _status(game, player)
        active = player == game.player
        card.cached(_card, seat, lots, status, active)
        if not state.out:
            card.text(
                Box(10, 58, 160, 36), money(counted_cash(c, game, player)), TextSize.LABEL, align="centre", face="bold"
            )
        c.picture.targets.append(Target(name, c.rect(box), partial(_show, game, player), button=False))
        if name in c.state.pressed:
            c.outline(box, theme.WHITE, Radius.CARD, 6)


def _show(game: LiveGame, player: int) -> None:
    game.app.open(HoldingsSheet(game, player))


def _status(game: LiveGame, player: int) -> str:
    state, say, level = game.shown.players[player], game.app.say, game.seats[player].computer
    if state.out:
        return say("card.out")
    parts = [say("card.queue")] * (state.queue is not None)
    parts += [say("card.saved" if len(state.saved) == 1 else "card.saved-many", count=len(state.saved))] * bool(
        state.saved
    )
    return " · ".join(parts) or (say("card.computer", level=say(f"level.{level}")) if level else "")


def _card(c: Canvas, seat: Seat, owned: tuple[tuple[int, bool], ...], status: str, active: bool) -> None:
    lots = dict(owned)
    c.box(c.area, theme.DEEP, Radius.CARD)
    if active:
        c.outline(c.area, theme.CREAM, Radius.CARD, 3)
    widgets.token(c, Box(10, 10, 46, 46), seat.token)
    c.text(Box(62, 8, 110, 50), seat.name, TextSize.BODY, face="bold", hyphens=True)
    c.text(Box(8, 94, 164, 24), status, TextSize.NOTE, theme.MIST, "centre")
    # A column for each group, and a tile for each lot: full if it is theirs, hollow if mortgaged.
    for family, column in zip(FAMILIES, Box(12, 122, 156, 47).columns(len(FAMILIES), 3), strict=True):
        for lot, tile in zip(family, reversed(column.rows(4, Space.HAIR)), strict=False):
            colour = mix(widgets.look_of(lot).colour, theme.WHITE, 0.1 if SQUARES[lot].house else 0.4)
            if lots.get(lot):
                c.outline(tile, colour, 2, 2)
            else:
                c.box(tile, colour if lot in lots else theme.PANEL, 2)
