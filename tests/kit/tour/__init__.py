"""A tour of every screen, by touch. Screenshots, the layout tests and the benchmarks all take it."""

from collections.abc import Callable, Sequence
from typing import Final

from tests.kit.tour import editing, endings, home, menus, moments, owning, rounds, storing, trading
from tests.kit.tour.guide import Guide, Stops

PARTS: Final[tuple[Callable[[Guide], Stops], ...]] = (
    home.start,
    rounds.one_round,
    rounds.business,
    trading.trade,
    trading.auction,
    rounds.debt,
    rounds.chance,
    rounds.crowded,
    moments.moments,
    moments.own_card,
    moments.summary,
    menus.menu,
    trading.computers,
    endings.endings,
    storing.backups,
    editing.editor,
    owning.owners_page,
    editing.own_town,
)


class Tour(Guide):
    def __iter__(self) -> Stops:
        return self.through(PARTS)

    def without_kiosk(self) -> Stops:
        """A browser has no owner's page."""
        return self.through([part for part in PARTS if part.__module__ != owning.__name__])

    def through(self, parts: Sequence[Callable[[Guide], Stops]]) -> Stops:
        for part in parts:
            self.robot.app.home()
            self.robot.app.notice = None
            self.robot.settle()
            yield from part(self)
