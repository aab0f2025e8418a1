"""Houses and mortgages are planned together on a copy of the position, and confirmed once."""

from functools import partial

from msgspec.structs import replace

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.rules import Position, Refusal, check, play
from game.rules import moves as m
from game.rules.money import lots_of, owed_by
from game.text import money
from game.ui import theme
from game.ui.live_game.game import LiveGame
from game.ui.sizes import TextSize
from game.ui.widgets.buttons import button

Moves = tuple[m.LotMove, ...]
Raising = type[m.Mortgage | m.Sell]
_PLENTY = 10**9


class Draft:
    def __init__(self, game: LiveGame) -> None:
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

    def _ways_to_raise(self, kind: Raising) -> list[m.LotMove]:
        """The moves of that kind that can be added while a debt is not covered."""
        p = self.after
        if not p.debts or check(p, m.Pay()) is None:
            return []
        return [move for lot in lots_of(p, p.actor) if check(p, move := kind(lot)) is None]

    def suggest(self, kind: Raising) -> None:
        """Add such moves until the debt is covered: those that a computer player would make, if any."""
        while ways := self._ways_to_raise(kind):
            asked = self.after.copy()
            asked.offer = None
            advised = self.game.advice("normal", asked).move
            self.become((*self.moves, next((move for move in ways if move == advised), ways[0])))

    def draw_total(self, c: Canvas, box: Box, spot: Box, raising: Raising | None) -> None:
        """The sums in `box`, and the confirmation at `spot`. In debt, moves of the kind `raising` can be suggested."""
        game, say, player = self.game, self.game.app.say, self.game.position.actor
        left = self.after.players[player].cash
        change = left - game.position.players[player].cash
        facts = [(say("plan.you-pay" if change < 0 else "plan.you-get" if change else "plan.total"), abs(change))]
        facts.append((say("plan.cash-left"), left))
        if owed := owed_by(game.position, player):
            facts.append((say("plan.still-short"), max(0, owed - left)))
        for (label, amount), cell in zip(facts, box.columns(len(facts)), strict=True):
            above, below = cell.rows((1, 1.35), 0)
            c.text(above, label, TextSize.NOTE, theme.MIST, "centre")
            c.text(below, money(amount), TextSize.LABEL, align="centre", face="bold")
        why = None if self.moves else say("plan.empty")
        label, note = say("common.confirm"), money(change, signed=True) if self.moves else ""
        action = partial(game.play, *self.moves)
        if raising and game.position.debts:
            middle, spot = spot.columns((1, 1.7))
            suggests = not self.moves and bool(self._ways_to_raise(raising))
            suggest = partial(self.suggest, raising)
            button(
                c, "suggest", middle, say("plan.suggest"), suggest, "gold" if suggests else "plain", icon="lightbulb-on"
            )
        button(c, "confirm", spot, label, action, "gold", icon="check-bold", note=note, why=why, risk="spends")
