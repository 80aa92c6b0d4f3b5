"""The standard streams of the child process, which lead nowhere.

The bots share them, so one bot's slip must not reach the next. A closed stream cannot
be opened again, so closing is switched off. All else is put back before each move.
"""

import os
import sys
from collections.abc import Collection

_NAMES = ("stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__")


class SilentStreams:
    """Takes over this process's streams for good. Only the child may make one."""

    def __init__(self, in_use: Collection[int]) -> None:
        # A program that started without a stream has reused its descriptor.
        self._descriptors = {0, 1, 2}.difference(in_use)
        self._nowhere = os.open(os.devnull, os.O_RDWR)
        self._point_nowhere()

        # No bot is given `_nowhere` itself, so none can close it by mistake.
        reader = os.fdopen(os.dup(self._nowhere))
        writer = os.fdopen(os.dup(self._nowhere), "w", errors="ignore")
        self._descriptors |= {reader.fileno(), writer.fileno()}
        self._streams = {name: reader if "stdin" in name else writer for name in _NAMES}
        # A bot's module may hold on to one of these, after `from sys import stdout`.
        self._originals = [getattr(sys, name, None) for name in _NAMES]
        for stream in reader, writer, *self._originals:
            _keep_open(stream)
        self.repair()

    def repair(self) -> None:
        """Put back whatever a bot has replaced, redirected or closed."""
        vars(sys).update(self._streams)
        # This comes second, since a stream that is dropped closes its descriptor.
        self._point_nowhere()

    def _point_nowhere(self) -> None:
        for descriptor in self._descriptors:
            os.dup2(self._nowhere, descriptor)


def _keep_open(stream: object) -> None:
    """Make it harmless to close, detach or reconfigure a stream or a layer under it."""
    buffer = getattr(stream, "buffer", None)
    raw = getattr(buffer, "raw", None)
    _disarm(stream, below=buffer)
    _disarm(buffer, below=raw)
    _disarm(raw, below=None)


def _disarm(layer: object, below: object) -> None:
    if hasattr(layer, "__dict__"):
        vars(layer).update(
            close=lambda: None, detach=lambda: below, reconfigure=lambda **how: None
        )
