"""The winner's screen, with the count."""

from game.rules import Position
from game.rules.board import SIZE
from game.rules.money import lots_of, worth
from game.rules.rounds import standings
from game.text import money
from game.text.language import number
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box, ease_out, overshoot, span
from game.ui.screens import shows
from game.ui.screens.parts import FOOTER, panel
from game.ui.screens.story import StoryBook
from game.ui.sitting import Sitting
from game.ui.widgets import Action, button

_SECONDS = 4.5
_UNSKIPPABLE = 1.0
"""So that the taps which ended the game cannot run on into the rematch."""


class Finale:
    def __init__(self, game: Sitting, rematch: Action) -> None:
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


def _draw(c: Canvas, game: Sitting, rematch: Action, progress: float) -> None:
    say, p, app = game.app.say, game.position, game.app
    winner = game.seats[p.turn]
    panel(c)
    top, rest = Box(10, 10, 540, 458).cut_top(150 if p.counted else 330, 4)
    if p.counted:
        cup, words = top.cut_left(170)
        _draw_count(c, rest, game, span(progress, 0, 0.35))
    else:
        cup, words = top.cut_top(220)
        c.text(
            rest.inset(20, 0),
            say("finale.last-left", throws=number(game.match.throws), amount=money(worth(p, p.turn).total)),
            25,
            theme.MIST,
            "centre",
        )
    c.art("trophy", cup.middle(cup.h), overshoot(span(progress, 0, 0.14)))
    widgets.token(c, Box.around((cup.centre[0] + cup.h * 0.42, cup.y + cup.h * 0.74), cup.h * 0.42), winner.token)
    c.text(words.inset(16, 6), say("finale.wins", name=winner.name), 54, align="centre", face="logo")
    if not game.demo:
        home, story, again = FOOTER.columns((1, 1, 1.3))
        button(c, "home", home, say("finale.home"), app.home, size=23, weighty=True)
        button(c, "story", story, say("menu.story"), lambda: app.open(StoryBook(game)), size=23)
        button(c, "rematch", again, say("finale.rematch"), rematch, "gold", weighty=True)
    shows.draw_confetti(c, c.area, progress)


def _tie_note(p: Position) -> str:
    first, second = standings(p)[:2]
    if worth(p, first).total != worth(p, second).total:
        return "finale.rule"
    return "finale.tie-cash" if p.players[first].cash != p.players[second].cash else "finale.tie-seat"


def _draw_count(c: Canvas, box: Box, game: Sitting, share: float) -> None:
    """Each player's worth and its parts, counting up to the whole as `share` goes to 1."""
    say, p = game.app.say, game.position
    note, rest = box.cut_bottom(48, 2)
    c.text(note.inset(8, 0), say(_tie_note(p)), 19, theme.MIST, "centre")
    ranking = standings(p)
    rows = rest.middle(rest.w, min(rest.h, 84 * len(ranking))).rows(len(ranking), 4)
    for place, (player, row) in enumerate(zip(ranking, rows, strict=True)):
        assets, seat = worth(p, player), game.seats[player]
        ink, soft = (theme.CREAM, theme.MIST) if place else (theme.INK, theme.SLATE)
        c.box(row, theme.PANEL if place else theme.CREAM, 12)
        spot, row = row.inset(10, 3).cut_left(46, 10)
        widgets.token(c, spot.middle(46), seat.token)
        above, below = row.middle(row.w, min(row.h, 62)).rows((1.3, 1), 0)
        widgets.figures(c, above, f"{place + 1}. {seat.name}", money(assets.total * round(share * 20) // 20), 25, ink)
        parts = {"cash": number(assets.cash), "lots": number(assets.lots), "houses": number(assets.houses)}
        c.text(below, say("finale.parts", **parts), 18, soft, "right", "narrow")
