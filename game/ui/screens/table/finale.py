"""The winner's screen, with the count."""

import math

from game.draw.canvas import Canvas
from game.draw.easing import ease_out, overshoot, span
from game.draw.geometry import Box
from game.rules import Position
from game.rules.board import SIZE
from game.rules.money import lots_of, worth
from game.rules.rounds import standings
from game.text import money
from game.text.language import number
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.scenery.backdrop import postcard
from game.ui.screens.info.statistics import StatisticsSheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import Action, button
from game.ui.widgets.panels import FOOTER, panel

_SECONDS = 4.5
_COUNTED = 0.35
"""The share of those seconds that the count takes."""
_BURSTS = 9
_SPARKS = theme.GOLD, theme.GROUPS[2].colour, theme.FOCUS, theme.GROUPS[3].colour
_UNSKIPPABLE = 1.0
"""So that the taps which ended the game cannot run on into the rematch."""


class Finale:
    def __init__(self, game: LiveGame, rematch: Action) -> None:
        self._game, self._rematch = game, rematch
        self.skipped = False

    def hurry(self) -> bool:
        app = self._game.app
        age = app.now - self._game.changed_at
        if age < _UNSKIPPABLE:
            return True
        celebrating = age < _SECONDS and not self.skipped and not app.settings.less_motion
        self.skipped |= celebrating
        return celebrating

    def _progress(self, c: Canvas) -> float:
        return 1 if self.skipped else c.motion(self._game.changed_at, _SECONDS)

    def lights(self, c: Canvas) -> set[int]:
        """They run round the board, and come to rest on the winner's lots."""
        progress, p = self._progress(c), self._game.position
        return set(range(int(ease_out(progress) * 50) % 10, SIZE, 10) if progress < 1 else lots_of(p, p.turn))

    def draw(self, c: Canvas) -> None:
        _draw(c, self._game, self._rematch, self._progress(c))


def _draw(c: Canvas, game: LiveGame, rematch: Action, progress: float) -> None:
    say, p, app = game.app.say, game.position, game.app
    winner = game.seats[p.turn]
    wins = say("finale.wins", name=winner.name)
    panel(c)
    top, rest = Box(10, 10, 540, 458).cut_top(150 if p.counted else 292, Space.TIGHT)
    if p.counted:
        cup, words = top.cut_left(170)
        _fireworks(c, cup, span(progress, _COUNTED, 1))
        _draw_count(c, rest, game, span(progress, 0, _COUNTED))
        c.text(
            words.inset(16, Space.SNUG),
            wins if progress >= _COUNTED else say("finale.counting"),
            TextSize.DISPLAY,
            align="centre",
            face="logo",
        )
        if progress >= _COUNTED:
            c.art("trophy", cup.middle(cup.h), overshoot(span(progress, _COUNTED, _COUNTED + 0.12)))
            widgets.token(c, Box.around((cup.right - 24, cup.bottom - 38), 62), winner.token)
    else:
        # This time the ferry is the winner's.
        water = postcard(c, top.y)
        _fireworks(c, top.cut_top(water.y - top.y + 20)[0], progress)
        x, y = water.x + 190 + 80 * ease_out(span(progress, 0, 0.6)), water.y + 44
        c.art("ferry", Box.around((x, y), 360, 132))
        c.art("trophy", Box.around((x + 108, y - 46), 130), overshoot(span(progress, 0.1, 0.24)))
        hop = 16 * abs(math.sin(progress * math.pi * 7))
        widgets.token(c, Box.around((x - 108, y - 26 - hop), 84), winner.token, theme.GOLD)
        name, note = rest.inset(16, Space.HAIR).rows((1.3, 1), 0)
        c.text(name, wins, TextSize.DISPLAY, align="centre", face="logo")
        facts = say("finale.last-left", throws=number(game.match.throws), amount=money(worth(p, p.turn).total))
        c.text(note, facts, TextSize.BODY, theme.MIST, "centre")
    if not game.demo:
        home, story, again = FOOTER.columns((1, 1, 1.3))
        button(c, "home", home, say("finale.home"), app.home, size=TextSize.BODY, risk="weighty")
        button(c, "story", story, say("menu.story"), lambda: app.open(StatisticsSheet(game)), size=TextSize.BODY)
        button(c, "rematch", again, say("finale.rematch"), rematch, "gold", risk="weighty")


def _fireworks(c: Canvas, sky: Box, progress: float) -> None:
    for burst in range(_BURSTS):
        start = 0.72 * burst / (_BURSTS - 1)
        age = span(progress, start, start + 0.27)
        if 0 < age < 1:
            x, y = sky.x + 70 + (sky.w - 140) * (burst * 0.382 % 1), sky.y + 66 + (sky.h - 150) * (burst * 0.7 % 1)
            for spark in range(14):
                angle, reach = math.tau * spark / 14, (36 + 22 * (spark % 2)) * ease_out(age)
                at = x + reach * math.cos(angle), y + reach * math.sin(angle) + 14 * age * age
                colour = theme.WHITE if spark % 2 == 0 else _SPARKS[burst % len(_SPARKS)]
                c.icon("star-four-points", Box.around(at, 22 - 4 * int(4 * age)), colour)


def _tie_note(p: Position) -> str:
    first, second = standings(p)[:2]
    if worth(p, first).total != worth(p, second).total:
        return "finale.rule"
    return "finale.tie-cash" if p.players[first].cash != p.players[second].cash else "finale.tie-seat"


def _draw_count(c: Canvas, box: Box, game: LiveGame, share: float) -> None:
    """Each player's worth and its parts, counting up to the whole as `share` goes to 1."""
    say, p = game.app.say, game.position
    note, rest = box.cut_bottom(48, Space.HAIR)
    c.text(note.inset(Space.GAP, 0), say(_tie_note(p)), TextSize.NOTE, theme.MIST, "centre")
    ranking = standings(p) if share == 1 else sorted(standings(p))
    rows = rest.middle(rest.w, min(rest.h, 84 * len(ranking))).rows(len(ranking), Space.TIGHT)
    for place, (player, row) in enumerate(zip(ranking, rows, strict=True)):
        assets, seat, won = worth(p, player), game.seats[player], place == 0 and share == 1
        ink, soft = (theme.INK, theme.SLATE) if won else (theme.CREAM, theme.MIST)
        c.box(row, theme.CREAM if won else theme.PANEL, Radius.ROW)
        spot, row = row.inset(Space.LOOSE, 3).cut_left(46, Space.LOOSE)
        widgets.token(c, spot.middle(46), seat.token)
        above, below = row.middle(row.w, min(row.h, 62)).rows((1.3, 1), 0)
        widgets.figures(
            c,
            above,
            f"{place + 1}. {seat.name}" if share == 1 else seat.name,
            money(assets.total * round(share * 20) // 20),
            TextSize.BODY,
            ink,
        )
        parts = {"cash": number(assets.cash), "lots": number(assets.lots), "houses": number(assets.houses)}
        c.text(below, say("finale.parts", **parts), TextSize.NOTE, soft, "right", "narrow")
