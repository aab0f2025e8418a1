"""The winner, and everybody's place."""

from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.rules import Position
from game.rules.money import worth
from game.rules.rounds import standings
from game.statistics import places
from game.text import money
from game.text.language import number
from game.ui import theme, widgets
from game.ui.live_game.game import LiveGame
from game.ui.screens.table.animations import ROOM
from game.ui.screens.table.animations.effects import SIZE, player_figure
from game.ui.screens.table.animations.scenes import victory_cruise
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.labels import shortened

_PAGE: Final = Box(10, 10, 540, 458)


def draw_last_left(c: Canvas, game: LiveGame, progress: float) -> None:
    say, p = game.app.say, game.position
    top, rest = _PAGE.cut_top(ROOM.h + Space.GAP, 0)
    victory_cruise(c.facing(top.cut_bottom(ROOM.h)[0].middle(ROOM.w, ROOM.h), 0, SIZE[0]), game, p.turn, progress)
    name, note, others = rest.inset(Space.GAP, 0).rows((62, 60, 52), Space.HAIR)
    c.text(name, say("finale.wins", name=game.seats[p.turn].name), TextSize.DISPLAY, theme.GOLD, "centre", "logo")
    facts = say("finale.last-left", throws=number(game.match.throws), amount=money(worth(p, p.turn).total))
    c.text(note, facts, TextSize.BODY, theme.MIST, "centre")
    rest_of_them = places(game.match)[1:]
    cells = others.middle(min(others.w, 220 * len(rest_of_them)), others.h).columns(len(rest_of_them), Space.SNUG)
    for place, (player, cell) in enumerate(zip(rest_of_them, cells, strict=True), 2):
        c.box(cell, theme.PANEL, Radius.ROW)
        spot, label = cell.inset(Space.TIGHT, 1).cut_left(38, Space.HAIR)
        player_figure(c, game, player, (spot.centre[0], spot.bottom - 1), 0.4)
        text = shortened(c, label, f"{place}. {game.seats[player].name}", TextSize.BODY)
        c.text(label.middle(label.w, 32), text, TextSize.BODY, face="narrow")


def _tie_note(p: Position) -> str:
    first, second = standings(p)[:2]
    if worth(p, first).total != worth(p, second).total:
        return "finale.rule"
    return "finale.tie-cash" if p.players[first].cash != p.players[second].cash else "finale.tie-seat"


def draw_accounts(c: Canvas, game: LiveGame) -> None:
    """Each player's worth and its parts. Those who gave up come last."""
    say, p = game.app.say, game.position
    top, rest = _PAGE.cut_top(96, Space.TIGHT)
    cup, headline = top.inset(Space.GAP, 0).cut_left(96, Space.GAP)
    c.art("trophy", cup)
    c.text(headline, say("finale.wins", name=game.seats[p.turn].name), TextSize.DISPLAY, theme.GOLD, "centre", "logo")
    note, rest = rest.cut_bottom(56, Space.HAIR)
    c.text(note.inset(Space.GAP, 0), say(_tie_note(p)), TextSize.SMALL, theme.MIST, "centre")
    ranking = places(game.match)
    rows = rest.middle(rest.w, min(rest.h, 96 * len(ranking))).rows(len(ranking), Space.TIGHT)
    for place, (player, row) in enumerate(zip(ranking, rows, strict=True), 1):
        assets, name = worth(p, player), f"{place}. {game.seats[player].name}"
        ink, soft = (theme.INK, theme.SLATE) if place == 1 else (theme.CREAM, theme.MIST)
        c.box(row, theme.CREAM if place == 1 else theme.PANEL, Radius.ROW)
        spot, row = row.inset(Space.GAP, 3).cut_left(52, Space.GAP)
        player_figure(c, game, player, (spot.centre[0], spot.centre[1] + 32), 0.54)
        if p.players[player].out:
            widgets.table_row(c, row, name, say("finale.gave-up"), TextSize.LABEL, soft)
            continue
        above, below = row.middle(row.w, min(row.h, 66)).rows((1.2, 1), 0)
        widgets.table_row(c, above, name, money(assets.total), TextSize.LABEL, ink)
        parts = {"cash": number(assets.cash), "lots": number(assets.lots), "houses": number(assets.houses)}
        c.text(below, say("finale.parts", **parts), TextSize.SMALL, soft, "right", "narrow")
