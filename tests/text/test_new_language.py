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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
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


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SWEDISH.encode("cp1252"), "UTF-8"),
        (SWEDISH.encode("utf-16"), "UTF-8"),
        (b'[language]\nname = "Svenska\n', "line 2"),
        (b'[language]\nname = "A"\nname = "B"\n', "line 3"),
        (b'name = "Svenska"\n', "sections"),
    ],
    ids=["ansi", "utf-16", "open-quote", "twice", "no-section"],
)
def test_a_broken_file_gets_one_line_with_its_name_and_the_cause(file, content, cause):
    file.write_bytes(content)
    with pytest.raises(UserError, match=rf"xx\.toml.*{cause}") as caught:
        load("xx")
    assert "\n" not in str(caught.value)
    assert load("nn")("language.name") == "Nynorsk"


@pytest.mark.parametrize("text", ["{namn} ger", "{name ger", "{} ger"])
def test_a_wrong_placeholder_is_refused_with_its_key(file, text):
    file.write_text(f'[trade]\ngives = "{text}"\n', encoding="utf-8")
    with pytest.raises(UserError, match=r"xx\.toml.*trade\.gives"):
        load("xx")
