"""Where the player who acts can build or sell."""

from game.rules import Position, check
from game.rules import moves as m
from game.rules.board import GROUPS
from game.rules.lots import whole_groups
from game.ui.live_game.game import LiveGame


def house_groups(p: Position, selling: bool) -> list[tuple[int, ...]]:
    """The actor's whole groups; when selling, those that have houses."""
    whole = [GROUPS[group] for group in whole_groups(p, p.actor)]
    return [group for group in whole if not selling or any(p.houses[street] for street in group)]


def why_no_building(game: LiveGame) -> str | None:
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
