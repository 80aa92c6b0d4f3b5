"""Games with a time limit: a `Supervisor` has a child process play them.

In the child, one thread plays and another keeps time. The wall clock would charge a bot
for a busy machine, and the processor's clock would never catch one that sleeps. So time
is kept in ticks. A tick in which the bot computed costs the processor time that it got,
and a tick in which it waited costs the whole tick.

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
from itertools import takewhile
from multiprocessing.process import BaseProcess
from typing import Any

import attrs

from gofish._base.errors import SetupError
from gofish._game.state import GameState
from gofish.arena._fixture import Fixture, Report, Setup, play_game

MAIN_GUARD = (
    "On Windows and macOS, and from Python 3.14, a new process runs your script again. "
    'So save the script as a file, and put its work under `if __name__ == "__main__":`'
)
_TICK = 0.02  # All times are in seconds.
_BUSY = _TICK / 20  # With less processor time than this in a tick, a bot was waiting.
_IMPORTS = 30.0  # How much of a move may be spent importing, free of charge.
_GRACE = 2.0  # How long a child has to end itself, before it is killed.
_START_UP = 300.0  # How long to wait for a new child, which may have much to import.
_SILENCE = 10.0  # How long to wait for a tick, on top of five times the limit.
_LOCKS: dict[int, threading.Lock] = {}  # By process: a fork may inherit a held lock.


class Status(ctypes.Structure):
    """Memory that both processes share, and that outlasts the child."""

    _fields_ = (
        ("playing", ctypes.c_bool),
        ("seat", ctypes.c_int),
        ("action_count", ctypes.c_int),
        ("moves", ctypes.c_uint),  # Over all games, to tell one move from the next.
        ("ticks", ctypes.c_uint),
        ("stray_threads", ctypes.c_bool),  # An earlier game left some running.
        ("overtime", ctypes.c_char * 20_000),  # The traceback where time ran out.
        ("must_exit", ctypes.c_bool),
    )


class Supervisor:
    """Plays games in a child process, and replaces it when a bot hangs or ends it."""

    def __init__(self, setup: Setup, limit: float) -> None:
        # Using the default context would stop the user from choosing one later.
        method = multiprocessing.get_start_method(allow_none=True)
        method = method or multiprocessing.get_all_start_methods()[0]
        self._context: Any = multiprocessing.get_context(method)
        self._setup = setup if method == "fork" else setup.packed(by_value=True)
        self._limit = limit
        self._child: BaseProcess | None = None
        self._lock = _LOCKS.setdefault(os.getpid(), threading.Lock())

    def play(self, fixture: Fixture) -> Report:
        """Play one game."""
        if is_new := self._child is None:
            self._start()
        if report := self._exchange(fixture):
            return report
        status, code = self._status, self.close()
        if not is_new and (status.stray_threads or not status.playing):
            return self.play(fixture)  # An earlier game may be to blame.
        if not status.playing:
            raise SetupError(f"move_timeout could not start a process. {MAIN_GUARD}")
        cause = f"by ending its process (exit code {code})"
        timer = sys.platform != "win32" and code == -signal.SIGPROF
        if status.overtime or timer or code is None:
            cause = f"by taking over {self._limit:g} s"
        trace = status.overtime.decode(errors="replace")
        report = fixture.failed(status.seat, status.action_count, cause, trace)
        return attrs.evolve(report, strikes=(fixture.seating[status.seat],))

    def _start(self) -> None:
        with self._lock:  # Or a fork in another thread would hold this pipe open.
            self._pipe, far_end = self._context.Pipe()
            self._status: Status = self._context.RawValue(Status)
            args = far_end, self._status, self._setup, self._limit
            self._child = self._context.Process(target=_serve, args=args, daemon=True)
            # A daemon, such as a Dask worker, may have no children lest it orphan them.
            # This child ends itself when its parent dies.
            current = multiprocessing.current_process()
            daemon, current.daemon = current.daemon, False
            try:
                self._child.start()
            finally:
                current.daemon = daemon
                far_end.close()

    def _exchange(self, fixture: Fixture) -> Report | None:
        """Return the child's answer, or None if it dies or its ticks stop."""
        status, ticks = self._status, 0
        silence, patience = 0.0, _SILENCE + 5 * self._limit
        with suppress(EOFError, OSError):
            self._pipe.send(fixture)
            while not self._pipe.poll(0.1):  # A count of polls ignores a suspension.
                silence = silence + 0.1 if ticks == status.ticks else 0.0
                ticks, loading = status.ticks, not status.moves
                if status.overtime or silence > (_START_UP if loading else patience):
                    return None
            answer: Report | SetupError = self._pipe.recv()
            if isinstance(answer, SetupError):
                raise answer
            return answer
        return None

    def close(self) -> int | None:
        """End the child and its own children. Return its exit code, if it has one."""
        child, self._child = self._child, None
        if child is None or child.pid is None:
            return None
        try:
            self._status.must_exit = True
            child.join(_GRACE)
            with self._lock:  # Starting a process collects the others' exit codes.
                return child.exitcode
        finally:
            child.kill()
            _kill_group(child.pid)
            child.join()
            self._pipe.close()


