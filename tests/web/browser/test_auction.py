"""Several fingers at once, as the browser sends them."""

SIT_DOWN = """
from game.rules.notation import read_position
from game.ui.screens.table.scene import match_from, sit_down
start = '{"players": [{"square": 19}, {}, {}], "step": "act", "dice": [4, 5], "rules": {"auction": true}}'
sit_down(web.shell.app, match_from(web.shell.app, read_position(start)))
"""


def test_three_players_bid_and_pass_at_once(visitor):
    visitor.python(SIT_DOWN)
    visitor.tap("end")
    for targets in ("pass-0", "raise-1-500000", "pass-2"), ("confirm-0-pass", "confirm-1-500000", "confirm-2-pass"):
        visitor.tab.touch("start", *map(visitor.find, targets))
        visitor.tab.touch("end")
        visitor.skip()
    assert visitor.python("p = web.shell.app.scene.game.position; p.owner[19], p.players[1].cash") == [1, 14_500_000]
