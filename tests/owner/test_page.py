"""The owner's page, by touch."""

import zipfile

import pytest

from game.owner import Owner
from game.platform import CloseRequested
from game.ui.idling import LOCK_AFTER
from game.ui.screens.common.settings import SettingsSheet
from game.ui.screens.home.title import Title
from game.ui.screens.owner.page import OwnersPage
from game.ui.screens.owner.pin import AskPin
from tests.kit.matches import finish, new_match
from tests.kit.positions import MID_GAME

PIN = "2580"


def enter(robot, pin=PIN):
    robot.tap(*(f"key-{digit}" for digit in pin), "done")


@pytest.fixture
def kiosk(launch, tmp_path):
    Owner(tmp_path / "data" / "owner.json").set_pin(PIN)
    return launch(kiosk=True)


@pytest.fixture
def page(kiosk):
    kiosk.tap("settings", "owner")
    enter(kiosk)
    assert isinstance(kiosk.app.sheet, OwnersPage)
    return kiosk


def test_the_tap_that_confirms_a_pin_is_answered_before_the_pin_is_hashed(kiosk):
    kiosk.tap("settings", "owner", *(f"key-{digit}" for digit in PIN))
    before = kiosk.picture.marks
    kiosk.finger("down", "done")
    kiosk.finger("up", "done")
    kiosk.frame()
    assert kiosk.picture.marks != before and not isinstance(kiosk.app.sheet, OwnersPage)
    assert kiosk.last.wake_in == 0
    kiosk.frame()
    assert isinstance(kiosk.app.sheet, OwnersPage)


@pytest.mark.parametrize("options", [{"kiosk": True}, {"kiosk": True, "editor": True}, {}])
def test_with_a_pin_nothing_else_quits(kiosk, launch, options):
    robot = launch(**options)
    robot.tap("settings")
    assert robot.picture.target("quit") is None
    robot.send(CloseRequested())
    robot.key("quit")
    robot.settle()
    enter(robot, "1111")
    assert robot.app.running and "Feil kode" in robot.text
    robot.type(PIN)
    robot.key("press")
    assert not robot.app.running


def test_the_owner_quits_by_touch(page):
    page.tap("quit", "hold")
    assert not page.app.running


def test_the_editor_is_open_by_touch_and_only_until_the_page_is_left(page):
    page.tap("owner-boards", "copy")
    assert page.picture.target("key-a")
    page.tap("back", "back", "back", "back", "boards", "copy")
    assert page.picture.target("key-a") is None


def test_the_unlocking_key_asks_for_the_pin_and_lasts_two_minutes(kiosk):
    kiosk.key("unlock")
    kiosk.settle()
    assert isinstance(kiosk.app.sheet, AskPin) and not kiosk.app.unlocked
    enter(kiosk)
    assert kiosk.app.unlocked
    kiosk.wait(LOCK_AFTER)
    assert not kiosk.app.unlocked


def test_a_page_that_is_left_open_shuts_and_the_game_under_it_stays(kiosk, launch):
    robot = launch(MID_GAME, kiosk=True)
    robot.tap("menu", "menu-settings", "owner")
    enter(robot)
    robot.tap("owner-screen")
    robot.wait(LOCK_AFTER)
    assert robot.app.in_play and not robot.app.unlocked
    assert robot.picture.target("owner-screen") is None


def test_opening_a_game_from_the_page_locks(kiosk, launch):
    launch(MID_GAME, kiosk=True).tap("menu", "menu-leave", "hold")
    robot = launch(kiosk=True)
    robot.tap("settings", "owner")
    enter(robot)
    robot.tap("owner-games")
    assert robot.picture.target("delete-0")
    robot.tap("saved-0")
    assert robot.app.in_play and not robot.app.unlocked


def test_the_right_pin_must_wait_after_three_wrong_ones(kiosk):
    kiosk.tap("settings", "owner")
    for guess in "1111", "2222", "3333", PIN:
        kiosk.type(guess)
        kiosk.key("press")
    assert "Vent 5 s" in kiosk.text and not kiosk.app.unlocked
    kiosk.wait(5)
    enter(kiosk)
    assert kiosk.app.unlocked


