"""Somebody at the site, who finds buttons as a screen reader does and taps them as a finger does."""

import json
from base64 import b64encode
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any, Final, Generic, TypeVar
from zipfile import ZipFile

from game.draw.geometry import Point
from tests.kit.web.browsers import BrowserError, ChromiumTab, Tab, until

_Tab = TypeVar("_Tab", bound=Tab)
RUNNING: Final = "(await (await import(document.getElementById('main').src)).running)"
"""JavaScript for what `main.js` has started: `pyodide` and `loop`."""
_KIT: Final = Path(__file__).parents[1]
_CLOCK: Final = Path(__file__).with_name("clock.js")


class Visitor(Generic[_Tab]):
    def __init__(self, tab: _Tab) -> None:
        self.tab = tab

    @property
    def state(self) -> str | None:
        """ "loading", "playing", or the key of the message that the page shows."""
        with suppress(BrowserError):  # Between two pages.
            state: str | None = self.tab.js("window.leaving ? null : document.getElementById('game')?.dataset.state")
            return state
        return None

    def open(self, url: str, expected: str = "playing") -> None:
        self.tab.js("window.leaving = true")
        self.tab.go(url)
        self.arrive(expected)

    def reload(self, expected: str = "playing") -> None:
        self.tab.js("(window.leaving = true, setTimeout(() => location.reload()))")
        self.arrive(expected)

    def arrive(self, expected: str = "playing") -> None:
        state = until(lambda: (state := self.state) != "loading" and state, "the page")
        assert state == expected, f"the page says {state}"

    def python(self, code: str, *, pausing: bool = False) -> Any:
        """Run code in the page's Python, where `web` is the `WebApp`. Its last expression comes back through JSON.

        With `pausing`, it may wait for the page, which only Chromium allows.
        """
        run = "runPythonAsync" if pausing else "runPython"
        call = f"""(({{pyodide, loop}}) => {{
            if (!pyodide.globals.has("web")) pyodide.globals.set("web", loop.app);
            pyodide.globals.set("loop", loop);
            pyodide.runPython("import json, pyodide.code");
            pyodide.globals.set("code", {json.dumps(code)});
            return pyodide.{run}("json.dumps(pyodide.code.eval_code(code, globals()))");
        }})({RUNNING})"""
        return json.loads(self.tab.js(call))

    def bring_kit(self) -> None:
        """Let the page's Python import the test kit."""
        with ZipFile(packed := BytesIO(), "w") as kit:
            for file in _KIT.rglob("*"):
                if file.is_file() and file.suffix != ".pyc":
                    kit.write(file, file.relative_to(_KIT.parents[1]))
        self.python(
            "import base64, io, sys, zipfile\n"
            f"zipfile.ZipFile(io.BytesIO(base64.b64decode({b64encode(packed.getvalue())!r}))).extractall('/kit')\n"
            "sys.path.append('/kit')\n"
            # The game leaves Pyodide's event loop out, but pausing needs it.
            "from pyodide.webloop import _initialize_event_loop; _initialize_event_loop()"
        )

    def names(self) -> dict[str, str]:
        """Each button's name in the page, by its target."""
        buttons = "[...document.querySelectorAll('#controls button')]"
        return dict(self.tab.js(f"{buttons}.map((button) => [button.dataset.target, button.textContent])"))

    def is_dimmed(self, target: str) -> bool:
        return bool(self.tab.js(f"document.querySelector('#controls [data-target=\"{target}\"]')?.ariaDisabled"))

    @property
    def text(self) -> str:
        texts = self.tab.js("[...document.getElementById('controls').children].map((part) => part.textContent)")
        return " ".join(" ".join(texts).split())

    def find(self, target: str) -> Point:
        """The middle of a button, once it is there."""
        box = f"document.querySelector('#controls [data-target=\"{target}\"]')?.getBoundingClientRect().toJSON()"
        found = until(lambda: self.tab.js(box), f"the button {target}", 60)
        return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2

    def skip(self, seconds: float = 0.7) -> None:
        """Move the page's clock on, by default until nothing moves and the game no longer takes a tap for a slip."""
        if not self.tab.js("'skip' in window"):
            self.tab.js(f"void (() => {{ {_CLOCK.read_text()} }})()")
        self.tab.js(f"skip({RUNNING}.loop, {seconds})")

    def tap(self, *targets: str) -> None:
        """Each in turn, as a patient person would."""
        for target in targets:
            self.skip()
            self.tab.tap(self.find(target))
        self.skip()

    def stored(self) -> dict[str, int]:
        """The size of each file in IndexedDB."""
        sizes: dict[str, int] = self.tab.js("""new Promise((resolve) => {
            indexedDB.open("ferjekoen").onsuccess = ({ target: { result: database } }) => {
                database.transaction("files").objectStore("files").getAll().onsuccess = ({ target: { result } }) => {
                    database.close();
                    resolve(Object.fromEntries(result.filter((r) => r.path).map((r) => [r.path, r.content.length])));
                };
            };
        })""")
        return sizes

    def moves(self) -> int:
        """How many the game in play has had."""
        return int(self.python("len(web.shell.app.scene.game.match.entries)"))


def pick(visitor: Visitor[ChromiumTab], button: str, *files: Path) -> None:
    """Tap a button that opens the device's picker, and choose files in it."""
    tab = visitor.tab
    tab.call("Page.enable")
    tab.call("Page.setInterceptFileChooserDialog", enabled=True)
    visitor.tap(button)
    node = tab.wait_for("Page.fileChooserOpened")["backendNodeId"]
    tab.call("DOM.setFileInputFiles", backendNodeId=node, files=[str(file) for file in files])
