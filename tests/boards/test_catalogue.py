import shutil

import pytest
from msgspec.structs import replace

from game.boards import BoardError, Catalogue
from game.boards.crops import Crop
from game.boards.photo_files import MAX_PHOTO_BYTES
from game.paths import STATIC
from game.rules.board import LOTS
from tests.boards.samples import OS_TEXT, files_in, fill_the_disk, write
from tests.kit.disks import unreadable

SHIPPED = ["os", "askoy", "bergen", "oslo"]


@pytest.fixture
def shipped(tmp_path):
    for board_id in SHIPPED:
        write(tmp_path / "static" / board_id / "board.toml", (STATIC / "board" / board_id / "board.toml").read_bytes())
    return tmp_path / "static"


@pytest.fixture
def own(tmp_path):
    return tmp_path / "data/board"


@pytest.fixture
def catalogue(shipped, own):
    return Catalogue(own.parent, shipped)


def photos(catalogue, board_id):
    return {square: path.read_bytes() for square, path in catalogue.photo_files(board_id).items()}


def in_bin(own):
    """What each item holds, oldest first."""
    return [files_in(item) for item in sorted((own.parent / "bin").iterdir())]


def test_four_boards_ship(catalogue, own):
    assert [board.id for board in catalogue.boards] == SHIPPED
    assert [board.squares[20] for board in catalogue.boards] == [
        None,
        "Kleppestø senter",
        "Festplassen",
        "Frognerparken",
    ]
    assert [board.groups[7] for board in catalogue.boards] == ["Solstrand", "Kleppestø", "Sentrum", "Bjørvika"]
    assert all(len({board.squares[lot] for lot in LOTS}) == 28 for board in catalogue.boards)
    assert catalogue.get("Bergen").squares[39] == "Bryggen"
    assert catalogue.get("voss") is None
    assert catalogue.broken == []
    assert not own.parent.exists()


def test_a_board_in_the_data_folder_wins(catalogue, own):
    write(own / "Os/board.toml", OS_TEXT.replace("Lundene", "Heime"))
    catalogue.reload()
    assert [board.id for board in catalogue.boards] == SHIPPED
    assert catalogue.get("os").squares[3] == "Heime"
    assert (catalogue.editable("os"), catalogue.editable("oslo")) == (True, False)


def test_a_folder_of_photos_adds_them_to_a_shipped_board(catalogue, shipped, own):
    for path in (shipped / "os/1.jpg", shipped / "os/3.jpg", own / "os/3.png", own / "os/5.jpg"):
        write(path, path.name)
    catalogue.reload()
    assert photos(catalogue, "os") == {1: b"1.jpg", 3: b"3.png", 5: b"5.jpg"}
    assert catalogue.broken == []
    assert not catalogue.editable("os")


def test_broken_boards_are_listed_and_left_out(catalogue, own):
    write(own / "os/board.toml", "format = 3")
    write(own / "ansi/board.toml", OS_TEXT.encode("cp1252"))
    write(own / "notepad/board.toml.txt", OS_TEXT)
    (own / "odd/board.toml").mkdir(parents=True)
    catalogue.reload()
    assert sorted(board.id for board in catalogue.boards) == sorted([*SHIPPED, "ansi"])
    codes = {broken.id: broken.problem.code for broken in catalogue.broken}
    assert codes == {"os": "newer", "notepad": "missing", "odd": "unreadable"}
    assert not catalogue.editable("os")


def test_there_is_a_board_even_when_nothing_can_be_read(tmp_path):
    (board,) = Catalogue(write(tmp_path / "a-file", ""), tmp_path / "gone").boards
    assert board.squares[39] == "Nr. 39"


def test_photos_are_found_by_any_usual_name(catalogue, shipped):
    used = {0: "0.webp", 1: "1.JPG", 3: "3.jpeg", 5: "05.jpg", 6: "6.jpg", 8: "8.png", 9: "9.HEIC"}
    used |= {16: "16.jfif", 18: "18.tif", 19: "19.avif", 21: "21.gif"}
    for name in (*used.values(), "06.jpg", "6.png", "8.heic", "40.jpg", "._11.jpg", "12.txt", "IMG_13.jpg", "14.jpg/x"):
        write(shipped / "os" / name, "x")
    assert {square: path.name for square, path in catalogue.photo_files("os").items()} == used