def test_with_no_pin_a_visitor_cannot_reach_the_page_but_the_owner_can_set_one(launch):
    robot = launch(kiosk=True)
    robot.tap("settings", "owner")
    assert not robot.app.unlocked and "Ctrl+E" in robot.text
    robot.key("unlock")
    robot.tap("owner", "owner-pin")
    for pin in "1234", "4321":
        enter(robot, pin)
    assert "ikke like" in robot.text and not robot.app.owner.has_pin
    for _ in range(2):
        enter(robot, "97531")
    assert launch().app.owner.guess("97531", 0)


def test_a_family_in_a_window_meets_no_owner(launch):
    robot = launch()
    robot.tap("settings")
    assert robot.picture.target("owner") is None


def test_choices_for_the_screen_outlast_a_restart(page, launch):
    page.tap("owner-screen", "rotation-270", "dim_after-less", "screen_off")
    robot = launch(kiosk=True)
    assert robot.last.rotation == 270
    robot.wait(179)
    assert not robot.app.dimmed
    robot.wait(3600)
    assert (robot.app.dimmed, robot.last.keep_awake, robot.last.screen_off) == (True, True, False)


def test_no_visitor_gets_over_the_ceiling_and_the_test_is_heard_though_muted(page):
    page.app.settings.muted = True
    page.tap("owner-sound", *["loudest-less"] * 3, "sound-test")
    assert (page.heard[-1], page.last.volume) == ("horn", pytest.approx(0.16))
    page.app.platform.machine.sound = False
    page.tap("sound-test")
    assert "ingen lydutgang" in page.text
    page.tap("back", "back", "sound", *["volume-more"] * 4)
    assert page.last.volume == pytest.approx(0.16)


def test_one_name_leaves_the_hall(page):
    match = new_match(1)
    page.app.store.begin(match)
    finish(match, 0)
    first, *others = page.app.store.fame()
    page.tap("owner-fame", "remove-1", "hold")
    assert others and page.app.store.fame() == others
    assert first.name not in page.text
    page.tap("back", "back", "back", "fame")
    assert page.picture.target("remove-1") is None


def test_typed_names_can_be_turned_off(kiosk):
    kiosk.tap("new", "name-0")
    kiosk.type("Stygt")
    kiosk.tap("done", "start", "menu", "menu-leave", "hold", "settings", "owner")
    enter(kiosk)
    kiosk.tap("owner-visitors", "typed_names", "back", "back", "back", "new", "name-0")
    assert "Stygt" not in kiosk.text and kiosk.picture.target("key-a") is None


def test_a_backup_and_the_log_go_to_the_stick_but_not_the_pin(page, tmp_path):
    page.app.store.begin(new_match(1))
    page.app.store.log_crash("Boom")
    page.tap("owner-backup", "make")
    assert "Sett i en minnepinne" in page.text
    (tmp_path / "stick").mkdir()
    page.tap("back", "make", "choice-0")
    (log,) = (tmp_path / "stick").glob("*.log")
    (backup,) = set((tmp_path / "stick").iterdir()) - {log}
    with zipfile.ZipFile(backup) as archive:
        names = archive.namelist()
    assert any(name.startswith("games/") for name in names) and "owner.json" not in names
    assert "Boom" in log.read_text() and "Kopien er laget" in page.text


def test_the_log_shows_the_latest_exception_first(page, capsys):
    page.app.store.log_crash("there is no board 'askøy'")
    try:
        {}["lost"]
    except KeyError as error:
        page.shell._recovery.recover(error)
    assert isinstance(page.app.scene, Title) and not page.app.unlocked
    page.settle()
    page.tap("settings", "owner")
    enter(page)
    page.tap("owner-log")
    assert page.text.index("test_page.py:") < page.text.index("KeyError: 'lost'") < page.text.index("askøy")


def test_locking_closes_the_backups_also_over_a_game(kiosk, launch):
    robot = launch(MID_GAME, kiosk=True)
    robot.key("unlock")
    robot.settle()
    enter(robot)
    robot.tap("menu", "menu-settings", "backups", "bin")
    robot.wait(LOCK_AFTER + 1)
    assert isinstance(robot.app.sheet, SettingsSheet)
    assert robot.picture.target("backups") is None


def test_a_board_that_the_owner_chooses_is_the_standard_however_the_page_is_left(page):
    page.tap("owner-visitors", "public", "back", "owner-boards", "page-more", "choose")
    page.wait(LOCK_AFTER + 1)
    assert page.app.owner.choices.standard.board == page.app.settings.board != "os"
