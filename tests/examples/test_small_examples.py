import itertools
import os
import runpy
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


@pytest.mark.parametrize("name", ["quickstart.py", "themed_deck.py"])
def test_an_example_is_quiet_when_nobody_reads_its_pipe(name):
    read, write = os.pipe()
    os.close(read)
    done = run(name, input=b"eel\n", stdout=write)
    os.close(write)
    # Windows reports a closed pipe as an invalid argument instead.
    assert b"BrokenPipeError" not in done.stderr
    assert done.returncode == 0 or os.name == "nt"


def test_the_themed_deck_is_played_to_the_end_in_its_own_words(monkeypatch, capsys):
    example = runpy.run_path(str(EXAMPLES / "themed_deck.py"))
    guesses = itertools.cycle(["unicorn", *example["CREATURES"]])
    monkeypatch.setattr("builtins.input", lambda _: f"Do you have a {next(guesses)}?")
    example["play"](seed=1)
    shown = capsys.readouterr().out
    assert "Sorry, 'unicorn' is not understood" in shown
    assert shown.count("down a pair of octopuses.") == 2
    assert "All the books are down" in shown
    assert "aces" not in shown


def test_the_themed_deck_stops_quietly_at_the_end_of_input():
    done = run("themed_deck.py", input=b"\xfe\n", stdout=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b"Pearl shuffles 24 cards")
