"""Somebody at the site, who finds buttons as a screen reader does and taps them as a finger does."""

import json
import time
from base64 import b64encode
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any, Final, Generic, TypeVar
from zipfile import ZipFile

from game.draw.geometry import Point
from tests.kit.web.browsers import BrowserError, Tab, until

_Tab = TypeVar("_Tab", bound=Tab)
RUNNING: Final = "(await (await import(document.getElementById('main').src)).running)"
"""JavaScript for what `main.js` has started: `pyodide` and `loop`."""
_KIT: Final = Path(__file__).parents[1]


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

    def python(self, code: str) -> Any:
        """Run code in the page's Python, where `web` is the `WebApp`. Its last expression comes back through JSON."""
        call = f"""(({{pyodide, loop}}) => {{
            pyodide.globals.set("web", loop.app);
            pyodide.globals.set("code", {json.dumps(code)});
            return pyodide.runPython("import json, pyodide.code; json.dumps(pyodide.code.eval_code(code, globals()))");
        }})({RUNNING})"""
        return json.loads(self.tab.js(call))

    def bring_kit(self) -> None:
        """Let the page's Python import the test kit."""
        with ZipFile(packed := BytesIO(), "w") as kit:
            for file in _KIT.rglob("*"):
                if file.is_file() and file.suffix != ".pyc":
                    kit.write(file, file.relative_to(_KIT.parents[1]))
        self.python(
            "import base64, io, importlib, zipfile\n"
            f"zipfile.ZipFile(io.BytesIO(base64.b64decode({b64encode(packed.getvalue())!r}))).extractall('/packages')\n"
            "importlib.invalidate_caches()"
        )

    def names(self) -> dict[str, str]:
        """Each button's name in the page, by its target."""
        buttons = "[...document.querySelectorAll('#controls button')]"
        return dict(self.tab.js(f"{buttons}.map((button) => [button.dataset.target, button.textContent])"))

    @property
    def text(self) -> str:
        texts = self.tab.js("[...document.getElementById('controls').children].map((part) => part.textContent)")
        return " ".join(" ".join(texts).split())

    def find(self, target: str) -> Point:
        """The middle of a button, once it is there."""
        box = f"document.querySelector('#controls [data-target=\"{target}\"]')?.getBoundingClientRect().toJSON()"
        found = until(lambda: self.tab.js(box), f"the button {target}", 60)
        return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2

    def tap(self, *targets: str) -> None:
        """Each in turn, after the pause in which the game takes a tap for a slip."""
        for target in targets:
            self.find(target)
            time.sleep(0.7)
            self.tab.tap(self.find(target))
            time.sleep(0.1)
