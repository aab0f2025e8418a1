import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.boards.crops import MAX_ZOOM, WHOLE, Crop, format_crops, parse_crops

PHOTO, FRAME = (400, 200), (100, 100)


def test_a_photo_is_shown_about_its_middle_until_it_is_dragged():
    assert WHOLE.part(PHOTO, FRAME) == (0.25, 0, 0.5, 1)
    assert WHOLE.moved(PHOTO, FRAME, (0.5, 0.5), (0.7, 0.5)).part(PHOTO, FRAME) == pytest.approx((0.15, 0, 0.5, 1))


def test_a_drag_stops_at_the_edge_and_comes_straight_back():
    edge = WHOLE.moved(PHOTO, FRAME, (0, 0.5), (9, 0.5))
    assert edge.part(PHOTO, FRAME) == (0, 0, 0.5, 1)
    assert edge.moved(PHOTO, FRAME, (0.5, 0.5), (0.3, 0.5)).part(PHOTO, FRAME) == pytest.approx((0.1, 0, 0.5, 1))


def test_a_pinch_keeps_the_point_between_the_fingers():
    assert WHOLE.moved(PHOTO, FRAME, (1, 0), (1, 0), 2).part(PHOTO, FRAME) == pytest.approx((0.5, 0, 0.25, 0.5))


SHAPES = st.tuples(st.integers(1, 5000), st.integers(1, 5000))
POINTS = st.tuples(st.floats(-9, 9), st.floats(-9, 9))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(SHAPES, SHAPES, st.lists(st.tuples(POINTS, POINTS, st.floats(0.01, 100)), max_size=4))
def test_the_part_is_always_inside_the_photo_and_never_squeezed(photo, frame, gestures):
    crop = WHOLE
    for gesture in gestures:
        crop = crop.moved(photo, frame, *gesture)
    left, top, width, height = crop.part(photo, frame)
    assert min(left, top) >= 0
    assert max(left + width, top + height) <= 1 + 1e-9
    assert width * photo[0] / (height * photo[1]) == pytest.approx(frame[0] / frame[1])
    assert 1 <= crop.zoom <= MAX_ZOOM
    assert parse_crops(format_crops({"1.jpg": crop})) == {"1.jpg": crop}


def test_a_bad_entry_costs_only_itself():
    assert parse_crops(b'{"1.jpg": {"zoom": 99}, "3.jpg": {"x": 0.1}, "5.jpg": 7}') == {"3.jpg": Crop(0.1)}
    assert parse_crops(b"[" * 5000) == parse_crops(b"\xff\xfe?") == {}
