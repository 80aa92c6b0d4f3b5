"""The caller's streams are never touched, and in the child no slip reaches a rival.

The timed leagues run in a program of their own, as pytest replaces the real streams.
"""

import io
import os
import subprocess
import sys
from contextlib import ExitStack, redirect_stdout
from unittest import mock

import pytest
from arena_bots import RANDOM, SHORT
from start_methods import EACH_METHOD

from gofish.arena import league, tournament

PROGRAM = """
import io, multiprocessing, os, sys
from functools import partial
from sys import stdout as imported

from gofish import RuleSet
from gofish.arena import league

SLIPS = [
    "sys.stdin.close(); sys.stdout.close(); sys.stderr.close()",
    "imported.close(); sys.__stderr__.close()",
    "with sys.stdout: pass",
    "sys.stdout.buffer.close(); sys.stdout.buffer.raw.close()",
    "sys.stdout.detach().detach()",
    "sys.stdout = io.TextIOWrapper(sys.stdout.buffer)",
    "sys.stdout = io.TextIOWrapper(sys.stdout.detach())",
    "sys.stdout = os.fdopen(1, 'w')",
    "sys.stdin = sys.stdout = sys.stderr = None",
    "del sys.stdout",
    "with open(os.devnull, 'w') as sys.stdout: pass",
    "sys.stdout.reconfigure(encoding='ascii', errors='strict')",
    "os.closerange(0, 3)",
    "os.close(sys.stdout.fileno())",
    "with open(1, 'w'): pass",
    "with open(os.devnull) as file: os.dup2(file.fileno(), 1)",
]
FAULTS = ["exit()", "out = io.TextIOWrapper(sys.stdout.buffer); 1 / 0"]

def slips(code, view, rng):
    exec(code, globals(), {})
    return view.legal_actions()[0]

def prints(view, rng):
    for stream in sys.stdout, sys.stderr, imported:
        print(chr(0x2660), file=stream, flush=True)
    os.write(1, b".")
    assert sys.stdin.read() == ""
    return view.legal_actions()[0]

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    before = sys.stdin, sys.stdout, sys.stderr, dict(vars(sys.stdout))
    bots = {code: partial(slips, code) for code in SLIPS + FAULTS} | {"prints": prints}
    rules = RuleSet(num_ranks=3, hand_size=2)
    result = league(bots, games=len(bots), rules=rules, seed=1, move_timeout=60)
    assert [fault.name for fault in result.faults] == FAULTS, str(result)
    assert before == (sys.stdin, sys.stdout, sys.stderr, vars(sys.stdout))
    print("all well")
"""


@pytest.mark.parametrize("method", EACH_METHOD)
def test_in_the_child_no_slip_harms_another_bot_or_the_caller(method, tmp_path):
    (tmp_path / "main.py").write_text(PROGRAM)
    done = subprocess.run(
        [sys.executable, tmp_path / "main.py", method],
        env=os.environ | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": ""},
        input=b"",
        capture_output=True,
    )
    assert (done.stdout.strip(), done.stderr.decode()) == (b"all well", "")


@pytest.mark.slow
@pytest.mark.parametrize("method", EACH_METHOD)
def test_a_program_without_input_can_time_its_bots(method):
    program = f"""
import multiprocessing, os
from gofish import arena, bots
multiprocessing.set_start_method({method!r})
os.close(0)
players = dict.fromkeys("ab", bots.by_name("random"))
print(arena.league(players, games=2, move_timeout=60).faults)
"""
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"()"


@pytest.mark.parametrize("contest", [tournament, league])
def test_a_contest_leaves_the_callers_streams_alone(contest):
    def looks(view, rng):
        assert (sys.stdout, vars(sys.stdout)) == (first, {})
        return RANDOM(view, rng)

    def redirect(done, total):
        if done == total:
            sys.stdout = second

    first, second = io.StringIO(), io.StringIO()
    with mock.patch("sys.stdout", first):
        bots = {"a": looks, "b": looks}
        result = contest(bots, games=2, rules=SHORT, progress=redirect)
        assert sys.stdout is second
    assert result["a"].win_rate + result["b"].win_rate == 1


def test_a_redirection_that_ends_during_a_game_stays_ended():
    def ends_it(view, rng):
        redirection.close()
        return RANDOM(view, rng)

    before = sys.stdout
    with ExitStack() as redirection:
        redirection.enter_context(redirect_stdout(io.StringIO()))
        tournament({"a": ends_it, "b": ends_it}, games=2, rules=SHORT)
    assert sys.stdout is before


@pytest.mark.parametrize("stream", [None, mock.MagicMock(), object()])
def test_a_program_may_have_any_kind_of_output(stream):
    with mock.patch("sys.stdout", stream):
        assert not league({"a": RANDOM, "b": RANDOM}, games=2, move_timeout=60).faults
        assert sys.stdout is stream
