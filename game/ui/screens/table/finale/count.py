"""The count: a column for each player. They rise as one, and each stops at its player's worth.

The last two stop together at the runner-up's worth, so until the drum roll ends nothing tells them apart.
"""

from typing import Final

from game.draw.canvas import TOP, Canvas
from game.draw.easing import ease, ease_out, span
from game.draw.geometry import Box
from game.match import worths
from game.rules.rounds import standings
from game.text.language import number
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screens.table.animations.effects import confetti, hop, picture, player_figure, pop, sparks
from game.ui.sizes import Radius, Space, TextSize

_HEADLINE: Final = Box(26, 10, 508, 68)
_FIELD: Final = Box(22, 90, 516, 450)
_FOOT: Final = 46
"""A column's height at nothing, which has room for the place."""
_RISE: Final = 120
"""How much higher the runner-up's is."""
_LEAP: Final = 40
"""And how much higher again the winner's."""
_STEPS: Final = 18
"""Of a leg, so that few new lines of text are made."""


def _level(game: LiveGame, stops: list[int], progress: float) -> float:
    """The worth that the count has reached."""
    ceremony = game.ceremony
    if ceremony.act not in ("waiting", "count"):
        return stops[-1]
    start = stops[ceremony.leg - 1] if ceremony.leg else 0
    return start + (stops[ceremony.leg] - start) * ease(span(progress, 0, 0.7))


def _sum(level: float, stops: list[int], leg: int) -> int:
    start, end = stops[leg - 1] if leg else 0, stops[leg]
    if level >= end:
        return end
    reached = start + (end - start) * int(_STEPS * (level - start) / (end - start)) // _STEPS
    return max(start, reached - reached % 1000)


def draw_count(c: Canvas, game: LiveGame, progress: float) -> None:
    say, p, ceremony = game.app.say, game.position, game.ceremony
    ranking, totals = standings(p), worths(p)
    stops = [totals[player] for player in reversed(ranking[1:])]
    level = _level(game, stops, progress)
    # Those whose place is known, from the last. The runner-up's is not, until the winner's is.
    known = len(ranking) if ceremony.revealed else min(ceremony.leg + (level == stops[ceremony.leg]), len(stops) - 1)
    placed = ranking[len(ranking) - known :]
    field = _FIELD.middle(min(_FIELD.w, 170 * len(totals)), _FIELD.h)
    for player, lane in enumerate(field.columns(len(totals), Space.GAP)):
        label, lane = lane.cut_bottom(76, Space.TIGHT)
        name, amount = label.rows((1.3, 1), 0)
        c.text(name, game.seats[player].name, TextSize.LABEL, align="centre", face="narrow", hyphens=True)
        if p.players[player].out:
            c.text(amount, say("finale.gave-up"), TextSize.BODY, theme.MIST, "centre", "narrow")
            player_figure(c, game, player, (lane.centre[0], lane.bottom), 0.7)
            continue
        won = ceremony.revealed and player == p.turn
        shown = totals[player] if player in placed else _sum(level, stops, ceremony.leg)
        c.text(amount, number(shown), TextSize.BODY, theme.GOLD if won else theme.CREAM, "centre", "narrow")
        height = _FOOT + _RISE * min(level, totals[player]) / max(1, stops[-1])
        column = lane.cut_bottom(height + _LEAP * won * pop(progress, 0, 0.12))[0]
        c.box(column, theme.CREAM, Radius.CARD, TOP)
        c.box(column.inset(3), theme.TOKENS[game.seats[player].token].colour, Radius.ROW, TOP)
        mark = str(ranking.index(player) + 1) if player in placed else "?"
        c.text(column.cut_top(min(column.h, 70))[0], mark, TextSize.DISPLAY, theme.WHITE, "centre", "logo")
        x, feet = column.centre[0], column.y + 8
        if won:
            feet -= 16 * hop(span(progress, 0.12, 1), 6)
            sparks(c, (x, column.y - 60), (min(130, x - 24, 536 - x), 110), span(progress, 0, 0.35))
        elif ceremony.act == "drum-roll" and player not in placed:
            feet -= 9 * hop(progress, 10 + player)
        player_figure(c, game, player, (x, feet))
        if won:
            picture(
                c,
                "crown",
                (x, feet - 132 - 30 * (1 - ease_out(span(progress, 0.05, 0.2)))),
                0.56 * pop(progress, 0.05, 0.2),
            )
    if ceremony.revealed:
        confetti(c, c.area.inset(12), progress)
        c.text(
            _HEADLINE, say("finale.wins", name=game.seats[p.turn].name), TextSize.DISPLAY, theme.GOLD, "centre", "logo"
        )
    else:
        text = say("finale.and-the-winner") if ceremony.act == "drum-roll" else say("finale.counting")
        c.text(_HEADLINE, text, TextSize.DISPLAY, align="centre", face="logo")
