"""Make the game's four fonts, and the list of the characters that they all have.

    pip install fonttools
    npm install --no-save @expo-google-fonts/source-sans-3 @expo-google-fonts/barlow-semi-condensed \\
        @expo-google-fonts/fira-sans-condensed
    python tools/make_fonts.py node_modules/@expo-google-fonts

Ferje Narrow is Barlow, which has no Greek or Cyrillic, with what it lacks from Fira Sans. Ferje Sans is Source Sans,
less the glyphs that are never drawn. Its licence reserves the name Source for the unchanged font.
"""

import argparse
import tempfile
import unicodedata
from pathlib import Path
from typing import Final

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

from game.fonts import LETTERS

SANS: Final = {"SemiBold": "600SemiBold", "Bold": "700Bold"}
NARROW: Final = {"SemiBold": ("600SemiBold", "500Medium"), "ExtraBoldItalic": ("800ExtraBold_Italic", "700Bold_Italic")}
"""Barlow's weight, and the one of Fira Sans that looks the same."""
_COPYRIGHT, _FAMILY, _UNIQUE, _FULL, _POSTSCRIPT, _TYPOGRAPHIC = 0, 1, 3, 4, 6, 16
_LINE_METRICS: Final = {
    "hhea": ("ascent", "descent", "lineGap"),
    "OS/2": ("sTypoAscender", "sTypoDescender", "sTypoLineGap", "usWinAscent", "usWinDescent"),
}


def characters(font: TTFont) -> set[int]:
    return set(font.getBestCmap())


def cut_down(font: TTFont, keep: set[int], options: Options) -> TTFont:
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=keep)
    subsetter.subset(font)
    return font


def extended(base: Path, donor: Path, wanted: set[int]) -> TTFont:
    original = TTFont(base)
    extra = cut_down(TTFont(donor), wanted - characters(original), Options(hinting=False, layout_features=["kern"]))
    with tempfile.TemporaryDirectory() as folder:
        extra.save(Path(folder, "extra.ttf"))
        font = Merger().merge([str(base), str(Path(folder, "extra.ttf"))])
    for table, fields in (_LINE_METRICS | {"head": ("created", "modified")}).items():
        for field in fields:
            setattr(font[table], field, getattr(original[table], field))
    rename(font, {_COPYRIGHT: ". ".join(each["name"].getDebugName(_COPYRIGHT) for each in (original, extra))})
    return font


def rename(font: TTFont, names: dict[int, str]) -> None:
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)


def unhinted(font: TTFont) -> TTFont:
    """Text is rendered large and reduced, so hints only cost time.

    FreeType makes hints of its own unless the font's set-up program is over seven bytes long. This one does nothing.
    """
    cut_down(font, characters(font), Options(hinting=False, name_IDs=["*"], notdef_outline=True))
    font["prep"] = newTable("prep")
    font["prep"].program = Program()
    font["prep"].program.fromAssembly(["RTG[]"] * 8)
    return font


def save(font: TTFont, family: str, style: str) -> None:
    font = unhinted(font)
    name = f"{family.replace(' ', '')}-{style}"
    rename(font, {_FAMILY: family, _TYPOGRAPHIC: family, _FULL: f"{family} {style}", _UNIQUE: name, _POSTSCRIPT: name})
    font["post"].formatType, font.recalcTimestamp = 3.0, False  # Glyph names only take room.
    font.save(LETTERS.with_name(f"{name}.ttf"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("packages", type=Path, help="the folder with the three font packages")
    packages: Path = parser.parse_args().packages

    def source(package: str, weight: str) -> Path:
        return next((packages / package / weight).glob("*.ttf"))

    sans = {style: TTFont(source("source-sans-3", weight)) for style, weight in SANS.items()}
    shared = set.intersection(*map(characters, sans.values()))
    wanted = shared | set(map(ord, "Ǩǩ"))  # Source Sans builds these of K and a caron; Barlow misplaces the caron.
    for style, (weight, like) in NARROW.items():
        font = extended(source("barlow-semi-condensed", weight), source("fira-sans-condensed", like), wanted)
        shared &= characters(font)
        save(font, "Ferje Narrow", style)
    for style, font in sans.items():
        for table in font["cmap"].tables:
            if ord("Ŋ") in table.cmap:
                table.cmap[ord("Ŋ")] = "Eng.a"  # Shaped like N, as Sámi has it, not like a large n.
        save(cut_down(font, shared, Options()), "Ferje Sans", style)
    visible = (character for character in map(chr, sorted(shared)) if unicodedata.category(character)[0] != "C")
    LETTERS.write_text("".join(visible), encoding="utf-8")


if __name__ == "__main__":
    main()
