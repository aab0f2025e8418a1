"""Opening hours, in the machine's local time."""

from datetime import datetime, timedelta
from typing import Annotated, Final

from msgspec import Meta, Struct

MINUTES_A_DAY: Final = 24 * 60
Minute = Annotated[int, Meta(ge=0, le=MINUTES_A_DAY)]


class Span(Struct, frozen=True):
    """Minutes after midnight. A span that closes before it opens runs into the next day."""

    opens: Minute = 9 * 60
    closes: Minute = 20 * 60

    @property
    def minutes(self) -> int:
        return (self.closes - self.opens) % MINUTES_A_DAY or MINUTES_A_DAY


class Hours(Struct, frozen=True):
    """None is closed all day."""

    weekdays: Span | None = Span()
    saturday: Span | None = Span(10 * 60, 16 * 60)
    sunday: Span | None = None

    def _openings(self, now: datetime) -> list[tuple[datetime, datetime]]:
        """From yesterday's to those of a week from now."""
        midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
        week = (*[self.weekdays] * 5, self.saturday, self.sunday)
        found = []
        for day in (midnight + timedelta(days) for days in range(-1, 8)):
            if span := week[day.weekday()]:
                opens = day + timedelta(minutes=span.opens)
                found.append((opens, opens + timedelta(minutes=span.minutes)))
        return found

    def is_open(self, now: datetime) -> bool:
        return any(opens <= now < closes for opens, closes in self._openings(now))

    def next_opening(self, now: datetime) -> datetime | None:
        return next((opens for opens, _ in self._openings(now) if opens > now), None)