def test_a_copy_is_edited_and_outlives_the_program(catalogue, shipped, own):
    write(shipped / "os/12.jpg", "twelve")
    before = files_in(shipped)
    copy = catalogue.copy(catalogue.get("os"), " Vår øy ")
    assert copy == replace(catalogue.get("os"), id="var-oy", name="Vår øy")
    edited = replace(copy, squares=('"Heime" {0} \\', *copy.squares[1:]))
    catalogue.save(edited)
    assert catalogue.get("var-oy") == edited
    later = Catalogue(own.parent, shipped)
    assert later.get("var-oy") == edited
    assert later.editable("var-oy")
    assert photos(later, "var-oy") == {12: b"twelve"}
    assert len(files_in(own)) == 2
    assert files_in(shipped) == before


def test_every_copy_gets_a_safe_id_of_its_own(catalogue, own):
    write(own / "broken/board.toml", "?")
    names = ["Os", "Os", "../..", "🛳", "CON", "Broken", "a/b"]
    ids = [catalogue.copy(catalogue.get("os"), name).id for name in names]
    assert ids == ["os-2", "os-3", "board", "board-2", "con-2", "broken-2", "a-b"]


@pytest.mark.parametrize("name", ["", "x" * 29, "a\nb"])
def test_a_name_that_could_not_be_read_back_is_not_saved(catalogue, own, name):
    copy = catalogue.copy(catalogue.get("os"), "Mitt")
    before = files_in(own)
    with pytest.raises(BoardError):
        catalogue.save(replace(copy, name=name))
    assert files_in(own) == before


def test_nothing_is_saved_outside_the_boards_folder(catalogue):
    with pytest.raises(ValueError, match="cannot be the name"):
        catalogue.save(replace(catalogue.get("os"), id="../outside"))


def test_what_the_editor_writes_over_is_in_the_bin(catalogue, own):
    write(own / "mitt/board.toml", "# Mine notat\n" + OS_TEXT)
    catalogue.reload()
    for name in ("Ein", "To"):
        catalogue.save(replace(catalogue.get("mitt"), name=name))
    typed, first = (item["board/mitt/board.toml"] for item in in_bin(own))
    assert typed.startswith(b"# Mine notat")
    assert b'name = "Ein"' in first


def test_a_full_disk_changes_nothing(catalogue, own, tmp_path, monkeypatch):
    copy = catalogue.copy(catalogue.get("os"), "Mitt")
    photo = write(tmp_path / "a.jpg", "a")
    catalogue.set_photo("mitt", 1, photo)
    before = files_in(own)
    fill_the_disk(monkeypatch)
    for change in (
        lambda: catalogue.copy(copy, "Nytt"),
        lambda: catalogue.save(replace(copy, name="Nytt")),
        lambda: catalogue.set_photo("mitt", 1, photo),
    ):
        with pytest.raises(OSError, match="No space"):
            change()
    assert files_in(own) == before
    assert [path.name for path in own.iterdir()] == ["mitt"]
    assert catalogue.get("mitt") == copy


def test_picking_replaces_the_photo_and_puts_the_old_one_in_the_bin(catalogue, own, tmp_path):
    catalogue.copy(catalogue.get("os"), "Mitt")
    write(own / "mitt/05.jpg", "by hand")
    catalogue.set_photo("mitt", 5, write(tmp_path / "stick/a.PNG", "first"))
    catalogue.set_photo("mitt", 5, write(tmp_path / "stick/b.webp", "second"))
    shutil.rmtree(tmp_path / "stick")
    catalogue.set_photo("mitt", 5, catalogue.photo_files("mitt")[5])
    assert photos(catalogue, "mitt") == {5: b"second"}
    write(own / "mitt/05.jpg", "by hand again")
    assert photos(catalogue, "mitt") == {5: b"by hand again"}
    catalogue.remove_photo("mitt", 5)
    assert photos(catalogue, "mitt") == {}
    assert [sorted(item.values()) for item in in_bin(own)] == [
        [b"by hand"],
        [b"first"],
        [b"second"],
        [b"by hand again", b"second"],
    ]


