from pathlib import Path
from string import Formatter

from game.boards.board_file import read_board
from game.paths import STATIC
from game.text import codes

CODES = codes()
BOARDS = {file.parent.name: read_board(file, file.parent.name) for file in sorted(STATIC.glob("board/*/board.toml"))}
SOURCE = Path(__file__).parents[2] / "game"


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
