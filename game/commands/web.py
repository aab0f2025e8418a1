"""`web`: build the game as a site for tablets, and serve it."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import ExitStack, suppress
from io import StringIO
from pathlib import Path
from typing import Final

from game.errors import UserError
from game.site import build
from game.site.server import LOOPBACK, Server, lan_address

PORT: Final = 8642
_PLAIN_HTTP: Final = """\
Open that address, or scan the code, on a tablet on the same network. Anybody on the network can open it.
This is plain http. The game plays and saves, but it needs this computer for every start, can't be installed as an
app, and can't keep the screen awake, and the browser may clear its saves. Those belong to this very address.
For all of that, put the site on an https host: see docs/tablets.md."""


def _port(value: str) -> int:
    if not (value.isascii() and value.isdigit() and len(value) < 6 and int(value) < 2**16):
        raise ArgumentTypeError(f"{value!r} is not a port from 0 to 65535")
    return int(value)


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, metavar="DIR", help="write the site to this folder, for any static host")
    add("--serve", action="store_true", help="serve the site to this computer")
    add("--lan", action="store_true", help="serve it to the home network instead, with a QR code for the tablet")
    add("--port", type=_port, default=PORT, metavar="N", help=f"the port to serve on (default {PORT})")


def _listen(args: Namespace) -> Server:
    host = lan_address() if args.lan else LOOPBACK
    if host is None:
        raise UserError("--lan: this computer is not on a network with a router")
    try:
        return Server(host, args.port)
    except OSError as error:
        raise UserError(f"cannot serve on port {args.port}: {error.strerror}; choose another with --port") from None


def _qr_code(url: str) -> str:
    import segno

    segno.make_qr(url).terminal(code := StringIO(), compact=True)
    # Its light parts are what is drawn, so a terminal with dark letters would show it inverted.
    line = "\x1b[97;40m{}\x1b[0m" if sys.stdout.isatty() else "{}"
    return "\n".join(map(line.format, code.getvalue().splitlines()))


def _serve(server: Server, *, lan: bool) -> None:
    print(f"Ferjekøen is at {server.url}")
    if lan:
        print(_qr_code(server.url))
        print(_PLAIN_HTTP)
    print("Ctrl+C stops the server.", flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


def run(args: Namespace) -> int:
    if not (args.out or args.serve or args.lan):
        raise UserError("web needs --out DIR, --serve or --lan")
    out = args.out and args.out.expanduser()
    with ExitStack() as stack:
        server = stack.enter_context(_listen(args)) if args.serve or args.lan else None
        try:
            if out:
                build.check_folder(out)
            site = build.build()
            if out:
                build.write(site, out)
                print(f"The site is in {out}")
        except OSError as error:
            raise UserError(f"cannot build the site: {error.filename or out}: {error.strerror}") from None
        if server:
            server.site = site
            _serve(server, lan=args.lan)
    return 0
