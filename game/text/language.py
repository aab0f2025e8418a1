"""A language is one file, `static/text/<code>.toml`, of sections of texts with {placeholders}."""

import re
from contextlib import suppress
from functools import cache
from string import Formatter
from typing import Final

import tomli

from game import files
from game.errors import UserError
from game.paths import STATIC

DEFAULT: Final = "nb"
_FOLDER: Final = STATIC / "text"
_MAX_BAD_LINES: Final = 20


def number(value: int, signed: bool = False) -> str:
    return f"{value:{'+' if signed else ''},}".replace(",", "\N{NO-BREAK SPACE}").replace("-", "−")


def money(amount: int, signed: bool = False) -> str:
    return f"{number(amount, signed)}\N{NO-BREAK SPACE}kr"


class Language:
    def __init__(self, code: str, texts: dict[str, str], faults: tuple[str, ...] = ()) -> None:
        self.code, self.texts = code, texts
        self.faults = faults
        """The entries of its file that cannot be used."""

    def __call__(self, key: str, /, **values: object) -> str:
        return self.texts[key].format_map(values)


def codes() -> list[str]:
    return sorted(
        (file.stem for file in _FOLDER.glob("*.toml")), key=lambda code: (code != DEFAULT, code == "en", code)
    )


def read(code: str, faults: list[str] | None = None) -> dict[str, str]:
    """The texts that the language's own file has, as `section.key`. Lines that are left out are added to `faults`."""
    file, faults = _FOLDER / f"{code}.toml", [] if faults is None else faults
    try:
        sections = _toml(files.decode(file.read_bytes()), faults)
    except (OSError, ValueError, RecursionError) as error:
        raise UserError(f"{file} is not a TOML file with its texts in sections: {error}") from None
    if not sections:
        raise UserError(f"{file} has no texts")
    faults += [name for name, texts in sections.items() if not isinstance(texts, dict)]
    tables = {name: texts for name, texts in sections.items() if isinstance(texts, dict)}
    return {f"{section}.{key}": str(text) for section, texts in tables.items() for key, text in texts.items()}


def _toml(text: str, faults: list[str]) -> dict[str, object]:
    """A line that is not TOML costs only itself, unless it begins a section."""
    lines = re.split("\r\n|\r|\n", text)
    while True:
        try:
            return tomli.loads("\n".join([*lines, ""]))
        except tomli.TOMLDecodeError as error:
            found = re.search(r"\(at line (\d+), column \d+\)$", str(error))
            if not found or len(faults) >= _MAX_BAD_LINES or "=" not in lines[int(found[1]) - 1]:
                raise
            faults.append(f"{lines[int(found[1]) - 1].partition('=')[0].strip()[:30]} (#{found[1]})")
            lines[int(found[1]) - 1] = ""


def _placeholders(text: str) -> set[object]:
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None}


@cache
def load(code: str) -> Language:
    """Whatever a language lacks or has wrong is said in the default one."""
    faults: list[str] = []
    own = read(code, faults)
    if code == DEFAULT:
        if faults:  # No other language stands in for this one.
            raise UserError(f"{_FOLDER / code}.toml: cannot read {faults[0]}")
        return Language(code, own)
    default = load(DEFAULT).texts
    bad = sorted(key for key in own.keys() & default.keys() if not _fits(own[key], default[key]))
    return Language(code, default | {key: text for key, text in own.items() if key not in bad}, (*faults, *bad))


def _fits(text: str, original: str) -> bool:
    """Whether a translation has only placeholders that the original has."""
    if "{" not in text and "}" not in text:
        return True
    with suppress(ValueError):
        return _placeholders(text) <= _placeholders(original)
    return False
