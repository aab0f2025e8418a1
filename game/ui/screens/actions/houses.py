"""Building and selling houses."""

from collections.abc import Set
from functools import partial

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.rules import check
from game.rules import moves as m
from game.rules.board import HOTEL, SQUARES
from game.rules.rent import rent
from game.text import money
from game.text.language import number
from game.ui import theme, widgets
from game.ui.live_game.building import house_groups
from game.ui.live_game.game import LiveGame
from game.ui.screen import Sheet
from game.ui.screens.actions.draft import Draft
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import BUTTON, button
from game.ui.widgets.panels import BODY, footer, pager, panel


class Houses(Sheet):
    def __init__(self, game: LiveGame, selling: bool) -> None:
        super().__init__(game.app)
        self.game, self.selling, self.draft = game, selling, Draft(game)
        self.kind: type[m.Build | m.Sell] = m.Sell if selling else m.Build
        self.groups = house_groups(game.position, selling)
        workable = [any(check(game.position, self.kind(street)) is None for street in group) for group in self.groups]
        self.page = workable.index(True)

    @property
    def marked(self) -> Set[int]:
        return set(self.groups[self.page])

    def tap_square(self, square: int) -> bool:
        if SQUARES[square].family not in self.groups:
            return False
        self.page = self.groups.index(SQUARES[square].family)
        return True

    def draw(self, c: Canvas) -> None:
        say, draft, group = self.say, self.draft, self.groups[self.page]
        mode = "sell" if self.selling else "build"
        panel(c)
        pager(c, self, say(f"plan.{mode}", group=self.game.words.family(group[0])), self.page, len(self.groups))
        rows, below = BODY.cut_top(4 * 74 + 3 * 6, Space.TIGHT)
        boxes = rows.rows(4, Space.SNUG)
        for street, box in zip(group, boxes, strict=False):
            self._draw_street(c, box, street)
        # One on each: in the order that keeps them even, and passing over a street that is at its limit.
        streets = sorted(group, key=draft.after.houses.__getitem__, reverse=self.selling)
        limit = 0 if self.selling else HOTEL
        layer = draft.moves + tuple(
            self.kind(s) for s in [s for s in streets if draft.after.houses[s] != limit] or streets
        )
        each = SQUARES[group[0]].refund if self.selling else SQUARES[group[0]].house
        label, note = say(f"plan.{mode}-each"), say("plan.per-house", amount=money(each))
        button(
            c,
            "each",
            boxes[len(group)],
            label,
            partial(draft.become, layer),
            note=note,
            why=draft.why_not(layer),
            size=TextSize.BODY,
        )
        draft.draw_total(c, below, footer(c, self), m.Sell if self.selling else None)

    def _draw_street(self, c: Canvas, box: Box, street: int) -> None:
        say, draft, words, move = self.say, self.draft, self.game.words, self.kind(street)
        buttons, card = box.cut_right(2 * BUTTON + 6, Space.SNUG)
        less, more = buttons.columns(2, Space.SNUG)
        onward, backward = (less, more) if self.selling else (more, less)
        added = (*draft.moves, move)
        icons = ("minus", "plus") if self.selling else ("plus", "minus")
        button(c, f"add-{street}", onward, "", partial(draft.become, added), icon=icons[0], why=draft.why_not(added))
        fewer = draft.without(move) if move in draft.moves else None
        why = say("plan.none-here") if fewer is None else draft.why_not(fewer) and say("plan.keep-even")
        button(c, f"drop-{street}", backward, "", partial(draft.become, fewer or ()), icon=icons[1], why=why)

        count = draft.after.houses[street]
        c.box(card, theme.CREAM, Radius.ROW)
        above, below = widgets.lot_tab(c, card, street, 12).cut_right(6)[1].inset(Space.TIGHT, Space.TIGHT).rows(2, 0)
        tag, name = above.cut_right(50, Space.TIGHT)
        c.text(name, words.squares[street], TextSize.BODY, theme.INK, face="bold")
        if change := count - self.game.position.houses[street]:
            c.box(tag.inset(0, 1), theme.RED if change < 0 else theme.GREEN, Radius.CHIP)
            c.text(tag, number(change, signed=True), TextSize.BODY, theme.WHITE, "centre", "bold")
        row, rest = below.cut_left(112, Space.TIGHT)
        if count:
            widgets.houses(c, row, count)
        else:
            c.text(row, words.houses(0), TextSize.SMALL, theme.SLATE)
        mortgaged = draft.after.mortgaged[street]
        takes = (
            say("deed.mortgaged-short")
            if mortgaged
            else say("plan.rent", amount=money(rent(draft.after, street, 0)[0]))
        )
        c.text(rest, takes, TextSize.SMALL, theme.SLATE, "right")
