"""Playing games in a child process, which is replaced when a bot hangs or ends it."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from gofish._base.errors import SetupError
from gofish._model.outcome import Outcome
from gofish._model.rules import RuleSet
from gofish.arena._child import NOBODY, Board, overtime, serve
from gofish.arena._game import Failure, Game
from gofish.arena._workers import MAIN_GUARD, Luggage, pack

if TYPE_CHECKING:
    from multiprocessing.context import DefaultContext

_POLL = 0.1
_START_UP = 300.0
"""Seconds to wait for a new process, which may have much to import."""
_SILENCE = 10.0
"""Seconds, beyond five times the move's limit, after which a lost pulse is a hang."""
_LOCKS: dict[int, threading.Lock] = {}


def _lock() -> threading.Lock:
    """Return this process's own lock. One inherited by a fork may be held for ever."""
    return _LOCKS.setdefault(os.getpid(), threading.Lock())


class Supervisor:
    """Plays games under a time limit. Close it, to end its process."""

    def __init__(self, bots: Luggage, rules: RuleSet, move_timeout: float) -> None:
        self._arguments = bots, rules, move_timeout
        self._child: _Child | None = None

    def play(self, game: Game) -> Outcome | Failure:
        """Play one game."""
        fresh = self._child is None
        if self._child is None:
            self._child = _Child(*self._arguments)
            self._child.start()
        board = self._child.board
        end = self._child.play(game)
        if isinstance(end, Outcome) or not end.fatal:
            return end
        self.close()
        if not fresh and (board.crowded or end.seat == NOBODY):
            return self.play(game)  # Something left by an earlier game may be to blame.
        if end.seat == NOBODY:
            raise SetupError("the process for the bots was ended before any had moved")
        return end

    def close(self) -> None:
        """End the process, if there is one."""
        if self._child is not None:
            self._child.kill()
            self._child = None


class _Child:
    """One process, from the outside."""

    def __init__(self, bots: Luggage, rules: RuleSet, move_timeout: float) -> None:
        method = multiprocessing.get_start_method(allow_none=True)
        method = method or multiprocessing.get_all_start_methods()[0]
        self._context = cast("DefaultContext", multiprocessing.get_context(method))
        self._bots = bots if method == "fork" else pack(bots, by_value=True)
        self._rules, self._move_timeout = rules, move_timeout
        self._process: multiprocessing.Process | None = None
        self.board = self._context.RawValue(Board)

    def start(self) -> None:
        """Start the process, and wait until it has loaded the bots."""
        with _lock():  # Or a fork in another thread would hold this pipe open.
            self._pipe, far_end = self._context.Pipe()
            arguments = far_end, self.board, self._bots, self._rules, self._move_timeout
            self._process = self._context.Process(
                target=serve, args=arguments, daemon=True
            )
            # A daemon, such as a Dask worker, may have no children lest it orphan them.
            # This child ends itself when its parent dies.
            current = multiprocessing.current_process()
            daemon, current.daemon = current.daemon, False
            try:
                self._process.start()
            finally:
                current.daemon = daemon
                far_end.close()
        greeting = self._receive(_START_UP)
        if isinstance(greeting, SetupError):
            raise greeting
        if greeting is None:
            raise SetupError(
                f"move_timeout needs a process, and none would start. {MAIN_GUARD}"
            )

    def play(self, game: Game) -> Outcome | Failure:
        """Have the process play a game, and say what became of it."""
        self.board.seat = NOBODY
        with suppress(OSError):  # It is dead, as the lack of an answer will show.
            self._pipe.send(game)
        end = self._receive(_SILENCE + 5 * self._move_timeout)
        if isinstance(end, Outcome | Failure):
            return end
        code = self.kill(wait=1)
        seat, action_count = self.board.seat, self.board.action_count
        if code is None or (sys.platform != "win32" and code == -signal.SIGPROF):
            return overtime(seat, action_count, self._move_timeout)
        problem = f"on move {action_count + 1} by ending its process (exit code {code})"
        return Failure(seat, problem, fatal=True)

    def _receive(self, patience: float) -> object:
        """Return the next message, or None if the process dies or its pulse stops.

        Polls are counted, not seconds, so that a suspended machine costs nothing.
        """
        pulse, silence = self.board.pulse, 0.0
        with suppress(EOFError, OSError):
            while not self._pipe.poll(_POLL):
                silence = silence + _POLL if pulse == self.board.pulse else 0.0
                pulse = self.board.pulse
                if silence > patience:
                    return None
            return self._pipe.recv()
        return None

    def kill(self, wait: float = 0) -> int | None:
        """End the process and its own. Return its exit code, if it ended itself."""
        process, self._process = self._process, None
        if process is None or process.pid is None:
            return None
        try:
            process.join(wait)
            with _lock():  # Starting a process collects the exit codes of the others.
                return process.exitcode
        finally:
            process.kill()
            with suppress(OSError, AttributeError):  # Windows has no process groups.
                os.killpg(process.pid, signal.SIGKILL)
            process.join()
            self._pipe.close()
