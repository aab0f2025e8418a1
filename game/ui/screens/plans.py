"""Houses and mortgages: planned together on a copy of the position, and confirmed once."""

from collections.abc import Set
from functools import partial

from msgspec.structs import replace

from game.rules import Position, Refusal, check, legal_moves, play
from game.rules import moves as m
from game.rules.board import GROUPS, HOTEL, SQUARES
from game.rules.lots import owns_family
from game.rules.money import lots_of, owed_by
from game.rules.rent import rent
from game.text import money
from game.text.language import number
from game.ui import theme, widgets
from game.ui.app import Sheet
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.screens.lots import LotPicker, Tile
from game.ui.screens.parts import BODY, footer, pager, panel
from game.ui.sitting import Sitting
from game.ui.widgets import BUTTON, button

Moves = tuple[m.LotMove, ...]
_PLENTY = 10**9


class Plan:
    def __init__(self, game: Sitting) -> None:
        self.game = game
        self.moves: Moves = ()
        self.after = game.position
        self._outcomes: dict[Moves, Position | Refusal] = {}

    def outcome(self, moves: Moves) -> Position | Refusal:
        if moves not in self._outcomes:
            extends = moves[: len(self.moves)] == self.moves
            p = (self.after if extends else self.game.position).copy()
            refusals = (play(p, move, []) for move in (moves[len(self.moves) :] if extends else moves))
            refusal = next(filter(None, refusals), None)
            self._outcomes[moves] = p if refusal is None else self._whole_lack(moves, refusal)
        return self._outcomes[moves]

    def _whole_lack(self, moves: Moves, refusal: Refusal) -> Refusal:
        """What the whole plan lacks, not only its first move that fails: found by trying it with money to burn."""
        if refusal.reason != "short":
            return refusal
        rich = self.game.position.copy()
        player = rich.players[rich.actor]
        player.cash += _PLENTY
        if any(play(rich, move, []) for move in moves):
            return refusal
        return replace(refusal, amount=max(refusal.amount, _PLENTY - player.cash))

    def why_not(self, moves: Moves) -> str | None:
        outcome = self.outcome(moves)
        return self.game.words.refusal(outcome) if isinstance(outcome, Refusal) else None

    def become(self, moves: Moves) -> None:
        outcome = self.outcome(moves)
        if not isinstance(outcome, Refusal):
            self.moves, self.after = moves, outcome
            self._outcomes.clear()

    def without(self, move: m.LotMove) -> Moves:
        """The plan less the last such move."""
        last = len(self.moves) - 1 - self.moves[::-1].index(move)
        return self.moves[:last] + self.moves[last + 1 :]

    def draw_total(self, c: Canvas, box: Box, spot: Box) -> None:
        """The sums in `box`, and the confirmation at `spot`."""
        game, say, player = self.game, self.game.app.say, self.game.position.actor
        left = self.after.players[player].cash
        change = left - game.position.players[player].cash
        facts = [(say("plan.you-pay" if change < 0 else "plan.you-get" if change else "plan.total"), abs(change))]
        facts.append((say("plan.cash-left"), left))
        if owed := owed_by(game.position, player):
            facts.append((say("plan.still-short"), max(0, owed - left)))
        for (label, amount), cell in zip(facts, box.columns(len(facts)), strict=True):
            above, below = cell.rows((1, 1.35), 0)
            c.text(above, label, 19, theme.MIST, "centre")
            c.text(below, money(amount), 26, align="centre", face="bold")
        why = None if self.moves else say("plan.empty")
        label, note = say("common.confirm"), money(change, signed=True) if self.moves else ""
        action = partial(game.play, *self.moves)
        button(c, "confirm", spot, label, action, "gold", note=note, why=why, spends=True)


def house_groups(p: Position, selling: bool) -> list[tuple[int, ...]]:
    """The actor's whole groups; when selling, those that have houses."""
    whole = [group for group in GROUPS if owns_family(p, p.actor, group[0])]
    return [group for group in whole if not selling or any(p.houses[street] for street in group)]


def why_no_building(game: Sitting) -> str | None:
    """What stands in the way of the house that is nearest to being allowed."""
    p = game.position
    refusals = [check(p, m.Build(street)) for group in house_groups(p, selling=False) for street in group]
    if not refusals:
        return game.app.say("stage.no-group")
    nearest = min(
        refusals,
        key=lambda r: (
            (0, 0) if r is None else (1, r.amount) if r.reason == "short" else (2 + (r.reason != "group-mortgaged"), 0)
        ),
    )
    return game.words.refusal(nearest)


