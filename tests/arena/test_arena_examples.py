import csv
import os
import re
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


@pytest.mark.slow
def test_compare_bots_prints_tables_and_draws_a_chart(tmp_path):
    command = [sys.executable, ROOT / "examples/compare_bots.py", "--games", "4"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert done.stdout.count(b"95% interval") == 5
    assert (tmp_path / "compare_bots.png").read_bytes().startswith(b"\x89PNG")


def test_a_folder_without_bots_is_refused(tmp_path):
    done = subprocess.run([*GRADE, tmp_path / "missing"], capture_output=True)
    assert done.returncode == 2
    assert b"with .py files in it" in done.stderr


@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
@pytest.mark.slow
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


def grade(folder, files, *options):
    """Grade some files, and return what was printed and the rows of the CSV."""
    (folder / "a class").mkdir(parents=True)
    write(folder / "a class", files)
    command = [*GRADE, "a class", "--seed", "1", *options]
    printed = subprocess.check_output(command, cwd=folder, text=True)
    with (folder / "grades.csv").open() as file:
        return printed, {row["name"]: row for row in csv.DictReader(file)}


@pytest.mark.slow
def test_every_file_gets_a_grade_whatever_it_does_on_import(tmp_path):
    broken = {
        "hangs": ("while True: pass", "taking over 0.5 s"),
        "exits": ("import os; os._exit(0)", "ending its process"),
        "reads": ("input()", "EOFError"),
        "typo": ("def bot(:", "SyntaxError"),
        "empty": ("", "no function named bot"),
    }
    files = {name: source for name, (source, _) in broken.items()}
    files |= {"_shared": SOUND, "random": "from _shared import bot", "=$a_^$": SOUND}
    printed, rows = grade(tmp_path, files, "--games", "2", "--import-timeout", "0.5")
    assert rows.keys() == {*broken, "random", "'=$a_^$"}
    assert rows["random"]["forfeits"] == rows["'=$a_^$"]["forfeits"] == "0"
    assert rows["random"]["worst_place"] == "2"
    for name, (_, why) in broken.items():
        assert why in rows[name]["first_fault"]
        assert (rows[name]["grade"], rows[name]["best_place"]) == ("0.0", "")
        assert f"{name}.py failed to import" in printed
    assert "on move" not in printed
    assert all("a class" in call for call in re.findall('File ".*', printed))
    assert (tmp_path / "grades.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_no_classmate_changes_a_grade(tmp_path):
    _, alone = grade(tmp_path / "1", {"ann": SOUND}, "--games", "40")
    spoiler = "import gofish\ngofish.PlayerView.legal_actions = None\ndef bot(): pass"
    rival_spoiler = f"""
import gofish
gofish.bots.by_name("memory").__code__ = (lambda view, rng: 1 / 0).__code__
{SOUND}"""
    files = {"abe": spoiler, "al": rival_spoiler, "ann": SOUND, "zoe": SOUND}
    _, together = grade(tmp_path / "2", files, "--games", "40")
    assert together["abe"]["grade"] == together["al"]["grade"] == "0.0"
    assert "memory failed" in together["al"]["first_fault"]
    assert 0 < float(alone["ann"]["grade"]) < 0.6
    assert alone["ann"]["grade"] == together["ann"]["grade"] == together["zoe"]["grade"]


@pytest.mark.slow
def test_the_command_that_is_printed_replays_a_fault(tmp_path):
    source = """
def bot(view, rng):
    if view.action_count > 6 and rng.random() < 0.5:
        raise ValueError(chr(27) + str(view.hand))
    return rng.choice(view.legal_actions())
"""
    printed, rows = grade(tmp_path, {"o'neil": source}, "--games", "2")
    command = re.search("To replay the game: (.*)", printed)[1]
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    move, error = re.search(
        r"move (\d+) with (.*)", rows["o'neil"]["first_fault"]
    ).groups()
    assert done.stdout.splitlines()[-1].startswith(f"Move {move}: o'neil.py holds ")
    assert done.stderr.splitlines()[-1] == error
    for text in printed, done.stderr:
        assert "\x1b" not in text
        assert [call.split()[-1] for call in re.findall('File ".*', text)] == ["bot"]


@pytest.mark.parametrize(
    ("script", "old"),
    [
        ("grade_bots.py .", "grades.csv"),
        pytest.param("grade_bots.py .", "grades.png", marks=pytest.mark.slow),
        pytest.param("compare_bots.py", "compare_bots.png", marks=pytest.mark.slow),
    ],
)
def test_an_old_file_is_refused_before_any_game(script, old, tmp_path):
    write(tmp_path, {"a": SOUND})
    (tmp_path / old).write_text("last term")
    name, *arguments = script.split()
    command = [sys.executable, ROOT / "examples" / name, *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert f"{old} exists: choose another name, or add --replace" in done.stderr
    assert (done.stdout, (tmp_path / old).read_text()) == ("", "last term")


@pytest.mark.slow
def test_an_old_file_is_replaced_on_request(tmp_path):
    (tmp_path / "grades.csv").write_text("last term")
    _, rows = grade(tmp_path, {"a": SOUND}, "--games", "2", "--replace")
    assert list(rows) == ["a"]
