"""A square's deed."""

from collections.abc import Hashable, Set
from functools import partial
from typing import Final

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.rules import Position
from game.rules.board import FREE, HOTEL, SALARY, SQUARES, START, TAXES
from game.rules.rent import rent, waiver
from game.text import money
from game.text.language import number
from game.text.words import Words, rent_text, square_kind
from game.ui import theme, widgets
from game.ui.board_view.corners import draw_view
from game.ui.board_view.plots import draw_buildings
from game.ui.live_game.game import LiveGame
from game.ui.screen import Scene, Sheet
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button, tile
from game.ui.widgets.labels import first_that_fits
from game.ui.widgets.lots import band
from game.ui.widgets.panels import BODY, FOOTER, TITLE, panel

_READER: Final = 124


def draw_owner(c: Canvas, box: Box, game: LiveGame, lot: int, owner: int) -> None:
    """Who owns a lot, what stands on it, and what it takes now."""
    say, p = game.app.say, game.position
    spot, rest = box.cut_left(54, 12)
    widgets.token(c, spot.middle(54), game.seats[owner].token)
    built, rest = rest.cut_right(110 * bool(p.houses[lot]), Space.SNUG)
    if p.houses[lot]:
        draw_buildings(c, built.inset(0, Space.SNUG), game.seats[owner].token, p.houses[lot])
    above, below = rest.rows(2, 0)
    c.text(above, say("deed.owner", name=game.seats[owner].name), TextSize.SMALL, theme.SLATE)
    c.text(below, rent_text(say, p, lot, owner), TextSize.BODY, theme.INK, face="bold")


def about_square(words: Words, p: Position, square: int) -> str:
    """What a square that is no lot does."""
    if square == FREE and p.rules.pot:
        return words.say("about.pot", amount=money(p.pot))
    if square == START and p.rules.double_start:
        return words.say("about.double-start", amount=money(SALARY), double=money(2 * SALARY))
    return words.say(f"about.{square_kind(square)}", amount=money(TAXES.get(square, SALARY)), **words.places)


def _rent_rows(words: Words, p: Position, lot: int) -> tuple[list[tuple[str, str]], int | None]:
    """The rent table, and the row that applies now."""
    square, say, owner = SQUARES[lot], words.say, p.owner[lot]
    if square.kind == "street":
        rows = [(say("deed.rent"), money(square.rents[0])), (say("deed.whole-group"), money(2 * square.rents[0]))]
        rows += [(words.houses(count), money(square.rents[count])) for count in range(1, HOTEL + 1)]
    else:
        rows = [
            (say(f"deed.{square.kind}-{index + 1}"), say(f"deed.{square.kind}-rent", amount=money(amount)))
            for index, amount in enumerate(square.rents)
        ]
        rows.insert(0, ("", say("deed.rent")))
    if owner is None or waiver(p, lot, owner):
        return rows, None
    amount, why, count = rent(p, lot, 1)
    if square.kind != "street":
        return rows, square.rents.index(amount) + 1
    return rows, count + 1 if count else int(why == "rent-group")


class Deed(Sheet):
    glance = True

    def __init__(self, game: LiveGame, square: int) -> None:
        super().__init__(game.app)
        self.game, self.square = game, square
        # Whoever turned one deed towards themselves is likely to be the one who opens the next.
        self.side = game.app.sheet.side if isinstance(game.app.sheet, Deed) else None

    @property
    def key(self) -> Hashable:
        return self.side

    @property
    def marked(self) -> Set[int]:
        return {self.square}

    def draw(self, c: Canvas) -> None:
        game, say, square = self.game, self.say, self.square
        status = self._draw_deed(c)
        if status:
            owner = game.position.owner[square]
            if owner is None:
                c.text(
                    status,
                    say("deed.for-sale", amount=money(SQUARES[square].price)),
                    TextSize.LABEL,
                    theme.INK,
                    "centre",
                    "bold",
                )
            else:
                draw_owner(c, status, game, square, owner)
        button(c, "back", self._draw_readers(c), say("common.close"), self.back, "cream", default=True)

    def _draw_readers(self, c: Canvas) -> Box:
        """A button for each other side that somebody sits at, which turns the deed. Returns the rest of the footer."""
        game, rest = self.game, FOOTER
        if not isinstance(self.app.stack[-2], Scene):
            return rest  # It was opened from another sheet, by whoever that faces.
        facing = game.side if self.side is None else self.side
        for side, seat in {seat.side: seat for seat in reversed(game.seats) if not seat.computer}.items():
            if side != facing:
                spot, rest = rest.cut_right(_READER, Space.GAP)
                label, turn = self.say("deed.show-to", name=seat.name), partial(setattr, self, "side", side)
                tile(c, f"face-{side}", spot, label, theme.TOKENS[seat.token].icon, turn)
        return rest

    def _draw_deed(self, c: Canvas) -> Box | None:
        """Returns the place for a lot's status."""
        words, p, square, gallery = self.game.words, self.game.position, self.square, self.app.gallery
        panel(c)
        card = Box(TITLE.x, 10, TITLE.w, BODY.bottom - 10)
        c.box(card, theme.CREAM, Radius.CARD)
        top, rest = card.cut_top(58)
        band(c, top, words, square)
        source = gallery.files(words.board.id).get(square)
        pictured = source is not None and not gallery.problem(source)
        lot = SQUARES[square]
        if pictured:
            frame, rest = rest.cut_top(192 if lot.price else 280)
            c.box(frame, theme.SAND)
            gallery.draw_large(c, frame, words.board.id, square)
        if not lot.price:
            if not pictured:
                spot, rest = rest.cut_top(210)
                draw_view(c, spot, square)
            c.text(
                rest.inset(Space.WIDE, Space.SNUG), about_square(words, p, square), TextSize.LABEL, theme.INK, "centre"
            )
            return None

        status, rest = rest.inset(Space.LOOSE, Space.TIGHT).cut_bottom(66, Space.HAIR)
        c.box(status.cut_top(2)[0].moved(0, -1), theme.SAND)
        costs, rest = rest.cut_bottom(28 if pictured else 40)
        prices = {"price": lot.price, "house": lot.house, "mortgage": lot.mortgage}
        forms = [
            self.say("deed.street-costs" if lot.house else "deed.costs", **{key: write(n) for key, n in prices.items()})
            for write in (money, number)
        ]
        first_that_fits(c, costs, forms, TextSize.NOTE, theme.SLATE)
        rows, current = _rent_rows(words, p, square)
        if pictured and lot.kind == "street":
            cells = [cell for column in rest.columns(2, Space.TIGHT) for cell in column.rows(4, 0)]
        else:
            cells = rest.middle(rest.w - 40, min(rest.h, 54 * len(rows))).rows(len(rows), 0)
        for index, ((label, value), cell) in enumerate(zip(rows, cells, strict=False)):
            ink = theme.CREAM if index == current else theme.INK
            if index == current:
                c.box(cell, theme.DEEP, Radius.CHIP)
            widgets.table_row(
                c,
                cell.inset(Space.GAP if pictured else Space.PAD, 0),
                label,
                value,
                TextSize.SMALL if pictured else TextSize.LABEL,
                ink,
            )
        return status.inset(Space.PAD, Space.HAIR)
