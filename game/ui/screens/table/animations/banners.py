"""The moments that a picture and a few words tell."""

from collections.abc import Iterator
from typing import Final

from game.draw.canvas import Canvas
from game.draw.colour import Colour
from game.draw.easing import ease_out, span
from game.draw.geometry import Box
from game.rules import events as e
from game.text import money
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.live_game.moments import NearMiss, NewLeader
from game.ui.screens.table.animations.effects import SIZE, hop, picture, plate, player_figure, pop, shake, sparks
from game.ui.sizes import Space, TextSize

_PLATE: Final = Box(0, 0, *SIZE).middle(500, 176)
_SPOT, _WORDS = _PLATE.inset(Space.PAD).cut_left(156, Space.GAP)
_PICTURES: Final = "heavy-rent", "near-miss", "whole-group", "crown", "ruinous-rent"


def _words(c: Canvas, title: str, note: str, ink: Colour = theme.WHITE) -> None:
    above, below = _WORDS.rows((1.25, 1), 0)
    c.text(above, title, TextSize.BANNER, ink, "centre", "logo")
    c.text(below, note, TextSize.BODY, ink, "centre", "bold")


def near_miss(c: Canvas, game: LiveGame, miss: NearMiss, progress: float) -> None:
    """The player pops up in a lifebuoy, and bobs."""
    if plate(c, game, _PLATE, theme.BUTTON, progress):
        x, y = _SPOT.centre
        bob = 7 * shake(progress, 3)
        picture(c, "near-miss", (x, y + bob), pop(progress, 0.04, 0.2))
        player_figure(
            c,
            game,
            miss.player,
            (x, y + 34 + bob - 34 * hop(span(progress, 0.16, 0.5), 1)),
            0.8 * pop(progress, 0.14, 0.3),
        )
        say = game.app.say
        note = say("moment.near-miss-note", lot=game.words.squares[miss.square], amount=money(miss.amount))
        _words(c, say("moment.near-miss"), note)


def new_leader(c: Canvas, game: LiveGame, leader: NewLeader, progress: float) -> None:
    """The crown drops on the player's head."""
    say, names = game.app.say, game.words.names
    if plate(c, game, _PLATE, theme.TOKENS[game.seats[leader.player].token].colour, progress):
        c.box(_SPOT, theme.DEEP, Space.PAD)
        x, feet = _SPOT.centre[0], _SPOT.bottom - Space.TIGHT - 14 * hop(span(progress, 0.4, 1), 3)
        sparks(c, (x, _SPOT.y + 30), (96, 84), span(progress, 0.3, 0.9))
        player_figure(c, game, leader.player, (x, feet))
        picture(
            c, "crown", (x, feet - 132 - 46 * (1 - span(progress, 0.1, 0.3) ** 2)), 0.56 * pop(progress, 0.04, 0.16)
        )
        _words(
            c,
            say("moment.new-leader"),
            say("moment.new-leader-note", name=names[leader.player], other=names[leader.former]),
        )


def whole_group(c: Canvas, game: LiveGame, event: e.Completed, progress: float) -> None:
    look, words = theme.GROUPS[event.group], game.words
    sparks(c, _PLATE.centre, (250, 150), span(progress, 0, 0.85), look.icon)
    if plate(c, game, _PLATE, look.colour, progress):
        c.box(_SPOT, theme.DEEP, Space.PAD)
        picture(c, "whole-group", _SPOT.centre, 0.92 * pop(progress, 0.04, 0.24))
        note = words.say("news.completed", name=words.names[event.player], group=words.board.groups[event.group])
        _words(c, words.say("moment.whole-group"), note, look.ink)


def sold(c: Canvas, game: LiveGame, paid: e.Paid, progress: float) -> None:
    """The hammer falls."""
    assert paid.square is not None
    words = game.words
    if plate(c, game, _PLATE, theme.TOKENS[game.seats[paid.payer].token].colour, progress):
        c.box(_SPOT, theme.PALE, Space.PAD)
        picture(
            c,
            "hammer",
            _SPOT.moved(0, 8 * shake(progress, 3)).centre,
            0.9 + 0.3 * (1 - ease_out(span(progress, 0, 0.25))),
        )
        note = words.say(
            "moment.sold-note", name=words.names[paid.payer], lot=words.squares[paid.square], amount=money(paid.amount)
        )
        _words(c, words.say("moment.sold"), note)


def last_lap(c: Canvas, game: LiveGame, progress: float) -> None:
    if plate(c, game, _PLATE, theme.DEEP, progress):
        picture(c, "bell", _SPOT.moved(14 * shake(progress, 6), 0).centre, pop(progress, 0.02, 0.14))
        _words(c, game.app.say("sign.last-lap"), game.app.say("moment.last-lap-note"))


def warm_up(c: Canvas) -> Iterator[None]:
    for name in _PICTURES:
        picture(c, name, _SPOT.centre)
        yield
