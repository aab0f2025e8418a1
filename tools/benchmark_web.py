"""Measure the site in Chromium at 2360×1640: the download, the start, frames, rest and canvas memory.

    python run.py web --out site && python -m tools.benchmark_web site [PART …]

`docs/measurements.md` has the method. Each part takes less than two minutes.
"""

import argparse
import json
import time
from base64 import b64decode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, Final

from game.site.build import Site
from tests.kit.web.browsers import Chromium, ChromiumTab
from tests.kit.web.host import Host, hosting, read_site
from tests.kit.web.visitor import RUNNING, Visitor

SIZE, DENSITY = (1180, 820), 2
THROTTLE: Final = 4
_STARTS: Final = 15
_PLAY_SECONDS: Final = 60
_GAMES: Final = 20
_BARE: Final = """<!doctype html><script type="module">
import { loadPyodide } from "./FOLDER/pyodide.js";
import createPyodideModule from "./FOLDER/pyodide.asm.js";
const lockFileContents = { info: RUNTIME, packages: {} };
await loadPyodide({ indexURL: "FOLDER/", stdLibURL: "app-bare/stdlib.zip", createPyodideModule, lockFileContents });
ready(String(performance.now()));
</script>"""
_PRECOMPILE: Final = """
import base64, importlib.util, io, marshal, zipfile, game
with zipfile.ZipFile("/lib/python314.zip") as first, zipfile.ZipFile(library := io.BytesIO(), "w") as whole:
    for name in set(first.namelist()) - {"sitecustomize.pyc"}:
        whole.writestr(name, first.read(name))
    header = importlib.util.MAGIC_NUMBER + bytes([1]) + bytes(11)
    for name, (file, *_) in game.__loader__.modules.items():
        if file.startswith("/stdlib/"):
            code = marshal.dumps(game.__loader__.get_code(name))
            whole.writestr(file.removeprefix("/stdlib/").removesuffix("c") + "c", header + code)
base64.b64encode(library.getvalue()).decode()
"""
_WATCH_START: Final = """new MutationObserver(() => {
    if (document.getElementById("game")?.dataset.state !== "playing" || window.seen) return;
    window.seen = true;
    requestAnimationFrame(() => setTimeout(() => { ready(String(performance.now())); }));
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
_WATCH_CANVASES: Final = """window.canvases = [];
const create = document.createElement.bind(document);
document.createElement = (tag) => {
    const element = create(tag);
    if (tag === "canvas") canvases.push(element);
    return element;
};"""

_NEXT_BUTTON: Final = """["confirm", "buy", "throw", "end", "take-over", "decline", "back"]
    .map((name) => document.querySelector(`[data-target=${name}]:not([aria-disabled])`)?.getBoundingClientRect())
    .map((box) => box && [box.x + box.width / 2, box.y + box.height / 2])
    .find(Boolean)"""
_ONE_PIXEL: Final = """(async () => {
    const context = document.querySelector("#screen canvas").getContext("2d");
    for (let frame = 0; frame < 200; frame++) {
        await new Promise(requestAnimationFrame);
        console.timeStamp("frame");
        console.timeStamp("show");
        context.fillRect(frame, 0, 1, 1);
    }
})()"""


@contextmanager
def visiting(site: Site) -> Iterator[tuple[Host, Visitor[ChromiumTab]]]:
    with hosting(site) as host, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        browser = Chromium(Path(home))
        try:
            yield host, Visitor(browser.tab(SIZE, DENSITY))
        finally:
            browser.kill()


def download(site: Site) -> None:
    with visiting(site) as (host, visitor):
        visitor.open(host.url)
        visitor.tab.js("navigator.serviceWorker.ready.then(() => true)")
        print(f"First visit, until it can play offline: {sum(size for _, size in host.sent) / 1e6:.2f} MB")
        arrivals = visitor.tab.js("performance.getEntriesByType('resource').map((one) => [one.name, one.responseEnd])")
        picture, python = (next(when for name, when in arrivals if part in name) for part in ("/title-", ".wasm"))
        print(f"The title picture has come after {picture:.0f} ms, and Python's code after {python:.0f} ms")


def _with_bare_pyodide(site: Site, visitor: Visitor[ChromiumTab]) -> Site:
    """Adds a page that starts the same Pyodide as usual, on the same library all precompiled, and does nothing else."""
    settings = visitor.tab.js("cover.settings")
    page = _BARE.replace("FOLDER", settings["folder"]).replace("RUNTIME", json.dumps(settings["runtime"]))
    return site | {"bare.html": page.encode(), "app-bare/stdlib.zip": b64decode(visitor.python(_PRECOMPILE))}


def start(site: Site) -> None:
    with visiting(site) as (host, visitor):
        visitor.open(host.url)
        visitor.tab.js("navigator.serviceWorker.ready.then(() => true)")
        host.publish(_with_bare_pyodide(site, visitor))
        tab = visitor.tab
        tab.before_scripts(_WATCH_START)
        tab.call("Runtime.addBinding", name="ready")

        def timed(page: str) -> float:
            tab.go("about:blank")
            time.sleep(0.5)
            tab.go(host.url + page)
            return float(tab.wait_for("Runtime.bindingCalled")["payload"])

        for screen in "start screen", "game in progress":
            timed(""), timed("bare.html")
            bare, game = map(median, zip(*((timed("bare.html"), timed("")) for _ in range(_STARTS)), strict=True))
            print(f"To the {screen}: {game:.0f} ms, {game / bare:.2f} × bare Pyodide's {bare:.0f} ms")
            if screen == "start screen":
                visitor.tap("new", "start", "throw")


def _trace(tab: ChromiumTab, during: Callable[[], object]) -> list[dict[str, Any]]:
    """What the page's thread did, in order."""
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    tab.call("Tracing.start", traceConfig={"includedCategories": categories, "excludedCategories": ["*"]})
    tab.js("console.timeStamp('here')")
    during()
    tab.call("Tracing.end")
    tab.wait_for("Tracing.tracingComplete")
    events = [
        one
        for event in tab.events
        if event.get("method") == "Tracing.dataCollected"
        for one in event["params"]["value"]
    ]
    tab.events.clear()
    thread = next((event["pid"], event["tid"]) for event in events if event["name"] == "TimeStamp")
    return sorted((event for event in events if (event["pid"], event["tid"]) == thread), key=lambda event: event["ts"])


