"""A server for the site. It answers from memory, so no address can reach a file on the disk."""

import gzip
import socket
import sys
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import Final

from game.site.build import Site

LOOPBACK: Final = "127.0.0.1"
_TEXT_TYPES: Final = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
}
"""What a static host gzips."""
_OTHER_TYPES: Final = {".png": "image/png", ".webp": "image/webp"}


def lan_address() -> str | None:
    """This machine's address on the network that its default route leads to."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # This only picks a route, and sends nothing.
        except OSError:
            return None
        return str(probe.getsockname()[0])


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Handler(BaseHTTPRequestHandler):
    server: "Server"
    protocol_version = "HTTP/1.1"
    timeout = 60

    def do_HEAD(self) -> None:
        self.begin()

    def do_GET(self) -> None:
        self.wfile.write(self.begin())

    def begin(self) -> bytes:
        """Send the headers, and return the body."""
        name = self.path.partition("?")[0].removeprefix("/")
        name += "index.html" if name.endswith("/") or not name else ""
        content = self.server.site.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        path = PurePosixPath(name)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", (_TEXT_TYPES | _OTHER_TYPES).get(path.suffix, "application/octet-stream"))
        lasting = path.parent.name.startswith("app-")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        if path.suffix in _TEXT_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, host: str, port: int, handler: type[Handler] = Handler) -> None:
        super().__init__((host, port), handler)
        self.site: Site = {}
        self.url = f"http://{host}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own looks the host's name up, which can take seconds.

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), OSError):  # Browsers hang up as they please.
            super().handle_error(request, client_address)  # type: ignore[arg-type]
