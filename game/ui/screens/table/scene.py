"""The table: the board, the side panels, and whatever the stage holds just now."""

from collections.abc import Hashable, Sequence

from game.boards import Board
from game.draw.canvas import Canvas
from game.draw.easing import ease_out
from game.draw.geometry import Box
from game.match import Match, Seat
from game.rules import HouseRules, Position, new_game
from game.rules.position import Terms
from game.text.words import token_name
from game.ui.app import App
from game.ui.board_view import layout, squares
from game.ui.board_view.holdings import ahead_of
from game.ui.board_view.tokens import draw_tokens
from game.ui.live_game.game import LiveGame
from game.ui.live_game.hints import Hints
from game.ui.scenery.backdrop import HORIZON, backdrop
from game.ui.screen import Scene, Sheet
from game.ui.screens import actions, info, table
from game.ui.screens.table import animations, player_cards, side_panels
from game.ui.screens.table.turn_panel import draw_round

_TURN_SECONDS = 0.25


def new_match(app: App, board: Board, seats: Sequence[Seat], rules: HouseRules) -> Match:
    return Match(board, seats, new_game(len(seats), app.rng, rules), app.rng.getrandbits(63))


def match_from(app: App, position: Position) -> Match:
    """For a position that came from a file: people sit side by side, and go by their tokens' names."""
    seats = [Seat(token_name(app.say, token), token) for token in range(len(position.players))]
    return Match(app.board, seats, position, app.rng.getrandbits(63))


def sit_down(app: App, match: Match) -> None:
    """Save a new match, and go to its table."""
    app.store.begin(match)
    app.home()
    app.open(TableScene(app, match))


class TableScene(Scene):
    def __init__(self, app: App, match: Match, *, demo: bool = False) -> None:
        super().__init__(app)
        self.game = LiveGame(app, match, demo=demo)
        self._hints = Hints(self.game)
        self._finale: table.finale.Finale | None = None
        self._side, self._turned_at = self.game.side, -1.0
        app.gallery.refresh()

    @property
    def in_play(self) -> bool:
        return not self.game.over

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.game.seats

    @property
    def decider(self) -> int | None:
        return self.game.player if self.game.phase != "auction" and not (self.game.over or self.game.computer) else None

    @property
    def facing(self) -> int:
        return self._side

    @property
    def key(self) -> Hashable:
        game = self.game
        return game.stage_key, game.phase, game.side, self._finale and self._finale.key

    def due_in(self) -> float | None:
        return self.game.due_in()

    def update(self, seconds: float) -> None:
        self.game.update(seconds)

    def catch_up(self) -> None:
        if reply := self.game.offers.reply:
            actions.counter_offer.open_reply(self.game, reply)
        game, sheet = self.game, self.app.sheet
        game.catch_up()
        self._hints.choose()
        if not game.over:  # An ending can be undone.
            self._finale = None
        elif not self._finale:
            self._finale = table.finale.Finale(game, self._rematch)
        side = game.side if sheet is None or sheet.side is None else sheet.side
        if side != self._side:
            self._side, self._turned_at = side, self.app.now

    def hurry(self, target: str | None) -> bool:
        game = self.game
        if not game.busy and self.app.sheet:
            return False
        if game.computer and game.seats[game.player].computer and target in ("menu", "log"):
            # While computers play, the stage changes too often for a press to last until its release.
            game.playback.hurry()
            (side_panels.toggle_menu if target == "menu" else side_panels.toggle_log)(game)
            return True
        if game.phase == "finale":
            return game.ceremony.hurry()
        return (game.busy or target != "undo") and game.hurry()

    def back(self) -> None:
        self.game.offers.back()

    def _tap_square(self, square: int) -> None:
        sheet = self.app.sheet
        if not (sheet and sheet.tap_square(square)):
            self.app.open(info.deed.Deed(self.game, square))

    def _rematch(self) -> None:
        match = self.game.match
        sit_down(self.app, new_match(self.app, match.board, match.seats, match.start.rules))

    def _draw_town(self, c: Canvas, sheet: Sheet | None, offer: Terms | None) -> None:
        game, places, p = self.game, layout.table(c.area), self.game.shown
        if sheet:
            marked = sheet.marked
        elif offer:
            marked = {*offer.give, *offer.take}
        elif game.busy:
            marked = animations.lit_squares(game)
        else:
            marked = self._finale.lights(c) if self._finale else {p.players[p.turn].square}
        backdrop(c, places.sea)
        c.art("ferry", Box(places.stage.centre[0] + 146, places.sea.y + places.sea.h * HORIZON - 26, 102, 38))
        tokens = [seat.token for seat in game.seats]
        throws = game.phase == "round" and p.step == "throw" and not (game.computer or sheet)
        squares.draw_board(
            c,
            game.words,
            self.app.gallery,
            p,
            tokens,
            turn=tokens[game.player] if self.in_play else None,
            ahead=ahead_of(p) if throws else {},
            marked=marked,
            tap=self._tap_square,
        )

    def draw(self, c: Canvas, sheet: Sheet | None) -> Canvas:
        game, places, phase = self.game, layout.table(c.area), self.game.phase
        offer = game.shown.offer if phase in ("handover", "answer") else None
        self._draw_town(c, sheet, offer)
        if phase == "auction" and not sheet:
            front = actions.auction.draw_auction(c, game)
            draw_tokens(c, game, stage_is_full=True)
            return front

        side = self._side
        player_cards.draw_cards(c, game)
        side_panels.draw_signs(c, game, side)
        if not game.demo:
            side_panels.draw_buttons(c, game, side)
        # After a turn, the stage glides the last bit towards its player.
        glide = 22 * (1 - ease_out(c.motion(self._turned_at, _TURN_SECONDS)))
        dx, dy = ((0, -1), (1, 0), (0, 1), (-1, 0))[side]
        stage = c.facing(places.stage.moved(dx * glide, dy * glide), side, layout.STAGE)
        if sheet:
            sheet.draw(stage)
        elif offer:
            actions.answer.draw_offer(stage, game, offer)
        elif phase == "spectating":
            actions.spectating.draw_spectating(stage, game)
        elif phase == "finale" and self._finale:
            self._finale.draw(stage)
        else:
            draw_round(stage, game, self._hints.lines())
        full = bool(sheet) or phase not in ("round", "playback")
        draw_tokens(c, game, stage_is_full=full)
        animations.draw_flights(c, game, player_cards.card_boxes(c, game))
        return stage if full else stage.facing(layout.CLEAR, 0)
