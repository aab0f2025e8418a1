import pytest
from msgspec.structs import replace

from game.rules import HouseRules
from game.rules import moves as m
from game.text.news import lines
from game.ui.screens.table.scene import sit_down
from tests.kit.positions import COMPUTERS, MID_GAME, SEATS, played_match


def cash(robot, player=0):
    return robot.game.position.players[player].cash


def test_the_player_is_told_what_happened_and_why(launch):
    robot = launch({"players": [{}, {}], "lots": {"1": {"owner": 1}, "3": {"owner": 1}}})
    robot.play(m.Throw((1, 2)))
    assert "Leie til" not in robot.text
    robot.settle()
    assert "Leie til Aksel: 80 000 kr, dobbel for hele Søfteland" in robot.text


def test_a_deed_shows_owner_and_present_rent_and_a_card_shows_holdings(launch):
    robot = launch(MID_GAME)
    robot.tap("square-39")
    assert "Eies av Aksel Leie nå: 17 000 000 kr" in robot.text
    robot.tap("square-12")
    assert "kastet × 100 000 kr" in robot.text
    robot.tap("player-3")
    assert "Formue 9 900 000 kr" in robot.text
    assert robot.app.sheet.marked == {11, 21, 23, 31}
    robot.tap("back")
    assert robot.app.sheet is None


def test_houses_are_planned_together_confirmed_once_and_undone_as_one(launch, acting):
    robot = launch(acting)
    robot.tap("build", "add-6", "add-8", "add-9", "drop-9", "each")
    assert "Du betaler 2 500 000 kr Du har igjen 6 920 000 kr" in robot.text
    assert cash(robot) == 9_420_000
    robot.tap("confirm")
    assert [robot.game.position.houses[street] for street in (6, 8, 9)] == [5, 5, 5]
    assert cash(robot) == 6_920_000
    robot.tap("undo")
    assert [robot.game.position.houses[street] for street in (6, 8, 9)] == [3, 3, 4]
    assert cash(robot) == 9_420_000


def test_a_plan_cannot_be_made_uneven_or_unaffordable_by_taking_back(launch, acting):
    robot = launch(acting | {"players": [{"cash": 600_000}, *acting["players"][1:]]})
    robot.tap("mortgage", "lot-25")
    assert "Du mangler 500 000 kr" in robot.text
    robot.tap("lot-13", "lot-25", "lot-13", "confirm")
    assert (robot.game.position.mortgaged[13], robot.game.position.mortgaged[25], cash(robot)) == (True, False, 200_000)
    robot.tap("sell", "add-9", "add-6", "drop-9")
    assert robot.app.sheet.draft.moves == (m.Sell(9), m.Sell(6))


def test_a_trade_shows_the_groups_it_completes_and_faces_the_other_player(launch, acting):
    robot = launch(acting | {"lots": acting["lots"] | {24: {"owner": 0}, 14: {"owner": 0}}})
    robot.tap("trade", "square-24", "square-11", "receiver-cash", "add-1000000", "add-100000", "done")
    assert "Sindre får hele Lysefjorden" in robot.text
    assert "Ingrid får hele Nore Neset" in robot.text
    robot.tap("confirm")
    assert "Gi nettbrettet til Sindre" in robot.text
    assert robot.game.side == 0
    robot.tap("aside", "buy", "confirm", "offer", "take-over")
    assert robot.game.side == 3
    robot.tap("accept")
    assert (robot.game.position.owner[24], robot.game.position.owner[11]) == (3, 0)
    assert (cash(robot), robot.game.side) == (8_520_000, 0)


def test_a_debt_out_of_turn_faces_the_debtor(launch):
    players = [{"square": 14}, {"cash": 0}, {}]
    robot = launch({"players": players, "lots": {"1": {"owner": 1}}, "decks": {"lykke": [15, *range(1, 15), 16]}})
    robot.play(m.Throw((1, 2)))
    robot.settle()
    assert robot.game.side == 1
    assert "Du skylder Ingrid 100 000 kr" in robot.text
    assert "Kan skaffe 300 000 kr" in robot.text
    robot.tap("mortgage", "lot-1", "confirm", "pay", "confirm")
    assert (robot.game.side, cash(robot, 1)) == (0, 200_000)


def test_tips_does_nothing_by_itself(launch, acting):
    robot = launch(acting)
    robot.tap("tips")
    assert "Kjøp Mobergsvikjo" in robot.text
    robot.wait(20)
    assert robot.game.match.entries == []


