"""What the game will be remembered for: where it turned, and everybody's award."""

from collections.abc import Sequence
from typing import Final

from game.awards import IN_KRONER, Award
from game.draw.canvas import LEFT, Canvas
from game.draw.easing import span
from game.draw.geometry import Box
from game.statistics import places
from game.text import money
from game.text.language import number
from game.text.news import charge_text
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.screens.info.statistics import worth_chart
from game.ui.screens.table.animations.effects import player_figure, pop, sparks
from game.ui.sizes import Radius, Space, TextSize

_HEADLINE: Final = Box(18, 8, 524, 54)
_PAGE: Final = Box(10, 64, 540, 404)
_AWARD_SECONDS: Final = 0.45


def _turning_points(game: LiveGame) -> list[tuple[str, int, str]]:
    """A picture, the number of the throw, and what happened."""
    say, words, winner = game.app.say, game.words, game.position.turn
    lead, blow = game.statistics.lead, game.statistics.largest_rent
    if lead is None or lead.player != winner:
        points = [("crown", game.match.throws, say("finale.level"))]
    elif lead.throw == 0:
        points = [("crown", 0, say("finale.led-all-the-way", name=words.names[winner]))]
    else:
        text = say("finale.took-the-lead", name=words.names[winner], throw=number(lead.throw))
        points = [("crown", lead.throw, f"{text} {charge_text(words, lead.cause.event)}." if lead.cause else text)]
    if blow and blow.event.square is not None:
        text = say(
            "finale.largest-rent",
            throw=number(blow.throw),
            name=words.names[blow.event.payer],
            lot=words.squares[blow.event.square],
            amount=money(blow.event.amount),
        )
        points.append(("heavy-rent", blow.throw, text))
    return points


def draw_turning_point(c: Canvas, game: LiveGame) -> None:
    say, points = game.app.say, _turning_points(game)
    c.text(_HEADLINE, say("finale.turning-point"), TextSize.HEADLINE, align="centre", face="logo")
    captions, chart = _PAGE.cut_bottom(84 + 62 * (len(points) - 1), Space.TIGHT)
    c.box(chart, theme.CREAM, Radius.CARD)
    flags = tuple((f"moments/{name}", throw) for name, throw, _ in points)
    c.cached(worth_chart, chart.inset(Space.GAP, Space.TIGHT), say, game.seats, tuple(game.statistics.worth), flags)
    for (name, _, text), row in zip(points, captions.rows((84, 62)[: len(points)], 0), strict=True):
        spot, rest = row.inset(Space.TIGHT, 0).cut_left(52, Space.GAP)
        c.art(f"moments/{name}", spot.middle(52))
        c.text(rest, text, TextSize.BODY)


def draw_awards(c: Canvas, game: LiveGame, awards: Sequence[Award], since: float) -> None:
    """They are pinned on one after another."""
    say, count = game.app.say, len(awards)
    c.text(_HEADLINE, say("finale.awards"), TextSize.HEADLINE, align="centre", face="logo")
    progress = c.motion(since, _AWARD_SECONDS * (count + 1))
    rows = _PAGE.middle(_PAGE.w, min(_PAGE.h, 130 * count)).rows(count, Space.SNUG)
    for index, (player, row) in enumerate(zip(places(game.match), rows, strict=True)):
        award, seat = awards[player], game.seats[player]
        share = span(progress, index / (count + 1), (index + 2) / (count + 1))
        c.box(row, theme.CREAM, Radius.CARD)
        tab, rest = row.cut_left(78, Space.LOOSE)
        c.box(tab, theme.TOKENS[seat.token].colour, Radius.CARD, LEFT)
        player_figure(c, game, player, (tab.centre[0], tab.centre[1] + 43), 0.72)
        spot, rest = rest.cut_right(96, Space.TIGHT)
        if share > 0:
            c.art(f"awards/{award.feat}", spot.middle(92), pop(share, 0, 0.4))
            sparks(c, spot.centre, (44, 44), share)
        title, fact = rest.middle(rest.w, 90).rows((1, 1.3), 0)
        c.text(title, f"{seat.name}: {say(f'award.{award.feat}')}", TextSize.LABEL, theme.INK, face="bold")
        kroner = award.feat in IN_KRONER
        text = say(f"award.{award.feat}-fact", figure=money(award.figure) if kroner else number(award.figure))
        if award.best and award.feat != "comeback":
            text = say("award.most" if kroner else "award.most-often", fact=text)
        c.text(fact, text, TextSize.BODY, theme.SLATE, face="narrow")
