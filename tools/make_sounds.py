"""Synthesise the game's sounds: `python -m tools.make_sounds [FOLDER]`.

Everything tuned is in D major, so sounds that overlap agree. Each is scaled to the same loudness, as `loudness`
measures it. Only the standard library is used, and every run gives the same files.
"""

import argparse
import struct
import wave
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import cos, exp, log10, pi, sin, tan, tau
from pathlib import Path
from random import Random
from typing import Final

Signal = list[float]

RATE: Final = 24_000
FOLDER: Final = Path(__file__).resolve().parent.parent / "static" / "sounds"
LOUDNESS: Final = -20.0
SOFTER: Final = {"tap": 3.0, "step": 3.0}
"""Decibels below the rest, for the two that are heard all the time."""
WINDOW: Final = 0.1
"""Seconds over which loudness is summed: about what the ear does. A broadcast meter's 0.4 underrates short sounds."""

D3, A3, D4, FS4, G4, A4, B4, CS5, D5, E5, FS5, A5, D6, FS6, A6 = (
    440 * 2 ** ((key - 69) / 12) for key in (50, 57, 62, 66, 67, 69, 71, 73, 74, 76, 78, 81, 86, 90, 93)
)


def times(seconds: float) -> list[float]:
    return [n / RATE for n in range(round(seconds * RATE))]


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """The signal eased in from silence and out to it, over so many seconds."""

    def ease(share: float) -> float:
        return 1.0 if share >= 1 else (1 - cos(pi * share)) / 2

    last = len(signal) - 1
    return [x * ease(n / RATE / attack) * ease((last - n) / RATE / release) for n, x in enumerate(signal)]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """The sum of parts, each given as its start in seconds, its gain and its signal."""
    out = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        for n, x in enumerate(signal, round(start * RATE)):
            out[n] += gain * x
    return out


def biquad(
    signal: Sequence[float], hertz: float, q: float, *, low: float = 0, band: float = 0, high: float = 0
) -> Signal:
    """A second-order filter, as a blend of its low-pass, band-pass and high-pass outputs."""
    k = tan(pi * hertz / RATE)
    a0, a1, a2 = 1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k
    b0, b1, b2 = high + band * k / q + low * k * k, 2 * (low * k * k - high), high - band * k / q + low * k * k
    out = []
    x1 = x2 = y1 = y2 = 0.0
    for x in signal:
        y = (b0 * x + b1 * x1 + b2 * x2 - a1 * y1 - a2 * y2) / a0
        x1, x2, y1, y2 = x, x1, y, y1
        out.append(y)
    return out


def loudness(signal: Sequence[float]) -> float:
    """The loudest `WINDOW` of a signal in LUFS: its power after the K-weighting of ITU-R BS.1770."""
    shelved = biquad(signal, 1681.97, 0.7072, low=1, band=1.2587, high=1.5849)
    weighted = biquad(shelved, 38.135, 0.5003, high=1.005)
    span = round(WINDOW * RATE)
    energy = [0.0] * span + list(accumulate(x * x for x in weighted))
    return -0.691 + 10 * log10(max(b - a for a, b in zip(energy, energy[span:], strict=False)) / span)


def struck(hertz: float, ring: float, modes: Sequence[tuple[float, float, float]], attack: float = 0.002) -> Signal:
    """A struck body. Each mode is a multiple of the pitch, a gain, and a share of the decay time `ring`."""
    heard = [(tau * hertz * ratio, gain, ring * share) for ratio, gain, share in modes if hertz * ratio < 0.4 * RATE]
    signal = [sum(gain * sin(speed * t) * exp(-t / decay) for speed, gain, decay in heard) for t in times(5 * ring)]
    return faded(signal, attack, 1.5 * ring)


def wood(hertz: float, ring: float) -> Signal:
    return struck(hertz, ring, [(1, 1, 1), (1.58, 0.45, 0.6), (2.43, 0.3, 0.4), (3.9, 0.12, 0.25)], 0.001)


def marimba(hertz: float, ring: float) -> Signal:
    return struck(hertz, ring, [(1, 1, 1), (2, 0.14, 0.6), (3.98, 0.22, 0.25), (9.2, 0.03, 0.08)], 0.003)


