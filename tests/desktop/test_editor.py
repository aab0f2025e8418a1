import pygame
from PIL import Image


def share_of_magenta(robot, rect):
    mask = pygame.mask.from_threshold(robot.surface.subsurface(rect), (255, 0, 255), (30, 30, 30))
    return mask.count() / (rect[2] * rect[3])


def test_a_family_makes_its_own_board_by_touch_and_plays_on_it(launch_window, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    Image.new("RGB", (1200, 900), "magenta").save(stick / "hus.JPG")
    robot = launch_window()
    robot.tap("boards", "copy", "key-ø", "key-y", "done", "groups", "group-0", "key-s", "key-ø", "key-r", "done")
    robot.tap("square-3", "rename", "key-v", "key-å", "key-r", "space", "key-v", "key-e", "key-i", "done")
    robot.tap("photo", "entry-0", "entry-0", "back", "choose")
    (stick / "hus.JPG").unlink()

    robot = launch_window()
    robot.tap("new", "start")
    robot.wait_for_photos()
    assert robot.game.match.board.name == "Øy"
    assert share_of_magenta(robot, robot.find("square-3").rect) > 0.2
    robot.tap("square-3")
    robot.wait_for_photos()
    assert "Sør Vår vei" in robot.text
    assert share_of_magenta(robot, (240, 120, 320, 70)) > 0.9

    robot.tap("back", "menu", "menu-leave", "hold", "boards", "edit", "delete", "hold")
    assert [board.id for board in robot.app.catalogue.boards] == ["os", "askoy", "bergen", "oslo"]
    robot.tap("back", "continue", "saved-0")
    assert "Vår vei" in robot.text


def test_a_broken_board_and_a_bad_photo_are_named(launch_window, tmp_path):
    folder = tmp_path / "data" / "board" / "hytta"
    folder.mkdir(parents=True)
    (folder / "board.toml").write_bytes('name = "Blåbær"'.encode("cp1252"))
    robot = launch_window()
    robot.tap("boards", "page-less")
    assert "hytta" in robot.text
    assert "groups" in robot.text
    robot.tap("page-more", "copy", "done")
    (folder.parent / robot.app.sheet.id / "12.jpg").touch()
    robot.app.gallery.refresh()
    robot.wait_for_photos()
    assert "12.jpg" in robot.text


def test_cards_and_rule_book_use_the_names_of_the_board_in_play(launch_window):
    robot = launch_window(board="bergen")
    robot.tap("new", "start", "menu", "menu-rules", "contents", "chapter-torg")
    assert "Åsane terminal, Lagunen Storsenter, Strandkaiterminalen og Fisketorget" in robot.text
    assert "Bryggen" in robot.game.words.card("sjanse", 7)
