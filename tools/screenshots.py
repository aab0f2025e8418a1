"""Draw every screen: `python -m tools.screenshots --size 800x480`."""

import argparse
import tempfile
from pathlib import Path
from typing import Final

import pygame

from game.commands.play import parse_size
from game.ui.app import Options
from tests.kit.desktop import headless, in_window
from tests.kit.tour import Tour
from tests.kit.tour.guide import Guide
from tools.doc_pictures import film_round, label_parts, save_still

_README: Final = ("title", "trade", "story-worth")
_REFERENCE: Final = ("title", "set-up-four", "table", "deed-street", "facing-left")
_ROOT: Final = Path(__file__).parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=parse_size, default=(1280, 800), metavar="WxH")
    parser.add_argument("--lang", default="nb")
    parser.add_argument("--board", default="os")
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--long-names", action="store_true")
    parser.add_argument("--only", nargs="+", metavar="SCREEN")
    parser.add_argument("--readme", action="store_true", help="remake the pictures in the docs")
    parser.add_argument("--reference", action="store_true", help="remake the pictures that the tests compare with")
    parser.add_argument("--out", type=Path, default=Path("screenshots"), metavar="DIR")
    args = parser.parse_args()
    if args.readme:
        args.out, args.only = _ROOT / "docs" / "pictures", _README
    elif args.reference:
        args.out, args.only, args.size = _ROOT / "tests" / "data" / "pictures", _REFERENCE, (800, 480)
    out = args.out
    out.mkdir(parents=True, exist_ok=True)
    headless()
    with tempfile.TemporaryDirectory() as folder:
        options = Options(Path(folder, "data"), seed=1, board=args.board, language=args.lang)
        with in_window(options, args.size) as robot:
            robot.app.settings.large_text = args.large_text
            robot.app.settings.hints = not args.readme
            for name in Tour(robot, Path(folder), long_names=args.long_names):
                if not args.only or name in args.only:
                    robot.frame(0)
                    if args.readme:
                        save_still(robot.surface, out / f"{name}.webp")
                    else:
                        pygame.image.save(robot.surface, out / f"{name}.png")
        if args.readme:
            # In a data folder of their own, since the tour leaves photos on the board.
            with in_window(Options(Path(folder, "plain"), seed=1), args.size) as robot:
                robot.app.settings.hints = False
                film_round(robot, Guide(robot, Path(folder)), out / "round.webp")
                label_parts(robot, Guide(robot, Path(folder)), out / "labelled.webp")
    print(f"Wrote the screens to {out}")


if __name__ == "__main__":
    main()