def chime(hertz: float, ring: float) -> Signal:
    return struck(hertz, ring, [(1, 1, 1), (1.003, 0.25, 1), (2, 0.22, 0.5), (3, 0.07, 0.3), (4.2, 0.03, 0.15)], 0.005)


def coin(hertz: float, ring: float) -> Signal:
    return struck(hertz, ring, [(1, 1, 1), (2.01, 0.25, 0.6), (2.76, 0.28, 0.4), (4.07, 0.1, 0.25)], 0.001)


def rustle(seconds: float, hertz: float, swell: float, seed: int) -> Signal:
    """Noise round a pitch, which rises for the share `swell` of its length and then falls."""
    chance = Random(seed)
    noise = biquad([2 * chance.random() - 1 for _ in times(seconds)], hertz, 0.9, band=1)
    return faded(biquad(noise, 2 * hertz, 0.7, low=1), seconds * swell, seconds * (1 - swell))


def blown(hertz: float, seconds: float, bright: float, attack: float, release: float) -> Signal:
    """A horn's note: it starts a little flat, and its overtones, up to about `bright` hertz, grow with the breath."""
    overtones = [(n, exp(-n * hertz / bright) / n**0.5) for n in range(1, 17) if n * hertz < 5 * bright]
    signal = []
    for t, breath in zip(times(seconds), faded([1.0] * round(seconds * RATE), attack, release), strict=True):
        phase = tau * hertz * (t + 0.0006 * exp(-t / 0.03))
        signal.append(breath * sum(gain * (0.6 + 0.4 * breath) ** n * sin(n * phase) for n, gain in overtones))
    return signal


def hall(signal: Signal, tail: float, wet: float) -> Signal:
    """The signal with a reverberation that dies away in `tail` seconds."""
    dark = biquad(signal + [0.0] * round(tail * RATE), 2200, 0.6, low=1)
    parts = [(0.0, 1.0, signal)]
    for delay in (557, 683, 811, 947, 1109, 1279):
        feedback = 0.001 ** (delay / RATE / (1.6 * tail))
        echo = [0.0] * len(dark)
        for n in range(delay, len(dark)):
            echo[n] = feedback * (dark[n - delay] - echo[n - delay])
        parts.append((0.0, wet / 3, echo))
    return faded(mix(*parts), 0.001, tail)


def tap() -> Signal:
    return mix((0, 1, marimba(A4, 0.018)), (0, 0.25, wood(A5, 0.007)))


def refuse() -> Signal:
    return mix((0, 1, marimba(D4, 0.035)), (0.11, 1, marimba(A3, 0.055)), (0.11, 0.3, marimba(A4, 0.03)))


def dice() -> Signal:
    """Two dice that bounce ever faster and lighter on a wooden table."""
    chance = Random(6)
    parts = []
    for start, gap, hertz in ((0.0, 0.125, 1150), (0.045, 0.14, 1420)):
        for bounce in range(8):
            force = 0.87**bounce * (0.8 + 0.2 * chance.random())
            parts += [
                (start, 0.7 * force, wood(hertz * (0.85 + 0.3 * chance.random()), 0.008)),
                (start, 0.6 * force**2, wood(290 + 90 * chance.random(), 0.017)),
                (start, 0.7 * force, rustle(0.014, 2400, 0.1, bounce)),
            ]
            start += gap * 0.8**bounce * (0.85 + 0.3 * chance.random())
    return mix(*parts)


def step() -> Signal:
    return mix((0, 1, wood(D5, 0.013)), (0, 0.6, marimba(D4, 0.014)))


def coins() -> Signal:
    notes = ((0, 0.6, A5, 0.04), (0.06, 0.7, D6, 0.045), (0.115, 0.7, FS6, 0.05), (0.18, 0.8, A6, 0.09))
    return mix(*((at, gain, coin(hertz, ring)) for at, gain, hertz, ring in notes), (0.18, 0.35, chime(D5, 0.09)))


def pay() -> Signal:
    notes = ((0, 0.7, D6), (0.075, 0.75, A5), (0.15, 0.8, FS5))
    return mix(*((at, gain, coin(hertz, 0.035)) for at, gain, hertz in notes), (0.235, 0.9, marimba(D4, 0.055)))


