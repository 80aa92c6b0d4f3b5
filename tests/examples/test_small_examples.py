import os
import subprocess
import sys

import pytest
from helpers import ROOT

EXAMPLES = ROOT / "examples"


def run(name, **streams):
    return subprocess.run(
        [sys.executable, EXAMPLES / name],
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONIOENCODING": "cp437", "PYTHONUNBUFFERED": ""},
        timeout=60,
        **streams,
    )


def test_the_quickstart_tells_a_whole_game_in_a_windows_code_page():
    done = run("quickstart.py", stdout=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b"Cy shuffles 52 cards")
    assert done.stdout.count(b"down a book of") == 13
    assert b"The game is over" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("name", ["quickstart.py", "themed_deck.py"])
def test_an_example_is_quiet_when_nobody_reads_its_pipe(name):
    read, write = os.pipe()
    os.close(read)
    done = run(name, input=b"eel\n", stdout=write)
    os.close(write)
    # Windows reports a closed pipe as an invalid argument instead.
    assert b"BrokenPipeError" not in done.stderr
    assert done.returncode == 0 or os.name == "nt"


@pytest.mark.slow
def test_the_themed_deck_stops_quietly_at_the_end_of_input():
    done = run("themed_deck.py", input=b"\xfe\n", stdout=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b"Pearl shuffles 24 cards")
