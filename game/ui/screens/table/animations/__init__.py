"""The animations: cards, money, houses, the ferry and the great moments. Each draws the playback's present event."""

from collections.abc import Iterator
from typing import Final, assert_never

from game.draw.canvas import Canvas
from game.draw.geometry import Box
from game.rules import events as e
from game.rules.board import GROUPS
from game.ui.live_game.game import LiveGame
from game.ui.live_game.moments import NearMiss, NewLeader, weight
from game.ui.live_game.playback import Shown
from game.ui.screens.table.animations import banners, cards, payments, scenes
from game.ui.screens.table.animations.effects import SIZE, progress_of
from game.ui.screens.table.animations.flights import draw_flights, jolt
from game.ui.screens.table.animations.payments import counted_cash

__all__ = ["ROOM", "counted_cash", "draw_event", "draw_flights", "fills_room", "jolt", "lit_squares", "warm_up"]

ROOM: Final = Box(34, 122, 492, 269)
"""The part of the stage that the animations have."""


def lit_squares(game: LiveGame) -> set[int]:
    match game.playback.event:
        case e.Completed(_, group):
            return set(GROUPS[group])
        case e.Deeded(square) | e.Paid(square=int(square)) | e.Owed(square=int(square)) | NearMiss(square=square):
            return {square}
    return set()


def _on_stage(game: LiveGame) -> Shown | None:
    """The event whose picture is up. A card or a bankruptcy stays while its consequences are shown on the board."""
    playback = game.playback
    event = playback.event
    if isinstance(event, e.Paid | e.Owed) and weight(playback.shown, event) != "routine" and event.why != "card":
        return event
    if isinstance(event, e.Moved | e.Paid | e.Owed | e.Deeded):
        for seen in reversed(playback.seen):
            if isinstance(seen, e.GaveUp) or (isinstance(seen, e.Drew) and not _is_rent(event)):
                return seen
    if isinstance(event, e.Paid | e.Owed | e.Deeded) and playback.brisk:
        # A computer's routine passes too quickly to be read. The coins, the board and the summary tell it.
        return event if isinstance(event, e.Paid) and event.why == "auction" else None
    if isinstance(event, e.Deeded) and not playback.rises(event):
        return next((seen for seen in reversed(playback.seen) if isinstance(seen, e.Paid)), None)
    return None if isinstance(event, e.Threw | e.Moved | e.Waited) else event


def _is_rent(event: Shown) -> bool:
    return isinstance(event, e.Paid | e.Owed) and event.why.startswith("rent")


def fills_room(game: LiveGame) -> bool:
    return _on_stage(game) is not None


def _room(stage: Canvas) -> Canvas:
    return stage.facing(ROOM, 0, SIZE[0])


def draw_event(stage: Canvas, game: LiveGame) -> None:
    event, c = _on_stage(game), _room(stage)
    progress = progress_of(c, game) if event is game.playback.event else 1
    match event:
        case e.Drew():
            cards.draw_card(c, game, event, progress)
        case e.Queued(player, _):
            scenes.missed_ferry(c, game, player, progress)
        case e.Paid(why="build", square=int(square)):
            scenes.building_site(c, game, square, None, 0)
        case e.Deeded(square, _, houses):
            scenes.building_site(c, game, square, houses, progress)
        case e.Paid(why="auction"):
            banners.sold(c, game, event, progress)
        case e.Paid() | e.Owed():
            payments.draw_payment(c, game, event, progress)
        case e.Completed():
            banners.whole_group(c, game, event, progress)
        case e.GaveUp():
            scenes.shipwreck(c, game, event, progress)
        case e.LastLap():
            banners.last_lap(c, game, progress)
        case NearMiss():
            banners.near_miss(c, game, event, progress)
        case NewLeader():
            banners.new_leader(c, game, event, progress)
        case e.Threw() | e.Moved() | e.Waited() | None:
            pass  # The dice and the board show it.
        case e.Freed() | e.Spared() | e.Bargained() | e.NextThrow() | e.Won():
            pass  # These take no time.
        case e.Auctioned() | e.BidMade() | e.Passed() | e.Unsold():
            pass
        case _:
            assert_never(event)


def warm_up(stage: Canvas) -> Iterator[None]:
    """Make the animations' large sprites, one at each step."""
    c = _room(stage)
    yield from scenes.warm_up(c)
    yield from cards.warm_up(c)
    yield from banners.warm_up(c)
