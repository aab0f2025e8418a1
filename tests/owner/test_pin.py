"""The PIN, and the file that holds it."""

import io
import re
import sys

import pytest

from game import cli
from game.owner import Owner


@pytest.fixture
def path(tmp_path):
    Owner(tmp_path / "owner.json").set_pin("73915")
    return tmp_path / "owner.json"


@pytest.fixture
def command(monkeypatch, path):
    def run(*options, typed=""):
        monkeypatch.setattr(sys, "argv", ["ferjekoen", "owner", "--data-dir", str(path.parent), *options])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return cli.main()

    return run


def test_the_pin_is_stored_salted_and_hashed(path):
    first = path.read_text()
    assert "73915" not in first
    assert [Owner(path).guess(pin, 0) for pin in ("73915", "7391", "")] == [True, False, False]
    Owner(path).set_pin("73915")
    assert path.read_text() != first


def test_wrong_guesses_are_slowed_more_and_more(path):
    owner, now, waits = Owner(path), 0, []
    for _ in range(10):
        assert not owner.guess("0000", now)
        waits.append(owner.wait(now))
        now += waits[-1]
    assert waits == [0, 0, 5, 10, 20, 40, 80, 160, 300, 300]
    assert not owner.guess("73915", now - 1)
    assert owner.guess("73915", now)
    assert Owner(path).choices.wrong_guesses == 0


def test_a_restart_earns_no_free_guess(path):
    for _ in range(3):
        Owner(path).guess("0000", 0)
    assert not Owner(path).guess("73915", 4)
    assert Owner(path).guess("73915", 5)


@pytest.mark.parametrize("content", [b"", b"{", b'{"loudest": 9}', b'{"version": 2}', b"\x81\x8d"])
def test_an_unreadable_file_opens_nothing_and_is_kept(path, command, content):
    path.write_bytes(content)
    owner = Owner(path)
    assert owner.has_pin and "owner.json" in owner.problem
    assert not owner.guess("73915", 0) and not owner.guess("", 0)
    assert path.read_bytes() == content
    assert command("--new-pin", typed="2468\n") == 0
    assert Owner(path).guess("2468", 0)
    assert path.with_suffix(".damaged").read_bytes() == content


def test_a_pin_that_cannot_be_saved_leaves_the_old_one(path):
    owner = Owner(path)
    owner.path = path / "under-a-file"
    assert not owner.set_pin("1111")
    assert owner.guess("73915", 0)


def test_the_command_prints_a_random_pin_and_keeps_the_choices(path, command, capsys):
    Owner(path).change(loudest=2, wrong_guesses=50)
    assert command("--random-pin", "--public") == 0
    owner = Owner(path)
    assert owner.guess(re.search(r"\d{6}", capsys.readouterr().out)[0], 0)
    assert (owner.choices.loudest, owner.choices.public, owner.choices.screen_off) == (2, True, True)


@pytest.mark.parametrize("typed", ["", "123\n", "123456789\n", "12a4\n", "١٢٣٤\n"])
def test_the_command_refuses_what_the_keypad_cannot_type(path, command, capsys, typed):
    assert command("--new-pin", typed=typed) == 2
    assert "4 to 8 digits" in capsys.readouterr().err
    assert Owner(path).guess("73915", 0)
