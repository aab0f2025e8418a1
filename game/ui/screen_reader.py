"""The picture as a screen reader needs it: buttons with names, and text in reading order."""

import re
from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from game.draw.geometry import Rect, bounds, centre_of, grown, holds, overlap
from game.draw.marks import Fill, Layer, Text, flatten
from game.draw.picture import Picture, Target
from game.rules.board import SQUARES
from game.text import money
from game.text.words import listed, rent_text
from game.ui.app import App
from game.ui.live_game.game import LiveGame
from game.ui.screens.table.scene import TableScene
from game.ui.view import View

_UNLABELLED: Final = {
    "page-less": "spoken.previous",
    "page-more": "spoken.next",
    "volume-less": "spoken.quieter",
    "volume-more": "spoken.louder",
    ".*-less": "spoken.less",
    ".*-more": "spoken.more",
    "token-([0-9]+)": "spoken.token",
    "remove-([0-9]+)": "spoken.remove",
    "add-([0-9]+)": "spoken.add",
    "drop-([0-9]+)": "spoken.drop",
    "delete-.*": "common.delete",
    "shift": "spoken.shift",
    "erase": "spoken.erase",
    "much-older": "spoken.much-older",
    "older": "spoken.older",
    "newer": "spoken.newer",
    "much-newer": "spoken.much-newer",
    "dice": "step.1",
    "picture": "spoken.picture",
}
"""What to call a button that shows only an icon, by its id. A number in the id is a seat or a square."""


class Control(Struct):
    """A button, or a piece of text."""

    key: str
    """The same from picture to picture."""
    name: str
    rect: Rect
    target: str | None = None
    why: str | None = None
    chosen: bool | None = None
    focused: bool = False


def controls(app: App, view: View) -> list[Control]:
    """In the order in which they are drawn, but with the forty squares last."""
    picture = view.latest
    labels: dict[str, list[str]] = {target.id: [] for target in picture.targets}
    places: dict[str, int] = {}
    found: list[tuple[int, Control]] = []
    for place, (text, rect) in enumerate(_paragraphs(picture)):
        if target := picture.target_at(centre_of(rect)):
            labels[target.id].append(text)
            places.setdefault(target.id, place)
        else:
            found.append((place, Control(f"{rect[:2]} {text}", text, rect)))
    focus, place = view.focus, 0
    for target in picture.targets:
        place = places.get(target.id, place)
        name = _name(app, target, labels[target.id])
        focused = focus.shown and focus.target == target.id
        found.append((place, Control(target.id, name, target.rect, target.id, target.why, target.chosen, focused)))
    found.sort(key=lambda item: (int(item[1].key[7:]) if item[1].key.startswith("square-") else -1, item[0]))
    return list({control.key: control for _, control in found}.values())


def _name(app: App, target: Target, label: list[str]) -> str:
    game = app.scene.game if isinstance(app.scene, TableScene) else None
    kind, _, number = target.id.partition("-")
    if game and kind == "square":
        return ", ".join(_square(game, int(number)))
    if game and kind == "player":
        return ", ".join(_player(game, int(number)))
    if label:
        return " ".join(label)
    for pattern, key in _UNLABELLED.items():
        if match := re.fullmatch(pattern, target.id):
            index = int(match[1]) if match.groups() else 0
            return app.say(key, number=index + 1, square=game.words.squares[index] if game else "")
    return ""


def _paragraphs(picture: Picture) -> list[tuple[str, Rect]]:
    """The lines that no panel covers, joined where they follow each other in the same style."""
    paragraphs: list[tuple[str, Rect]] = []
    style = None
    for shape, rect in flatten(picture.marks):
        if type(shape) is Text:
            before, style = style, (shape.face, shape.size, shape.colour, shape.turn)
            if before == style and overlap(grown(paragraphs[-1][1], shape.size // 4), rect):
                text, last = paragraphs.pop()
                paragraphs.append((_joined(text, shape.text), bounds((last, rect))))
            else:
                paragraphs.append((shape.text, rect))
        elif type(shape) in (Fill, Layer):
            style = None
            if paragraphs and min(rect[2:]) > 3 * min(paragraphs[-1][1][2:]):
                paragraphs = [(text, at) for text, at in paragraphs if not holds(rect, centre_of(at))]
    return paragraphs


def _joined(line: str, following: str) -> str:
    """A word that was broken at the end of a line is whole again. A double name keeps its hyphen."""
    if not line.endswith("-"):
        return f"{line} {following}"
    return line.removesuffix("-" * following[:1].islower()) + following


def _square(game: LiveGame, square: int) -> Iterator[str]:
    p, words = game.shown, game.words
    say, owner = words.say, p.owner[square]
    yield words.squares[square]
    if SQUARES[square].price:
        yield words.family(square)
        if owner is None:
            yield say("deed.for-sale", amount=money(SQUARES[square].price))
        else:
            yield say("deed.owner", name=words.names[owner])
            if p.houses[square]:
                yield words.houses(p.houses[square])
            yield rent_text(say, p, square, owner)
    here = [
        name for name, player in zip(words.names, p.players, strict=True) if player.square == square and not player.out
    ]
    if here:
        yield say("spoken.here", names=listed(say, here))


def _player(game: LiveGame, player: int) -> Iterator[str]:
    state, words = game.shown.players[player], game.words
    yield words.names[player]
    if state.out:
        yield words.say("card.out")
    else:
        if not game.counting:
            yield money(state.cash)
        yield words.say("card.queue") if state.queue is not None else words.squares[state.square]