def test_an_oversized_file_is_not_copied_in(catalogue, own, tmp_path):
    with (tmp_path / "film.jpg").open("wb") as file:
        file.truncate(MAX_PHOTO_BYTES + 1)
    with pytest.raises(OSError, match="150 MB"):
        catalogue.set_photo("os", 1, tmp_path / "film.jpg")
    assert not own.exists()


def test_a_photo_beside_a_shipped_board_is_hidden_not_deleted(catalogue, shipped):
    photo = write(shipped / "os/1.jpg", "one")
    catalogue.remove_photo("os", 1)
    assert photos(catalogue, "os") == {}
    catalogue.set_photo("os", 1, photo)
    assert photos(catalogue, "os") == {1: b"one"}


def test_a_deleted_board_is_whole_in_the_bin(catalogue, own, tmp_path):
    catalogue.set_photo(catalogue.copy(catalogue.get("os"), "Ein").id, 1, write(tmp_path / "a.jpg", "a"))
    before = files_in(own.parent)
    catalogue.delete("ein")
    assert [board.id for board in catalogue.boards] == SHIPPED
    assert catalogue.broken == []
    assert in_bin(own) == [before]
    with pytest.raises(FileNotFoundError):
        catalogue.delete("os")


def test_a_crop_follows_its_photo_and_leaves_it_whole(catalogue, own, tmp_path):
    board, crop = catalogue.copy(catalogue.get("os"), "Mitt"), Crop(0.25, 0.75, 2)
    for square in 1, 3:
        catalogue.set_photo("mitt", square, write(tmp_path / "a.jpg", "a"))
        catalogue.set_crop("mitt", square, crop)
    assert catalogue.crops(catalogue.copy(board, "Kopi").id) == {1: crop, 3: crop}
    catalogue.set_photo("mitt", 3, write(tmp_path / "b.jpg", "b"))
    assert Catalogue(own.parent).crops("mitt") == {1: crop}
    assert photos(catalogue, "mitt") == {1: b"a", 3: b"b"}


def test_crops_that_cannot_be_read_just_now_are_neither_reset_nor_left_out_of_a_copy(catalogue, tmp_path):
    board, crop = catalogue.copy(catalogue.get("os"), "Mitt"), Crop(zoom=2)
    for square in 1, 3:
        catalogue.set_photo("mitt", square, write(tmp_path / "a.jpg", "a"))
    catalogue.set_crop("mitt", 1, crop)
    with unreadable("crops.json"):
        with pytest.raises(PermissionError):
            catalogue.set_crop("mitt", 3, crop)
        with pytest.raises(PermissionError):
            catalogue.copy(board, "Kopi")
    assert catalogue.crops("mitt") == {1: crop}


def test_photos_wait_until_they_are_placed(catalogue, own, tmp_path):
    catalogue.copy(catalogue.get("os"), "Mitt")
    for content in "a", "a", "b":
        catalogue.add_waiting_photo("mitt", write(tmp_path / "IMG_1.jpg", content))
    waiting = {path.read_bytes(): path for path in catalogue.waiting_photos("mitt")}
    assert len(catalogue.waiting_photos("mitt")) == 2
    catalogue.set_photo("mitt", 9, waiting[b"b"])
    assert (photos(catalogue, "mitt"), catalogue.waiting_photos("mitt")) == ({9: b"b"}, [waiting[b"a"]])
    catalogue.remove_waiting_photos([waiting[b"a"]])
    assert (catalogue.waiting_photos("mitt"), in_bin(own)) == ([], [{"board/mitt/waiting/IMG_1.jpg": b"a"}])
