"""Readers, which turn a plain value into a checked one or raise `BadValueError`.

A reader looks only as deep as the format goes, so a mapping that contains itself is
just one more value of the wrong type.
"""

import difflib
import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import TypeAlias, TypeVar

from gofish._base.checks import as_int
from gofish._base.errors import BadValueError, GoFishError, quote
from gofish._json.format import (
    LARGEST_EXACT,
    LATER_KEYS,
    MAX_DIGITS,
    MAX_ITEMS,
    TOO_LARGE,
)
from gofish._json.syntax import RepeatedKey

_T = TypeVar("_T")
_V = TypeVar("_V")

Reader: TypeAlias = Callable[[object], _T]
Fields: TypeAlias = Mapping[str, object]

_DIGITS = re.compile(rf"-?[1-9][0-9]{{0,{MAX_DIGITS}}}")


def at(step: str | int, read: Callable[[_V], _T], value: _V) -> _T:
    """Read the value at a key or an index, and blame that place for any error."""
    try:
        return read(value)
    except BadValueError as fault:
        raise BadValueError(fault.why, step, *fault.path) from None
    except GoFishError as error:
        raise BadValueError(str(error), step) from None


def field(fields: Fields, key: str, read: Reader[_T]) -> _T:
    """Read the value of a key that must be there."""
    if key not in fields:
        raise BadValueError(f"the key {key!r} is missing")
    return at(key, read, fields[key])


def show(value: object) -> str:
    """Name a value briefly, in JSON's words."""
    if value is None or isinstance(value, bool | float):
        return json.dumps(value)
    if isinstance(value, Mapping | RepeatedKey):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and abs(value) >= TOO_LARGE:
        return f"a number of more than {MAX_DIGITS} digits"
    return quote(value)


def expected(what: str, value: object) -> BadValueError:
    """Return the fault for a value of the wrong kind."""
    return BadValueError(f"expected {what}, not {show(value)}")


def either(names: Iterable[str]) -> str:
    """Return some choices as ``'a', 'b' or 'c'``."""
    *others, last = map(repr, names)
    return f"{', '.join(others)} or {last}" if others else last


def unknown(noun: str, name: str, known: Collection[str]) -> BadValueError:
    """Return the fault for a misspelt name, with the nearest right one."""
    nearest = difflib.get_close_matches(name[:100].lower(), known, n=1)
    if nearest:
        advice = f"did you mean {nearest[0]!r}?"
    elif len(known) > 10:
        advice = f"use {', '.join(map(repr, list(known)[:10]))} or another"
    else:
        advice = f"use {either(known)}"
    return BadValueError(f"unknown {noun} {quote(name)}: {advice}")


def repeated(key: str) -> BadValueError:
    """Return the fault for a key that has two values."""
    return BadValueError(f"the key {quote(key)} is given more than once")


def an_object(value: object) -> Fields:
    """Read an object whose keys are text, and each there once."""
    if isinstance(value, RepeatedKey):
        raise repeated(value.key)
    if not isinstance(value, Mapping):
        raise expected("an object", value)
    # A web framework's form keeps every value of a key, and shows only one of them.
    values_of = getattr(value, "getlist", None)
    fields = {}
    for key, item in value.items():
        if not isinstance(key, str):
            raise expected("text as a key", key)
        if key in fields or (values_of and len(values_of(key)) > 1):
            raise repeated(key)
        fields[key] = item
    return fields


def only_keys(fields: Fields, *known: str) -> None:
    """Refuse any other key, which may be a misspelling."""
    for key in fields:
        if key not in known:
            raise unknown("key", key, known)


def list_of(read: Reader[_T], most: int = MAX_ITEMS) -> Reader[tuple[_T, ...]]:
    """Return a reader of lists of one kind of item."""

    def read_list(value: object) -> tuple[_T, ...]:
        if not isinstance(value, list | tuple):
            raise expected("a list", value)
        if len(value) > most:
            raise BadValueError(f"the list is longer than the limit of {most:,} items")
        return tuple([at(index, read, item) for index, item in enumerate(value)])

    return read_list


def or_null(read: Reader[_T]) -> Reader[_T | None]:
    """Return a reader that also takes ``null``."""
    return lambda value: None if value is None else read(value)


def one_of(choices: Iterable[_T], what: str = "") -> Reader[_T]:
    """Return a reader of the ``str`` of any of the choices."""
    by_name = {str(choice): choice for choice in choices}

    def read_choice(value: object) -> _T:
        if not isinstance(value, str) or value not in by_name:
            raise expected(what or either(by_name), value)
        return by_name[value]

    return read_choice


def boolean(value: object) -> bool:
    """Read ``true`` or ``false``."""
    if not isinstance(value, bool):
        raise expected("true or false", value)
    return value


def text(value: object) -> str:
    """Read any text."""
    if not isinstance(value, str):
        raise expected("text", value)
    return value


def integer(value: object) -> int:
    """Read a whole number, which ``true`` and ``1.0`` are not.

    It may be text only if it is too large for JavaScript.
    """
    if isinstance(value, str) and _DIGITS.fullmatch(value):
        value = int(value) if abs(int(value)) > LARGEST_EXACT else value
    if isinstance(value, float) and value.is_integer():
        raise expected("a whole number with no decimal point", value)
    number = as_int(value)
    if number is None or abs(number) >= TOO_LARGE:
        raise expected("a whole number", value)
    return number


def between(least: int, most: int = TOO_LARGE) -> Reader[int]:
    """Return a reader of whole numbers within limits."""
    limits = f"from {least} up" if most == TOO_LARGE else f"from {least} to {most}"

    def read_number(value: object) -> int:
        number = integer(value)
        if not least <= number <= most:
            raise expected(f"a whole number {limits}", value)
        return number

    return read_number


def check_agrees(value: object, truth: object, source: str) -> None:
    """Refuse a value that is not, type for type, what ``source`` says it must be."""
    if isinstance(truth, dict):
        _check_object_agrees(an_object(value), truth, source)
    elif isinstance(truth, list):
        _check_list_agrees(value, truth, source)
    elif not _is_same(value, truth):
        raise BadValueError(f"{source} give {show(truth)}, not {show(value)}")


def _check_object_agrees(fields: Fields, truth: Fields, source: str) -> None:
    only_keys(fields, *truth)
    for key, part in truth.items():
        may_be_left_out = key in LATER_KEYS and not part
        if key in fields or not may_be_left_out:
            field(fields, key, partial(check_agrees, truth=part, source=source))


def _check_list_agrees(value: object, truth: list[object], source: str) -> None:
    items = list_of(lambda item: item)(value)
    if len(items) != len(truth):
        why = f"{source} give a list of {len(truth)}, not of {len(items)}"
        raise BadValueError(why)
    for index, part in enumerate(truth):
        at(index, partial(check_agrees, truth=part, source=source), items[index])


def _is_same(value: object, truth: object) -> bool:
    number = as_int(value)
    if number is not None and LARGEST_EXACT < abs(number) < TOO_LARGE:
        return str(number) == truth  # Older files have such a number bare.
    if isinstance(truth, str):
        return isinstance(value, str) and value == truth
    if type(truth) is int:
        return number == truth
    return value is truth
