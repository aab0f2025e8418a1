"""From a spreadsheet and photos to a game, and on to a friend."""

import json
import os
from random import Random

import pytest
from msgspec.structs import replace

from game.boards import MAX_CARD, Catalogue
from game.boards.crops import Crop
from game.draw.marks import Photo, flatten
from game.exchange.opening import open_file
from game.match import Match
from game.platform import FilesGiven, Pasted, Scrolled
from game.rules import moves as m
from game.rules.board import LOTS
from game.rules.cards import NUMBERS
from game.rules.notation import read_position
from game.ui.app import Options
from game.ui.screens.editor.board_list import BoardList
from game.ui.screens.table.scene import sit_down
from tests.boards.samples import OS_TEXT, files_in, fill_the_disk, write
from tests.exchange.tables import HEADER, NAMES, OS, ROWS, opened, text, xlsx
from tests.kit.disks import unreadable
from tests.kit.fake_platform import fake_platform
from tests.kit.positions import SEATS
from tests.kit.robot import running


@pytest.fixture
def stick(tmp_path):
    write(tmp_path / "stick/Heime.xlsx", xlsx([HEADER, *ROWS]))
    for lot in LOTS:
        write(tmp_path / f"stick/Bilder/{lot if lot % 2 else OS.squares[lot]}.jpg", f"photo {lot}")
    return tmp_path / "stick"


@pytest.fixture
def editing(launch):
    robot = launch()
    robot.tap("boards", "copy", "done")
    return robot


def give(robot, *inputs):
    robot.send(*inputs)
    robot.settle()


def photos(robot, board="vart-brett"):
    return {square: path.read_text() for square, path in robot.app.catalogue.photo_files(board).items()}


def test_a_spreadsheet_and_28_photos_are_at_most_15_taps_from_the_first_throw(launch, stick):
    robot = launch()
    taps = [
        "boards",
        "bring-in",
        "open",
        "entry-0",
        "entry-1",
        "photos",
        "entry-0",
        "use",
        "choose",
        "new",
        "start",
        "throw",
    ]
    robot.tap(*taps)
    assert len(taps) <= 15
    assert robot.game.match.board == replace(OS, id="heime", name="Heime")
    assert robot.game.match.throws == 1
    assert photos(robot, "heime") == {lot: f"photo {lot}" for lot in LOTS}


def test_a_table_that_is_dropped_with_its_photos_gets_them(launch, stick):
    robot = launch()
    robot.tap("boards")
    give(robot, FilesGiven((stick / "Bilder", stick / "Heime.xlsx")))
    assert len(photos(robot, "heime")) == 28


def test_a_kiosk_takes_no_files_until_its_owner_opens_it(launch, stick):
    robot = launch(kiosk=True)
    robot.tap("boards")
    give(robot, FilesGiven((stick / "Heime.xlsx",)), Pasted("\n".join(NAMES)))
    assert len(robot.app.catalogue.boards) == 4
    assert [bool(robot.find(name).why) for name in ("bring-in", "give")] == [True, True]


def test_a_pasted_table_renames_the_board_and_a_bad_one_names_its_row(editing, stick):
    give(editing, FilesGiven((stick / "Bilder/1.jpg",)))
    editing.tap("table")
    give(editing, Pasted(text([HEADER, [1, "", "", ""], *ROWS[1:]], "\t")))
    assert "Rad 2: navnet mangler." in editing.text
    editing.tap("back", "back")
    give(editing, Pasted("\n".join(["Heimevegen", *NAMES[1:]])))
    board = editing.app.catalogue.get("vart-brett")
    assert (board.name, board.squares[1], photos(editing)) == ("Vårt brett", "Heimevegen", {1: "photo 1"})
    assert editing.app.sheet.board == board


def test_a_table_is_saved_beside_an_earlier_one_and_reads_back(editing, stick):
    editing.tap("table", "write", "entry-0", "use", "write", "entry-0", "use")
    assert "Vårt brett-2.xlsx er lagret i stick" in editing.text
    assert open_file(stick / "Vårt brett.xlsx", "").board == replace(OS, name="Vårt brett")


