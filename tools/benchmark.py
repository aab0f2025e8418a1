"""The screen's speed targets, each beside a bare pygame loop in the same run. Linux, with Xvfb.

python -m tools.benchmark [--size WxH ...] [--only launch frames rest demo photos commands]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, Final

from PIL import Image

from game.boards import Catalogue
from game.rules import HouseRules
from game.storage import Store, no_lock
from tests.kit.matches import new_match
from tools.benchmark_saving import move

ROOT: Final = Path(__file__).parent.parent
FRAME: Final = 1000 / 60
_LAUNCHES: Final = 25


@contextmanager
def screen(size: str) -> Iterator[None]:
    """An X server for the programs that are started within. They use cached bytecode."""
    number_in, number_out = os.pipe()
    command = ["Xvfb", "-displayfd", str(number_out), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, pass_fds=[number_out], stderr=subprocess.DEVNULL) as server:
        os.close(number_out)
        os.environ["DISPLAY"] = ":" + os.read(number_in, 16).decode().strip()
        os.environ.pop("SDL_VIDEODRIVER", None)
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", PYTHONDONTWRITEBYTECODE="")
        try:
            yield
        finally:
            server.terminate()
            os.close(number_in)


def python(*arguments: object) -> str:
    return subprocess.run(
        [sys.executable, *map(str, arguments)], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def probe(program: str, size: str, *options: object, skip: float = 0, seconds: float = 0) -> dict[str, float]:
    began = time.time()
    result: dict[str, float] = json.loads(python("-m", "tools.bench.probe", program, size, skip, seconds, *options))
    return result | {"ms": 1000 * (result["shown"] - began)}


def row(what: str, value: float, unit: str, base: float | None = None, most: float | None = None) -> None:
    """`most` is the target: a multiple of `base` if there is one."""
    measure = value / base if base else value
    beside = f"{measure:5.2f} × {base:.2f}" if base else ""
    verdict = (
        "" if most is None else f"{'met' if measure <= most else 'MISSED'} (at most {most:.3g}{' ×' * bool(base)})"
    )
    print(f"  {what:58}{value:8.2f} {unit:3} {beside:16} {verdict}", flush=True)


def saved_game(folder: Path, moves: int) -> Path:
    store, match = Store(folder, no_lock), new_match(1, HouseRules(cash=(10**10,) * 3))
    match.board = Catalogue(folder).boards[0]
    store.begin(match)
    while len(match.entries) < moves:
        move(match)
    store.close()
    return folder


def launches(size: str, **programs: Callable[[], list[object]]) -> dict[str, float]:
    """Medians, taken in turns so that all share the same noise."""
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(_LAUNCHES):
        for name, options in programs.items():
            times[name].append(probe("empty" if name == "bare" else "game", size, *options())["ms"])
    return {name: median(taken) for name, taken in times.items()}


def launch(size: str, folder: Path) -> None:
    young, old = saved_game(folder / "young", 100), saved_game(folder / "old", 10_000)
    times = launches(
        size,
        bare=list,
        title=lambda: ["--data-dir", folder / "new"],
        young=lambda: ["--data-dir", young],
        old=lambda: ["--data-dir", old],
    )
    for name, what in ("title", "the start screen"), ("young", "a game at move 100"), ("old", "a game at move 10 000"):
        row(f"launch to {what}", times[name], "ms", times["bare"], 2.5)


def frames(size: str, folder: Path) -> None:
    result: dict[str, Any] = json.loads(python("-m", "tools.bench.frames", size))
    bare, taps = result["bare"], result["taps"]
    row(f"release to picture, median of {taps['count']} taps", taps["median"], "ms", most=FRAME)
    row("release to picture, slowest", taps["slowest"], "ms", most=FRAME)
    row("releases not answered in the same frame", result["unanswered"], "", most=0)
    row("frames that paint, median", result["painting"]["median"], "ms", bare)
    row("frames that paint, 99th percentile", result["painting"]["p99"], "ms", bare, 5)
    for kind in "screens", "animations":
        row(f"99th percentile, the median of the {kind}", median(result[kind].values()), "ms", bare, 5)
        row(
            f"{kind} whose 99th percentile is over the target", sum(p99 > 5 * bare for p99 in result[kind].values()), ""
        )
        for name in sorted(result[kind], key=result[kind].get, reverse=True)[:3]:
            row(f"99th percentile, worst of {len(result[kind])} {kind}: {name}", result[kind][name], "ms", bare, 5)
    for name, early in result["long"]["100"].items():
        row(f"tap on {name} at move 10 000, beside move 100", result["long"]["10000"][name], "ms", early)
    row("peak memory over every screen", result["mb"], "MB", most=110)


def rest(size: str, folder: Path) -> None:
    empty = probe("empty", size, skip=1, seconds=10)
    game = probe("game", size, "--data-dir", saved_game(folder, 100), skip=10, seconds=10)
    row("CPU after ten seconds at rest", 100 * game["cpu"], "%", 100 * empty["cpu"], 2)


def demo(size: str, folder: Path) -> None:
    flip = probe("flip", size, skip=1, seconds=10)
    game = probe("game", size, "--data-dir", folder, "--demo", "--seed", 1, skip=1, seconds=45)
    row("CPU of --demo", 100 * game["cpu"], "%", 100 * flip["cpu"], 4)
    row("peak memory of --demo", game["mb"], "MB", most=140)


def photos(size: str, folder: Path) -> None:
    plain, pictured = saved_game(folder / "plain", 100), saved_game(folder / "pictured", 100)
    board = pictured / "board" / "os"
    board.mkdir(parents=True)
    Image.merge("RGB", [Image.effect_noise((2000, 1500), 60)] * 3).resize((8000, 6000)).save(
        board / "0.jpg", quality=90
    )
    for square in range(1, 40):
        (board / f"{square}.jpg").hardlink_to(board / "0.jpg")

    def for_the_first_time() -> list[object]:
        for thumbnail in (pictured / "thumbnails").glob("*"):
            thumbnail.unlink(missing_ok=True)
        return ["--data-dir", pictured]

    times = launches(size, none=lambda: ["--data-dir", plain], first=for_the_first_time)
    row("first launch with forty 48 MP photos", times["first"], "ms", times["none"], 1.1)
    memory = probe("game", size, *for_the_first_time(), seconds=15)["mb"]
    row("photos not in after 15 s", 40 - len(list((pictured / "thumbnails").glob("*.jpg"))), "", most=0)
    row("peak memory once they are in", memory, "MB", most=150)
    times = launches(size, none=lambda: ["--data-dir", plain], later=lambda: ["--data-dir", pictured])
    row("later launches", times["later"], "ms", times["none"], 1.2)


def commands(size: str, folder: Path) -> None:
    def timed(what: str, *arguments: object) -> str:
        times = []
        for _ in range(5):
            began = time.perf_counter()
            output = python("run.py", *arguments)
            times.append(1000 * (time.perf_counter() - began))
        row(what, median(times), "ms")
        return output

    for moves in 10, 10_000:
        record = folder / "record.jsonl"
        data = saved_game(folder / str(moves), moves)
        record.write_text(timed(f"export, {moves} moves", "export", "--data-dir", data), encoding="utf-8")
        timed(f"replay, {moves} moves", "replay", record)
        timed(f"advise --level hard, {moves} moves", "advise", "--level", "hard", record)
    timed("board", "board", "static/board/oslo/board.toml")


PARTS: Final = {part.__name__: part for part in (launch, frames, rest, demo, photos, commands)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--size", nargs="+", default=["1920x1080", "800x480", "3840x2160"], metavar="WxH")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    args = parser.parse_args()
    print("The targets are set for 1920x1080.")
    for size in args.size:
        print(size, flush=True)
        with screen(size):
            for name in args.only:
                if size == args.size[0] or name not in ("photos", "commands"):
                    with tempfile.TemporaryDirectory() as folder:
                        PARTS[name](size, Path(folder))


if __name__ == "__main__":
    main()
