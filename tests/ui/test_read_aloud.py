import pytest
from msgspec.structs import replace

from game.rules import moves as m
from tests.kit.positions import COMPUTERS, MID_GAME, top


@pytest.fixture
def listen(launch):
    def start(position, **options):
        robot, said = launch(position, **options), []
        robot.app.settings.read_aloud, deliver = True, robot.deliver

        def hear(*args):
            frame = deliver(*args)
            said.extend(["(hush)"] * frame.hush + list(frame.speech))
            return frame

        robot.deliver = hear
        return robot, said

    return start


def test_the_setting_is_hidden_where_there_is_no_voice(launch):
    robot = launch()
    robot.tap("settings")
    assert "Les høyt" not in robot.text
    robot.app.platform = replace(robot.app.platform, can_speak=lambda language: language == "nb")
    robot.frame(0)
    robot.touch("read_aloud")
    assert robot.last.speech == ["Nå leser jeg høyt."]


def test_a_throw_a_rent_and_the_next_turn_are_each_said_once(listen):
    robot, said = listen({"players": [{}, {}], "lots": {"3": {"owner": 1}}})
    robot.play(m.Throw((1, 2)))
    robot.settle()
    robot.tap("menu", "back", "end")
    spoken = " ".join(said)
    assert spoken.startswith("Ingrid kastet 1 og 2 og kom til Lundene")
    assert spoken.count("40000 kroner") == spoken.count("kastet") == 1
    assert spoken.endswith("(hush) Aksel sin tur.")


def test_a_card_is_read(listen):
    robot, said = listen({"players": [{"square": 14}, {"saved": ["lykke"]}], "decks": top("lykke", 12)})
    robot.play(m.Throw((1, 2)))
    robot.settle()
    assert "Lykke: Høststormen tok flytebrygga. Betal 1000000 kroner." in said


def test_an_offer_is_read_and_so_is_why_a_button_is_dimmed(listen, acting):
    robot, said = listen(acting)
    robot.tap("build", "add-9", "back")
    robot.play(m.Offer(1, (13,), (14,)))
    robot.settle()
    assert {"Bygg på Kuventræ først", "Ingrid tilbyr Aksel et byte: Flåten mot Særvoll"} <= set(said)


def test_of_a_computers_round_only_what_touches_a_person_is_said(listen):
    robot, said = listen(
        {"players": [{}, {}], "step": "act", "dice": [1, 2], "lots": {"3": {"owner": 0}}}, seats=COMPUTERS
    )
    robot.play(m.End())
    robot.play(m.Throw((1, 2)))
    robot.wait(3)
    assert said == ["Leie til Ingrid: 40000 kroner for Lundene", "Ingrid sin tur."]


def test_nothing_is_spoken_by_default_or_when_muted_but_a_screen_reader_is_told(launch):
    robot = launch(MID_GAME)
    for settings in {}, {"read_aloud": True, "muted": True}:
        for name, value in settings.items():
            setattr(robot.app.settings, name, value)
        robot.app.tell(f"Hei {settings}")
        robot.frame()
        assert (robot.last.speech, robot.last.news) == ((), [f"Hei {settings}"])


AT_AUCTION = {"players": [{"square": 19}, {}], "step": "act", "dice": [4, 5], "rules": {"auction": True}}


def test_a_bidder_hears_a_computers_bid_and_who_got_the_lot(listen):
    robot, said = listen(AT_AUCTION, seats=COMPUTERS)
    robot.play(m.End())
    robot.play(m.Bid(1, 500_000))
    assert "500000 kroner" in said[-1]
    said.clear()
    robot.play(m.Pass(0))
    robot.settle()
    assert any("Mobergsvikjo" in sentence and "500000 kroner" in sentence for sentence in said)


def test_a_computers_win_is_said(listen):
    robot, said = listen({"players": [{"cash": 5}, {}]}, seats=COMPUTERS)
    robot.play(m.CountUp())
    robot.wait(10)
    assert said[-1] == robot.app.say("news.richest", name=COMPUTERS[1].name)
