"""A new language is one file."""

import shutil

import pytest

from game.errors import UserError
from game.paths import STATIC
from game.text import codes, language, load

SWEDISH = '[language]\nname = "Svenska"\n[trade]\ngives = "{name} ger"\n[rules]\ngoal = """\nFörst.\nSedan."""\n'


@pytest.fixture
def file(tmp_path, monkeypatch):
    shutil.copytree(STATIC / "text", tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr(language, "_FOLDER", tmp_path)
    load.cache_clear()
    yield tmp_path / "xx.toml"
    load.cache_clear()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_one_file_adds_a_language_however_it_was_saved(file, encoding, newline):
    before = codes()
    file.write_text(SWEDISH, encoding=encoding, newline=newline)
    assert set(codes()) == {*before, "xx"}
    say = load("xx")
    assert (say("language.name"), say("trade.gives", name="Åsa")) == ("Svenska", "Åsa ger")
    assert say("rules.goal") == "Först.\nSedan."


def test_what_a_language_lacks_is_said_in_bokmal(file):
    file.write_text(SWEDISH, encoding="utf-8")
    assert load("xx")("step.1") == "Kast og flytt"
    assert "step.1" not in language.read("xx")
    assert load("nb")("language.name") == "Bokmål"


def test_a_file_that_cannot_be_read_gets_one_line_with_its_name_and_the_cause(file):
    file.write_bytes(b'[language]\nname = "Svenska"\n[trade\n')
    with pytest.raises(UserError, match=r"xx\.toml.*line 3") as caught:
        load("xx")
    assert "\n" not in str(caught.value)
    assert load("nn")("language.name") == "Nynorsk"


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('gives = "{name} ger', "gives (#4)"),
        ("gives = “{name} ger”", "gives (#4)"),
        ('gives = "{namn} ger"', "trade.gives"),
        ('gives = "{name ger"', "trade.gives"),
        ('gives = "{} ger"', "trade.gives"),
    ],
)
def test_a_bad_text_costs_only_itself_and_is_named(file, line, fault):
    file.write_text(SWEDISH.replace('gives = "{name} ger"', line), encoding="utf-8")
    say = load("xx")
    assert (say("rules.goal"), say("trade.gives", name="Åsa"), say.faults) == ("Först.\nSedan.", "Åsa gir", (fault,))


def test_the_shipped_languages_have_no_faults():
    assert [load(code).faults for code in codes()] == [()] * len(codes())
