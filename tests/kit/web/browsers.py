"""Chromium over its DevTools protocol, Firefox over WebDriver BiDi, and WebKit over classic WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from base64 import b64decode
from collections.abc import Callable
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from typing import Any, Final, TypeVar

from websockets.sync.client import connect

from game.draw.geometry import Point

T = TypeVar("T")
PATIENCE: Final = 120
PROGRAMS: Final = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
    "webkit": ("WebKitWebDriver",),
}
INSECURE_HOST: Final = "tablet.test"
"""Chromium takes this name for loopback, but treats it as it does plain http on a home network."""


def program(browser: str) -> str:
    if found := next(filter(None, map(shutil.which, PROGRAMS[browser])), None):
        return found
    raise FileNotFoundError(f"{PROGRAMS[browser][0]} is not installed")


def until(condition: Callable[[], T | None], what: str, seconds: float = PATIENCE) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.03)
    return result


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class BrowserError(Exception):
    pass


class _Channel:
    """Numbered calls over a WebSocket, as both DevTools and BiDi make them."""

    def __init__(self, url: str) -> None:
        self._open = ExitStack()
        self._socket = self._open.enter_context(
            connect(url, max_size=None, proxy=None, compression=None, ping_interval=None, open_timeout=PATIENCE)
        )
        self._numbers = count(1)
        self.events: list[dict[str, Any]] = []

    def send(self, method: str, **params: object) -> int:
        """Without waiting for the answer."""
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        return number

    def wait_for(self, event: str) -> Any:
        """Takes the first such event, and returns its parameters."""
        while not (found := next((message for message in self.events if message.get("method") == event), None)):
            self.events.append(json.loads(self._socket.recv(PATIENCE)))
        self.events.remove(found)
        return found["params"]

    def call(self, method: str, **params: object) -> Any:
        number = self.send(method, **params)
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            self.events.append(message)
        if "error" in message:
            raise BrowserError(f"{method}: {message}")
        return message["result"]

    def close(self) -> None:
        self._open.close()


class Tab(ABC):
    @abstractmethod
    def go(self, url: str) -> None: ...

    @abstractmethod
    def _evaluate(self, expression: str) -> str: ...

    @abstractmethod
    def tap(self, at: Point, seconds: float = 0) -> None: ...

    @abstractmethod
    def screenshot(self) -> bytes: ...

    def js(self, expression: str) -> Any:
        """The value of an expression, which may use `await`."""
        wrapped = f"(async () => JSON.stringify({{value: await ({expression})}}))()"
        outcome = json.loads(self._evaluate(f"{wrapped}.catch((error) => JSON.stringify({{error: String(error)}}))"))
        if "error" in outcome:
            raise BrowserError(outcome["error"])
        return outcome.get("value")


class Process:
    """A browser with all the processes that it starts."""

    def __init__(self, *command: str, home: Path) -> None:
        home.mkdir(parents=True, exist_ok=True)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        quiet = subprocess.DEVNULL
        self._process = subprocess.Popen(
            command, stdout=quiet, stderr=quiet, start_new_session=True, env=environment | {"HOME": str(home)}
        )

    def kill(self) -> None:
        """At once, with no chance to write anything out."""
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()


class Chromium(Process):
    def __init__(self, home: Path) -> None:
        port_file = home / "profile" / "DevToolsActivePort"
        port_file.unlink(missing_ok=True)
        super().__init__(
            program("chromium"),
            *["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"],
            *["--disable-component-update", "--disable-sync", "--no-proxy-server", "--remote-debugging-port=0"],
            f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--disable-features=InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton",
            f"--user-data-dir={port_file.parent}",
            *["--no-sandbox"] * (os.geteuid() == 0),
            "about:blank",
            home=home,
        )
        lines = until(
            lambda: port_file.exists() and port_file.read_text().split()[1:] and port_file.read_text(), "Chromium"
        )
        port, path = str(lines).split()
        self._address = f"ws://127.0.0.1:{port}"
        self.channel = _Channel(self._address + path)

    def tab(self, size: tuple[int, int] = (1180, 820), density: float = 1) -> "ChromiumTab":
        """With a touchscreen, and in a window of its own, so that it is never in the background."""
        target = self.channel.call("Target.createTarget", url="about:blank", newWindow=True)["targetId"]
        tab = ChromiumTab(f"{self._address}/devtools/page/{target}")
        tab.resize(size, density)
        tab.call("Runtime.enable")
        tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        return tab


class ChromiumTab(_Channel, Tab):
    def resize(self, size: tuple[int, int], density: float = 1) -> None:
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": density, "mobile": True}
        self.call("Emulation.setDeviceMetricsOverride", **metrics)

    def go(self, url: str) -> None:
        self.call("Page.navigate", url=url)

    def before_scripts(self, source: str) -> None:
        """Run this in each page that the tab loads from now on."""
        self.call("Page.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=source)

    def _evaluate(self, expression: str) -> str:
        result = self.call("Runtime.evaluate", expression=expression, awaitPromise=True)
        if "exceptionDetails" in result:
            raise BrowserError(result["exceptionDetails"])
        return str(result["result"]["value"])

    def touch(self, phase: str, *points: Point) -> None:
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.call("Input.dispatchTouchEvent", type=f"touch{phase.title()}", touchPoints=fingers)

    def tap(self, at: Point, seconds: float = 0) -> None:
        self.touch("start", at)
        time.sleep(seconds)
        self.touch("end")

    def key(self, key: str) -> None:
        for kind in "keyDown", "keyUp":
            self.call("Input.dispatchKeyEvent", type=kind, key=key)

    def screenshot(self) -> bytes:
        return b64decode(self.call("Page.captureScreenshot", optimizeForSpeed=True)["data"])

    def take_errors(self) -> list[str]:
        """What the page has thrown or logged as errors."""
        self.call("Runtime.evaluate", expression="0")
        events, self.events = self.events, []
        thrown = [event for event in events if event.get("method") == "Runtime.exceptionThrown"]
        logged = [event for event in events if event.get("params", {}).get("type") in ("error", "warning")]
        return [json.dumps(event["params"])[:2000] for event in thrown + logged]

    def forget_earlier_pages(self) -> None:
        """Drop what they threw or logged. A page that has failed may go on doing so until it is left."""
        self.call("Runtime.evaluate", expression="0")
        methods = [event.get("method") for event in reversed(self.events)]
        del self.events[: len(methods) - methods.index("Runtime.executionContextsCleared")]

    def close(self) -> None:
        self.call("Page.close")
        super().close()


def _pointer(kind: str, at: Point, seconds: float) -> list[object]:
    steps = [
        {"type": "pointerMove", "x": round(at[0]), "y": round(at[1])},
        {"type": "pointerDown", "button": 0},
        {"type": "pause", "duration": round(seconds * 1000)},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": steps}]


class Firefox(Process, Tab):
    def __init__(self, home: Path) -> None:
        port = _free_port()
        arguments = "--headless", "--no-remote", "--profile", str(home), f"--remote-debugging-port={port}"
        home.mkdir(parents=True, exist_ok=True)
        # With these Firefox looks up no names, and so reaches nothing but loopback.
        preferences = {"network.dns.disabled": True, "network.proxy.type": 0}
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
        (home / "user.js").write_text("".join(lines))
        super().__init__(program("firefox"), *arguments, home=home)
        until(lambda: _listens(port), "Firefox")
        self._channel = _Channel(f"ws://127.0.0.1:{port}/session")
        self._channel.call("session.new", capabilities={})
        self._context = self._channel.call("browsingContext.create", type="tab")["context"]

    def go(self, url: str) -> None:
        self._channel.call("browsingContext.navigate", context=self._context, url=url, wait="interactive")

    def _evaluate(self, expression: str) -> str:
        target = {"context": self._context}
        result = self._channel.call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        if result["type"] != "success":
            raise BrowserError(result)
        return str(result["result"]["value"])

    def tap(self, at: Point, seconds: float = 0) -> None:
        self._channel.call("input.performActions", context=self._context, actions=_pointer("touch", at, seconds))

    def screenshot(self) -> bytes:
        return b64decode(self._channel.call("browsingContext.captureScreenshot", context=self._context)["data"])


class WebKit(Process, Tab):
    """WebKitGTK's driver has no touchscreen, so this taps with a mouse."""

    def __init__(self, home: Path) -> None:
        self._port = _free_port()
        screen = "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"
        super().__init__(*screen, program("webkit"), "--host=127.0.0.1", f"--port={self._port}", home=home)
        until(lambda: _listens(self._port), "WebKit")
        self._session = ""
        capabilities = {"alwaysMatch": {"timeouts": {"script": PATIENCE * 1000}}}
        self._session = "/" + self._call("", {"capabilities": capabilities})["sessionId"]

    def _call(self, path: str, body: object = None) -> Any:
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        try:
            method = "GET" if body is None else "POST"
            connection.request(method, f"/session{self._session}{path}", None if body is None else json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise BrowserError(value)
        return value

    def go(self, url: str) -> None:
        self._call("/url", {"url": url})

    def _evaluate(self, expression: str) -> str:
        return str(self._call("/execute/async", {"script": f"({expression}).then(arguments[0])", "args": []}))

    def tap(self, at: Point, seconds: float = 0) -> None:
        self._call("/actions", {"actions": _pointer("mouse", at, seconds)})

    def screenshot(self) -> bytes:
        return b64decode(self._call("/screenshot"))
