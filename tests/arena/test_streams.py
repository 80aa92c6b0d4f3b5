"""One bot's slip with the standard streams costs nobody else anything.

The leagues run in a program of their own, because pytest replaces the real streams.
"""

import multiprocessing
import os
import subprocess
import sys
from unittest import mock

import pytest
from arena_bots import RANDOM, SHORT

from gofish.arena import league

PROGRAM = """
import io, os, sys, time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from sys import stdout as imported

from gofish import RuleSet
from gofish.arena import league, tournament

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
    "with open(1, 'w'): pass",
    "with open(os.devnull) as file: os.dup2(file.fileno(), 1)",
]
FAULTS = ["exit()", "out = io.TextIOWrapper(sys.stdout.buffer); 1 / 0"]

def slips(code, view, rng):
    exec(code, globals(), {})
    time.sleep(0.0001)  # Let another thread run into the damage.
    return view.legal_actions()[0]

def prints(view, rng):
    for stream in sys.stdout, sys.stderr, imported:
        print(chr(0x2660), file=stream, flush=True)
    os.write(1, b".")
    assert sys.stdin.read() == ""
    return view.legal_actions()[0]

def check(contest, codes, **options):
    for code in codes:
        bots = {"slips": partial(slips, code), "prints": prints}
        rules = RuleSet(num_ranks=3, hand_size=2)
        result = contest(bots, rules=rules, seed=1, **{"games": 4} | options)
        failed = [fault.name for fault in getattr(result, "faults", [])]
        assert "prints" not in failed, (code, str(result))
        assert not failed or code in FAULTS, (code, failed)

if __name__ == "__main__":
    before = sys.stdin, sys.stdout, sys.stderr, dict(vars(sys.stdout))
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(1) as pool:
        exec(sys.argv[1])
    assert before == (sys.stdin, sys.stdout, sys.stderr, vars(sys.stdout))
    prints(type("View", (), {"legal_actions": lambda: [0]}), None)
    print("all well")
"""


@pytest.mark.parametrize(
    "call",
    [
        "check(league, SLIPS + FAULTS)",
        "check(league, SLIPS + FAULTS, move_timeout=60)",
        "check(league, SLIPS + FAULTS, executor=pool)",
        "check(league, SLIPS + FAULTS, executor=threads, games=130)",
        "check(tournament, SLIPS)",
    ],
)
def test_no_slip_harms_another_bot_or_the_caller(call, tmp_path):
    (tmp_path / "main.py").write_text(PROGRAM)
    done = subprocess.run(
        [sys.executable, tmp_path / "main.py", call],
        env=os.environ | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": ""},
        input=b"",
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode().replace("♠\n", "")
    assert done.stdout.rstrip().endswith(b"all well")


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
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


def against(bot, other):
    return league({"a": bot, "b": other}, games=2, rules=SHORT, seed=0)


def test_a_bot_that_takes_over_the_output_gets_none_of_anothers(capsys):
    def silences(view, rng):
        sys.stdout = None
        return RANDOM(view, rng)

    def prints(view, rng):
        moves.append(print("move"))
        return RANDOM(view, rng)

    moves = []
    against(silences, prints)
    assert capsys.readouterr().out == "move\n" * len(moves) != ""


def test_a_game_that_failed_on_a_closed_descriptor_is_played_again(capfd):
    def closes(view, rng):
        os.closerange(1, 2)
        return RANDOM(view, rng)

    def writes(view, rng):
        os.write(1, b".")
        return RANDOM(view, rng)

    assert against(closes, writes) == against(RANDOM, RANDOM)
    assert "." in capfd.readouterr().out


def test_a_descriptor_that_is_a_private_file_is_left_alone(tmp_path):
    def reuses(view, rng):
        os.dup2(file.fileno(), 0, inheritable=False)
        return RANDOM(view, rng)

    saved = os.dup(0)
    with (tmp_path / "private").open("w") as file:
        try:
            os.set_inheritable(0, False)
            against(reuses, RANDOM)
            assert os.path.sameopenfile(0, file.fileno())
        finally:
            os.dup2(saved, 0)
            os.close(saved)


@pytest.mark.parametrize("stream", [None, mock.MagicMock(), object()])
def test_a_program_may_have_any_kind_of_output(stream):
    with mock.patch("sys.stdout", stream):
        assert not against(RANDOM, RANDOM).faults
        assert sys.stdout is stream
