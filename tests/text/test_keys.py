"""The language files against each other, against the code that says them, and against the fonts."""

import ast
import json
import re
from pathlib import Path
from typing import get_args, get_type_hints

import pygame.freetype
import pytest

from game import players, storage
from game.boards.problems import Code, PhotoCode
from game.paths import STATIC
from game.rules import events as e
from game.rules import moves as m
from game.rules import refusals
from game.rules.cards import CARDS, DECKS, NUMBERS
from game.storage.backup import Fault
from game.storage.binned import Kind
from game.storage.notices import Cause
from game.text import DEFAULT, money
from game.text.language import read
from tests.text.helpers import CODES, SOURCE, placeholders

TEXTS = read(DEFAULT)
NODES = [node for file in SOURCE.rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))]


def choices(event, field):
    return get_args(get_type_hints(event)[field])


ADVISED = [move for move in get_args(m.Move) if move not in (m.TimeUp, m.CountUp, m.Withdraw)]
FAMILIES = {
    "refusal.": get_args(refusals.Reason),
    "reason.": get_args(players.Motive),
    "move.": [move.__struct_config__.tag for move in ADVISED],
    # A trade's cash is told with the trade, and a card's by which way it goes.
    "paid.": sorted(
        {*get_args(e.Why), "card-gets", "card-pays", "build-hotel", "build-many", "sell-many", "rent-houses-hotel"}
        - {"trade", "card"}
    ),
    "problem.": get_args(Code),
    "photo.": get_args(PhotoCode),
    "effect.": [*{card.effect for deck in CARDS.values() for card in deck.values()}, "go-torg", "go-newspaper"],
    "notice.": get_args(Cause),
    "backup.": get_args(Fault),
    "bin.": get_args(Kind),
    "trouble.": get_args(storage.Trouble),
    "level.": players.LEVELS,
    "news.": choices(e.Bargained, "outcome"),
    "news.queued-": choices(e.Queued, "why"),
    "news.freed-": choices(e.Freed, "why"),
    "news.spared-": choices(e.Spared, "why"),
    "deed.no-rent-": choices(e.Spared, "why"),
    **{f"{deck}.": NUMBERS for deck in DECKS},
}


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if is_text(node) else []


def said():
    """Each literal key that is passed to `say`, with the names of the values passed along."""
    for call in NODES:
        if isinstance(call, ast.Call) and call.args and ast.unparse(call.func).split(".")[-1] == "say":
            for key in literals(call.args[0]):
                yield key, {keyword.arg for keyword in call.keywords}


def templates():
    """Each f-string that makes a key, such as f"setup.{mode}-note", as a pattern."""
    for node in NODES:
        if isinstance(node, ast.JoinedStr) and is_text(node.values[0]) and re.match(r"[a-z-]+\.", node.values[0].value):
            yield re.compile("".join(re.escape(part.value) if is_text(part) else "(.+?)" for part in node.values))


def test_bokmal_nynorsk_and_english_ship():
    assert (CODES[0], {"nn", "en"} - set(CODES)) == ("nb", set())
    assert len({read(code)["language.name"] for code in CODES}) == len(CODES)


@pytest.mark.parametrize("code", CODES[1:])
def test_a_language_has_the_same_keys_and_placeholders(code):
    texts = read(code)
    assert texts.keys() == TEXTS.keys()
    assert {key: placeholders(texts[key]) for key in texts} == {key: placeholders(TEXTS[key]) for key in TEXTS}
    assert [key for key, text in texts.items() if not text.strip()] == []


@pytest.mark.parametrize("code", CODES)
def test_the_rule_book_has_no_daggers(code):
    assert [key for key, text in read(code).items() if "†" in text] == []


def test_a_translation_of_version_1_may_keep_its_placeholders():
    """A language is refused if it has a placeholder that bokmål lacks under the same key."""
    released = json.loads((Path(__file__).parents[1] / "data" / "placeholders-1.json").read_bytes())
    assert len(released.keys() & TEXTS.keys()) > 100
    assert [key for key in released.keys() & TEXTS.keys() if set(released[key]) - placeholders(TEXTS[key])] == []


@pytest.mark.parametrize("prefix", FAMILIES)
def test_every_code_has_its_text(prefix):
    keys = {f"{prefix}{name}" for name in FAMILIES[prefix]}
    assert keys
    assert keys - TEXTS.keys() == set()


def test_every_key_that_is_said_exists_and_gets_its_values():
    calls = list(said())
    assert len(calls) > 150
    assert {key for key, _ in calls} - TEXTS.keys() == set()
    assert [key for key, names in calls if None not in names and placeholders(TEXTS[key]) - names] == []


def test_no_key_is_unused():
    """A key is used if the code holds it whole, or holds a template and the words that fill it."""
    strings = {node.value for node in NODES if is_text(node)}
    patterns = list(templates())

    def is_made(key):
        matches = filter(None, (pattern.fullmatch(key) for pattern in patterns))
        return any(all(word in strings or word.isdigit() for word in match.groups()) for match in matches)

    listed = {f"{prefix}{name}" for prefix, names in FAMILIES.items() for name in names}
    assert [key for key in TEXTS if key not in strings and key not in listed and not is_made(key)] == []


@pytest.mark.parametrize("file", sorted(STATIC.glob("fonts/*.ttf")), ids=lambda file: file.stem)
def test_every_character_has_a_glyph(file):
    pygame.freetype.init()
    font = pygame.freetype.Font(file, 20)
    used = {letter for code in CODES for text in read(code).values() for letter in text} - {"\n"}
    used |= {*money(-1_234_567_890), *money(1, signed=True)}
    # The fonts have no Chinese, which shows that a missing glyph is noticed.
    assert {letter for letter in used | {"渡"} if font.get_metrics(letter) == [None]} == {"渡"}
