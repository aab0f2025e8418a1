"""Make the narrow and the logo font, and the list of the characters that all fonts have.

    pip install fonttools
    npm install --no-save @expo-google-fonts/barlow-semi-condensed @expo-google-fonts/fira-sans-condensed
    python tools/make_fonts.py node_modules/@expo-google-fonts

Barlow has no Greek or Cyrillic. It gets them, and whatever else Source Sans has, from Fira Sans.
"""

import argparse
import tempfile
import unicodedata
from pathlib import Path
from typing import Final

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from game.fonts import LETTERS

FOLDER: Final = LETTERS.parent
FAMILY: Final = "Ferje Narrow"
STYLES: Final = {"SemiBold": ("600SemiBold", "500Medium"), "ExtraBoldItalic": ("800ExtraBold_Italic", "700Bold_Italic")}
"""Barlow's weight, and the one of Fira Sans that looks the same."""
_COPYRIGHT, _FAMILY, _UNIQUE, _FULL, _POSTSCRIPT, _TYPOGRAPHIC = 0, 1, 3, 4, 6, 16


def characters(path: Path) -> set[int]:
    return set(TTFont(path).getBestCmap())


def extend(base: Path, donor: Path, wanted: set[int], style: str) -> None:
    extra = TTFont(donor)
    credit = extra["name"].getDebugName(_COPYRIGHT)
    subsetter = Subsetter(Options(hinting=False, layout_features=["kern"]))
    subsetter.populate(unicodes=wanted - characters(base))
    subsetter.subset(extra)
    with tempfile.TemporaryDirectory() as folder:
        extra.save(Path(folder, "extra.ttf"))
        font = Merger().merge([str(base), str(Path(folder, "extra.ttf"))])
    # Lines are placed by these, so they must stay the base font's.
    original = TTFont(base)
    for table, fields in {
        "head": ("created", "modified"),
        "hhea": ("ascent", "descent", "lineGap"),
        "OS/2": ("sTypoAscender", "sTypoDescender", "sTypoLineGap", "usWinAscent", "usWinDescent"),
    }.items():
        for field in fields:
            setattr(font[table], field, getattr(original[table], field))
    postscript = f"{FAMILY.replace(' ', '')}-{style}"
    names = {_FAMILY: FAMILY, _TYPOGRAPHIC: FAMILY, _FULL: f"{FAMILY} {style}", _UNIQUE: postscript}
    names |= {_POSTSCRIPT: postscript, _COPYRIGHT: f"{original['name'].getDebugName(_COPYRIGHT)}. {credit}"}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    font["post"].formatType, font.recalcTimestamp = 3.0, False  # Glyph names only take room.
    font.save(FOLDER / f"{postscript}.ttf")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("packages", type=Path, help="the folder with the two font packages")
    packages = parser.parse_args().packages
    wanted = characters(FOLDER / "SourceSans3-Bold.ttf") | set(map(ord, "Ǩǩ"))
    for style, (weight, like) in STYLES.items():
        base = packages / "barlow-semi-condensed" / weight / f"BarlowSemiCondensed_{weight}.ttf"
        extend(base, packages / "fira-sans-condensed" / like / f"FiraSansCondensed_{like}.ttf", wanted, style)
    shared = map(chr, sorted(set.intersection(*map(characters, FOLDER.glob("*.ttf")))))
    visible = (character for character in shared if unicodedata.category(character)[0] != "C")
    LETTERS.write_text("".join(visible), encoding="utf-8")


if __name__ == "__main__":
    main()
