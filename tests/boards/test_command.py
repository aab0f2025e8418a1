import sys

import pytest

from game import cli
from tests.boards.samples import OS_TEXT, encoded, quarters, write


@pytest.fixture
def board(monkeypatch, capsys):
    def run(path):
        monkeypatch.setattr(sys, "argv", ["ferjekoen", "board", str(path)])
        status = cli.main()
        out, err = capsys.readouterr()
        return status, [" ".join(line.split()) for line in out.splitlines()], err.splitlines()

    return run


def test_the_forty_squares_are_printed(board, tmp_path):
    status, (title, *squares), errors = board(write(tmp_path / "mitt.toml", OS_TEXT))
    assert (status, errors, len(squares)) == (0, [], 40)
    assert title == "Os: Bjørnafjorden, med ferjekaia på Halhjem og Solstrand ytterst."
    assert [squares[number] for number in (0, 1, 2, 4, 7, 10, 12, 20, 30, 38)] == [
        "0 Start",
        "1 Søftelandsvegen Søfteland 600 000",
        "2 Lykke",
        "4 Eiendomsskatt",
        "7 Sjanse",
        "10 Ferjekøen",
        "12 Os og Fusaposten 1 500 000",
        "20 Fri parkering",
        "30 Du rakk ikke ferja",
        "38 Bompenger",
    ]


def test_a_bad_file_gets_one_line(board, tmp_path):
    file = write(tmp_path / "board.toml", OS_TEXT.replace("Os og Fusaposten", ""))
    assert board(file) == (2, [], [f"ferjekoen: {file}: squares.12: the name is missing"])
    assert board(tmp_path / "gone") == (2, [], [f"ferjekoen: {tmp_path / 'gone'}: there is no such file"])


def test_bad_and_unused_photos_are_named(board, tmp_path):
    good = encoded(quarters())
    for name, content in {"1.jpg": good, "1.png": good, "3.jpg": b"", "05.JPG": good[:900], "40.jpg": good}.items():
        write(tmp_path / "os" / name, content)
    status, lines, errors = board(tmp_path / "os")
    assert (status, lines[2], lines[4]) == (
        0,
        "1 Søftelandsvegen Søfteland 600 000 1.jpg",
        "3 Lundene Søfteland 600 000",
    )
    assert errors == [
        "3.jpg: the file is empty; square 3 stays plain",
        "05.JPG: the file is cut off or damaged; copy it again; square 5 stays plain",
        "1.png: not used; square 1 has 1.jpg",
        "40.jpg: not used; name a photo by its square, 0 to 39, like 12.jpg",
    ]
