"""Something to say, as data that no language, name or theme has touched yet."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import attrs

from gofish._base.errors import SetupError, quote
from gofish._model.cards import Card, Rank, Suit

Filling: TypeAlias = "str | int | Rank | Suit | Card | Phrase | tuple[Filling, ...]"

_LONGEST_QUOTATION = 55


@attrs.frozen
class Phrase:
    """The key of a sentence, or of a part of one, and what fills its placeholders.

    ``player`` and ``target`` take a seat, and ``count`` takes a number. ``rank`` and
    ``suit`` say which card the phrase names. Text in any other is shown as it is.
    """

    key: str
    conditions: tuple[str, ...]
    holes: Mapping[str, Filling]


def phrase(key: str, /, *conditions: str, **holes: Filling) -> Phrase:
    """Return a phrase. Conditions choose among the variants of its sentence."""
    return Phrase(key, conditions, holes)


def some(count: int, rank: Rank) -> Phrase:
    """Return ``an ace`` or ``two sixes``."""
    return phrase("some", count=count, rank=rank)


def wanted(rank: Rank, suit: Suit | None) -> Rank | Card:
    """Return what an ask is for."""
    return rank if suit is None else Card(rank, suit)


def listed(items: Iterable[Filling], conjunction: str = "and") -> Filling:
    """Return one or more items as ``a, b and c``."""
    *others, last = items
    return phrase(conjunction, others=tuple(others), last=last) if others else last


def quoted(typed: str) -> Phrase:
    """Return what somebody typed in quotation marks, short and safe to print."""
    shown = "".join(
        each if each.isprintable() else ascii(each)[1:-1]
        for each in typed[:_LONGEST_QUOTATION]
    )
    return phrase("quoted", text=shown + "..." * (len(typed) > _LONGEST_QUOTATION))


def capitalized(text: str) -> str:
    """Return text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def wrong(expected: str, value: object) -> SetupError:
    """Return the error for a value that is not what was expected."""
    return SetupError(f"{expected}, not {quote(value)}")
