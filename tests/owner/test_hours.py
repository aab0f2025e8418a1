"""Opening hours. 4 January 2027 is a Monday."""

from datetime import datetime

import pytest

from game.owner import Hours, Span

LIBRARY = Hours(Span(9 * 60, 20 * 60), Span(10 * 60, 16 * 60), None)
PUB = Hours(None, Span(18 * 60, 2 * 60), None)


def at(text):
    return datetime.fromisoformat(f"2027-01-{text}")


@pytest.mark.parametrize(
    ("hours", "now", "is_open", "opens"),
    [
        (LIBRARY, "04 08:59", False, "04 09:00"),
        (LIBRARY, "04 09:00", True, "05 09:00"),
        (LIBRARY, "08 20:00", False, "09 10:00"),
        (LIBRARY, "09 15:59", True, "11 09:00"),
        (LIBRARY, "10 12:00", False, "11 09:00"),
        (PUB, "09 01:00", False, "09 18:00"),
        (PUB, "09 19:00", True, "16 18:00"),
        (PUB, "10 01:59", True, "16 18:00"),
        (PUB, "10 02:00", False, "16 18:00"),
        (Hours(Span(0, 24 * 60), None, None), "04 23:59", True, "05 00:00"),
    ],
)
def test_open_and_next_opening(hours, now, is_open, opens):
    assert (hours.is_open(at(now)), hours.next_opening(at(now))) == (is_open, at(opens))


def test_a_place_that_never_opens():
    assert Hours(None, None, None).next_opening(at("04 12:00")) is None
