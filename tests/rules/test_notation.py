import json

from game.rules import moves as m
from game.rules.notation import read_record, write_position, write_record
from tests.rules.helpers import position

PLAIN_KEYS = ["players", "lots", "turn", "step", "dice", "doubles", "debts", "offer", "decks"]


def test_the_added_keys_are_written_only_when_they_say_something():
    assert list(json.loads(write_position(position()))) == PLAIN_KEYS
    written = json.loads(write_position(position(rules={"laps": 9, "pot": True}, pot=5, first=1)))
    added = {key: value for key, value in written.items() if key not in PLAIN_KEYS}
    assert added == {"rules": {"laps": 9, "pot": True}, "pot": 5, "first": 1, "laps_left": 9}


def test_the_added_moves_survive_a_record():
    start, moves = position(rules={"minutes": 5}), [m.TimeUp(), m.CountUp()]
    record = write_record(start, moves)
    assert json.loads(record)["moves"] == [{"do": "time-up"}, {"do": "count-up"}]
    assert read_record(record) == (start, moves)
