from itertools import combinations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from game.draw.damage import damage
from game.draw.geometry import holds, overlap
from game.draw.marks import Fill

SIZE = 40, 30
RED, BLUE = (Fill((255, 0, 0)), (0, 0, 10, 10)), (Fill((0, 0, 255)), (5, 5, 10, 10))
marks = st.tuples(
    st.builds(Fill, st.sampled_from([(0, 0, 0), (9, 9, 9)])),
    st.tuples(st.integers(-5, 40), st.integers(-5, 30), st.integers(0, 12), st.integers(0, 12)),
)


def test_the_same_picture_damages_nothing():
    assert damage([RED, BLUE], [RED, BLUE], SIZE) == []


def test_only_what_changed_is_damaged():
    assert damage([RED], [RED, (BLUE[0], (30, 20, 20, 5))], SIZE) == [(30, 20, 10, 5)]


def test_a_change_of_order_alone_is_painted():
    assert damage([RED, BLUE], [BLUE, RED], SIZE) == [(0, 0, 15, 15)]


def test_a_frame_of_thin_strips_does_not_damage_what_lies_within_it():
    strips = [(0, 0, 600, 5), (0, 395, 600, 5), (0, 5, 5, 390), (595, 5, 5, 390)]
    after = [(BLUE[0], strip) for strip in strips] + [RED]
    assert sorted(damage([], after, (600, 400))) == sorted([*strips, RED[1]])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(marks, min_size=1, max_size=5), st.data())
def test_every_pixel_that_may_differ_is_damaged_once(pool, data):
    before, after = (data.draw(st.lists(st.sampled_from(pool), max_size=6)) for _ in range(2))
    areas = damage(before, after, SIZE)
    assert not any(overlap(a, b) for a, b in combinations(areas, 2))
    for pixel in product(*map(range, SIZE)):
        old, new = ([mark for mark in picture if holds(mark[1], pixel)] for picture in (before, after))
        assert old == new or any(holds(area, pixel) for area in areas)
