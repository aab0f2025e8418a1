"""A language is one file, `static/text/<code>.toml`, of sections of texts with {placeholders}."""

import tomllib
from contextlib import suppress
from functools import cache
from string import Formatter
from typing import Final

from game.errors import UserError
from game.paths import STATIC

DEFAULT: Final = "nb"
_FOLDER: Final = STATIC / "text"


def number(value: int, signed: bool = False) -> str:
    return f"{value:{'+' if signed else ''},}".replace(",", "\N{NO-BREAK SPACE}").replace("-", "−")


def money(amount: int, signed: bool = False) -> str:
    return f"{number(amount, signed)}\N{NO-BREAK SPACE}kr"


class Language:
    def __init__(self, code: str, texts: dict[str, str]) -> None:
        self.code, self.texts = code, texts

    def __call__(self, key: str, /, **values: object) -> str:
        return self.texts[key].format_map(values)


def codes() -> list[str]:
    return sorted(
        (file.stem for file in _FOLDER.glob("*.toml")), key=lambda code: (code != DEFAULT, code == "en", code)
    )


def read(code: str) -> dict[str, str]:
    """The texts that the language's own file has, as `section.key`."""
    file = _FOLDER / f"{code}.toml"
    try:
        sections = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        return {f"{section}.{key}": str(text) for section, texts in sections.items() for key, text in texts.items()}
    except (OSError, ValueError, AttributeError) as error:
        raise UserError(f"{file} is not a UTF-8 TOML file with its texts in sections: {error}") from None


def _placeholders(text: str) -> set[object]:
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None}


@cache
def load(code: str) -> Language:
    """Whatever a new language still lacks is said in the default one."""
    if code == DEFAULT:
        return Language(code, read(code))
    default, own = load(DEFAULT).texts, read(code)
    for key in own.keys() & default.keys():
        with suppress(ValueError):
            if _placeholders(own[key]) <= _placeholders(default[key]):
                continue
        raise UserError(f"{code}.toml: {key} may only have the placeholders that it has in {DEFAULT}.toml")
    return Language(code, default | own)
