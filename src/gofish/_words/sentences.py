"""The choice of a sentence from a language, and the filling of its placeholders.

A key may have *variants*, which add conditions after dots:

    some = "{count} {many}"
    "some.1" = "a {one}"

Among the variants whose conditions all hold, the one with the most conditions is used.
If two have as many, the later one is used.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from string import Formatter
from typing import NamedTuple, Protocol, TypeAlias

from gofish._languages import language_data

ENGLISH = language_data("en")
"""The English file. It has every key, and stands in for whatever a language lacks."""

Elisions: TypeAlias = Sequence[Sequence[str]]
"""Each is a word, a pattern for the text after it, and what the word then becomes."""


class Filler(Protocol):
    """Gives the text for a placeholder."""

    def __call__(self, placeholder: str, form: str, *, capital: bool) -> str:
        """Return the text for ``{placeholder:form}``, which may open a sentence."""


class _Variant(NamedTuple):
    conditions: set[str]
    text: str
    elisions: Elisions


class Sentences:
    """A language's sentences, with English ones for the keys that it lacks."""

    def __init__(self, sentences: Mapping[str, str], elisions: Elisions) -> None:
        self._variants: defaultdict[str, list[_Variant]] = defaultdict(list)
        for full_key, text in ENGLISH["sentences"].items():
            # A language that has "some" needs no English "some.1".
            if full_key not in sentences and base_key(full_key) not in sentences:
                self._add(full_key, text, ENGLISH["elisions"])
        for full_key, text in sentences.items():
            self._add(full_key, text, elisions)

    def fill(
        self, key: str, conditions: Iterable[str], filler: Filler, *, capital: bool
    ) -> str:
        """Return the best sentence for a key, with its placeholders filled.

        :param capital: whether the text opens a sentence.
        """
        variant = self._best_variant(key, set(conditions))
        told = ""
        for words, placeholder, form, _ in Formatter().parse(variant.text):
            needs_capital = capital and not told
            value = ""
            if placeholder:
                comes_first = needs_capital and not words
                value = filler(placeholder, form or "", capital=comes_first)
            words = _elided(words, value, variant.elisions)
            if needs_capital:
                words = capitalized(words)
            told += words + value
        return told

    def format(self, key: str, /, *conditions: str, **texts: str) -> str:
        """Return a part of a sentence whose placeholders all take plain text."""

        def filler(placeholder: str, form: str, *, capital: bool) -> str:
            return texts[placeholder]

        return self.fill(key, conditions, filler, capital=False)

    def _add(self, full_key: str, text: str, elisions: Elisions) -> None:
        key, *conditions = full_key.split(".")
        self._variants[key].append(_Variant(set(conditions), text, elisions))

    def _best_variant(self, key: str, true: set[str]) -> _Variant:
        fitting = [each for each in self._variants[key] if each.conditions <= true]
        return max(reversed(fitting), key=lambda each: len(each.conditions))


def _elided(words: str, following: str, elisions: Elisions) -> str:
    """Change the last of some words to suit what follows: "a " before "ace"."""
    for word, pattern, replacement in elisions:
        ends_with_word = words == word or words.endswith(f" {word}")
        if ends_with_word and re.match(pattern, following, re.IGNORECASE):
            return words.removesuffix(word) + replacement
    return words


def base_key(full_key: str) -> str:
    """Return a key without its conditions: "some" for "some.1"."""
    return full_key.partition(".")[0]


def placeholders_in(text: str) -> set[str]:
    """Return the names of a sentence's placeholders.

    :raises ValueError: if it has a stray brace.
    """
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def capitalized(text: str) -> str:
    """Return text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]
