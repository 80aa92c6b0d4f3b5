"""Something to say, as data that no language, name or theme has touched yet."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import attrs

from gofish._base.errors import spell_out_codes
from gofish._model.cards import Card, Rank, Suit

Filling: TypeAlias = "str | int | Rank | Card | Phrase | tuple[Filling, ...]"
"""What can fill a placeholder. A tuple is told with commas between its items."""

_LONGEST_QUOTATION = 55


@attrs.frozen
class Phrase:
    """The key of a sentence, or of a part of one, and what fills its placeholders.

    Some fillings also choose among the variants of the sentence:

    ``player``, ``target``
        A seat. It is told as a name, or as "you".
    ``count``
        A number.
    ``wanted``
        The rank or the card that is asked for.
    ``naming``
        A rank or a card. It fills ``{one}``, ``{many}``, ``{suit}`` and ``{member}``.
    """

    key: str
    conditions: tuple[str, ...]
    fillings: Mapping[str, Filling]


def phrase(key: str, /, *conditions: str, **fillings: Filling) -> Phrase:
    """Return a phrase. Conditions choose among the variants of its sentence."""
    return Phrase(key, conditions, fillings)


def some(count: int, rank: Rank) -> Phrase:
    """Return ``an ace`` or ``two sixes``."""
    return phrase("some", count=count, naming=rank)


def wanted(rank: Rank, suit: Suit | None) -> Rank | Card:
    """Return what an ask is for."""
    return rank if suit is None else Card(rank, suit)


def listed(items: Iterable[Filling], conjunction: str = "and") -> Filling:
    """Return one or more items as ``a, b and c``."""
    *others, last = items
    if not others:
        return last
    return phrase(conjunction, others=tuple(others), last=last)


def quoted(typed: str) -> Phrase:
    """Return what somebody typed in quotation marks, short and safe to print."""
    shown = spell_out_codes(typed[:_LONGEST_QUOTATION])
    if len(typed) > _LONGEST_QUOTATION:
        shown += "..."
    return phrase("quoted", text=shown)
