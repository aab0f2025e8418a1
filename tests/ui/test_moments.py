"""Drama in proportion, the cards' pictures, and the computers' summary."""

from random import Random

import pytest
from msgspec.structs import replace

from game.draw import svg
from game.draw.marks import Drawing, flatten
from game.match import Match
from game.rules import HouseRules, new_game
from game.rules import events as e
from game.rules import moves as m
from game.rules.cards import DECKS, NUMBERS
from game.ui.live_game.moments import NearMiss, NewLeader
from game.ui.screens.table.scene import sit_down
from tests.kit.positions import COMPUTERS, SEATS, owned
from tests.kit.tour import moments
from tests.kit.tour.guide import Guide


def shows(robot, art):
    return sum(isinstance(shape, Drawing) and shape.markup == svg.art(art) for shape, _ in flatten(robot.picture.marks))


def reach(robot, kind, share=0.6):
    next(Guide(robot, None).during("", kind, share))


def staged(robot, *moves):
    """The moments of each move."""
    found = []
    for move in moves:
        robot.play(move)
        while robot.game.busy:
            if isinstance(event := robot.game.playback.event, NearMiss | NewLeader) and event not in found:
                found.append(event)
            robot.frame(0.25)
    return found


def before_lyseparken(launch, cash, houses=3, **more):
    """Six squares from a rent of 11 000 000."""
    players = [{"cash": cash, "square": 31}, {"cash": 1_000_000}]
    return launch({"players": players, "lots": owned(1, 37, 39, houses=houses)} | more)


def test_sound_time_and_coins_grow_with_the_share_of_a_fortune(launch):
    seen = []
    for cash in 1_100_000_000, 110_000_000, 55_000_000, 22_000_000:
        robot = before_lyseparken(launch, cash)
        robot.play(m.Throw((2, 4)))
        reach(robot, e.Paid, 0.45)
        title = next(
            (
                title
                for title in ("Au, det svir! 11 000 000 kr 20 %", "For en smell! 11 000 000 kr 50 %")
                if title in robot.text
            ),
            None,
        )
        seen.append((robot.game.playback.seconds, shows(robot, "coin"), robot.heard[-1], title is not None))
    seconds, coins, sounds, titled = zip(*seen, strict=True)
    assert list(seconds) == sorted(set(seconds))
    assert coins[0] < coins[1] < coins[3]
    assert (sounds, titled) == (("pay", "pay", "heavy-rent", "ruinous-rent"), (False, False, True, True))


def test_a_purchase_is_no_blow_however_much_it_takes(launch):
    robot = launch({"players": [{"cash": 4_000_000, "square": 39}, {}], "step": "act", "dice": [1, 2]})
    robot.play(m.Buy())
    assert robot.heard == ["pay"]


@pytest.mark.parametrize(
    ("cash", "dice", "expected"),
    [
        (30_000_000, (3, 4), [NearMiss(0, 39, 14_000_000)]),
        (900_000_000, (3, 4), []),  # It would not have hurt.
        (30_000_000, (1, 3), []),  # Two squares short.
        (60_000_000, (2, 4), []),  # A hit.
    ],
)
def test_a_near_miss_is_one_pip_from_a_rent_that_would_have_hurt(launch, cash, dice, expected):
    assert staged(before_lyseparken(launch, cash), m.Throw(dice)) == expected


def test_a_square_that_no_throw_could_reach_or_that_takes_no_rent_is_no_near_miss(launch):
    position = {"players": [{"cash": 900_000, "square": 4}, {}], "lots": owned(1, 5, 15, 25, 35)}
    assert staged(launch(position), m.Throw((1, 1))) == []
    position["players"][0]["square"] = 3
    assert staged(launch(position), m.Throw((1, 2))) == [NearMiss(0, 5, 2_000_000)]
    position["lots"] |= owned(1, 5, mortgaged=True)
    assert staged(launch(position), m.Throw((1, 2))) == []


def test_one_near_miss_does_not_follow_another(launch):
    robot = launch({"players": [{"cash": 900_000, "square": 2}, {}], "lots": owned(1, 5, 15, 25, 35)})
    assert len(staged(robot, m.Throw((6, 6)), m.End(), m.Throw((5, 5)))) == 1


def test_a_new_leader_is_crowned_once_and_not_while_a_debt_stands(launch):
    robot = before_lyseparken(launch, 10_000_000, lots=owned(1, 37, 39, houses=3) | owned(0, 31, 32, 34, 21, 23, 24))
    assert staged(robot, m.Throw((2, 4)), m.Mortgage(31)) == []
    assert staged(robot, m.Pay()) == [NewLeader(1, 0)]
    assert "new-leader" in robot.heard
    assert staged(robot, m.End(), m.Throw((4, 6))) == []


def test_the_last_lap_crowns_nobody(launch):
    assert staged(before_lyseparken(launch, 30_000_000), m.Throw((2, 4))) == [NewLeader(1, 0)]
    robot = before_lyseparken(launch, 30_000_000, rules={"laps": 25}, laps_left=1)
    assert staged(robot, m.Throw((2, 4))) == []
    assert not shows(robot, "moments/crown")


