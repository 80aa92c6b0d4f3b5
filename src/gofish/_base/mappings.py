"""Two kinds of dictionary: a cache with a limit, and one that cannot change."""

from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from typing_extensions import override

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


class FrozenDict(dict[_K, _V]):
    """A read-only dictionary. Unlike a mapping proxy, it copies, pickles and dumps."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("this mapping cannot be changed: copy it with dict() first")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    @override
    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)
