import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest
from PIL import Image

from tests.test_cli import RUN, assert_one_line, run


def figures(*arguments):
    result = run("simulate", "--json", *arguments)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_a_seed_gives_the_same_result_at_any_jobs():
    one, three, other = (
        figures("--games", 60, "--players", "easy,normal,hard", "--seed", seed, "--jobs", jobs)
        for seed, jobs in ((7, 1), (7, 3), (8, 3))
    )
    assert one == three
    assert one["throws"] != other["throws"]
    assert (one["games"], len(one["wins"])) == (60, 3)
    assert one["finished"] == sum(one["wins"])
    assert one["throws"] == sum(one["landings"])


def test_house_rules_combine():
    options = (
        "--rules",
        "Short, pot",
        "--rules",
        "double-start,no-queue-rent,auction",
        "--minutes",
        5,
        "--cash",
        "9 000 000",
    )
    result = figures("--games", 4, "--players", "easy,easy", *options)
    switches = dict.fromkeys(("pot", "double_start", "no_queue_rent", "auction"), True)
    assert result["rules"] == {"laps": 25, "minutes": 5, "cash": [9_000_000] * 2, **switches}
    assert result["finished"] == 4


def test_the_text_has_the_figures_of_the_json():
    result, text = figures("--games", 20), run("simulate", "--games", 20).stdout
    assert f"20 games, {result['finished']} finished" in text
    assert f"median {result['length']['median']}," in text
    assert f"{result['groups'][3]['rent']:,}".replace(",", " ") in text


def test_the_plot_draws_the_figures(tmp_path):
    def sea(*options):
        """The pixels in the colour of the bars for wins and lengths."""
        figures(*options, "--plot", tmp_path / "plot.png")
        with Image.open(tmp_path / "plot.png") as picture:
            assert (picture.format, picture.size) == ("PNG", (1600, 1060))
            return sum(count for count, colour in picture.getcolors(100_000) if colour == (0x24, 0x74, 0xA6))

    assert sea("--games", 30) > 50_000
    assert sea("--games", 1, "--max-throws", 1, "--cash", 0) < 100


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--games", "0"], "from 1 to"),
        (["--games", "many"], "'many'"),
        (["--players", "hard"], "2 to 4"),
        (["--players", "easy,easy,easy,easy,easy"], "not 5"),
        (["--players", "easy,expert"], "easy, normal, hard"),
        (["--rules", "short,long"], "'long'"),
        (["--jobs", "0"], "--jobs"),
        (["--cash", "1,2"], "each of the 4"),
        (["--cash", "15,000,000", "--players", "easy,easy,easy"], "write 15000000"),
        (["--plot", "plot.jpg"], ".png"),
        (["--games", "1000000", "--plot", "missing/plot.png"], "folder is missing"),
    ],
)
def test_a_bad_option_gets_one_line(tmp_path, arguments, cause):
    assert_one_line(run("simulate", *arguments, cwd=tmp_path), cause)


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl+C to a process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_the_games_so_far_and_leaves_no_process(jobs):
    command = [*RUN, "simulate", "--games", "1000000", "--json", "--jobs", jobs]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A shell's background job ignores it.
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, start_new_session=True, preexec_fn=heed) as process:
        assert process.stderr.read(1)  # The progress bar has come.
        os.killpg(process.pid, signal.SIGINT)
        out, errors = process.communicate(timeout=30)  # This waits for the workers too, which share the pipes.
    assert process.returncode == 130
    assert 0 < json.loads(out)["games"] < 1_000_000
    assert b"stopped after" in errors
    assert b"Traceback" not in errors
