"""A league with a time limit, through real processes."""

import importlib
import math
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from functools import partial

import arena_bots
import coverage
import psutil
import pytest
from arena_bots import RANDOM, SHORT, all_gone, wait_for
from start_methods import EACH_METHOD, METHODS

from gofish import SetupError
from gofish.arena import _child, _supervisor, league

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux does this")


def against_random(bot, move_timeout, games=2):
    bots = {"mine": bot, "sound": RANDOM}
    result = league(bots, games=games, rules=SHORT, seed=0, move_timeout=move_timeout)
    assert result["sound"].forfeits == 0
    return result["mine"]


@pytest.mark.parametrize("method", EACH_METHOD)
def test_hangs_and_crashes_forfeit_and_the_third_is_the_last(
    method, start_method, capfd
):
    start_method(method)
    problems = {
        "loops": "taking over 0.2 s",
        "sleeps": "taking over 0.2 s",
        "dies": "ending its process (exit code 3)",
        "reads": "EOFError",
        "interrupts": "KeyboardInterrupt",
    }
    bots = {name: getattr(arena_bots, name) for name in [*problems, "chatty"]}
    before = set(multiprocessing.active_children())
    result = league(bots, games=10, rules=SHORT, seed=0, move_timeout=0.2)
    assert [row.forfeits for row in result.values()] == [10, 10, 10, 10, 10, 0]
    assert [row.unplayed for row in result.values()] == [7, 7, 7, 0, 0, 0]
    for name, problem in problems.items():
        assert problem in result[name].fault.problem
    [_, call, line] = result["sleeps"].fault.traceback.splitlines()
    assert (call.split()[-1], line.strip()) == ("sleeps", "time.sleep(1000)")
    assert capfd.readouterr() == ("", "")
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize("method", EACH_METHOD)
def test_a_closure_can_be_timed(method, start_method):
    start_method(method)
    index = -1
    assert (
        against_random(lambda view, _: view.legal_actions()[index], math.inf).forfeits
        == 0
    )


def test_without_cloudpickle_a_spawned_closure_is_explained(start_method, monkeypatch):
    start_method("spawn")
    monkeypatch.setitem(sys.modules, "cloudpickle", None)
    with pytest.raises(SetupError, match=r"'mine'.* cannot be sent"):
        against_random(lambda view, rng: None, 1)


class Unloadable:
    def __init__(self, *how):
        self.how = how

    def __call__(self, view, rng):
        raise AssertionError

    def __reduce__(self):
        return self.how


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (Unloadable(int, ("x",)), "'mine'.* cannot be loaded"),
        (Unloadable(arena_bots.dies, (None, None)), "__main__"),
        (Unloadable(sys.exit, ()), "__main__"),
    ],
)
@pytest.mark.slow
def test_a_process_that_cannot_start_is_no_forfeit(bot, message, start_method):
    start_method("spawn")
    with pytest.raises(SetupError, match=message):
        against_random(bot, 1)


def test_imports_are_not_charged(tmp_path, monkeypatch):
    (tmp_path / "heavy_library.py").write_text("import time; time.sleep(0.8)")
    monkeypatch.syspath_prepend(tmp_path)

    def bot(view, rng):
        importlib.import_module("heavy_library")
        return RANDOM(view, rng)

    assert against_random(bot, 0.2).forfeits == 0


@needs_linux
def test_imports_are_free_only_for_so_long(tmp_path, monkeypatch, start_method):
    start_method("fork")
    (tmp_path / "endless_library.py").write_text("while True: pass")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(_child, "_FREE_IMPORTS", 0.2)
    row = against_random(lambda *_: importlib.import_module("endless_library"), 0.1)
    assert "taking over 0.1 s" in row.fault.problem


@pytest.mark.slow
def test_each_move_has_its_own_time():
    def slow(view, rng):
        time.sleep(0.15)
        return RANDOM(view, rng)

    assert against_random(slow, 0.4).forfeits == 0


@needs_linux
@pytest.mark.slow
def test_time_in_which_a_bot_cannot_run_is_not_charged():
    def paused(view, rng):
        if view.action_count == 0:
            time.sleep(0.05)
            pause = f"kill -STOP {os.getpid()}; sleep 1; kill -CONT {os.getpid()}"
            subprocess.run(["sh", "-c", pause], check=True)
            time.sleep(0.05)
        return RANDOM(view, rng)

    assert against_random(paused, 0.6).forfeits == 0


def stuck(view, rng):
    return 9**9**9


def stopped(view, rng):
    psutil.Process().suspend()


@pytest.mark.parametrize("bot", [stuck, stopped])
@pytest.mark.slow
def test_a_bot_that_stops_the_clock_runs_out_of_time(bot, monkeypatch):
    if bot is stopped or sys.platform == "win32":
        monkeypatch.setattr(_supervisor, "_SILENCE", 0.1)
    else:  # Only the system's timer can end the test.
        monkeypatch.setattr(_supervisor, "_SILENCE", math.inf)
    assert "taking over 0.1 s" in against_random(bot, 0.1).fault.problem