def build() -> Signal:
    """Three blows of a hammer, and a note for the finished house."""
    blows = ((0, 0.85, 330), (0.13, 0.9, 350), (0.26, 1, 392))
    return mix(
        *((at, gain, wood(hertz, 0.022)) for at, gain, hertz in blows),
        *((at, 0.9, rustle(0.02, 1700, 0.08, hertz)) for at, _, hertz in blows),
        (0.39, 0.36, marimba(D5, 0.08)),
        (0.39, 0.24, marimba(A5, 0.08)),
    )


def card() -> Signal:
    """A card slid off the deck and laid down."""
    slide, flick = rustle(0.17, 1300, 0.7, 1), rustle(0.07, 2300, 0.2, 2)
    return mix((0, 0.8, slide), (0.12, 0.7, flick), (0.19, 0.3, marimba(A4, 0.02)), (0.19, 0.2, wood(D4, 0.016)))


def group() -> Signal:
    run = [(0.085 * n, 0.75, marimba(hertz, 0.09)) for n, hertz in enumerate((D4, A4, D5, FS5))]
    chord = [(0.36 + 0.012 * n, 0.36, chime(hertz, 0.17)) for n, hertz in enumerate((D5, FS5, A5, D6))]
    return hall(mix(*run, *chord), 0.25, 0.3)


def horn() -> Signal:
    """One blast in two tones, and its echo from across the fjord."""
    blast = mix(*((0, gain, blown(hertz, 0.95, 620, 0.09, 0.22)) for hertz, gain in ((D3, 1), (A3 * 1.002, 0.7))))
    return hall(mix((0, 1, blast), (0.55, 0.16, biquad(blast, 600, 0.7, low=1))), 0.35, 0.3)


def turn() -> Signal:
    return mix((0, 0.8, chime(A4, 0.11)), (0.12, 1, chime(D5, 0.14)))


def win() -> Signal:
    """A fanfare for three horns, with chimes over its last chord."""
    score = (
        (0.0, 0.14, (A4,)),
        (0.14, 0.14, (A4,)),
        (0.28, 0.14, (A4,)),
        (0.42, 0.4, (D5, A4, FS4)),
        (0.84, 0.26, (D5, B4, G4)),
        (1.12, 0.26, (E5, CS5, A4)),
        (1.4, 1.05, (FS5, D5, A4, D4)),
    )
    horns = [
        (at, (0.7 if voice else 1) / len(chord) ** 0.35, blown(hertz, length, 1100, 0.025, 0.4 * length))
        for at, length, chord in score
        for voice, hertz in enumerate(chord)
    ]
    drums = [(at, 0.6, marimba(hertz, 0.12)) for at, hertz in ((0.42, D3), (1.12, A3), (1.4, D3))]
    chimes = [(1.5 + 0.09 * n, 0.2, chime(hertz, 0.14)) for n, hertz in enumerate((A5, D6, FS6, A6))]
    return hall(mix(*horns, *drums, *chimes), 0.4, 0.35)


def drum(hertz: float, ring: float) -> Signal:
    return struck(hertz, ring, [(1, 1, 1), (1.5, 0.6, 0.7), (1.98, 0.45, 0.6), (2.44, 0.25, 0.4), (3.2, 0.1, 0.3)])


def near_miss() -> Signal:
    """A whistle of relief: quickly up, and slowly down."""
    pitches = [A5 * (1 + 0.5 * min(t / 0.1, exp((0.1 - t) / 0.14)) - 0.45 * t) for t in times(0.5)]
    whistle = faded([sin(tau * phase / RATE) for phase in accumulate(pitches)], 0.04, 0.25)
    return mix((0, 1, whistle), (0, 0.5, rustle(0.4, 1800, 0.25, 3)))


def heavy_rent() -> Signal:
    """A purse is emptied, and lands with a thud."""
    notes = (A6, FS6, D6, A5, FS5, E5, D5)
    spill = [(0.055 * n, 0.55, coin(hertz, 0.04)) for n, hertz in enumerate(notes)]
    return mix(*spill, (0.42, 0.9, drum(D3, 0.08)), (0.42, 0.4, marimba(A3, 0.07)))


