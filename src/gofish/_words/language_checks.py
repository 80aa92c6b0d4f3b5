"""What the fields of a `Language` may hold. Each check returns a frozen copy."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeGuard

from gofish._base.errors import SetupError, quote
from gofish._base.mappings import FrozenDict
from gofish._model.cards import Rank
from gofish._words.arguments import wrong
from gofish._words.sentences import ENGLISH, base_key, placeholders_in

_IN_ANY_REFUSAL = {"player", "sender", "number", "wanted"}


def _allowed_placeholders() -> dict[str, set[str]]:
    """Return the placeholders of each key: those that any English variant has."""
    allowed: defaultdict[str, set[str]] = defaultdict(set)
    for full_key, text in {**ENGLISH["sentences"], **ENGLISH["unused"]}.items():
        key = base_key(full_key)
        allowed[key] |= placeholders_in(text)
        if key.startswith("refused_"):
            allowed[key] |= _IN_ANY_REFUSAL
    return dict(allowed)


_PLACEHOLDERS = _allowed_placeholders()


def texts(name: str, value: object, size: int | None = None) -> tuple[str, ...]:
    """Check a list of text, which may have to be of a certain size."""
    checked = []
    for item in _items(name, value, size):
        if not isinstance(item, str):
            raise wrong(f"{name} must hold only text", item)
        checked.append(item)
    return tuple(checked)


def table(name: str, value: object) -> Mapping[str, str]:
    """Check a mapping from text to text."""
    if not isinstance(value, Mapping):
        raise wrong(f"{name} must map text to text", value)
    texts(name, [*value.keys(), *value.values()])
    return FrozenDict(value)


def ranks(value: object) -> tuple[tuple[str, ...], ...]:
    """Check that each rank has a singular, a plural and perhaps some conditions."""
    nouns = _items("ranks", value, len(Rank))
    for noun in nouns:
        if not _is_list(noun) or len(texts("each of ranks", noun)) < 2:
            raise wrong("each of ranks must be a list of 2 or more", noun)
    return tuple(texts("each of ranks", noun) for noun in nouns)


def elisions(value: object) -> tuple[tuple[str, ...], ...]:
    """Check that each elision is a word, a regular expression and another word."""
    checked = [texts("each of elisions", each, 3) for each in _items("elisions", value)]
    for _, pattern, _ in checked:
        try:
            re.compile(pattern)
        except re.error as error:
            raise SetupError(f"{quote(pattern)} is not a pattern: {error}") from None
    return tuple(checked)


def typed(value: object) -> Mapping[str, str]:
    """Check that typed phrases have only the roles that English has."""
    checked = table("typed", value)
    for role in checked:
        if role not in ENGLISH["typed"]:
            raise SetupError(f"typed has no {quote(role)}: use a key that English has")
    return checked


def sentences(value: object) -> Mapping[str, str]:
    """Check that sentences have only the keys and placeholders that English has."""
    checked = table("sentences", value)
    for key, text in checked.items():
        allowed = _PLACEHOLDERS.get(base_key(key))
        if allowed is None:
            raise SetupError(f"sentences has no {key!r}: use a key that English has")
        try:
            unknown = placeholders_in(text) - allowed
        except ValueError as error:
            raise SetupError(f"sentences[{key!r}] has a stray brace: {error}") from None
        if unknown:
            raise wrong(f"sentences[{key!r}] may use {sorted(allowed)}", min(unknown))
    return checked


def _items(name: str, value: object, size: int | None = None) -> Sequence[object]:
    """Check a list of anything."""
    if _is_list(value) and size in (None, len(value)):
        return value
    if size is None:
        raise wrong(f"{name} must be a list", value)
    raise wrong(f"{name} must be a list of {size}", value)


def _is_list(value: object) -> TypeGuard[Sequence[object]]:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)
