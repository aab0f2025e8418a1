"""The sound files, the script that makes them, and playing them with and without a device."""

import shutil
import struct
import wave
from math import sin, tau
from types import SimpleNamespace

import pygame
import pytest

from game.desktop import audio
from game.desktop.audio import Sounds
from game.platform import SOUNDS
from tools import make_sounds


def read(name, folder=audio.FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, audio.RATE)
        return struct.unpack(f"{file.getnframes()}h", file.readframes(file.getnframes()))


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


@pytest.fixture
def sounds(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield Sounds()
    pygame.mixer.quit()


def test_the_files_are_what_the_script_makes(tmp_path):
    make_sounds.main([str(tmp_path)])
    for folder in (tmp_path, audio.FOLDER):
        assert {path.stem for path in folder.glob("*.wav")} == set(SOUNDS)
    for name in SOUNDS:
        assert max(abs(a - b) for a, b in zip(read(name), read(name, tmp_path), strict=True)) <= 1, name


@pytest.mark.parametrize(("hertz", "lufs"), [(100, -4.8), (997, -3.01), (6000, 0.3)])
def test_the_meter_weights_a_full_scale_tone_as_the_standard_does(hertz, lufs):
    tone = make_sounds.faded([sin(tau * hertz * t) for t in make_sounds.times(0.5)], 0.1, 0.1)
    assert make_sounds.loudness(tone) == pytest.approx(lufs, abs=0.15)


@pytest.mark.parametrize("name", SOUNDS)
def test_the_sounds_are_even_in_loudness(name):
    expected = -23 if name in {"tap", "step"} else -20
    assert make_sounds.loudness([x / 32767 for x in read(name)]) == pytest.approx(expected, abs=0.3)


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_has_headroom_and_starts_and_ends_in_silence(name):
    samples = read(name)
    assert max(map(abs, samples)) < 32767 * 10 ** (-3 / 20)
    assert max(map(abs, samples[:2] + samples[-24:])) < 33
    assert abs(sum(samples) / len(samples)) < 10


@pytest.mark.parametrize(("name", "least", "most"), [("step", 0.03, 0.1), ("dice", 0.5, 0.75), ("win", 2, 3)])
def test_a_sound_fits_its_animation(name, least, most):
    assert least <= len(read(name)) / audio.RATE <= most


def test_the_device_stays_shut_until_something_is_to_be_heard(sounds):
    sounds.rest()
    sounds.play("win", 0)
    assert pygame.mixer.get_init() is None


def test_a_sound_plays_at_its_volume(sounds):
    sounds.play("win", 0.5)
    (clip,) = playing()
    assert clip.get_length() == pytest.approx(len(read("win")) / audio.RATE, abs=0.01)
    assert clip.get_volume() * pygame.mixer.Channel(0).get_volume() == 0.5


def test_a_sound_is_heard_when_every_channel_is_busy(sounds):
    for _ in range(20):
        sounds.play("horn", 1)
    sounds.play("win", 1)
    assert sum(clip.get_length() > 2 for clip in playing()) == 1


def test_rest_lets_a_sound_finish_and_then_releases_the_device_until_the_next(sounds):
    sounds.play("win", 1)
    sounds.rest()
    assert playing()
    pygame.mixer.stop()
    sounds.rest()
    assert pygame.mixer.get_init() is None
    sounds.play("win", 1)
    assert playing()


def test_without_a_device_all_is_silent_and_opening_is_retried_ever_more_seldom(sounds, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    clock, tries, init = SimpleNamespace(now=0), [], pygame.mixer.init
    monkeypatch.setattr(audio, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(pygame.mixer, "init", lambda *a, **k: (tries.append(clock.now), init(*a, **k)))
    for clock.now in range(400):
        sounds.prepare()
        sounds.play("dice", 1)
        sounds.rest()
    assert tries == [0, 60, 180]

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    clock.now = 420
    sounds.play("win", 1)
    assert playing()


def test_a_device_that_vanishes_raises_nothing(sounds, monkeypatch):
    sounds.play("win", 1)
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    sounds.play("win", 1)
    sounds.rest()
    assert pygame.mixer.get_init() is None


def test_a_missing_or_damaged_file_silences_only_itself(sounds, monkeypatch, tmp_path):
    shutil.copy(audio.FOLDER / "win.wav", tmp_path)
    (tmp_path / "horn.wav").write_bytes(b"RIFF")
    monkeypatch.setattr(audio, "FOLDER", tmp_path)
    for name in ("horn", "group", "win"):
        sounds.play(name, 1)
    assert len(playing()) == 1