def ruinous_rent() -> Signal:
    """Three dark chords in B minor over a drum, and coins that roll away."""
    score = ((0.0, 0.22, (FS4, D4)), (0.26, 0.22, (D4, B4 / 2)), (0.52, 0.7, (G4, CS5 / 2, B4 / 4)))
    horns = [
        (at, 0.5, blown(hertz, length, 750, 0.02, 0.45 * length)) for at, length, chord in score for hertz in chord
    ]
    drums = [(at, 0.6, drum(B4 / 4, 0.1)) for at, _, _ in score]
    spill = [(0.62 + 0.08 * n, 0.25 * 0.85**n, coin(hertz, 0.03)) for n, hertz in enumerate((FS6, D6, FS5, D5, B4))]
    return hall(mix(*horns, *drums, *spill), 0.2, 0.3)


def new_leader() -> Signal:
    """A short bugle call, with a sparkle."""
    call = ((0.0, 0.1, D4), (0.11, 0.1, FS4), (0.22, 0.1, A4), (0.33, 0.42, D5))
    horns = [(at, 0.8, blown(hertz, length, 1200, 0.015, 0.4 * length)) for at, length, hertz in call]
    return hall(mix(*horns, (0.36, 0.25, chime(A5, 0.09)), (0.45, 0.25, chime(D6, 0.09))), 0.15, 0.3)


def bankrupt() -> Signal:
    """A horn sinks by half tones, and the last bubbles come up."""
    notes = ((0.0, 0.26), (0.3, 0.26), (0.6, 0.26), (0.9, 0.6))
    horns = [
        (at, 1.0, blown(D4 * 2 ** (-n / 12), length, 560, 0.06, 0.4 * length)) for n, (at, length) in enumerate(notes)
    ]
    bubble = faded([sin(tau * D5 * (t + 9 * t * t)) for t in times(0.06)], 0.005, 0.04)
    return mix(*horns, *((at, 0.5, bubble) for at in (1.42, 1.53, 1.6)))


def drum_roll() -> Signal:
    """A snare drum that swells, and stops short."""
    chance = Random(4)
    strokes = [mix((0, 1, rustle(0.08, 2600, 0.04, seed)), (0, 0.3, wood(A3, 0.014))) for seed in range(5)]
    return mix(*((0.04 * n + 0.006 * chance.random(), 0.3 + 0.02 * n, chance.choice(strokes)) for n in range(35)))


def hammer() -> Signal:
    """Sold: two raps on a wooden block."""
    rap = mix((0, 1, wood(520, 0.03)), (0, 0.7, wood(A3, 0.04)), (0, 0.6, rustle(0.015, 2000, 0.08, 5)))
    return hall(mix((0, 0.8, rap), (0.17, 1, rap)), 0.12, 0.4)


RECIPES: Final[dict[str, Callable[[], Signal]]] = {
    recipe.__name__.replace("_", "-"): recipe
    for recipe in (
        *(tap, refuse, dice, step, coins, pay, build, card, group, horn, turn, win),
        *(near_miss, heavy_rent, ruinous_rent, new_leader, bankrupt, drum_roll, hammer),
    )
}


def samples(name: str) -> list[int]:
    """A sound at its proper loudness, as 16-bit samples."""
    signal = faded(biquad(RECIPES[name](), 60, 0.7, high=1), 0.0005, 0.01)
    gain = 32767 * 10 ** ((LOUDNESS - SOFTER.get(name, 0) - loudness(signal)) / 20)
    return [round(gain * x) for x in signal]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Synthesise the game's sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="where to write (default: static/sounds)")
    folder = parser.parse_args(arguments).folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot make the folder {folder}: {error.strerror}")
    for name in RECIPES:
        sound = samples(name)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(sound), "NONE", ""))
            file.writeframes(struct.pack(f"{len(sound)}h", *sound))
        level, peak = loudness([x / 32767 for x in sound]), 20 * log10(max(map(abs, sound)) / 32767)
        print(f"{name:12} {len(sound) / RATE:5.2f} s {level:6.1f} LUFS   peak {peak:5.1f} dBFS")


if __name__ == "__main__":
    main()
