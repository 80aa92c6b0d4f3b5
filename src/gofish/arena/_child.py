"""Inside the process that plays timed games: one thread plays, and one keeps time.

The wall clock would charge a bot for a busy machine, and the processor's clock would
never catch one that sleeps. So time is kept in ticks. A tick in which the bot computed
costs the processor time that it got, and one in which it did not costs the whole tick.
"""

from __future__ import annotations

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
from types import CodeType, FrameType
from typing import Any, Protocol

import attrs

from gofish._base.errors import SetupError
from gofish._model.rules import RuleSet
from gofish.arena._game import Failure, play_game
from gofish.arena._workers import Luggage, unpack

NOBODY = -1
_TICK = 0.02
_BUSY = _TICK / 20
"""Less processor time than this in a tick means that the bot was waiting."""
_IMPORTS = 30.0
"""Seconds of a move that may be spent importing, free of charge."""
_GRACE = 2.0
"""Seconds past the limit at which the system steps in, if the clock cannot."""


class Board(ctypes.Structure):
    """Memory shared with the parent, which can read it after this process has died."""

    _fields_ = (
        ("seat", ctypes.c_int),
        ("action_count", ctypes.c_int),
        ("pulse", ctypes.c_uint),
        ("crowded", ctypes.c_bool),  # Threads from an earlier game are still running.
    )


class _Pipe(Protocol):
    def send(self, message: object, /) -> None: ...
    def recv(self) -> Any: ...  # noqa: ANN401


def overtime(seat: int, action_count: int, limit: float, stack: str = "") -> Failure:
    """Return the failure of a bot that ran out of time."""
    problem = f"on move {action_count + 1} by taking over {limit:g} s"
    return Failure(seat, problem, stack, fatal=True)


def serve(
    pipe: _Pipe, board: Board, bots: Luggage, rules: RuleSet, limit: float
) -> None:
    """Play each game that the parent sends, until it goes away."""
    _detach()
    clock = Clock(pipe, board, limit)
    threading.Thread(target=clock.run, daemon=True).start()
    try:
        loaded = unpack(bots)
    except SetupError as error:
        pipe.send(error)
        return
    threads = threading.active_count()
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            game = pipe.recv()
            board.crowded = threading.active_count() > threads
            end = play_game(game, loaded, rules, clock.start_move, interrupt=())
            clock.finish(
                attrs.evolve(end, error=None) if isinstance(end, Failure) else end
            )


def _detach() -> None:
    """Leave the terminal to the parent, which ends this process on Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError):  # Windows has neither.
        os.setsid()
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nothing, stream)
    sys.stdin = os.fdopen(os.dup(nothing))
    sys.stdout = sys.stderr = os.fdopen(nothing, "w", errors="ignore")
    multiprocessing.current_process().daemon = False  # A bot may use processes too.
    gc.freeze()  # No bot should pay for collecting among all that a fork inherits.


def _die() -> None:
    """End this process, and any that a bot started."""
    with suppress(AttributeError, OSError):
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)


def _arm(seconds: float) -> None:
    """Have the system end this process if it computes for so long without a tick.

    One call into C, such as ``9**9**9``, keeps every other thread from running. Windows
    has no such timer, and there the parent waits for the pulse to stay stopped.
    """
    with suppress(AttributeError):
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _is_loading(code: CodeType) -> bool:
    return code is unpack.__code__ or code.co_filename.startswith("<frozen importlib")


class Clock:
    """Times the moves of the thread that made it."""

    def __init__(self, pipe: _Pipe, board: Board, limit: float) -> None:
        self._pipe, self._board, self._limit = pipe, board, limit
        self._player = threading.get_ident()
        self._sending = threading.Lock()
        self._move: tuple[int, int] | None = None
        self._timed: tuple[int, int] | None = None
        self._thinking = self._importing = 0.0

    def start_move(self, seat: int, action_count: int) -> None:
        """Note whose move it is."""
        self._move = self._board.seat, self._board.action_count = seat, action_count

    def finish(self, end: object) -> None:
        """Tell the parent how the game ended."""
        with self._sending:
            self._move = None
            self._pipe.send(end)

    def run(self) -> None:
        """Tick until a bot runs out of time or the parent dies, and then die too."""
        parent = multiprocessing.parent_process()
        while parent is not None and parent.is_alive():
            wall, used = time.monotonic(), time.process_time() - time.thread_time()
            time.sleep(_TICK)
            used = time.process_time() - time.thread_time() - used
            # Several threads can use more than a second in each second.
            cost = min(used, time.monotonic() - wall) if used > _BUSY else _TICK
            with self._sending:
                if failure := self.tick(cost):
                    with suppress(OSError):
                        self._pipe.send(failure)
                    break
        _die()

    def tick(self, cost: float) -> Failure | None:
        """Charge the move in progress, and return its failure if its time is up."""
        self._board.pulse += 1
        move, stack = self._move, self._stack()
        importing = any(_is_loading(frame.f_code) for frame, _ in stack)
        _arm(self._limit + (_IMPORTS if importing else _GRACE))
        if move is None or move is not self._timed:
            self._timed, self._thinking, self._importing = move, 0.0, 0.0
            return None
        if importing:
            self._importing += cost
        else:
            self._thinking += cost
        if self._thinking + max(0.0, self._importing - _IMPORTS) <= self._limit:
            return None
        lines = traceback.StackSummary.extract(reversed(stack)).format()
        heading = "Traceback (most recent call last):\n"
        return overtime(*move, self._limit, heading + "".join(lines))

    def _stack(self) -> list[tuple[FrameType, int]]:
        """Return the calls that the game is in, innermost first."""
        calls = traceback.walk_stack(sys._current_frames()[self._player])
        ours = serve.__code__, play_game.__code__
        return list(takewhile(lambda call: call[0].f_code not in ours, calls))
