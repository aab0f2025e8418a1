"""Every name that the manual of a release has shown must go on working."""

import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

ROOT = Path(__file__).parent.parent
MOVES = "Throw UseCard Buy Pay End Build Sell Mortgage Redeem Offer Accept Decline Withdraw GiveUp TimeUp CountUp"
EVENTS = "Threw Moved Queued Waited Freed Drew Paid Owed Spared Deeded Completed Bargained GaveUp NextThrow LastLap Won"
POSITION = "players owner houses mortgaged step turn debts offer actor decider copy"
LIBRARY = {
    "game.rules": "new_game check play legal_moves HouseRules Refusal.reason",
    "game.rules:Position": POSITION,
    "game.rules.moves": MOVES,
    "game.rules.events": EVENTS,
    "game.rules.board": "SQUARES",
    "game.rules.money": "lots_of raisable worth",
    "game.rules.notation": "read_position write_position read_record write_record",
    "game.rules.invariants": "fault",
    "game.players": "advise Computer.move Memory.observe Advice",
    "game.simulation": "Plan.games simulate play_game Tally Game IllegalMove",
}
OPTIONS = {
    "run.py": "--kiosk --editor --size --seed --position --board --lang --data-dir --demo",
    "run.py replay": "",
    "run.py advise": "--level",
    "run.py export": "--data-dir",
    "run.py board": "",
    "run.py simulate": "--games --players --seed --jobs --rules --cash --minutes --seconds-per-throw --max-throws"
    " --json --plot",
    "tools/fuzz.py": "--seconds",
}


@pytest.mark.parametrize(("where", "names"), LIBRARY.items(), ids=LIBRARY)
def test_the_librarys_names_can_be_imported(where, names):
    for name in names.split():
        assert resolve_name(f"{where}{'.' if ':' in where else ':'}{name}") is not None


@pytest.mark.parametrize(("command", "options"), OPTIONS.items(), ids=OPTIONS)
def test_the_commands_keep_their_options(command, options):
    shown = subprocess.run([sys.executable, *command.split(), "--help"], cwd=ROOT, capture_output=True, check=True)
    assert {option.encode() for option in ("--help", *options.split())} <= set(shown.stdout.split())
