"""Set-up: the players, the board and the kind of game."""

from collections.abc import Hashable, Iterator
from functools import partial
from random import Random
from typing import Final

from msgspec.structs import replace

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.draw.picture import Target
from game.match import MAX_NAME, Match, Seat, distinct, name_key
from game.rules.opening import SHORT_LAPS, new_game
from game.rules.position import MAX_PLAYERS, MIN_PLAYERS
from game.text.words import Words, token_name
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.board_view import squares
from game.ui.screens import editor
from game.ui.screens.common import seating
from game.ui.screens.common.keyboard import Keyboard
from game.ui.screens.common.page import Page, page_box
from game.ui.screens.home.game_length import about_minutes
from game.ui.screens.home.house_rules import Agreement, HouseRulesSheet
from game.ui.screens.table.scene import TableScene, new_match, sit_down
from game.ui.sizes import Radius, Space, TextSize
from game.ui.widgets.buttons import button, choice
from game.ui.widgets.symbols import figure

_ROUND_THE_TABLE: Final = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
_MINUTES: Final = (15, 20, 30, 45, 60, 90, 120)


def _show_token(c: Canvas, face: Box, token: int) -> None:
    """The figure that will walk the board, and the symbol that will mark its lots."""
    room = face.inset(Space.TIGHT)
    height = min(room.h, room.w)
    figure(c, room.middle(0.8 * height, height).moved(-Space.GAP, 0), token)
    widgets.token(c, room.cut_bottom(34)[0].cut_right(34)[0], token)


