"""A cache that is as quick to read as a dictionary, and never outgrows its limit."""

from collections.abc import Callable
from typing import TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")

LIMIT = 2**13
"""Enough for every set of ranks in the standard deck."""


class Memo(dict[_K, _V]):
    """``memo[key]`` is ``make(key)``, which must be a pure function."""

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[_K], _V]) -> None:
        self._make = make

    def __missing__(self, key: _K) -> _V:
        # Starting again is cruder than dropping the oldest, but costs a hit nothing.
        if len(self) >= LIMIT:
            self.clear()
        value = self[key] = self._make(key)
        return value