def test_a_full_disk_is_told_and_leaves_no_half_board(launch, stick, monkeypatch):
    robot = launch()
    robot.tap("boards", "bring-in", "open", "entry-0")
    fill_the_disk(monkeypatch)
    robot.tap("entry-1")
    assert "ble ikke lagret" in robot.text
    assert files_in(robot.app.options.data / "board") == {}


def test_photos_with_no_square_wait_even_through_a_restart(editing, launch, tmp_path):
    give(editing, FilesGiven(tuple(write(tmp_path / f"IMG_{n}.jpg", f"photo {n}") for n in range(3))))
    editing.tap("square-9", "back", "choose")
    robot = launch()
    robot.tap("boards", "edit", "place", "drop", "square-39")
    assert photos(robot) == {9: "photo 0", 39: "photo 2"}
    assert robot.find("place").why
    assert b"photo 1" in files_in(robot.app.options.data / "bin").values()


def parts(robot):
    return [shape.part for shape, _ in flatten(robot.picture.marks) if isinstance(shape, Photo)]


def test_drag_pinch_and_wheel_choose_what_the_square_shows(editing, stick):
    robot, catalogue = editing, editing.app.catalogue
    give(robot, FilesGiven((stick / "Bilder/1.jpg",)))
    robot.tap("square-1", "crop")
    (x, y), width = robot.where("picture"), robot.find("picture").rect[2]
    for phase, apart in ("down", 20), ("move", 40), ("up", 40):
        robot.finger(phase, (x - apart, y), finger=1)
        robot.finger(phase, (x + apart, y), finger=2)
    for phase, at in ("down", x), ("move", x + width / 4), ("up", x + width / 4):
        robot.finger(phase, (at, y))
    robot.frame()
    assert None not in parts(robot)
    assert catalogue.crops("vart-brett") == {}
    robot.tap("done")
    crop = catalogue.crops("vart-brett")[1]
    assert (crop.zoom, crop.y) == pytest.approx((2, 0.5))
    assert 0.35 < crop.x < 0.45
    assert photos(robot) == {1: "photo 1"}

    robot.tap("crop")
    give(robot, Scrolled(2, (x, y)))
    assert robot.app.gallery.crops("vart-brett")[1].zoom > 2.5
    robot.tap("back")
    assert robot.app.gallery.crops("vart-brett") == {1: crop}


def test_family_cards_are_written_by_touch_and_kept_in_the_saved_game(editing, launch):
    for number in range(1, 17):
        editing.tap(*(["cards", "card-1"] if number == 1 else ["page-more"]), "write")
        editing.type("Mormor sier at du får en milliard")
        editing.tap("done")
    editing.tap("usual")
    assert "Førti dager med regn" in editing.text
    assert len(editing.app.catalogue.get("vart-brett").cards) == 15
    editing.tap("back", "back", "choose", "new", "start")
    editing.app.catalogue.delete("vart-brett")
    robot = launch()
    assert robot.game.words.card("lykke", 2) == "Mormor sier at du får en milliard. Rett i køen."


def test_a_board_goes_by_stick_to_a_friend_who_has_one_of_that_name(editing, stick, tmp_path):
    give(editing, FilesGiven((stick / "Bilder",)))
    editing.app.catalogue.set_crop("vart-brett", 3, Crop(zoom=3))
    editing.app.gallery.refresh()
    editing.tap("give", "give", "entry-0", "use")
    theirs = Catalogue(tmp_path / "theirs")
    own = theirs.copy(theirs.get("oslo"), "Vårt brett")
    with running(Options(tmp_path / "theirs")) as friend:
        friend.tap("boards", "bring-in", "open", "entry-0", "entry-2")
        catalogue = friend.app.catalogue
        assert catalogue.get("vart-brett") == own
        assert catalogue.get("vart-brett-2").squares == OS.squares
        assert (photos(friend, "vart-brett-2"), catalogue.crops("vart-brett-2")) == (photos(editing), {3: Crop(zoom=3)})