def _count_calls(visitor: Visitor[ChromiumTab]) -> None:
    """Mark each call into Python, and each painting, in the trace."""
    visitor.python("None")
    visitor.tab.js(f"""(({{loop}}) => {{
        const marked = (owner, name) => {{
            const call = owner[name].bind(owner);
            return (...args) => {{
                console.timeStamp(name);
                const result = call(...args);
                console.timeStamp(`${{name}} done`);
                return result;
            }};
        }};
        loop.app = {{ frame: marked(loop.app, "frame"), controls: marked(loop.app, "controls") }};
        loop.screen.show = marked(loop.screen, "show");
    }})({RUNNING})""")


def _frame_times(events: list[dict[str, Any]], *, cpu: bool) -> list[tuple[float, float]]:
    """For each frame, the milliseconds of all the thread's tasks until its picture is handed on, and of Python."""
    length, moment = ("tdur", "tts") if cpu else ("dur", "ts")
    times: list[list[float]] = []
    task = began = 0.0
    state = "done"
    for event in events:
        mark = event["args"]["data"]["message"] if event["name"] == "TimeStamp" else event["name"]
        if mark == "RunTask":
            task = event.get(length, 0) / 1000
            if state != "done":
                times[-1][0] += task
        elif mark == "frame":
            if state != "done":
                times[-1][0] -= task
            times.append([task, 0])
            state, began = "composing", event[moment]
        elif mark == "frame done" and times:
            times[-1][1] = (event[moment] - began) / 1000
        elif mark == "show" and times:
            state = "painted"
        elif mark == "Commit" and state == "painted":
            state = "done"
    return [(whole, python) for whole, python in times]


def _spread(times: Sequence[float]) -> str:
    cuts = quantiles(times, n=100)
    return f"median {cuts[49]:.1f} ms, 90th percentile {cuts[89]:.1f}, 99th {cuts[98]:.1f}"


def play(visitor: Visitor[ChromiumTab], seconds: float) -> None:
    """In real time, by touch, against the computers."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        time.sleep(0.9)
        if place := visitor.tab.js(_NEXT_BUTTON):
            visitor.tab.tap(place, 0.08)


def sit_down(visitor: Visitor[ChromiumTab]) -> None:
    """A person and three hard computers, well into a game."""
    visitor.bring_kit()
    visitor.python("from tests.kit.web import inside; inside.sit_down_with_computers(web, 150)")
    visitor.skip()


def frames(site: Site) -> None:
    with visiting(site) as (host, visitor):
        visitor.open(host.url)
        visitor.skip()
        sit_down(visitor)
        _count_calls(visitor)
        visitor.tab.call("Emulation.setCPUThrottlingRate", rate=THROTTLE)
        events = _trace(visitor.tab, lambda: play(visitor, _PLAY_SECONDS))
        visitor.tab.js(f"void ({RUNNING}.loop.app = undefined)")
        floor = _trace(visitor.tab, lambda: visitor.tab.js(_ONE_PIXEL))
        for cpu in False, True:
            whole, python = zip(*_frame_times(events, cpu=cpu), strict=True)
            print(f"{len(whole)} frames at 1/{THROTTLE} speed, {'in CPU time' if cpu else 'by the clock'}")
            print(f"  whole frames: {_spread(whole)}")
            print(f"  Python alone: {_spread(python)}")
            print(f"  the browser alone, for one pixel: {_spread([one for one, _ in _frame_times(floor, cpu=cpu)])}")


def rest(site: Site) -> None:
    with visiting(site) as (host, visitor):
        visitor.open(host.url)
        _count_calls(visitor)
        for screen, taps in ("start screen", ()), ("table", ("new", "start", "throw")):
            visitor.tap(*taps)
            time.sleep(10)
            events = _trace(visitor.tab, lambda: time.sleep(15))
            calls = sum(event["name"] == "TimeStamp" for event in events) - 1
            drawn = sum(event["name"] in ("FireAnimationFrame", "Commit") for event in events)
            print(f"At rest for 15 s on the {screen}: {drawn} frames, {calls} calls into Python")


def memory(site: Site) -> None:
    with visiting(site) as (host, visitor):
        visitor.tab.before_scripts(_WATCH_CANVASES)
        visitor.open(host.url)
        visitor.bring_kit()
        visitor.python("from tests.kit.web import inside")
        for game in range(1, _GAMES + 1):
            visitor.python(f"inside.watch_a_game(web, loop, seed={game})", pausing=True)
            if game % 5 == 0 or game == 1:
                canvases = visitor.tab.js("canvases.reduce((sum, {width, height}) => sum + 4 * width * height, 0)")
                heap = visitor.tab.js(f"{RUNNING}.pyodide._module.HEAP8.length")
                print(f"After {game} games: canvases {canvases / 1e6:.1f} MB, Python's memory {heap / 1e6:.0f} MB")


PARTS: Final = {part.__name__: part for part in (download, start, frames, rest, memory)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("site", type=Path, help="the folder that `web --out` wrote")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    for name in args.parts or PARTS:
        PARTS[name](read_site(args.site))


if __name__ == "__main__":
    main()
