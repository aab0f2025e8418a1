"""A host for the site that counts what it sends, and can break off."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from typing import Final

from game.site.build import Site
from game.site.server import LOOPBACK, Handler, Server

FOLDER: Final = "family/games/"


class Host(Server):
    """It has the site in a subfolder."""

    def __init__(self, site: Site) -> None:
        super().__init__(LOOPBACK, 0, _Handler)
        self.url += FOLDER
        self.publish(site)
        self.sent: list[tuple[str, int]] = []
        """Each request's path, and the bytes of its answer."""
        self.online = True
        self.cut: str | None = None
        """A file whose name ends so is broken off halfway."""
        self.flowing = Event()
        """While this is clear, Python's own download stops halfway."""
        self.flowing.set()

    def publish(self, site: Site) -> None:
        self.site = {FOLDER + name: content for name, content in site.items()}


class _Handler(Handler):
    server: Host

    def do_GET(self) -> None:
        host = self.server
        if not host.online:
            self.close_connection = True
            return
        body = self.begin()
        host.sent.append((self.path, len(body)))
        self.wfile.write(body[: len(body) // 2])
        if host.cut and self.path.endswith(host.cut):
            self.close_connection = True
            return
        if self.path.endswith(".wasm"):
            host.flowing.wait()
        self.wfile.write(body[len(body) // 2 :])


def read_site(folder: Path) -> Site:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@contextmanager
def hosting(site: Site) -> Iterator[Host]:
    with Host(site) as host:
        Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.flowing.set()
            host.shutdown()
