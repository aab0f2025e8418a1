"""Each player's card, in a corner at their own edge."""

from functools import lru_cache, partial
from typing import Final

from msgspec import Struct

from game.draw.canvas import Canvas
from game.draw.colour import mix
from game.draw.geometry import Box
from game.draw.picture import Target
from game.match import Seat
from game.rules import Position
from game.rules.money import worth
from game.text import Language, money
from game.text.sums import rough_sum
from game.ui import theme, widgets
from game.ui.board_view import layout
from game.ui.board_view.holdings import estates
from game.ui.live_game.game import LiveGame
from game.ui.live_game.moments import NewLeader
from game.ui.screens import info
from game.ui.screens.table.animations import counted_cash, jolt
from game.ui.sizes import Radius, TextSize
from game.ui.widgets.labels import first_that_fits, shortened

_CARD: Final = Box(0, 0, 152, 112)
_BODY: Final = Box(0, 24, 152, 88)
_BADGE: Final = 32
_NAME: Final = Box(4, 33, 144, 24)
_CASH: Final = Box(4, 56, 144, 29)
_WORTH: Final = Box(4, 85, 144, 24)


class Rank(Struct, frozen=True):
    worth: int
    place: int
    leads: bool
    """Alone in the first place."""


def card_boxes(c: Canvas, game: LiveGame) -> list[Box]:
    return _boxes(c.area, game.seats)


@lru_cache(maxsize=1)
def _boxes(area: Box, seats: tuple[Seat, ...]) -> list[Box]:
    """Each lies in the outer corner of the room that it has."""
    table, sides = layout.table(area), tuple(seat.side for seat in seats)
    boxes = []
    for side, corner in zip(sides, layout.card_corners(sides), strict=True):
        room = table.cards[corner]
        depth = room.w * _CARD.h / _CARD.w
        if side % 2:
            boxes.append((room.cut_left if corner < 2 else room.cut_right)(depth)[0])
        else:
            boxes.append((room.cut_top if corner in (1, 2) else room.cut_bottom)(depth)[0])
    return boxes


def _ranks(p: Position, crown_in_the_air: bool) -> dict[int, Rank]:
    worths = {player: worth(p, player).total for player, state in enumerate(p.players) if not state.out}
    ranked = sorted(worths.values(), reverse=True)
    beaten = ranked[0] if crown_in_the_air else max(ranked[1:], default=0)
    return {player: Rank(own, ranked.index(own) + 1, own > beaten) for player, own in worths.items()}


def draw_cards(c: Canvas, game: LiveGame) -> None:
    p, say, seats = game.shown, game.app.say, game.seats
    on_turn, players = None if game.over else game.player, range(len(seats))
    jolts = tuple(jolt(c, game, player) for player in players)
    cash = tuple(None if game.counting else counted_cash(c, game, player) for player in players)
    saved = tuple(len(state.saved) for state in p.players)
    # Worth and place in the last lap would give away the finale.
    secret, hailing = game.over or p.laps_left == 1, isinstance(game.playback.event, NewLeader)

    def draw() -> None:
        ranks = {} if secret else _ranks(p, hailing)
        for player, (seat, box) in enumerate(zip(seats, card_boxes(c, game), strict=True)):
            name, out = f"player-{player}", p.players[player].out
            card = c.facing(box.moved(jolts[player], 0), seat.side, _CARD.w)
            card.cached(_card, say, seat, player == on_turn, out, saved[player], ranks.get(player))
            if not out:
                card.cached(_cash, cash[player])
            c.picture.targets.append(Target(name, c.rect(box), partial(_show, game, player), button=False))
            if name in c.state.pressed:
                card.outline(_BODY, theme.WHITE, Radius.CARD, 5)

    c.cached_run(draw, game, say, seats, estates(p), secret, hailing, on_turn, jolts, cash, saved, *c.state.pressed)


def _show(game: LiveGame, player: int) -> None:
    game.app.open(info.holdings.HoldingsSheet(game, player))


def _cash(c: Canvas, amount: int | None) -> None:
    c.text(_CASH, "?" if amount is None else money(amount), TextSize.BODY, theme.WHITE, "centre", "bold")


def _card(c: Canvas, say: Language, seat: Seat, active: bool, out: bool, saved: int, rank: Rank | None) -> None:
    own = theme.TOKENS[seat.token].colour
    colour = theme.SLATE if out else own if active else mix(own, theme.NIGHT, 0.3)
    c.box(_BODY.inset(-3 * active), theme.GOLD if active else mix(colour, theme.WHITE, 0.35), Radius.CARD + 3 * active)
    c.box(_BODY.inset(1.5), colour, Radius.CARD - 1.5)
    c.text(_NAME, shortened(c, _NAME, seat.name, TextSize.BODY), TextSize.BODY, theme.WHITE, "centre", "narrow")
    if out:
        c.text(_CASH, say("card.out"), TextSize.SMALL, theme.WHITE, "centre", "narrow")
    badge = Box(4, 2, _BADGE, _BADGE)
    widgets.token(c, badge, seat.token)
    for icon in ["robot-happy"] * bool(seat.computer) + ["ticket"] * saved:
        badge = badge.moved(_BADGE - 6, 0)
        widgets.badge(c, badge.inset(2), theme.Look(icon, theme.CREAM, theme.INK), theme.DEEP)
    if rank is None:
        return
    amount = rough_sum(say, rank.worth)
    first_that_fits(c, _WORTH, [f"{say('holdings.worth')} {amount}", amount], TextSize.NOTE, theme.WHITE)
    medal = Box(_CARD.w - _BADGE - 4, 2, _BADGE, _BADGE)
    if rank.leads:
        c.art("moments/crown", medal.inset(-6).moved(-2, -3))
    else:
        c.box(medal, theme.DEEP, _BADGE)
        c.box(medal.inset(2), theme.CREAM, _BADGE)
        c.text(medal, f"{rank.place}.", TextSize.SMALL, theme.INK, "centre", "bold")
