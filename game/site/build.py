"""The site: a page, a service worker, and a folder that is named for its content and so never changes."""

import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Final

from game import text
from game.errors import UserError
from game.paths import STATIC
from game.site import bundle, downloads, pictures

Site = dict[str, bytes]
"""Each file's content, by its path."""

_SOURCE: Final = STATIC / "web"
_RUNTIME: Final = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_OURS: Final = re.compile(r"index\.html|sw\.js|manifest\.webmanifest|licences\.txt|icon-\d+\.png|app-[0-9a-f]{12}")
_PAGE_TEXTS: Final = ("loading", "too-old", "broken", "failed", "retry", "other-tab", "moved", "play-here", "no-script")


def build() -> Site:
    downloads.program("node")
    pyodide = downloads.pyodide()
    # Not every host knows that .mjs is JavaScript.
    app = {name.replace(".mjs", ".js"): (pyodide / name).read_bytes() for name in _RUNTIME}
    app |= {file.name: file.read_bytes() for file in sorted(_SOURCE.glob("*.js")) if file.name != "boot.js"}
    app |= {"game.bin": bundle.make(), **pictures.title()}
    folder = f"app-{_digest(app)}"
    runtime = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    site = {f"{folder}/{name}": content for name, content in app.items()} | pictures.icons()
    site["index.html"] = _page(folder, app, runtime).encode()
    site["manifest.webmanifest"] = (_SOURCE / "manifest.webmanifest").read_bytes()
    site["licences.txt"] = _licences().encode()
    return site | {"sw.js": service_worker(site)}


def _digest(files: Site) -> str:
    return sha256(repr([(name, sha256(content).digest()) for name, content in files.items()]).encode()).hexdigest()[:12]


def _page(folder: str, app: Site, runtime: object) -> str:
    texts = {code: {key: text.load(code)(f"web.{key}") for key in _PAGE_TEXTS} for code in text.codes()}
    sizes = {name: len(app[name]) for name in ("pyodide.asm.wasm", "game.bin")}
    settings = {"folder": folder, "sizes": sizes, "runtime": runtime, "texts": texts}
    return Template((_SOURCE / "index.html").read_text("utf-8")).substitute(
        folder=folder,
        modules="\n".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in app if name.endswith(".js")),
        no_script=escape(texts[text.DEFAULT]["no-script"]),
        settings=json.dumps(settings).replace("<", "\\u003c"),
        style=(_SOURCE / "style.css").read_text("utf-8"),
        boot=(_SOURCE / "boot.js").read_text("utf-8"),
    )


def service_worker(site: Site) -> bytes:
    hashes = {name: f"sha256-{b64encode(sha256(content).digest()).decode()}" for name, content in site.items()}
    release = json.dumps({"version": _digest(site), "files": hashes}, indent=2)
    return f"const RELEASE = {release};\n\n".encode() + (_SOURCE / "worker" / "sw.js").read_bytes()


def _licences() -> str:
    libraries = downloads.libraries()
    files = [(file.relative_to(STATIC), file) for file in sorted(STATIC.rglob("*LICENSE*"))]
    files += [(file.relative_to(libraries), file) for file in sorted(libraries.rglob("LICEN[CS]E*"))]
    parts = [f"{name.as_posix()}\n\n{file.read_text('utf-8')}" for name, file in files]
    return f"\n{'=' * 80}\n".join([(_SOURCE / "notice.txt").read_text("utf-8"), *parts])


def check_folder(folder: Path) -> None:
    """A site is written only where it can replace nothing but an earlier build."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"--out: {folder} is a file, not a folder")
    taken = sorted(path.name for path in folder.glob("*") if _OURS.fullmatch(path.name))
    if taken and not any(name.startswith("app-") for name in taken):
        raise UserError(f"--out: {folder} has a {taken[0]} that is not the game's; choose another folder")


def write(site: Site, folder: Path) -> None:
    """The page and the service worker go last, so that a visitor meanwhile gets one whole version."""
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for old in folder.glob("app-*"):
        if _OURS.fullmatch(old.name) and f"{old.name}/game.bin" not in site:
            shutil.rmtree(old)
