import csv
import os
import signal
import subprocess
import sys

import psutil
import pytest
from arena_bots import all_gone, wait_for
from helpers import ROOT

GRADE = [sys.executable, ROOT / "examples/grade_bots.py"]
SOUND = "def bot(view, rng): return rng.choice(view.legal_actions())\n"


def write(folder, files):
    for name, source in files.items():
        (folder / f"{name}.py").write_text(source)


def test_compare_bots_prints_tables_and_draws_a_chart(tmp_path):
    command = [sys.executable, ROOT / "examples/compare_bots.py", "--games", "4"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert done.stdout.count(b"95% interval") == 5
    assert (tmp_path / "compare_bots.png").read_bytes().startswith(b"\x89PNG")


def test_every_file_gets_a_grade_whatever_it_does_on_import(tmp_path):
    broken = {
        "hangs": ("while True: pass", "taking over 0.5 s"),
        "exits": ("import os; os._exit(0)", "ending its process"),
        "reads": ("input()", "EOFError"),
        "typo": ("def bot(:", "SyntaxError"),
        "empty": ("", "no function named bot"),
    }
    folder = tmp_path / "class"
    folder.mkdir()
    write(folder, {name: source for name, (source, _) in broken.items()})
    write(
        folder, {"_shared": SOUND, "random": "from _shared import bot", "$a_^$": SOUND}
    )
    options = ["class", "--games", "2", "--import-timeout", "0.5"]
    done = subprocess.run(
        [*GRADE, *options], cwd=tmp_path, capture_output=True, check=True
    )
    with (tmp_path / "grades.csv").open() as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    assert rows.keys() == {*broken, "random", "$a_^$"}
    assert rows["random"]["forfeits"] == rows["$a_^$"]["forfeits"] == "0"
    for name, (_, why) in broken.items():
        assert why in rows[name]["first_fault"]
        assert f"{name}.py failed to import".encode() in done.stdout
    assert (tmp_path / "grades.png").read_bytes().startswith(b"\x89PNG")


def test_a_folder_without_bots_is_refused(tmp_path):
    done = subprocess.run([*GRADE, tmp_path / "missing"], capture_output=True)
    assert done.returncode == 2
    assert b"at least two .py files" in done.stderr


@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_no_process_outlives_the_grader(how, tmp_path):
    hangs = "def bot(view, rng):\n open('started', 'w').close()\n while True: pass"
    write(tmp_path, {"a": SOUND, "b": hangs})
    with psutil.Popen(
        [*GRADE, ".", "--move-timeout", "100"],
        cwd=tmp_path,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # A shell's background job starts with Ctrl-C ignored.
        preexec_fn=None
        if os.name == "nt"
        else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as grader:
        wait_for(tmp_path / "started")
        family = grader.children(recursive=True)
        if how == "ctrl-c" and os.name != "nt":
            grader.send_signal(signal.SIGINT)
        else:
            grader.kill()
        assert family
        assert all_gone([grader, *family])
