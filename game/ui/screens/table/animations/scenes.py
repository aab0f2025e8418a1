"""The animations that are little plays: the missed ferry, the shipwreck and the building site."""

from collections.abc import Iterator
from typing import Final

from game.draw.canvas import BOTTOM, TOP, Canvas
from game.draw.colour import hex_code, rgb
from game.draw.easing import ease, ease_out, span
from game.draw.geometry import Box, between
from game.rules import events as e
from game.rules.board import HOTEL, MISSED
from game.rules.money import owed_by
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.scenery.backdrop import postcard
from game.ui.screens.table.animations.effects import SIZE, confetti, hop, picture, player_figure, pop, shake, sparks
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.lots import band

_ROOM: Final = Box(0, 0, *SIZE)
_FERRY: Final = 300, 110
_WAKE: Final = 160, 24
_QUAY: Final = 220, 130
_SKY: Final = rgb(0xC2DFEC)
_SEA: Final = rgb(0x4FA3B8)
"""As in the picture of the wreck."""
_WAVES: Final = (
    '<svg width="500" height="18" viewBox="0 0 500 18">'
    f'<path d="M0 0{"q12.5 14 25 0" * 20}v18H0z" fill="{hex_code(_SEA)}"/></svg>'
)
_GRASS: Final = rgb(0x86C06C)
_HOUSE: Final = 104, 112
_HOTEL: Final = 270, 180


def _view(c: Canvas) -> tuple[Canvas, Box]:
    """The postcard of the fjord, and its water."""
    c = c.facing(_ROOM.inset(-10, 0), 0, 560)
    return c, postcard(c, 8)


def victory_cruise(c: Canvas, game: LiveGame, winner: int, progress: float) -> None:
    """This time the ferry is the winner's."""
    c, water = _view(c)
    x, y = water.x + 190 + 80 * ease_out(span(progress, 0, 0.6)), water.y + 56
    c.art("ferry", Box.around((x, y), *_FERRY))
    c.art("trophy", Box.around((x + 92, y - 48), 124), pop(progress, 0.1, 0.24))
    player_figure(c, game, winner, (x - 92, y + 12 - 22 * hop(progress, 7)))
    confetti(c, Box(15, 13, 530, 272), progress)


def _sign(c: Canvas, box: Box, text: str) -> None:
    c.box(box, theme.DEEP, Radius.CARD)
    c.text(box.inset(Space.PAD, Space.HAIR), text, TextSize.TITLE, theme.WHITE, "centre", "logo")


def missed_ferry(c: Canvas, game: LiveGame, player: int, progress: float) -> None:
    """The ferry sails, and the player comes running just too late."""
    c, water = _view(c)
    progress = 0.5 if c.state.less_motion else progress
    quay, away = Box(water.x, water.bottom - 134, *_QUAY), ease(span(progress, 0.05, 1))
    x, y = between((quay.right + 126, quay.y + 72), (water.right - 100, water.y + 6), away)
    zoom = 1 - 0.55 * away
    c.art("wake", Box.around((x - 190 * zoom, y + 50 * zoom), *_WAKE), zoom)
    c.art("ferry", Box.around((x, y), *_FERRY), zoom)
    c.art("quay", quay)
    run, jump = ease_out(span(progress, 0.05, 0.5)), 14 * hop(span(progress, 0.5, 1), 3)
    player_figure(c, game, player, (quay.x + 36 + 60 * run, quay.y + 88 - jump), 0.7)
    _sign(c, Box(100, 24, 360, 56), game.words.squares[MISSED])


def shipwreck(c: Canvas, game: LiveGame, event: e.GaveUp, progress: float) -> None:
    """The boat goes down, and its skipper bobs up in a lifebuoy."""
    say, name = game.app.say, game.words.names[event.player]
    frame = _ROOM.inset(6)
    c.box(frame, theme.CREAM, Radius.PANEL)
    sea, sky = frame.inset(Space.TIGHT).cut_bottom(72)
    c.box(sky, _SKY, Radius.CARD, TOP)
    sunk, leap = 28 * ease(span(progress, 0.3, 0.9)), span(progress, 0.3, 0.54)
    rock, bob = 6 * shake(span(progress, 0, 0.5), 5), 6 * shake(span(progress, 0.54, 1), 2)
    picture(c, "near-miss", (sea.right - 110, sea.y - 50 + bob), pop(progress, 0.2, 0.32))
    x, y = between((sea.x + 186 + rock, sea.y - 40), (sea.right - 110, sea.y - 10), leap)
    player_figure(c, game, event.player, (x, y - 22 * hop(leap, 1) + bob), 0.76)
    picture(c, "bankrupt", (sea.x + 140 + rock, sea.y - 54 + sunk), 1.2)
    c.box(sea, _SEA, Radius.CARD, BOTTOM)
    c.svg(_WAVES, Box(sea.x, sea.y - 17, sea.w, 18))
    for index in range(5):
        if 0 < (rise := span(progress, 0.3 + 0.08 * index, 0.6 + 0.08 * index)) < 1:
            c.outline(Box.around((sea.x + 100 + 19 * index, sea.y + 12 - 44 * rise), 12), theme.WHITE, 6, 2)
    bankrupt = event.heir is not None or owed_by(game.playback.shown, event.player)
    title = say("moment.bankrupt", name=name) if bankrupt else say("stage.gave-up", name=name)
    c.text(sky.cut_top(66)[0].inset(Space.PAD, Space.HAIR), title, TextSize.BANNER, theme.INK, "centre", "logo")
    note = say("moment.to-bank") if event.heir is None else say("moment.to-heir", name=game.words.names[event.heir])
    c.text(sea.inset(Space.PAD, Space.HAIR), note, TextSize.LABEL, theme.INK, "centre", "bold")


def building_site(c: Canvas, game: LiveGame, street: int, houses: int | None, progress: float) -> None:
    """A street's card with the houses that stand there, and the one that brings it up to `houses`, if any does."""
    card, p = _ROOM.middle(470, 264), game.shown
    c.box(card, _SKY, Radius.CARD)
    band(c, card.cut_top(46)[0], game.words, street, TextSize.BODY)
    grass = card.cut_bottom(36)[0]
    c.box(grass, _GRASS, Radius.CARD, BOTTOM)
    owner = p.owner[street]
    assert owner is not None
    style, ground, zoom = theme.TOKENS[game.seats[owner].token].icon, grass.y + 10, pop(progress, 0, 0.6)
    if houses == HOTEL:
        middle = card.centre[0]
        c.art(f"town/hotel-{style}", Box.around((middle, ground - _HOTEL[1] * zoom / 2), *_HOTEL), zoom)
        sparks(c, (middle, ground - 90), (200, 90), progress)
        return
    for index in range(houses or p.houses[street]):
        size = zoom if index == p.houses[street] else 1
        x = card.centre[0] + (index - 1.5) * (_HOUSE[0] + Space.SNUG)
        c.art(f"town/house-{style}", Box.around((x, ground - _HOUSE[1] * size / 2), *_HOUSE), size)


def warm_up(c: Canvas) -> Iterator[None]:
    c, _ = _view(c)
    for name, size in ("ferry", _FERRY), ("quay", _QUAY), ("wake", _WAKE):
        yield
        c.art(name, Box(0, 0, *size))
    yield
