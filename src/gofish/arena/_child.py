"""The child process that plays games with a time limit.

One thread plays, and another keeps time. The wall clock would charge a bot for a busy
machine, and the processor's clock would never catch one that sleeps. So time is kept in
ticks. A tick in which the bot computed costs the processor time that it got, and a tick
in which it waited costs the whole tick.

One long call into C, such as ``9**9**9``, stops the ticks. A timer in the operating
system then ends the child. Windows has no such timer, so the parent watches them too.
"""

import ctypes
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from itertools import dropwhile
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from types import FrameType

from gofish._base.errors import SetupError
from gofish._game.state import GameState
from gofish.arena._faults import is_plumbing
from gofish.arena._playing import Terms, play_game
from gofish.arena._streams import SilentStreams

GRACE = 2.0  # How long the child has to end itself. All times are in seconds.
_TICK = 0.02
_BUSY = _TICK / 20  # With less processor time than this in a tick, a bot was waiting.
_FREE_IMPORTS = 30.0  # How much of a move may be spent importing, free of charge.
_LONGEST_TRACEBACK = 20_000


class Status(ctypes.Structure):
    """Memory that both processes share, and that outlasts the child."""

    _fields_ = (
        ("playing", ctypes.c_bool),
        ("seat", ctypes.c_int),
        ("action_count", ctypes.c_int),
        ("moves", ctypes.c_uint),  # Over all games, to tell one move from the next.
        ("ticks", ctypes.c_uint),
        ("stray_threads", ctypes.c_bool),  # An earlier game left some running.
        ("overtime", ctypes.c_char * _LONGEST_TRACEBACK),  # Where time ran out.
        ("must_exit", ctypes.c_bool),
    )


def serve(pipe: Connection, status: Status, terms: Terms, limit: float) -> None:
    """Be the child: play each game that the parent sends."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    _leave_terminal(parent)
    streams = SilentStreams(in_use=[pipe.fileno(), parent.sentinel])
    multiprocessing.current_process().daemon = False  # A bot may use processes too.
    gc.freeze()  # No bot should pay for collecting among all that a fork inherits.
    threading.Thread(target=_keep_time, args=(parent, status, limit)).start()

    def before_move(state: GameState) -> None:
        streams.repair()
        status.moves += 1
        status.seat = state.current_player
        status.action_count = state.action_count
        status.playing = True

    try:
        terms = terms.unpacked()
        own_threads = threading.active_count()
        while True:
            fixture = pipe.recv()
            _set_timer(limit + GRACE)
            status.stray_threads = threading.active_count() > own_threads
            report = play_game(terms, fixture, before_move)
            status.playing = False
            pipe.send(report)
    except SetupError as error:
        pipe.send(error)
    finally:
        pipe.close()


def kill_group(leader: int) -> None:
    """End a process, and every process that it started."""
    with suppress(OSError, AttributeError):  # Windows has no process groups.
        os.killpg(leader, signal.SIGKILL)


def _leave_terminal(parent: BaseProcess) -> None:
    """Leave Ctrl-C to the parent, and arrange to die with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError):  # Windows has none of this, and macOS no F_SETSIG.
        os.setsid()
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        import fcntl

        # This pipe closes when the parent dies. Linux then kills our process group.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)


def _set_timer(seconds: float) -> None:
    """Have the system end this process after so much more processor time."""
    with suppress(AttributeError):  # Windows has no such timer.
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _keep_time(parent: BaseProcess, status: Status, limit: float) -> None:
    """Time the main thread's moves, and end the process when that is due."""
    move = 0
    spent = 0.0
    free_imports = _FREE_IMPORTS
    while parent.is_alive() and not status.must_exit:
        cost = _tick()
        status.ticks += 1
        if not status.playing:
            continue
        calls = _calls_of_the_move()
        is_importing = any(map(_is_import, calls))
        _set_timer(limit + (_FREE_IMPORTS if is_importing else GRACE))

        if move != status.moves:
            move = status.moves
            spent = 0.0
            free_imports = _FREE_IMPORTS
        elif is_importing and free_imports > 0:
            free_imports -= cost
        else:
            spent += cost

        trace = _traceback_of(calls) if spent > limit else None
        is_same_move = status.playing and move == status.moves  # It may have ended.
        if trace is not None and is_same_move:
            status.overtime = trace.encode(errors="replace")[-_LONGEST_TRACEBACK:]
            break
    if not parent.is_alive():
        kill_group(os.getpid())
    os._exit(1)


def _tick() -> float:
    """Wait for one tick, and return what it costs the bot that is to move."""
    started = time.monotonic()
    used_before = _time_of_other_threads()
    time.sleep(_TICK)
    used = _time_of_other_threads() - used_before
    if used <= _BUSY:
        return _TICK
    # Several threads can use more than a second in each second.
    return min(used, time.monotonic() - started)


def _time_of_other_threads() -> float:
    return time.process_time() - time.thread_time()


def _calls_of_the_move() -> list[FrameType]:
    """Return the main thread's calls below `play_game`, outermost first."""
    calls = []
    frame = sys._current_frames().get(threading.main_thread().ident or 0)
    while frame is not None and frame.f_code is not play_game.__code__:
        calls.append(frame)
        frame = frame.f_back
    return calls[::-1]


def _is_import(call: FrameType) -> bool:
    return call.f_code.co_filename.startswith("<frozen importlib")


def _traceback_of(calls: list[FrameType]) -> str:
    """Return some calls as Python would print them, starting in the bot's own code."""
    places = [(call, call.f_lineno) for call in dropwhile(is_plumbing, calls)]
    lines = traceback.StackSummary.extract(places).format()
    return "".join(["Traceback (most recent call last):\n", *lines])
