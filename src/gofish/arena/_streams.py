"""Keeps one bot's slip with the standard streams from reaching anyone else.

A closed stream cannot be opened again, so closing is switched off during a game. A
stream that a bot replaces is put back after its move. File descriptors are slow to
check, so they are put back after the game, unless it is being played alone.
"""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from typing import Any

_NAMES = ("stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__")


class StreamGuard:
    """Guards the streams for as long as any thread is playing a game."""

    def __init__(self) -> None:
        self.repairs = self._games = 0
        self._lock = threading.Condition()

    @contextmanager
    def guarding(self, *, alone: bool) -> Iterator[None]:
        """Guard one game. If it is played `alone`, no other thread plays meanwhile."""
        with self._lock if alone else nullcontext():
            with self._lock:
                self._lock.wait_for(lambda: not (alone and self._games))
                if not self._games:
                    self._protect()
                self._games += 1
            try:
                yield
            finally:
                with self._lock:
                    self._games -= 1
                    self.repair()
                    while self._undo and not self._games:
                        self._undo.pop()()
                    self._lock.notify_all()

    def repair(self, *, descriptors: bool = True) -> None:
        """Put back whatever a bot has changed, and count it."""
        if not self._streams.items() <= vars(sys).items():
            self.repairs += 1
            vars(sys).update(self._streams)
        elif not descriptors:
            return
        for descriptor, copy in self._copies.items():
            try:
                self.repairs += not os.path.sameopenfile(descriptor, copy)
            except OSError:  # It is closed.
                self.repairs += 1
            os.dup2(copy, descriptor)

    def _protect(self) -> None:
        self._streams = {name: getattr(sys, name, None) for name in _NAMES}
        self._copies: dict[int, int] = {}
        self._undo: list[Callable[[], object]] = []
        for descriptor in range(3):
            with suppress(OSError):  # A program can start without it,
                if os.get_inheritable(descriptor):  # and reuse it for a private file.
                    self._copies[descriptor] = copy = os.dup(descriptor)
                    self._undo.append(partial(os.close, copy))
        for stream in self._streams.values():
            buffer = getattr(stream, "buffer", None)
            raw = getattr(buffer, "raw", None)
            for layer, below in (stream, buffer), (buffer, raw), (raw, None):
                if hasattr(layer, "__dict__") and "close" not in vars(layer):
                    self._keep_open(layer, below)

    def _keep_open(self, layer: Any, below: object) -> None:  # noqa: ANN401
        methods: dict[str, object] = {"close": lambda: None, "detach": lambda: below}
        if change := getattr(layer, "reconfigure", None):  # Any text must still print.
            methods["reconfigure"] = lambda **how: change(**how | {"errors": "replace"})
        vars(layer).update(methods)
        self._undo += [partial(vars(layer).pop, name) for name in methods]