def test_a_computer_takes_over_and_hands_back(launch):
    robot = launch(MID_GAME)
    robot.tap("menu", "menu-players", "kind-0")
    robot.wait(5)
    assert robot.game.match.entries == []
    robot.tap("back", "back")
    robot.wait(60)
    assert robot.game.position.decider != 0
    assert robot.game.match.undoable is None
    robot.tap("menu", "menu-players", "kind-0", "kind-0", "kind-0")
    assert launch().game.seats[0].computer is None


def test_the_menu_opens_while_only_computers_play(launch):
    robot = launch(MID_GAME, seats=[replace(seat, computer="easy") for seat in SEATS])
    while not robot.game.busy:
        robot.frame(0.1)
    robot.touch("menu")
    assert robot.picture.target("menu-players")


def test_the_log_reads_through_the_whole_game(launch):
    robot = launch()
    match = played_match(robot, SEATS, HouseRules(), 150)
    sit_down(robot.app, match)
    robot.settle()
    robot.tap("log")
    told = [" ".join(line.text.split()) for entry in match.entries for line in lines(robot.game.words, entry.events)]
    for button in "older", "newer":
        pages = robot.text
        while not robot.find(button).why:
            robot.touch(button)
            pages += robot.text
        assert [line for line in told if line not in pages] == []


def test_the_clock_stops_while_put_away_and_plays_out_the_last_lap(launch):
    robot = launch({"players": [{}, {}], "rules": {"minutes": 1}})
    robot.wait(20)
    robot.tap("menu", "menu-leave", "hold")
    robot.wait(100)
    robot = launch()
    robot.tap("continue", "saved-0")
    assert 35 < robot.game.match.seconds_left < 38
    robot.wait(25)
    robot.play(m.Throw((4, 6)), m.End(), m.Throw((4, 6)), m.End())
    robot.wait(15)
    assert "Siste tur!" in robot.text
    for dice in (4, 6), (4, 6):
        assert robot.game.position.step == "throw"
        robot.play(m.Throw(dice), m.End())
    assert robot.game.position.counted


def test_the_table_can_agree_to_count_up(launch):
    robot = launch(MID_GAME)
    robot.tap("menu", "menu-count", "hold")
    assert "Aksel vinner!" in robot.text
    assert "1. Aksel 42 850 000 kr" in robot.text


def test_each_hint_comes_once_and_is_remembered(launch, acting):
    robot = launch(acting)
    hint = robot.app.say("hint.buy")
    assert hint in robot.text
    robot.tap("buy", "confirm", "undo")
    assert hint not in robot.text
    assert hint not in launch(acting).text


def test_settings_and_language_hold_at_once_and_are_remembered(launch, acting):
    robot = launch(acting)
    size = next(label.size for label, _ in robot.texts if label.text == "Ulvenvegen")
    robot.tap(
        "menu", "menu-settings", "large_text", "less_motion", "speed-fast", "volume-less", "sound", "back", "back"
    )
    assert next(label.size for label, _ in robot.texts if label.text == "Ulvenvegen") > size
    robot.tap("menu", "menu-language", "language-en")
    assert "Language" in robot.text
    app = launch().app
    assert (app.say.code, app.settings.large_text, app.settings.less_motion) == ("en", True, True)
    assert (app.settings.speed, app.settings.volume, app.volume) == ("fast", 2, 0)
    assert launch(language="nn").app.say.code == "nn"
    assert launch().app.say.code == "en"


@pytest.mark.parametrize("less_motion", [False, True])
def test_animations_come_to_rest_and_less_motion_has_none(launch, less_motion):
    robot = launch({"players": [{"square": 25}, {}]})
    robot.app.settings.less_motion = less_motion
    robot.play(m.Throw((2, 3)))
    moving = 0
    for _ in range(6 * 60):
        robot.frame()
        moving += robot.picture.moving
    assert moving == 0 if less_motion else moving > 180
    assert robot.last.wake_in > 250


