"""The parent's side of games with a time limit, which `_child` plays."""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

import attrs

from gofish._base.errors import SetupError
from gofish.arena._child import GRACE, Status, kill_group, serve
from gofish.arena._fixtures import Fixture
from gofish.arena._playing import Report, Terms, blame

MAIN_GUARD = (
    "On Windows and macOS, and from Python 3.14, a new process runs your script again. "
    'So save the script as a file, and put its work under `if __name__ == "__main__":`'
)
_POLL = 0.1  # All times are in seconds.
_START_UP = 300.0  # How long to wait for a new child, which may have much to import.
_SILENCE = 10.0  # How long to wait for a tick, on top of five times the limit.
_LOCKS: dict[int, threading.Lock] = {}  # By process: a fork may inherit a held lock.


class Supervisor:
    """Plays games in a child process, and replaces it when a bot hangs or ends it."""

    def __init__(self, terms: Terms, limit: float) -> None:
        # Using the default context would stop the user from choosing one later.
        chosen = multiprocessing.get_start_method(allow_none=True)
        method = chosen or multiprocessing.get_all_start_methods()[0]
        self._context: Any = multiprocessing.get_context(method)
        self._terms = terms if method == "fork" else terms.packed()
        self._limit = limit
        self._child: BaseProcess | None = None
        self._lock = _LOCKS.setdefault(os.getpid(), threading.Lock())

    def play(self, fixture: Fixture) -> Report:
        """Play one game."""
        is_first_game = self._child is None
        if is_first_game:
            self._start()
        report = self._exchange(fixture)
        if report is not None:
            return report

        exit_code = self.close()
        status = self._status
        if not is_first_game and (status.stray_threads or not status.playing):
            return self.play(fixture)  # An earlier game may be to blame.
        if not status.playing:
            raise SetupError(f"move_timeout could not start a process. {MAIN_GUARD}")
        return self._strike(fixture, exit_code)

    def _strike(self, fixture: Fixture, exit_code: int | None) -> Report:
        """Blame the end of the child on the bot whose move it was."""
        status = self._status
        had_to_be_killed = exit_code is None
        ended_by_timer = sys.platform != "win32" and exit_code == -signal.SIGPROF
        if status.overtime or had_to_be_killed or ended_by_timer:
            cause = f"by taking over {self._limit:g} s"
        else:
            cause = f"by ending its process (exit code {exit_code})"
        trace = status.overtime.decode(errors="replace")
        seat = status.seat
        report = blame(self._terms, fixture, seat, status.action_count, cause, trace)
        return attrs.evolve(report, strikes=(fixture.seating[seat],))

    def _start(self) -> None:
        with self._lock:  # Or a fork in another thread would hold this pipe open.
            self._pipe, far_end = self._context.Pipe()
            self._status: Status = self._context.RawValue(Status)
            args = far_end, self._status, self._terms, self._limit
            self._child = self._context.Process(target=serve, args=args, daemon=True)
            # A daemon, such as a Dask worker, may have no children lest it orphan them.
            # This child ends itself when its parent dies.
            current = multiprocessing.current_process()
            was_daemon = current.daemon
            current.daemon = False
            try:
                self._child.start()
            finally:
                current.daemon = was_daemon
                far_end.close()

    def _exchange(self, fixture: Fixture) -> Report | None:
        """Return the child's answer, or None if it dies or stops keeping time."""
        with suppress(EOFError, OSError):
            self._pipe.send(fixture)
            if not self._wait_for_answer():
                return None
            answer: Report | SetupError = self._pipe.recv()
            if isinstance(answer, SetupError):
                raise answer
            return answer
        return None

    def _wait_for_answer(self) -> bool:
        """Return True when the pipe has news, or False when the child is too late."""
        status = self._status
        last_tick = 0
        silence = 0.0  # Counted in polls, so that a suspended laptop adds nothing.
        while not self._pipe.poll(_POLL):
            silence = silence + _POLL if status.ticks == last_tick else 0.0
            last_tick = status.ticks
            patience = _SILENCE + 5 * self._limit if status.moves else _START_UP
            if status.overtime or silence > patience:
                return False
        return True

    def close(self) -> int | None:
        """End the child and its own children. Return its exit code, if it has one."""
        child = self._child
        self._child = None
        if child is None or child.pid is None:
            return None
        try:
            self._status.must_exit = True
            child.join(GRACE)
            with self._lock:  # Starting a process collects the others' exit codes.
                return child.exitcode
        finally:
            child.kill()
            kill_group(child.pid)
            child.join()
            self._pipe.close()
