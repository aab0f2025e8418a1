"""Cards, events, refusals and advice as they come out, in every language and on every board."""

from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from game import players
from game.rules import HouseRules, Refusal, new_game, refusals
from game.rules import events as e
from game.rules import moves as m
from game.rules.board import HOTEL, LOTS, SIZE, SQUARES
from game.rules.cards import CARDS
from game.rules.engine import play
from game.rules.position import BANK, Terms
from game.simulation import play_game
from game.text import load, money
from game.text.language import read
from game.text.news import lines
from game.text.words import Words
from tests.rules.helpers import position
from tests.text.helpers import BOARDS, CODES, placeholders

NAMES = ("Kari", "Aksel", "Åse", "Per")
NUMBERED = replace(
    BOARDS["os"], squares=tuple(f"<{n}>" for n in range(SIZE)), groups=tuple(f"<group {n}>" for n in range(8))
)
GAMES = [
    (2, HouseRules()),
    (3, HouseRules()),
    (4, HouseRules()),
    (4, HouseRules(pot=True, double_start=True, no_queue_rent=True)),
    (3, HouseRules(laps=25)),
]
TERMS = Terms(by=0, to=1, give=(1, 3, 5), take=(6, 8, 9, 11), give_cash=100_000, take_cash=0)
RARE = [
    e.Bargained(TERMS, "withdrawn"),
    e.Bargained(TERMS, "lapsed"),
    e.Bargained(TERMS, "declined"),
    *(e.Bargained(TERMS, outcome, counter=True) for outcome in ("declined", "offered", "accepted")),
    e.GaveUp(0, None),
    e.Queued(0, "doubles"),
    e.Auctioned(1),
    e.BidMade(0, 1, 500_000),
    e.Passed(1, 1),
    e.Unsold(1),
    e.Paid(0, BANK, 500_000, "auction", 1),
    e.Paid(0, 1, 500_000, "estate"),
    e.Paid(0, BANK, 500_000, "build", 1, HOTEL),
    e.Paid(0, 1, 2_500_000, "rent-houses", 1, HOTEL),
    e.Paid(0, BANK, 330_000, "redeem", 1),
]
"""What a few games between computers can't be relied on to show."""


@pytest.fixture(scope="module")
def logs():
    def log(seed, count, rules):
        rng = Random(seed)
        return play_game(new_game(count, rng, rules), [players.Computer("normal").move] * count, rng).log

    return [log(seed, *game) for seed, game in enumerate(GAMES)] + [RARE]


@pytest.fixture(params=[(code, board) for code in CODES for board in BOARDS], ids="-".join)
def words(request):
    code, board = request.param
    return Words(load(code), BOARDS[board], NAMES)


def is_filled(text):
    return text.strip() and not {"{", "}"} & set(text) and "  " not in text and "None" not in text


def test_every_card_says_its_sums_and_the_boards_own_names(words):
    cards = [(deck, number, card) for deck in CARDS for number, card in CARDS[deck].items()]
    assert len({words.card(deck, number) for deck, number, _ in cards}) == 32
    for deck, number, card in cards:
        text = words.card(deck, number)
        assert is_filled(text), text
        sums = [] if card.effect == "back" else [amount for amount in (card.amount, card.hotel) if amount]
        assert text.count("\N{NO-BREAK SPACE}kr") == len(sums), text
        assert all(f" {money(amount)}" in text for amount in sums), text
        named = [int(name[1:]) for name in placeholders(words.say.texts[f"{deck}.{number}"]) - {"amount", "hotel"}]
        assert all((words.board.squares[n] or words.say("square.start")) in text for n in named), text
        if len(card.targets) == 1:
            assert named == [*card.targets], text


def test_every_event_of_whole_games_is_told_with_the_boards_own_names(words, logs):
    for log in logs:
        told = lines(words, log)
        assert len(told) > len(log) / 4
        assert [line.text for line in told if not is_filled(line.text)] == []
        whole = "\n".join(line.text for line in told)
        for event in log:
            if isinstance(event, e.Paid) and event.why in ("buy", "rent", "rent-houses", "build", "mortgage", "redeem"):
                assert words.board.squares[event.square] in lines(words, [event])[0].text
            elif isinstance(event, e.Completed):
                assert f"{words.board.groups[event.group]}!" in whole


def test_those_games_reach_every_sentence(logs):
    """So the test above leaves none untried."""
    say, keys = load("nb"), set()

    def noting(key, /, **values):
        keys.add(key)
        return say(key, **values)

    for log in logs:
        lines(Words(noting, BOARDS["os"], NAMES), log)
    assert {key for key in say.texts if key.startswith(("news.", "paid."))} - keys == {
        "news.remark",
        "news.counter-declined",
        "news.begins",
        "news.dealt",
    }


@pytest.mark.parametrize("code", CODES)
def test_no_text_has_a_name_from_a_board_built_in(code):
    names = {board.squares[lot] for board in BOARDS.values() for lot in LOTS}
    assert [key for key, text in read(code).items() if any(name in text for name in names)] == []


def test_the_log_uses_a_boards_own_name_for_start():
    assert "<0>" in lines(Words(load("nb"), NUMBERED, NAMES), [e.Paid(BANK, 0, 2_000_000, "salary")])[0].text


def test_every_refusal_and_every_advice_is_a_sentence(words):
    texts = [
        words.refusal(Refusal(reason, 6, 1, 50_000), you) for reason in get_args(refusals.Reason) for you in (0, 1)
    ]
    texts += [
        words.reason(players.Advice(m.End(), reason, 6, amount))
        for reason in get_args(players.Motive)
        for amount in (0, 50_000)
    ]
    assert [text for text in texts if not is_filled(text)] == []
    assert words.board.groups[SQUARES[6].group] in words.refusal(Refusal("group-built", 6))


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("nb", "Leie til Aksel: 80\u00a0000\u00a0kr, dobbel for hele Søfteland"),
        ("nn", "Leige til Aksel: 80\u00a0000\u00a0kr, dobbel for heile Søfteland"),
        ("en", "Rent to Aksel: 80\u00a0000\u00a0kr, doubled for all of Søfteland"),
    ],
)
def test_rent_says_to_whom_how_much_and_why(code, sentence):
    log = []
    assert play(position(lots={1: 1, 3: 1}), m.Throw((1, 2)), log) is None
    assert lines(Words(load(code), BOARDS["os"], NAMES), log)[-1].text == sentence


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", ["{s1} %s", "{", "{0.__class__}"])
def test_a_name_stays_text(code, name, logs):
    def told(name):
        board = replace(NUMBERED, squares=(name,) * SIZE, groups=(name,) * 8)
        return [line.text for line in lines(Words(load(code), board, (name,) * 4), logs[3] + RARE)]

    plain = told("@")
    assert any("@" in text for text in plain)
    assert told(name) == [text.replace("@", name) for text in plain]
