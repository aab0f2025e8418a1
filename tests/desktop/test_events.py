"""SDL's events, and the loop that reads them."""

import pygame
import pytest

from game.desktop.events import EventReader
from game.owner.choices import DIM_AFTER
from game.platform import Action
from game.ui.screens.info.deed import Deed


def click(kind, at, touch=False):
    pygame.event.post(pygame.Event(kind, pos=at, button=1, touch=touch))


def brightness(robot):
    return sum(pygame.transform.average_color(robot.surface)[:3])


@pytest.mark.parametrize(
    ("key", "modifiers", "action"),
    [
        (pygame.K_LEFT, 0, "left"),
        (pygame.K_TAB, 0, "next"),
        (pygame.K_TAB, pygame.KMOD_LSHIFT, "previous"),
        (pygame.K_KP_ENTER, 0, "press"),
        (pygame.K_SPACE, 0, "go-on"),
        (pygame.K_ESCAPE, 0, "back"),
        (pygame.K_BACKSPACE, 0, "erase"),
        (pygame.K_q, pygame.KMOD_LCTRL, "quit"),
        (pygame.K_e, pygame.KMOD_RCTRL, "unlock"),
        (pygame.K_q, pygame.KMOD_LCTRL | pygame.KMOD_RALT, "other"),
        (pygame.K_q, 0, "other"),
        (pygame.K_F4, pygame.KMOD_ALT, "other"),
        (pygame.K_F11, 0, "other"),
    ],
)
def test_keys_become_named_actions(key, modifiers, action):
    for kind, down in (pygame.KEYDOWN, True), (pygame.KEYUP, False):
        assert list(EventReader().read(pygame.Event(kind, key=key, mod=modifiers), None, 0)) == [Action(action, down)]


@pytest.mark.parametrize("kind", [pygame.QUIT, pygame.WINDOWCLOSE])
@pytest.mark.parametrize("kiosk", [False, True])
def test_a_window_closes_and_a_kiosk_does_not(launch_window, kind, kiosk):
    robot = launch_window(kiosk=kiosk)
    pygame.event.post(pygame.Event(kind))
    robot.frame()
    assert robot.app.running == kiosk


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize("order", ["mfFM", "mfMF", "fmFM", "fFmM", "mMfF", "fmMF"])
def test_one_touch_is_one_press_beside_its_mouse_copy(launch_window, marked, order):
    robot = launch_window()
    robot.tap("new", "name-0")
    at = robot.where("key-æ")
    for step in order * 2:
        if step in "fF":
            robot.finger("down" if step == "f" else "up", at)
        else:
            click(pygame.MOUSEBUTTONDOWN if step == "m" else pygame.MOUSEBUTTONUP, at, marked)
        robot.frame()
    assert robot.app.scene.text == "Ææ"


def test_a_real_mouse_works(launch_window, acting):
    robot = launch_window(acting)
    at = robot.where("square-39")
    click(pygame.MOUSEBUTTONDOWN, at)
    click(pygame.MOUSEBUTTONUP, at)
    robot.frame()
    assert isinstance(robot.app.sheet, Deed)


def test_lost_focus_lets_go_of_a_hold(launch_window, acting):
    robot = launch_window(acting)
    robot.tap("menu", "menu-give-up", "who-0")
    robot.finger("down", "hold")
    robot.frame()
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    robot.wait(3)
    assert not robot.game.position.players[0].out


def test_the_loop_asks_for_no_frame_at_rest_but_wakes_to_dim_and_for_a_touch(launch_window, acting):
    robot = launch_window(acting)
    robot.wait(60)
    loop, frame, lit = robot.loop, robot.last, brightness(robot)
    for _ in range(100):
        loop.tick(1)
    assert loop.frame is frame
    for _ in range(DIM_AFTER - 150):
        loop.tick(1)
    assert brightness(robot) < lit / 3
    assert pygame.display.get_allow_screensaver()
    click(pygame.MOUSEBUTTONDOWN, (5, 5))
    loop.tick(0.02)
    assert brightness(robot) == lit
    assert not pygame.display.get_allow_screensaver()
