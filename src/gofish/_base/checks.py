"""Checks that every package needs: of numbers, seeds and optional dependencies.

Nothing in the library uses Python's global random generator.
"""

import operator
import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import SupportsIndex, TypeVar

from gofish._base.errors import GoFishError, SetupError, quote

_T = TypeVar("_T")

MAX_DIGITS = 100
"""The most digits in a number that becomes part of a game, and so of its save."""
TOO_LARGE: int = 10**MAX_DIGITS


def as_int(value: object) -> int | None:
    """Return an integer, NumPy's included, as an ``int``, and anything else as None.

    ``True`` and ``Rank.ACE`` equal 1, but as a seat or a count they are mistakes.
    """
    if type(value) is int:
        return value
    if isinstance(value, bool | Enum) or not isinstance(value, SupportsIndex):
        return None
    try:
        return operator.index(value)
    except TypeError:  # An array has `__index__`, but seldom honours it.
        return None


def check_int(
    name: str,
    value: object,
    least: int | None = None,
    most: int | None = None,
    *,
    error: type[GoFishError] = SetupError,
) -> int:
    """Return a whole number within the limits, or raise an error that names it."""
    number = as_int(value)
    if number is not None:
        is_too_low = least is not None and number < least
        is_too_high = most is not None and number > most
        if not (is_too_low or is_too_high):
            return number
    raise error(f"{name} must be {whole_numbers(least, most)}, not {quote(value)}")


def whole_numbers(least: int | None, most: int | None) -> str:
    """Return words such as ``a whole number from 2 to 10``."""
    if least is None:
        return "a whole number"
    if most is None:
        return f"a whole number from {least} up"
    return f"a whole number from {least} to {most}"


def check_seat(name: str, value: object, num_players: int) -> int:
    """Return a seat at the table, or raise :class:`SetupError`."""
    if type(value) is int and 0 <= value < num_players:
        return value
    return check_int(name, value, 0, num_players - 1)


def random_stream(purpose: str, seed: int | None) -> random.Random:
    """Return a generator that shares no numbers with one made for another purpose."""
    if seed is None:
        return random.SystemRandom()
    return random.Random(f"{purpose} {check_int('seed', seed):x}")


def shuffled(items: Iterable[_T], rng: random.Random) -> list[_T]:
    """Return items in a random order, which is the same in every version of Python."""
    draw = rng.random  # Only `random` is promised not to change; `shuffle` is not.
    return sorted(items, key=lambda _: draw())


def check_rng(rng: object) -> None:
    """Raise :class:`SetupError` unless this is a random generator."""
    if not isinstance(rng, random.Random):
        raise SetupError(f"rng must be a random.Random, not {quote(rng)}")


@contextmanager
def needs_extra(extra: str, module: str) -> Iterator[None]:
    """Wrap the imports that an extra provides, to say what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{module} needs {error.name}, which the '{extra}' extra installs: "
            f'pip install "gofish-rules[{extra}]", or ".[{extra}]" in a checkout',
            name=error.name,
        ) from error
