"""The terms of a trade, drawn."""

from math import ceil
from typing import Final

from game.draw.canvas import TOP, Canvas
from game.draw.geometry import Box
from game.rules.board import FAMILIES
from game.rules.lots import completed_groups
from game.rules.position import Terms
from game.text import money
from game.text.news import trade_text
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.lots import by_family, chip
from game.ui.widgets.panels import panel
from game.ui.widgets.symbols import figure

GIVER_HEIGHT: Final = 38


def gift(terms: Terms, player: int) -> tuple[tuple[int, ...], int]:
    return (terms.give, terms.give_cash) if player == terms.by else (terms.take, terms.take_cash)


def draw_giver(c: Canvas, box: Box, game: LiveGame, giver: int) -> None:
    look = theme.TOKENS[game.seats[giver].token]
    c.box(box, look.colour, Radius.ROW, TOP)
    spot, title = box.inset(Space.GAP, Space.HAIR).cut_left(30, Space.SNUG)
    c.icon(look.icon, spot.middle(30), look.ink)
    c.text(title, game.app.say("trade.gives", name=game.seats[giver].name), TextSize.BODY, look.ink, face="bold")


def draw_gift(c: Canvas, box: Box, game: LiveGame, terms: Terms, giver: int, before: Terms | None = None) -> None:
    """What one side gives, the groups that it completes for the other, and what it gave before a counter-offer."""
    p, words, say = game.position, game.words, game.app.say
    lots, cash = gift(terms, giver)
    taker = terms.to if giver == terms.by else terms.by
    c.box(box, theme.SAND, Radius.ROW)
    top, rest = box.cut_top(GIVER_HEIGHT)
    draw_giver(c, top, game, giver)
    rest = rest.inset(Space.SNUG)

    if before and gift(before, giver) != (lots, cash):
        text = say("trade.before", goods=words.goods(*gift(before, giver)))
        note, rest = rest.cut_bottom(_note_height(c, text, rest.w), Space.HAIR)
        c.text(note, text, TextSize.NOTE, theme.RED, "centre", "bold")
    whole = [words.board.groups[group] for group in completed_groups(p, taker, lots, gift(terms, taker)[0])]
    if whole:
        key = "trade.completes" if len(whole) <= 2 else "trade.completes-many"
        text = say(key, name=words.names[taker], groups=", ".join(whole), count=len(whole))
        note, rest = rest.cut_bottom(_note_height(c, text, rest.w - 2 * Space.SNUG), Space.TIGHT)
        c.box(note, theme.GREEN, Radius.CHIP)
        c.text(note.inset(Space.SNUG, 0), text, TextSize.NOTE, theme.WHITE, "centre", "bold")
    if not lots and not cash:
        c.text(rest, say("common.nothing").capitalize(), TextSize.BODY, theme.SLATE, "centre")
    if cash:
        line, rest = rest.cut_top(34, Space.HAIR) if lots else (rest, rest)
        c.text(line, money(cash), TextSize.HEADING, theme.INK, "centre", "bold")
    chips: list[tuple[int, str | None]] = [(lot, None) for lot in by_family(lots)]
    room = max(1, int(rest.h // 27))
    if len(chips) > max(3, 2 * room):
        # Too many to name: count them by group. Each one is lit on the board.
        counts = ((family, sum(lot in lots for lot in family)) for family in FAMILIES)
        chips = [(family[0], say("common.page", page=count, pages=len(family))) for family, count in counts if count]
    if chips:
        columns = ceil(len(chips) / room)
        rows = ceil(len(chips) / columns)
        for (lot, label), cell in zip(
            chips, rest.cut_top(min(rest.h, 50 * rows))[0].grid(columns, rows, 3), strict=False
        ):
            chip(c, cell, words, p, lot, label, priced=not label)


def _note_height(c: Canvas, text: str, width: float) -> float:
    """One line or two."""
    return min(50, c.text_height(text, TextSize.NOTE, width, "bold") + Space.TIGHT)


def offer_text(game: LiveGame, terms: Terms) -> str:
    return trade_text(game.words, "news.offered", terms)


def draw_handover(c: Canvas, game: LiveGame, player: int, title: str, text: str) -> Box:
    """Returns the place for the button: the middle, where no turn of the stage brings the footer."""
    panel(c)
    figure(c, Box.around((280, 76), 96, 120), game.seats[player].token)
    c.text(Box(20, 132, 520, 92), title, TextSize.TITLE, align="centre", face="bold")
    c.text(Box(30, 344, 500, 116), text, TextSize.BODY, theme.MIST, "centre")
    return c.area.middle(340, 96)
