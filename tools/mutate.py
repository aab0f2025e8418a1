"""Test the tests of the rules: plant one small change at a time in `game/rules`, and list those that no test notices.

    pip install mutmut
    python tools/mutate.py FOLDER

FOLDER gets a copy of the code. After adding tests, run it with the same folder to retry only the survivors.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parents[1]
SLOW: Final = ("test_machine.py", "test_replay.py", "test_landing.py")
"""Left out, so a mutant has to die by a test that takes milliseconds."""
CONFIG: Final = """
[tool.mutmut]
source_paths = ["game"]
only_mutate = ["game/rules/*"]
pytest_add_cli_args_test_selection = ["tests/rules", "tests/test_scenarios.py"]

[tool.pytest.ini_options]
pythonpath = ["."]
addopts = "--import-mode=importlib -p no:hypothesispytest"
"""
PROPERTY: Final = re.compile(r"    @property\n    def (\w+)(\(self\).*\n(?:        .*\n)+)")


def copy_tests(folder: Path) -> None:
    for name in "tests/rules", "tests/data":
        ignored = shutil.ignore_patterns("__pycache__", *SLOW)
        shutil.copytree(ROOT / name, folder / name, ignore=ignored, dirs_exist_ok=True)
    shutil.copy(ROOT / "tests" / "test_scenarios.py", folder / "tests")


def copy_code(folder: Path) -> None:
    shutil.copytree(ROOT / "game", folder / "game", ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "pyproject.toml").write_text(CONFIG, encoding="utf-8")
    for file in (folder / "game" / "rules").glob("*.py"):
        # mutmut passes over decorated functions, and the table of rules is built before it forks.
        code = PROPERTY.sub(r"    def get_\1\2\n    \1 = property(get_\1)\n", file.read_text(encoding="utf-8"))
        file.write_text(re.sub(r"_RULES\[(type\(move\))\]", r"_rule(\1)", code), encoding="utf-8")


def mutmut(folder: Path, *arguments: str) -> str:
    command = [sys.executable, "-m", "mutmut", *arguments]
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def dies_alone(folder: Path, mutant: str) -> bool:
    """In a process of its own. The board's table is built on import, so mutmut's forks miss the mutants in it."""
    command = [sys.executable, "-m", "pytest", "-xq", "tests/rules/test_rent.py", "tests/rules/test_position.py"]
    environment = os.environ | {"MUTANT_UNDER_TEST": mutant}
    return subprocess.run(command, cwd=folder / "mutants", env=environment, capture_output=True).returncode != 0


def outcomes(folder: Path) -> dict[str, str]:
    return dict(line.strip().split(": ") for line in mutmut(folder, "results", "--all", "true").splitlines())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    retried = []
    if (folder / "mutants").exists():
        retried = [name for name, outcome in outcomes(folder).items() if outcome == "survived"]
    else:
        copy_code(folder)
    copy_tests(folder)
    mutmut(folder, "run", "--max-children", "1", *retried)
    if dies_alone(folder, ""):
        sys.exit("The tests fail with no mutant.")
    results = outcomes(folder)
    results |= {name: "killed" for name, result in results.items() if result == "no tests" and dies_alone(folder, name)}
    survivors = [name for name, result in results.items() if result not in ("killed", "timeout")]
    for name in survivors:
        changed = [line for line in mutmut(folder, "show", name).splitlines() if re.match(r"[-+] ", line)]
        print(name, *changed, sep="\n")
    print(f"{len(results) - len(survivors)} of {len(results)} mutants died.")


if __name__ == "__main__":
    main()
