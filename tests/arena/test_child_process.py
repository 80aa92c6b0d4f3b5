"""What runs in the child process, run here with the system stood in for."""

import sys
import threading
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from arena_bots import RANDOM, SHORT, locked

from gofish import Outcome, SetupError
from gofish.arena import _child
from gofish.arena._child import Board, Clock, serve
from gofish.arena._game import Game


@pytest.fixture(autouse=True)
def system(monkeypatch):
    system = Mock()
    for name in ("os", "signal", "gc", "multiprocessing"):
        monkeypatch.setattr(_child, name, getattr(system, name))
    monkeypatch.setattr(
        _child, "sys", SimpleNamespace(_current_frames=sys._current_frames)
    )
    system.multiprocessing.parent_process.return_value = None
    return system


def served(bots, *games):
    pipe = Mock()
    pipe.recv.side_effect = [*games, EOFError]
    before = set(threading.enumerate())
    serve(pipe, Board(), bots, SHORT, 1)
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
    return [call.args[0] for call in pipe.send.call_args_list]


def test_each_game_is_answered_in_a_form_that_pickles():
    games = Game(("a", "a"), 0, 0), Game(("a", "b"), 0, 0)
    ready, outcome, failure = served({"a": RANDOM, "b": locked}, *games)
    assert (ready, type(outcome)) == ("ready", Outcome)
    assert (failure.seat, failure.error, failure.fatal) == (1, None, False)


def test_a_bot_that_cannot_be_loaded_is_reported():
    (error,) = served({"a": b"no pickle"})
    assert isinstance(error, SetupError)


def test_each_move_has_its_own_time():
    clock = Clock(Mock(), Board(), 1)
    assert clock.tick(5) is None
    for action_count in range(3):
        clock.start_move(1, action_count)
        assert [clock.tick(cost) for cost in (5, 0.5, 0.5)] == [None] * 3
    assert clock.tick(0.1).problem == "on move 3 by taking over 1 s"


def test_importing_is_free_for_half_a_minute():
    clock = Clock(Mock(), Board(), 1)
    clock.start_move(0, 0)
    tick = compile("clock.tick(15)", "<frozen importlib._bootstrap>", "eval")
    ends = [eval(tick, {"clock": clock}) for _ in range(4)]
    assert [end is None for end in ends] == [True, True, True, False]


@pytest.mark.parametrize(
    ("wall", "used", "ticks"),
    [(0.02, 0, 6), (0.02, 0.02, 6), (0.02, 0.16, 6), (1, 0.004, 24), (3600, 0, 6)],
    ids=["asleep", "looping", "on 8 cores", "on a busy machine", "suspended"],
)
def test_a_bot_is_charged_for_its_own_time(wall, used, ticks, system, monkeypatch):
    time = Mock()
    time.monotonic = lambda: wall * time.sleep.call_count
    time.process_time = lambda: used * time.sleep.call_count
    time.thread_time = lambda: 0
    monkeypatch.setattr(_child, "time", time)
    system.multiprocessing.parent_process.return_value = Mock()
    pipe = Mock()
    clock = Clock(pipe, Board(), 0.09)
    clock.start_move(0, 0)
    clock.run()
    assert time.sleep.call_count == ticks
    assert pipe.send.call_args.args[0].fatal
    system.os._exit.assert_called_once()