def _kill_group(leader: int) -> None:
    with suppress(OSError, AttributeError):  # Windows has no process groups.
        os.killpg(leader, signal.SIGKILL)


def _serve(pipe: Any, status: Status, setup: Setup, limit: float) -> None:  # noqa: ANN401
    """Be the child: play each game that the parent sends."""

    def before_move(state: GameState) -> None:
        status.moves += 1
        status.seat, status.action_count = state.current_player, state.action_count
        status.playing = True

    parent = multiprocessing.parent_process()
    assert parent is not None
    _leave_terminal(parent, pipe.fileno())
    threading.Thread(target=_keep_time, args=(parent, status, limit)).start()
    try:
        setup, threads = setup.unpacked(), threading.active_count()
        while True:
            fixture = pipe.recv()
            _set_timer(limit + _GRACE)
            status.stray_threads = threading.active_count() > threads
            report = play_game(setup, fixture, before_move)
            status.playing = False
            pipe.send(report)
    except SetupError as error:
        pipe.send(error)
    finally:
        pipe.close()


def _leave_terminal(parent: BaseProcess, pipe: int) -> None:
    """Give up input, output and Ctrl-C, and arrange to die with the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError):  # Windows has none of this, and macOS no F_SETSIG.
        os.setsid()
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        import fcntl

        # This pipe closes when the parent dies. Linux then kills our process group.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in {0, 1, 2} - {pipe, parent.sentinel}:  # They reuse closed ones.
        os.dup2(nothing, descriptor)
    sys.stdin = os.fdopen(os.dup(nothing))
    sys.stdout = sys.stderr = os.fdopen(nothing, "w", errors="ignore")
    multiprocessing.current_process().daemon = False  # A bot may use processes too.
    gc.freeze()  # No bot should pay for collecting among all that a fork inherits.


def _set_timer(seconds: float) -> None:
    with suppress(AttributeError):
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _keep_time(parent: BaseProcess, status: Status, limit: float) -> None:
    """Time the main thread's moves, and end the process when that is due."""
    player, move, thinking, importing = threading.main_thread().ident or 0, 0, 0.0, 0.0
    while parent.is_alive() and not status.must_exit:
        wall, used = time.monotonic(), time.process_time() - time.thread_time()
        time.sleep(_TICK)
        used = time.process_time() - time.thread_time() - used
        # Several threads can use more than a second in each second.
        cost = min(used, time.monotonic() - wall) if used > _BUSY else _TICK
        status.ticks += 1
        if not status.playing:
            continue
        calls = traceback.walk_stack(sys._current_frames()[player])
        stack = list(takewhile(lambda c: c[0].f_code is not play_game.__code__, calls))
        in_import = any("<frozen importlib" in f.f_code.co_filename for f, _ in stack)
        _set_timer(limit + (_IMPORTS if in_import else _GRACE))
        if move != status.moves:
            move, thinking, importing = status.moves, 0.0, 0.0
        elif in_import:
            importing += cost
        else:
            thinking += cost
        is_late = thinking + max(0.0, importing - _IMPORTS) > limit
        lines = traceback.StackSummary.extract(stack[::-1]).format() if is_late else []
        if is_late and move == status.moves and status.playing:  # It may have ended.
            trace = "".join(["Traceback (most recent call last):\n", *lines])
            status.overtime = trace.encode(errors="replace")[-20_000:]
            break
    if not parent.is_alive():
        _kill_group(os.getpid())
    os._exit(1)