def test_a_thread_left_by_one_bot_is_not_blamed_on_another():
    def crash_when_told():
        while "GOFISH_CRASH" not in os.environ:
            time.sleep(0.01)
        arena_bots.crash(1)

    def litters(view, rng):
        threading.Thread(target=crash_when_told, name="litter", daemon=True).start()
        return RANDOM(view, rng)

    def bystander(view, rng):
        littered = any(thread.name == "litter" for thread in threading.enumerate())
        if littered and view.action_count == 0:
            os.environ["GOFISH_CRASH"] = ""
            time.sleep(1000)
        return RANDOM(view, rng)

    bots = {"a": litters, "b": bystander}
    assert not league(bots, games=4, rules=SHORT, seed=0, move_timeout=60).faults


def test_a_death_between_games_is_nobodys_fault():
    def kill(done, total):
        for child in set(multiprocessing.active_children()) - before:
            time.sleep(0.1)
            child.kill()
            killed.append(child)

    before, killed = set(multiprocessing.active_children()), []
    bots, options = {"a": RANDOM, "b": RANDOM}, {"games": 4, "rules": SHORT, "seed": 0}
    result = league(bots, move_timeout=60, progress=kill, **options)
    assert (result, len(killed)) == (league(bots, **options), 4)


def test_a_failure_of_the_stand_in_stops_the_league():
    def saboteur(view, rng):
        sys.modules["gofish.arena._playing"].by_name = lambda name: arena_bots.raises
        raise ValueError

    with pytest.raises(SetupError, match="stood in for 'mine'"):
        against_random(saboteur, 60)


@pytest.mark.slow
def test_processes_that_a_bot_starts_end_with_its_time(tmp_path):
    def forks(view, rng):
        helper = multiprocessing.Process(target=time.sleep, args=(1000,))
        helper.start()
        (tmp_path / str(helper.pid)).touch()
        helper.join()

    assert against_random(forks, 0.5).forfeits == 2
    pids = [int(path.name) for path in tmp_path.iterdir()]
    left = [p for p in psutil.process_iter() if p.pid in pids]
    assert pids
    assert all_gone(left) or sys.platform == "win32"


def hang(folder, how, view, rng):
    """Start a process, say so, and never move."""
    if sys.platform != "win32":
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
    if how == "unaided":
        import fcntl

        # As on macOS, the system will not end this process. It must kill itself, which
        # leaves coverage no time to save afterwards.
        fcntl.fcntl(multiprocessing.parent_process().sentinel, fcntl.F_SETFL, 0)
        if measuring := coverage.Coverage.current():
            sys.addaudithook(lambda event, _: event == "os.killpg" and measuring.save())
    (folder / "started").touch()
    while True:
        stuck(view, rng) if how == "stuck in C" else time.sleep(0.01)


def host(folder, how, method):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.set_start_method(method, force=True)
    bot = partial(hang, folder, how)
    with suppress(KeyboardInterrupt):
        league({"a": bot, "b": bot}, games=2, move_timeout=math.inf)


@pytest.mark.parametrize(
    ("how", "method"),
    [
        ("ctrl-c", METHODS[0]),
        ("killed", METHODS[0]),
        pytest.param("unaided", METHODS[0], marks=needs_linux),
        *(pytest.param("stuck in C", method, marks=needs_linux) for method in METHODS),
    ],
)
@pytest.mark.slow
def test_no_process_outlives_the_league(how, method, tmp_path):
    context = multiprocessing.get_context("spawn")
    (process := context.Process(target=host, args=(tmp_path, how, method))).start()
    parent = psutil.Process(process.pid)
    wait_for(tmp_path / "started")
    family = parent.children(recursive=True)
    if how == "ctrl-c" and os.name != "nt":
        parent.send_signal(signal.SIGINT)
    else:
        parent.kill()
    assert family
    assert all_gone([parent, *family])
    process.join()


SCRIPT = """
import multiprocessing, sys
from gofish.arena import league

PLACE = 0

def mine(view, rng):
    return view.legal_actions()[globals()["PLACE"] if HAS_FILE else 0]

HAS_FILE = "__file__" in globals()
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    print(league({"a": mine, "b": mine}, games=2, move_timeout=60).faults)
"""


def test_a_spawned_bot_arrives_with_its_whole_script(tmp_path):
    (tmp_path / "main.py").write_text(SCRIPT)
    assert (
        subprocess.check_output([sys.executable, tmp_path / "main.py"]).strip() == b"()"
    )


@pytest.mark.slow
def test_a_notebooks_bot_is_sent_as_a_copy(start_method, monkeypatch):
    start_method("spawn")
    notebook = {"__name__": "__main__"}
    exec("def mine(view, rng): return view.legal_actions()[0]", notebook)
    monkeypatch.setattr("__main__.mine", notebook["mine"], raising=False)
    assert against_random(notebook["mine"], 60).forfeits == 0


@pytest.mark.slow
def test_without_cloudpickle_a_bot_with_no_file_is_explained():
    script = f"import sys; sys.modules['cloudpickle'] = None; {SCRIPT}"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True
    )
    last = done.stderr.splitlines()[-1]
    assert "SetupError: bots['a'] cannot be loaded" in last
    assert "move the bot to a module" in last