class Setup(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # A seat with no name goes by its token's, in whatever language is spoken.
        self.chosen = list(app.settings.seats)
        while len(self.chosen) < MIN_PLAYERS:
            self.chosen.append(Seat("", self._free_token(-1)))
        self.agreement = Agreement()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self.chosen)

    @property
    def key(self) -> int:
        return len(self.chosen)

    @property
    def rehearsal_key(self) -> Hashable:
        return self.seats, self.agreement.rules(range(len(self.chosen)))

    def _name(self, seat: Seat) -> str:
        return seat.name or token_name(self.say, seat.token)

    def named(self) -> list[Seat]:
        return list(distinct([replace(seat, name=self._name(seat)) for seat in self.chosen]))

    def _change(self, player: int, **changes: object) -> None:
        self.chosen[player] = replace(self.chosen[player], **changes)

    def _free_token(self, after: int) -> int:
        taken = {seat.token for seat in self.chosen}
        tokens = ((after + step) % len(theme.TOKENS) for step in range(1, len(theme.TOKENS) + 1))
        return next(token for token in tokens if token not in taken)

    def _keyboard(self, player: int) -> Keyboard:
        def done(name: str) -> None:
            self._change(player, name="" if name == self._name(replace(seat, name="")) else name)

        def refusal(name: str) -> str | None:
            others = {name_key(other.name) for at, other in enumerate(self.named()) if at != player}
            return self.say("setup.name-taken", name=name) if name_key(name) in others else None

        seat = self.chosen[player]
        return Keyboard(self.app, self.say("setup.name"), self.named()[player].name, MAX_NAME, done, refusal)

    def _rename(self, player: int) -> None:
        self.app.open(self._keyboard(player))

    @property
    def _spread(self) -> bool:
        return len({seat.side for seat in self.chosen}) > 1

    def _arrange(self, spread: bool) -> None:
        for player, side in enumerate(_ROUND_THE_TABLE[len(self.chosen)]):
            self._change(player, side=side if spread else 0)

    def _add(self) -> None:
        taken = {seat.side for seat in self.chosen}
        side = next(side for side in (0, 2, 1, 3) if side not in taken) if self._spread else self.chosen[0].side
        self.chosen.append(Seat("", self._free_token(-1), side))

    def _remove(self, player: int) -> None:
        del self.chosen[player]
        self.agreement.remove(player)

    def _start(self) -> None:
        app = self.app
        app.settings.seats = tuple(self.chosen)
        app.save_settings_soon()
        # Play goes clockwise round the table.
        order = sorted(range(len(self.chosen)), key=lambda player: self.chosen[player].side)
        named = self.named()
        sit_down(app, new_match(app, app.board, [named[player] for player in order], self.agreement.rules(order)))

    def rehearse(self, c: Canvas) -> Iterator[None]:
        app, seats = self.app, self.named()
        rules = self.agreement.rules(range(len(seats)))
        yield from squares.rehearse(c, Words(self.say, app.board))
        for first in range(len(seats)):
            start = new_game(len(seats), Random(first), rules)
            start.turn = first
            TableScene(app, Match(app.board, seats, start, 0)).draw(c, None)
            yield
        self._keyboard(0).draw(c, None)
        yield

    def draw_page(self, c: Canvas) -> None:
        say, page = self.say, page_box(c)
        foot, rest = page.cut_bottom(104, Space.PAD)
        players, game = rest.cut_left(770, Space.PAD) if page.w > page.h else rest.cut_top(560, Space.PAD)
        self._draw_players(c, players)
        self._draw_game(c, game)
        back, start = foot.columns((1, 2.4), Space.PAD)
        button(c, "back", back, say("common.back"), self.back, icon="arrow-left", size=TextSize.HEADING)
        button(
            c, "start", start, say("setup.start"), self._start, "gold", icon="play", size=TextSize.TITLE, default=True
        )

    def _draw_players(self, c: Canvas, box: Box) -> None:
        say = self.say
        c.box(box, theme.DEEP, Radius.PANEL)
        title, rest = box.inset(Space.PAD).cut_top(54, Space.SNUG)
        c.text(title.inset(Space.SNUG, 0), say("setup.who"), TextSize.TITLE, face="bold")
        *rows, last = rest.rows(MAX_PLAYERS + 1, Space.LOOSE)
        no_names = None if self.app.owner.choices.typed_names else say("owner.no-names")
        for player, (seat, row) in enumerate(zip(self.chosen, rows, strict=False)):
            token, name, kind, side, remove = row.columns((98, 246, 172, 118, 76))
            change = partial(self._change, player)
            target = Target(f"token-{player}", c.rect(token), partial(change, token=self._free_token(seat.token)))
            _show_token(c, widgets.press_area(c, target, token, theme.BUTTON), seat.token)
            target = Target(f"name-{player}", c.rect(name), partial(self._rename, player), no_names)
            pencil, label = (
                widgets.press_area(c, target, name, theme.CREAM)
                .inset(Space.PAD, Space.TIGHT)
                .cut_right(28, Space.TIGHT)
            )
            c.text(label, self.named()[player].name, TextSize.HEADING, theme.INK, face="bold")
            if not no_names:
                c.icon("pencil", pencil.middle(28), theme.SLATE)
            seating.kind_button(c, f"kind-{player}", kind, say, seat, partial(change, computer=seating.next_kind(seat)))
            seating.side_button(c, f"side-{player}", side, say, seat, partial(change, side=(seat.side + 1) % 4))
            why = say("setup.at-least") if len(self.chosen) == MIN_PLAYERS else None
            button(c, f"remove-{player}", remove, "", partial(self._remove, player), icon="close", why=why)
        if len(self.chosen) < MAX_PLAYERS:
            button(
                c, "add", rows[len(self.chosen)], say("setup.add"), self._add, icon="account-plus", size=TextSize.LABEL
            )
        for spread, cell in zip((False, True), last.columns(2), strict=True):
            key = "spread" if spread else "together"
            arrange = partial(self._arrange, spread)
            choice(c, key, cell, say(f"setup.{key}"), self._spread == spread, arrange, say(f"setup.{key}-note"))

    def _draw_game(self, c: Canvas, box: Box) -> None:
        app, say, agreement = self.app, self.say, self.agreement
        c.box(box, theme.DEEP, Radius.PANEL)
        title, rest = box.inset(Space.PAD).cut_top(54, Space.SNUG)
        c.text(title.inset(Space.SNUG, 0), say("setup.what"), TextSize.TITLE, face="bold")
        board, ordinary, short, clock, rules = rest.rows(5, Space.LOOSE)
        label = say("setup.board", name=app.board.name)
        button(
            c,
            "board",
            board,
            label,
            lambda: app.open(editor.board_list.BoardList(app)),
            icon="map-marker-radius",
            size=TextSize.LABEL,
        )
        if agreement.mode == "clock":
            time, clock = clock.cut_right(120, Space.GAP)
            longer = _MINUTES[(_MINUTES.index(agreement.minutes) + 1) % len(_MINUTES)]
            label = say("setup.minutes", minutes=agreement.minutes)
            button(c, "minutes", time, label, partial(setattr, agreement, "minutes", longer), icon="clock-outline")
        for mode, cell in ("ordinary", ordinary), ("short", short), ("clock", clock):
            minutes = agreement.minutes if mode == "clock" else about_minutes(self.chosen, mode)
            note = say(f"setup.{mode}-note", minutes=minutes, laps=SHORT_LAPS)
            choice(
                c,
                mode,
                cell,
                say(f"setup.{mode}"),
                agreement.mode == mode,
                partial(setattr, agreement, "mode", mode),
                note,
            )
        count = agreement.house_rules(len(self.chosen))
        note = say("setup.rules-chosen", count=count) if count else say("setup.rules-none")
        sheet = partial(HouseRulesSheet, app, agreement, self.named())
        button(
            c, "house-rules", rules, say("setup.house-rules"), lambda: app.open(sheet()), icon="home-heart", note=note
        )
