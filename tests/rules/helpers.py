import json

from game.rules import moves as m
from game.rules import play
from game.rules.notation import read_position

CASH = 15_000_000


def position(*players, **keys):
    """A position from its notation. A lot may be given as just its owner."""
    lots = {lot: deed if isinstance(deed, dict) else {"owner": deed} for lot, deed in keys.pop("lots", {}).items()}
    if keys.get("step") == "act":
        keys.setdefault("dice", [1, 2])
    return read_position(json.dumps({"players": players or [{}, {}], "lots": lots, **keys}))


def make(p, *moves):
    for move in moves:
        assert play(p, move, []) is None, move
    return p


def land(p, square, dice=(1, 2)):
    """Let the player on turn reach the square by this throw, without passing Start."""
    p.players[p.turn].square = square - sum(dice)
    return make(p, m.Throw(dice))


def cash(p):
    return [player.cash for player in p.players]


def on_top(deck, *cards):
    return {deck: [*cards, *(card for card in range(1, 17) if card not in cards)]}