class Houses(Sheet):
    def __init__(self, game: Sitting, selling: bool) -> None:
        super().__init__(game.app)
        self.game, self.selling, self.plan = game, selling, Plan(game)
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
        say, plan, group = self.say, self.plan, self.groups[self.page]
        mode = "sell" if self.selling else "build"
        panel(c)
        pager(c, self, say(f"plan.{mode}", group=self.game.words.family(group[0])), self.page, len(self.groups))
        rows, below = BODY.cut_top(4 * 74 + 3 * 6, 4)
        boxes = rows.rows(4, 6)
        for street, box in zip(group, boxes, strict=False):
            self._draw_street(c, box, street)
        # One on each: in the order that keeps them even, and passing over a street that is at its limit.
        streets = sorted(group, key=plan.after.houses.__getitem__, reverse=self.selling)
        limit = 0 if self.selling else HOTEL
        layer = plan.moves + tuple(
            self.kind(s) for s in [s for s in streets if plan.after.houses[s] != limit] or streets
        )
        each = SQUARES[group[0]].refund if self.selling else SQUARES[group[0]].house
        label, note = say(f"plan.{mode}-each"), say("plan.per-house", amount=money(each))
        button(
            c,
            "each",
            boxes[len(group)],
            label,
            partial(plan.become, layer),
            note=note,
            why=plan.why_not(layer),
            size=24,
        )
        plan.draw_total(c, below, footer(c, self))

    def _draw_street(self, c: Canvas, box: Box, street: int) -> None:
        say, plan, words, move = self.say, self.plan, self.game.words, self.kind(street)
        buttons, card = box.cut_right(2 * BUTTON + 6, 6)
        less, more = buttons.columns(2, 6)
        onward, backward = (less, more) if self.selling else (more, less)
        added = (*plan.moves, move)
        icons = ("minus", "plus") if self.selling else ("plus", "minus")
        button(c, f"add-{street}", onward, "", partial(plan.become, added), icon=icons[0], why=plan.why_not(added))
        fewer = plan.without(move) if move in plan.moves else None
        why = say("plan.none-here") if fewer is None else plan.why_not(fewer) and say("plan.keep-even")
        button(c, f"drop-{street}", backward, "", partial(plan.become, fewer or ()), icon=icons[1], why=why)

        count = plan.after.houses[street]
        c.box(card, theme.CREAM, 12)
        above, below = widgets.lot_tab(c, card, street, 12).cut_right(6)[1].inset(4, 4).rows(2, 0)
        tag, name = above.cut_right(50, 4)
        c.text(name, words.squares[street], 24, theme.INK, face="bold")
        if change := count - self.game.position.houses[street]:
            c.box(tag.inset(0, 1), theme.RED if change < 0 else theme.GREEN, 8)
            c.text(tag, number(change, signed=True), 23, theme.WHITE, "centre", "bold")
        row, rest = below.cut_left(112, 4)
        if count:
            widgets.houses(c, row, count)
        else:
            c.text(row, words.houses(0), 20, theme.SLATE)
        mortgaged = plan.after.mortgaged[street]
        takes = (
            say("deed.mortgaged-short") if mortgaged else say("plan.rent", amount=money(rent(plan.after, street, 0)[0]))
        )
        c.text(rest, takes, 21, theme.SLATE, "right")


class Mortgages(LotPicker):
    def __init__(self, game: Sitting) -> None:
        super().__init__(game, lots_of(game.position, game.position.actor))
        self.plan = Plan(game)

    def _toggled(self, lot: int) -> Moves:
        move = m.Redeem(lot) if self.game.position.mortgaged[lot] else m.Mortgage(lot)
        return self.plan.without(move) if move in self.plan.moves else (*self.plan.moves, move)

    def tile(self, lot: int) -> Tile:
        mortgaged = self.game.position.mortgaged[lot]
        amount = -SQUARES[lot].redemption if mortgaged else SQUARES[lot].mortgage
        note = self.say("plan.redeem" if mortgaged else "plan.mortgage", amount=number(amount, signed=True))
        return Tile(lot, note, self.plan.after.mortgaged[lot] != mortgaged, self.plan.why_not(self._toggled(lot)))

    @property
    def marked(self) -> Set[int]:
        return {move.square for move in self.plan.moves}

    def toggle(self, lot: int) -> None:
        self.plan.become(self._toggled(lot))

    def _suggest(self) -> None:
        """Add the mortgages that the strongest computer player would take for the debt."""
        while self.plan.after.players[self.plan.after.actor].cash < self.plan.after.debts[0].amount:
            asked = self.plan.after.copy()
            asked.offer = None
            move = self.game.advice("hard", asked).move
            if not isinstance(move, m.Mortgage):
                mortgages = [move for move in legal_moves(asked) if isinstance(move, m.Mortgage)]
                if not mortgages:
                    return
                move = mortgages[0]
            self.plan.become((*self.plan.moves, move))

    def draw(self, c: Canvas) -> None:
        below, spot = self.draw_tiles(c, self.say("plan.mortgages")), footer(c, self)
        if self.game.position.debts:
            middle, spot = spot.columns((1, 1.7))
            button(c, "suggest", middle, self.say("plan.suggest"), self._suggest, size=23)
        self.plan.draw_total(c, below, spot)
