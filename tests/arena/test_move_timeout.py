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

import arena_bots
import psutil
import pytest
from arena_bots import RANDOM, SHORT, all_gone, wait_for

from gofish import SetupError
from gofish.arena import _league, _supervisor, league
from gofish.arena._child import NOBODY
from gofish.arena._game import Failure, Game

METHODS = multiprocessing.get_all_start_methods()


@pytest.fixture
def start_method():
    before = multiprocessing.get_start_method(allow_none=True)
    yield lambda method: multiprocessing.set_start_method(method, force=True)
    multiprocessing.set_start_method(before, force=True)


def against_random(bot, move_timeout, games=2):
    bots = {"mine": bot, "sound": RANDOM}
    result = league(bots, games=games, rules=SHORT, seed=0, move_timeout=move_timeout)
    assert result["sound"].forfeits == 0
    return result["mine"]


@pytest.mark.parametrize("method", METHODS)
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
    assert "time.sleep(1000)" in result["sleeps"].fault.traceback
    assert capfd.readouterr() == ("", "")
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize("method", METHODS)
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
        (Unloadable(os._exit, (1,)), "__main__"),
    ],
)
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


def test_a_bot_stuck_in_one_call_into_c_runs_out_of_time(monkeypatch):
    monkeypatch.setattr(_supervisor, "_SILENCE", 0.5)
    child = _supervisor._Child({"a": lambda view, rng: 9**9**9}, SHORT, 0.1)
    child.start()
    failure = child.play(Game(("a", "a"), 0, 0))
    assert (failure.seat, failure.fatal) == (0, True)
    assert "taking over 0.1 s" in failure.problem


def test_a_thread_left_by_one_bot_is_not_blamed_on_another():
    def litters(view, rng):
        def crash_when_told():
            while "GOFISH_CRASH" not in os.environ:
                time.sleep(0.01)
            os._exit(1)

        threading.Thread(target=crash_when_told, daemon=True).start()
        return RANDOM(view, rng)

    def bystander(view, rng):
        if threading.active_count() > 2:
            os.environ["GOFISH_CRASH"] = ""
            time.sleep(1000)
        return RANDOM(view, rng)

    supervisor = _supervisor.Supervisor({"a": litters, "b": bystander}, SHORT, 60)
    ends = [supervisor.play(Game((name, name), 0, 0)) for name in "ab"]
    supervisor._child._process.kill()  # Nor is a death between games anyone's fault.
    supervisor._child._process.join()
    ends.append(supervisor.play(Game(("b", "b"), 0, 0)))
    supervisor.close()
    assert ends[0] == ends[1] == ends[2]
    assert not isinstance(ends[0], Failure)


def test_a_failure_that_is_no_bots_stops_the_league(monkeypatch):
    with pytest.raises(SetupError, match="stood in for 'a'"):
        _league._settle(
            Game(("a", "b"), 0, 0), frozenset("a"), lambda _: Failure(0, "")
        )
    monkeypatch.setattr(
        _supervisor._Child, "play", lambda *_: Failure(NOBODY, "", fatal=True)
    )
    with pytest.raises(SetupError, match="before any had moved"):
        against_random(RANDOM, 1)


PROGRAM = """
import pathlib, signal, subprocess, sys
from gofish.arena import league

def bot(view, rng):
    if sys.platform != "win32":
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
    pathlib.Path("started").touch()
    while True:
        pass

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    league({"a": bot, "b": bot}, games=2, move_timeout=100)
"""


@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_no_process_outlives_the_league(how, tmp_path):
    (tmp_path / "main.py").write_text(PROGRAM)
    with psutil.Popen(
        [sys.executable, "main.py"], cwd=tmp_path, stderr=subprocess.DEVNULL
    ) as parent:
        wait_for(tmp_path / "started")
        family = parent.children(recursive=True)
        if how == "ctrl-c" and os.name != "nt":
            parent.send_signal(signal.SIGINT)
        else:
            parent.kill()
        assert family
        assert all_gone([parent, *family])
