import json
import subprocess

from tests.test_cli import RUN, assert_one_line, run

TWO = {"players": [{}, {}]}
SWAP = {str(lot): {"owner": owner} for lot, owner in {16: 0, 18: 0, 19: 1, 21: 1, 23: 1, 24: 0}.items()}


def line(start, *moves):
    return json.dumps({"start": start, "moves": moves}) + "\n"


def test_each_record_is_answered_before_the_next_is_read():
    command = [*RUN, "advise", "--level", "normal", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as process:

        def ask(start, *moves):
            process.stdin.write(line(start, *moves))
            return json.loads(process.stdout.readline())

        assert ask(TWO) == {"do": "throw"}
        assert ask(TWO, {"do": "pay"}, {"do": "throw", "dice": [1, 2]}) == {"do": "buy"}
        start = {"players": [{}] * 4, "lots": SWAP, "step": "act", "dice": [1, 2]}
        offer = ask(start)
        assert (offer["do"], offer["to"], offer["give"], offer["take"]) == ("offer", 1, [24], [19])
        assert ask(start, offer) == {"do": "accept"}
        assert ask(start, offer, {"do": "decline"}) == {"do": "end"}
    assert process.returncode == 0


def test_a_finished_game_is_refused_with_its_line():
    result = run("advise", "-", input=line(TWO) + line(TWO, {"do": "give-up", "player": 0}))
    assert_one_line(result, "line 2: the game is over")
    assert result.stdout == '{"do":"throw"}\n'


def test_an_unknown_level_is_refused():
    assert_one_line(run("advise", "--level", "expert", "-", input=""), "easy")
