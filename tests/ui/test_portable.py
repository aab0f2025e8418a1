"""The game with nothing of the desktop to be had."""

import subprocess
import sys
from pathlib import Path

PLAY = """
import sys
for name in "pygame", "PIL", "subprocess", "multiprocessing", "fcntl", "msvcrt", "platformdirs", "game.desktop":
    sys.modules[name] = None  # Importing it now raises ImportError.

from pathlib import Path
from game.ui.app import Options
from tests.kit.hands import make
from tests.kit.robot import running

with running(Options(Path(sys.argv[1]), seed=1)) as robot:
    robot.tap("new", "short", "start")
    while not robot.game.over:
        make(robot, robot.game.advice("normal").move)
    robot.settle()
    print(robot.game.match.throws, sum(champion.wins for champion in robot.app.store.fame()), "vinner!" in robot.text)
"""


def test_a_whole_game_is_played_by_touch_with_the_desktops_imports_blocked(tmp_path):
    root = Path(__file__).parents[2]
    result = subprocess.run([sys.executable, "-c", PLAY, tmp_path], cwd=root, capture_output=True, text=True)
    assert result.stderr == ""
    throws, wins, announced = result.stdout.split()
    assert (int(throws) >= 50, wins, announced) == (True, "1", "True")
