"""What counts as a whole number in a seat, a count or a seed."""

import operator
from enum import Enum
from typing import SupportsIndex

from gofish._base.errors import GoFishError, SetupError, quote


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
    if (
        number is None
        or (least is not None and number < least)
        or (most is not None and number > most)
    ):
        limits = "" if least is None else f" from {least} up"
        if most is not None:
            limits = f" from {least} to {most}"
        raise error(f"{name} must be a whole number{limits}, not {quote(value)}")
    return number


def check_seat(name: str, value: object, num_players: int) -> int:
    """Return a seat at the table, or raise :class:`SetupError`."""
    if type(value) is int and 0 <= value < num_players:
        return value
    return check_int(name, value, 0, num_players - 1)
