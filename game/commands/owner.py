"""`ferjekoen owner`: set the PIN from a terminal, for a new kiosk or when it is forgotten."""

import secrets
import sys
from argparse import ArgumentParser, Namespace
from getpass import getpass
from pathlib import Path

from msgspec.structs import replace

from game.errors import UserError
from game.owner import FILE_NAME, PIN_LENGTHS, Owner, is_pin
from game.owner.pin import HashedPin
from game.paths import data_folder


def configure(parser: ArgumentParser) -> None:
    pin = parser.add_mutually_exclusive_group(required=True)
    pin.add_argument("--new-pin", action="store_true", help="ask for a PIN, or read it from standard input")
    pin.add_argument("--random-pin", action="store_true", help="make a PIN of six digits, and print it")
    parser.add_argument("--public", action="store_true", help="turn public use on")
    parser.add_argument("--screen-stays-on", action="store_true", help="for a panel that a touch cannot wake")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="the data folder")
    parser.add_argument("--owner-file", type=Path, metavar="FILE", help=f"default: {FILE_NAME} in the data folder")


def _ask() -> str:
    digits = f"{PIN_LENGTHS[0]} to {PIN_LENGTHS[-1]} digits"
    typed = sys.stdin.isatty()
    try:
        pin = (getpass(f"New PIN ({digits}): ") if typed else sys.stdin.readline(100)).strip()
        if not is_pin(pin):
            raise UserError(f"a PIN is {digits}; nothing was changed")
        if typed and getpass("Once more: ").strip() != pin:
            raise UserError("the two PINs differ; nothing was changed")
    except (EOFError, UnicodeError):
        raise UserError("no PIN was given; nothing was changed") from None
    return pin


def run(args: Namespace) -> int:
    owner = Owner(args.owner_file or data_folder(args.data_dir) / FILE_NAME)
    pin = f"{secrets.randbelow(10**6):06}" if args.random_pin else _ask()
    old = owner.choices
    owner.choices = replace(
        old,
        pin=HashedPin.of(pin),
        wrong_guesses=0,
        public=old.public or args.public,
        screen_off=old.screen_off and not args.screen_stays_on,
    )
    try:
        if owner.problem:
            kept = owner.path.replace(owner.path.with_suffix(".damaged"))
            print(f"ferjekoen: {owner.problem}; it is kept as {kept.name}, and the choices are reset", file=sys.stderr)
        owner.save()
    except OSError as error:
        raise UserError(f"cannot write {owner.path}: {error.strerror}") from None
    print(f"The owner's PIN is {pin}." if args.random_pin else "The PIN is changed.")
    return 0
