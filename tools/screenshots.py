"""Draw every screen: `python -m tools.screenshots --size 800x480`. With `--readme`, remake the README's pictures."""

import argparse
import tempfile
from pathlib import Path
from typing import Final

import pygame

from game.commands.play import parse_size
from game.ui.app import Options
from tools.robot import headless, running
from tools.tour import Tour

_README: Final = ("title", "table", "trade", "story-worth")
_README_FOLDER: Final = Path(__file__).parent.parent / "docs" / "pictures"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=parse_size, default=(1280, 800), metavar="WxH")
    parser.add_argument("--lang", default="nb")
    parser.add_argument("--board", default="os")
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--long-names", action="store_true")
    parser.add_argument("--readme", action="store_true")
    parser.add_argument("--out", type=Path, default=Path("screenshots"), metavar="DIR")
    args = parser.parse_args()
    out = _README_FOLDER if args.readme else args.out
    out.mkdir(parents=True, exist_ok=True)
    headless()
    with tempfile.TemporaryDirectory() as folder:
        options = Options(Path(folder, "data"), seed=1, board=args.board, language=args.lang)
        with running(options, args.size) as robot:
            robot.app.settings.large_text = args.large_text
            robot.app.settings.hints = not args.readme
            for name in Tour(robot, Path(folder), long_names=args.long_names):
                if name in _README or not args.readme:
                    robot.frame(0)
                    pygame.image.save(robot.surface, out / f"{name}.png")
    print(f"Wrote the screens to {out}")


if __name__ == "__main__":
    main()