def test_after_the_last_event_the_playback_has_caught_up_in_all_that_it_shows(launch):
    robot = launch()
    rules = HouseRules(pot=True, double_start=True)
    played = played_match(robot, SEATS, rules, 10_000)
    sit_down(robot.app, played_match(robot, SEATS, rules, 0))
    game = robot.game
    for entry in played.entries:
        game.play(*entry.moves)
        game.playback.hurry()
        for part in "owner", "houses", "mortgaged", "pot", "turn", "dice":
            assert getattr(game.playback.shown, part) == getattr(game.position, part)
        for shown, real in zip(game.playback.shown.players, game.position.players, strict=True):
            assert (shown.cash, shown.square, shown.queue, shown.out) == (real.cash, real.square, real.queue, real.out)


def test_things_sound_and_mute_silences_them(launch, acting):
    robot = launch(acting)
    heard = robot.heard
    robot.tap("buy", "confirm", "build", "add-6", "confirm", "end", "throw")
    assert {"tap", "pay", "group", "build", "turn", "dice", "step"} <= set(heard)
    robot.app.settings.muted = True
    heard.clear()
    robot.tap("menu")
    assert heard == []


def test_the_answering_player_cannot_undo_the_makers_moves(launch, acting):
    robot = launch(acting)
    robot.tap("buy", "confirm", "trade", "square-13", "confirm", "take-over")
    assert robot.picture.target("undo") is None
    assert robot.game.position.owner[19] == 0


def test_a_plan_does_not_outlive_the_handing_over_of_its_seat(launch, acting):
    robot = launch(acting)
    robot.tap("buy", "menu", "menu-players", "kind-0", "back")
    robot.touch("back")
    assert robot.app.sheet is None


def test_a_computers_debt_is_not_told_as_the_persons(launch, acting):
    robot = launch(acting | {"debts": [{"debtor": 1, "creditor": 0, "amount": 13_000_000}]}, seats=COMPUTERS)
    robot.game.playback.hurry()
    robot.frame(0)
    assert "Aksel skylder Ingrid 13 000 000 kr" in robot.text
    assert "Skaff" not in robot.text


def test_a_whole_plan_says_what_all_of_it_lacks(launch, acting):
    robot = launch(acting | {"players": [{"cash": 700_000}, *acting["players"][1:]]})
    robot.tap("build")
    assert robot.find("each").why == "Du mangler 800\u00a0000\u00a0kr"


def test_building_is_not_offered_without_the_cash(launch, acting):
    robot = launch(acting | {"players": [{"cash": 100_000}, *acting["players"][1:]]})
    assert robot.picture.target("build") is None


def test_mortgages_for_a_debt_can_be_suggested(launch, acting):
    robot = launch(acting | {"debts": [{"debtor": 0, "creditor": 1, "amount": 10_500_000}]})
    robot.tap("mortgage", "suggest")
    assert cash(robot) == 9_420_000
    robot.tap("confirm", "pay", "confirm")
    assert (robot.game.position.debts, len(robot.game.match.entries[0].moves)) == ((), 2)


def test_the_houses_suggested_for_a_debt_earn_the_least_also_when_a_lot_could_be_sold(launch):
    lots = {lot: {"owner": 0, "houses": 3} for lot in (16, 18, 19)} | {
        lot: {"owner": 0, "houses": 1} for lot in (37, 39)
    }
    lots[31] = {"owner": 0, "mortgaged": True}
    debts = [{"debtor": 0, "creditor": 1, "amount": 1_000_000}]
    robot = launch({"players": [{"cash": 0}, {}, {}], "step": "act", "dice": [1, 2], "lots": lots, "debts": debts})
    robot.tap("sell", "suggest", "confirm")
    assert robot.game.match.entries[0].moves == (m.Sell(37),)


def test_one_tap_hurries_a_computers_whole_round(launch):
    robot = launch({"players": [{}, {}], "turn": 1}, seats=COMPUTERS)
    robot.touch((400, 240))
    robot.wait(0.3)
    assert robot.game.match.entries[-1].moves == (m.End(),)


def test_taps_that_hurry_the_computers_do_not_throw_for_the_person(launch):
    robot = launch({"players": [{}, {}, {}, {}], "turn": 1}, seats=COMPUTERS)
    while robot.game.computer:
        robot.touch((400, 275))
        robot.wait(0.3)
    assert robot.picture.target_at((400, 275)).id == "throw"
    for _ in range(5):
        robot.touch((400, 275))
        robot.wait(0.3)
    assert robot.game.position.players[0].square == 0
    robot.wait(0.4)
    robot.touch((400, 275))
    assert robot.game.match.entries[-1].player == 0