def test_a_board_is_shown_but_not_given_away_while_its_crops_cannot_be_read(editing, stick):
    give(editing, FilesGiven((stick / "Bilder/3.jpg",)))
    editing.app.catalogue.set_crop("vart-brett", 3, Crop(zoom=3))
    editing.app.gallery.refresh()
    with unreadable("crops.json"):
        editing.tap("give")
        assert editing.app.gallery.crops("vart-brett") == {}
    assert "kan ikke leses akkurat nå" in editing.text


def test_a_front_end_with_dialogs_is_asked_in_place_of_the_picker(tmp_path, stick):
    class Dialogs:
        def pick(self, suffixes, many):
            robot.send(FilesGiven(tuple((stick / "Bilder").iterdir()) if many else (stick / "Heime.xlsx",)))

        def give(self, name, content):
            given[name] = content

    given, platform = {}, replace(fake_platform(tmp_path / "data"), dialogs=Dialogs())
    with running(Options(tmp_path / "data"), platform=platform) as robot:
        robot.tap("boards", "bring-in", "open", "photos", "give", "give")
    assert len(opened(given["Heime.ferjekoen"]).photos) == 28


def test_a_released_board_with_letters_that_cannot_be_drawn_opens_whole_and_says_so(launch, tmp_path):
    write(tmp_path / "data/board/kina/board.toml", OS_TEXT.replace("Lundene", "渡口"))
    robot = launch(board="kina")
    robot.tap("boards")
    assert robot.app.board.squares[3] == "渡口"
    assert "Noen tegn kan ikke vises" in robot.text


@pytest.mark.parametrize("large_text", [False, True])
def test_the_longest_family_card_is_whole_on_the_smallest_screen(launch_with_fonts, tmp_path, large_text):
    own = ("Mormor og morfar kommer på middag med hunden sin. " * 3)[: MAX_CARD - 1] + "!"
    catalogue = Catalogue(tmp_path / "data")
    catalogue.add(replace(OS, name="Mitt", cards=tuple(("lykke", number, own) for number in NUMBERS)))
    robot = launch_with_fonts(board="mitt")
    robot.app.settings.large_text = large_text
    position = read_position(json.dumps({"players": [{}, {}], "decks": {"lykke": [16, *range(1, 16)]}}))
    sit_down(robot.app, Match(robot.app.board, SEATS[:2], position, 1))
    robot.play(m.Throw((1, 1)))
    shown, while_moving = (own, "Betal 400 000 kr per hus og 1 150 000 kr per hotell."), False
    while robot.game.busy:
        while_moving |= all(text in robot.text for text in shown)
        robot.frame(0.1)
    robot.settle()
    assert while_moving
    assert [text for text in shown if text not in robot.text] == []


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_SEEDS", 2))))
def test_random_taps_drops_and_pastes_break_no_board(editing, stick, seed):
    robot, chance = editing, Random(seed)
    loose = [write(stick / name, name) for name in ("IMG_1.jpg", "IMG_2.png", "1.jpg", "notat.txt")]
    sources = [*loose, stick / "Heime.xlsx", stick / "borte.jpg", stick]
    for _ in range(200):
        if not any(isinstance(screen, BoardList) for screen in robot.app.stack):
            robot.app.home()
            robot.settle()
            robot.tap("boards")
        roll = chance.random()
        if roll < 0.1:
            robot.send(FilesGiven(tuple(chance.sample(sources, chance.randint(1, 3)))))
        elif roll < 0.14:
            robot.send(Pasted(chance.choice(["", "Hei", "\n".join(NAMES)])))
        elif roll < 0.2:
            robot.key("back")
        else:
            targets = [t for t in robot.picture.targets if t.button and not t.id.startswith("key-")]
            robot.press(chance.choice(robot.picture.targets if roll < 0.35 else targets).id)
        robot.wait(chance.choice([0.02, 0.35, 0.35]))
    assert Catalogue(robot.app.options.data).broken == []
