"""The general errors that the library raises, and how they quote a bad value."""

import re
import reprlib
from typing import Any

from typing_extensions import override


class GoFishError(Exception):
    """The base of every error that bad input can cause."""


class RulesError(GoFishError, ValueError):
    """A :class:`RuleSet` that cannot be played. The message says what to change.

    >>> from gofish import RulesError, RuleSet
    >>> try:
    ...     RuleSet(lie_penalty=1)
    ... except RulesError as error:
    ...     print(error.fields)
    ('lie_penalty', 'allow_lying')
    """

    fields: tuple[str, ...]
    """The names of the rules at fault, for a form or a command line to point at."""

    def __init__(self, message: str, fields: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.fields = fields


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


class RulesParseError(RulesError, ParseError):
    """Rules that cannot be loaded. A form can point at them, as for any others."""


class BadValueError(Exception):
    """What is wrong with a part of a value. Users see it as one of the errors above."""

    def __init__(self, why: str, *path: str | int) -> None:
        self.why = why
        self.path = path

    @override
    def __str__(self) -> str:
        """Return the place and the cause, as in ``actions[3].rank: ...``."""
        place = ""
        for step in self.path:
            place += f"[{step}]" if isinstance(step, int) else f".{step}"
        place = place.removeprefix(".")
        return f"{place}: {self.why}" if place else self.why


def facts_of(error: GoFishError) -> object:
    """Return the facts behind an error's message, or None if it has none."""
    return getattr(error, "_facts", None)


_QUOTER = reprlib.Repr()
_QUOTER.maxstring = _QUOTER.maxother = 60


def quote(value: object) -> str:
    """Return a ``repr`` short enough for a message, whatever the value."""
    try:
        return spell_out_codes(_QUOTER.repr(value))
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"


_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f"  # Control codes, the line breaks among them.
    r"\u2028\u2029"  # Unicode's own line breaks.
    r"\u202a-\u202e\u2066-\u2069"  # Marks that reorder the rest of a line.
    r"\ud800-\udfff]"  # Halves of characters, which no stream can write.
)


def spell_out_codes(text: str) -> str:
    r"""Spell out the characters that could command a terminal, or forge a line.

    >>> from gofish._base.errors import spell_out_codes
    >>> print(spell_out_codes("Zoë\nBo wins."))
    Zoë\nBo wins.
    """
    return _UNPRINTABLE.sub(lambda found: ascii(found[0]).strip("'"), text)
