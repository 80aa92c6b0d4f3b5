"""Typed text as tokens, and the other ways in which people type a word."""

import re
import unicodedata
from collections.abc import Set
from typing import TypeAlias

import attrs

from gofish._base.text import fold

Tokens: TypeAlias = tuple[str, ...]

PUNCTUATION = frozenset(",.!?:;()@-¿¡…\u2013\u2014")
_QUOTES = frozenset("'\"«»\u2039\u203a\u201a\u201c\u201d\u201e")

# A word, or any other single character. "7's", "-1" and "1.5" are each one word.
_WORD = r"\w[\w\u0300-\u036f]*"
_TOKEN = re.compile(
    rf"(?:(?<!\w)-(?=\d))?{_WORD}(?:(?:'|(?<=\d)[-.](?=\d)){_WORD})*|\S"
)
# Only these accents are dropped: in other scripts, a mark is a letter's worth.
_ACCENTS = re.compile(r"[\u0300-\u036f']")
_PLAIN_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "þ": "th"} | dict(zip("øłđðħ\u0131", "olddhi", strict=True))
)
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


@attrs.frozen
class Line:
    """Some text as folded words and marks."""

    tokens: Tokens
    quotes: frozenset[int]
    """Where quotation marks stood: each is before the token of that index."""
    capitals: frozenset[str]
    """The words, but for the first, that stand out by being in capitals."""


def split(text: str, elided: Set[str]) -> Line:
    """Split text into tokens. An elided word, such as the French ``l'``, is one."""
    tokens: list[str] = []
    quotes = set()
    for token in _TOKEN.findall(fold(text)):
        head, _, rest = token.partition("'")
        if token in _QUOTES:
            quotes.add(len(tokens))
        elif rest and f"{head}'" in elided:
            tokens += [f"{head}'", rest]
        else:
            tokens.append(token)
    # A card's family is told in brackets, which set it apart as well as quotes do.
    quotes |= {at + (mark == "(") for at, mark in enumerate(tokens) if mark in "()"}
    words = [] if text.isupper() else re.findall(r"\w+", text)[1:]
    capitals = frozenset(word.lower() for word in words if word.isupper())
    return Line(tuple(tokens), frozenset(quotes), capitals)


def is_emoji(token: str) -> bool:
    """Whether a token is a picture or a part of one, and no way to say "not"."""
    kind = unicodedata.category(token[0])
    return kind in ("So", "Sk", "Cf", "Me") and token not in "❌🚫⛔👎🙅"


def plain(tokens: Tokens) -> Tokens:
    """Drop accents, apostrophes and hyphens."""
    bare = (
        _ACCENTS.sub("", unicodedata.normalize("NFD", token.casefold()))
        for token in tokens
        if token != "-"
    )
    return tuple(token.translate(_PLAIN_LETTERS) for token in bare if token)


def spellings(tokens: Tokens) -> set[Tokens]:
    """Return the plain forms of a phrase: ``koenig`` as well as ``konig``."""
    spelt_out = tuple(token.translate(_SPELT_OUT) for token in tokens)
    parted = tuple(part for token in tokens for part in token.split("'"))
    return {plain(tokens), plain(spelt_out), plain(parted)} - {()}


def near_spellings(tokens: Tokens) -> set[Tokens]:
    """Return `spellings`, also without punctuation and emoji, and run together."""
    words = tuple(each for each in tokens if each not in PUNCTUATION)
    letters = tuple(each for each in words if not is_emoji(each))
    found = spellings(tokens) | spellings(words) | spellings(letters)
    return found | {("".join(each),) for each in found}
