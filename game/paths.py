"""Where the shipped files and the user's files are."""

from pathlib import Path
from typing import Final

from game.errors import UserError

_PACKAGE: Final = Path(__file__).resolve().parent
STATIC: Final = _PACKAGE / "static" if (_PACKAGE / "static").is_dir() else _PACKAGE.parent / "static"
"""Inside the package when installed from a wheel, beside it in a checkout."""


def data_folder(chosen: Path | None) -> Path:
    """The folder given by `--data-dir`, or else the platform's."""
    if chosen:
        try:
            return chosen.expanduser()
        except RuntimeError:
            raise UserError(f"--data-dir: {chosen.parts[0]} is nobody's home folder") from None
    from platformdirs import user_data_path

    return user_data_path("ferjekoen", appauthor=False)