TOLD = {
    "heavy-rent": ("heavy-rent", "20 % av alt Ingrid eier"),
    "ruinous-rent": ("ruinous-rent", "49 % av alt Ingrid eier"),
    "near-miss": ("near-miss", "Éi rute fra Solstrandvegen og 17 000 000 kr i leie"),
    "new-leader": ("crown", "Aksel har gått forbi Ingrid"),
    "all-at-stake": ("ruinous-rent", "Alt Ingrid eier står på spill"),
    "bankrupt": ("bankrupt", "Ingrid er konkurs Takk for turen! Aksel tar over."),
    "last-lap": ("bell", "Stillingen er hemmelig"),
}


@pytest.mark.parametrize("less_motion", [False, True])
def test_each_moment_has_its_picture_and_words_obeys_less_motion_and_is_hurried_by_a_tap(launch, less_motion):
    robot = launch()
    robot.app.settings.less_motion = less_motion
    stops = []
    for name in moments.moments(Guide(robot, None)):
        art, words = TOLD[name]
        assert (shows(robot, f"moments/{art}") > 0, words in robot.text) == (True, True), name
        assert robot.picture.moving != less_motion
        robot.touch((400, 240))
        assert not robot.game.busy
        stops.append(name)
    assert stops == list(TOLD)


def test_no_moment_makes_a_new_sprite_for_each_frame(launch):
    robot = launch()
    deliver, sprites = robot.deliver, set()

    def watched(seconds, inputs):
        frame = deliver(seconds, inputs)
        if robot.app.in_play and robot.game.busy and not isinstance(robot.game.playback.event, e.Threw | e.Moved):
            sprites.update(shape for shape, _ in flatten(frame.marks) if isinstance(shape, Drawing))
        return frame

    robot.deliver, counts = watched, []
    for robot.stride in 0.1, 0.037:
        for _ in moments.moments(Guide(robot, None)):
            robot.settle()
        counts.append(len(sprites))
    assert 0 < counts[0] <= counts[1] <= counts[0] + 4


@pytest.mark.parametrize("deck", DECKS)
def test_every_card_shows_its_own_picture_and_its_whole_text(launch_with_fonts, deck):
    robot = launch_with_fonts()
    guide = Guide(robot, None)
    for number in NUMBERS:
        guide.sit(
            {"square": 14 if deck == "lykke" else 19},
            players=[{}, {}],
            lots={},
            decks={deck: [number, *(n for n in NUMBERS if n != number)]},
        )
        guide.throw(1, 2)
        reach(robot, e.Drew)
        assert shows(robot, f"cards/{deck}-{number}") == 1
        assert " ".join(robot.game.words.card(deck, number).split()) in robot.text
    assert len({svg.art(f"cards/{deck}-{number}") for number in NUMBERS}) == len(NUMBERS)


def test_a_card_with_the_familys_words_also_says_what_it_does(launch):
    robot = launch()
    next(moments.own_card(Guide(robot, None)))
    assert "Mormor har malt naustet rosa" in robot.text
    assert "Betal 400 000 kr per hus og 1 150 000 kr per hotell." in robot.text


def test_the_summary_tells_each_computers_turn_and_stays_until_the_person_throws(launch):
    robot = launch({"players": [{}] * 4, "turn": 1, "lots": owned(0, 5)}, seats=SEATS)
    game = robot.game
    for moves in (
        (m.Throw((2, 3)),),
        (m.Throw((3, 3)), m.Buy(), m.End(), m.Throw((1, 1)), m.Buy(), m.End(), m.Throw((4, 4))),
        (m.Throw((4, 6)),),
    ):
        for move in *moves, m.End():
            game.match.play(move)
    sit_down(robot.app, game.match)
    for player in 1, 2, 3:
        robot.game.reseat(player, replace(SEATS[player], computer="easy"))
    robot.settle()
    assert "Aksel betalte 250 000 kr til Ingrid −250 000" in robot.text
    assert "Mormor kjøpte 2 tomter og havnet i ferjekøen −2 000 000" in robot.text
    assert "Sindre kom til Ferjekøen" in robot.text
    robot.wait(20)
    assert "Aksel betalte" in robot.text
    robot.tap("throw")
    assert robot.game.news.summary == ()


def test_the_summarys_sums_are_how_the_cash_changed(launch):
    robot = launch()
    sit_down(robot.app, Match(robot.app.board, COMPUTERS, new_game(4, Random(2), HouseRules(laps=12)), 2))
    game, cash, checked = robot.game, None, 0
    while not game.over:
        p = game.position
        if game.computer or game.busy:
            game.hurry()
            robot.frame(0.25)
            continue
        move = game.advice("easy").move
        if isinstance(move, m.Throw) and not p.doubles and cash:
            now = {n: p.players[n].cash - cash[n] for n in (1, 2, 3)}
            assert {turn.player: turn.cash for turn in game.news.summary} == now
            checked += 1
        if isinstance(move, m.End):
            cash = [player.cash for player in p.players]
        robot.play(move)
    assert checked >= 10
