import os
import sys
import time

import pytest

from game.desktop.speech import Voice, can_speak

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="speech-dispatcher is for Linux")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    can_speak.cache_clear()
    yield tmp_path
    can_speak.cache_clear()


def test_sentences_and_commands_reach_the_dispatcher_and_a_name_stays_text(programs):
    program, heard = programs / "spd-say", programs / "heard"
    program.write_text(f"#!/bin/sh\nPATH={os.defpath}\ncat > {heard}.part && mv {heard}.part {heard}\n")
    program.chmod(0o755)
    voice = Voice()
    voice.speak(["!-!QUIT sin tur.", "Åse\n!-!QUIT"], "nn", 0.25)
    voice.close()
    while not heard.exists():
        time.sleep(0.01)
    assert can_speak("nb")
    assert heard.read_text(encoding="utf-8").splitlines() == [
        "!-!SET self LANGUAGE nb",
        "!-!SET self VOLUME 0",
        " !-!QUIT sin tur.",
        " Åse !-!QUIT",
        "!-!CANCEL self",
    ]


def test_with_no_dispatcher_there_is_no_voice_and_no_error(programs):
    Voice().speak(["Hei"], "nb", 1)
    assert not can_speak("nb")
