"""The general errors that the library raises, and how they quote a bad value."""

import reprlib
from typing import Any

from typing_extensions import override


class GoFishError(Exception):
    """The base of every error that bad input can cause."""


class RulesError(GoFishError, ValueError):
    """A :class:`RuleSet` that cannot be played. The message names the field."""


class SetupError(GoFishError, ValueError):
    """An argument that cannot be used, such as an unknown seat, bot or language."""


class _ExplainableError(GoFishError, ValueError):
    """An error that keeps the facts behind its message, to word them again later."""

    __slots__ = ("_facts",)

    def __init__(self, *args: object, _facts: object = None) -> None:
        super().__init__(*args)
        self._facts = _facts

    @override
    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, vars(self) | {"_facts": facts_of(self)}


class ParseError(_ExplainableError):
    """Text or JSON that cannot be read. The message says where."""


class BadValueError(Exception):
    """What is wrong with a part of a value. Users see it as one of the errors above."""

    def __init__(self, why: str, *path: str | int) -> None:
        self.why, self.path = why, path

    @override
    def __str__(self) -> str:
        """Return the place and the cause, as in ``actions[3].rank: ...``."""
        steps = (f"[{s}]" if isinstance(s, int) else f".{s}" for s in self.path)
        place = "".join(steps).removeprefix(".")
        return f"{place}: {self.why}" if place else self.why


def facts_of(error: GoFishError) -> object:
    """Return the facts behind an error's message, or None if it has none."""
    return getattr(error, "_facts", None)


_QUOTER = reprlib.Repr()
_QUOTER.maxstring = _QUOTER.maxother = 60


def quote(value: object) -> str:
    """Return a ``repr`` short enough for a message, whatever the value."""
    try:
        return _QUOTER.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
