"""Step 1: split text into tokens, which are words and single marks.

Later steps look up *words*: one or more tokens in lower case, with a space between.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from gofish._base.text import fold, with_one_times_sign

PUNCTUATION = frozenset(",.!?:;()@-¿¡…\u2013\u2014")
_QUOTES = frozenset("'\"«»\u2039\u203a\u201a\u201c\u201d\u201e")
_WORD = r"\w[\w\u0300-\u036f]*"
# "7's", "-1" and "1.5" are each one token, and so is an emoji made of several.
_TOKEN = re.compile(
    rf"(?:(?<!\w)-(?=\d))?{_WORD}(?:(?:'|(?<=\d)[-.](?=\d)){_WORD})*|\S(?:\u200d\S)*"
)
# Only these accents are dropped: in other scripts, a mark can change the word.
_PLAIN_LETTERS = str.maketrans("øłđðħ\u0131", "olddhi", "'")
_PLAIN_LETTERS |= dict.fromkeys(range(0x300, 0x370))
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "þ": "th"})
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


class Line(NamedTuple):
    """Some text, split up."""

    tokens: list[str]  # In lower case.
    written: list[str]  # The same tokens, with their capitals.
    quotes: set[int]  # The index of each token that follows a quotation mark.
    num_words: int  # How many tokens are neither punctuation nor emoji.

    def spans(self, longest: int) -> Iterator[tuple[int, int]]:
        """Yield the start and the end of each run of tokens, from left to right."""
        for start in range(len(self.tokens)):
            for end in range(start + 1, min(start + longest, len(self.tokens)) + 1):
                yield start, end


def split(text: str, elided: Collection[str]) -> Line:
    """Split text into tokens. An elided word, such as the French ``l'``, is a token."""
    tokens: list[str] = []
    quotes = set()
    for token in _TOKEN.findall(fold(text, keep_case=True)):
        head, mark, rest = token.partition("'")
        if token in _QUOTES:
            quotes.add(len(tokens))
        else:
            tokens += [head + mark, rest] if head.lower() + mark in elided else [token]
    # Brackets set words apart as well as quotation marks do.
    quotes |= {at + (mark == "(") for at, mark in enumerate(tokens) if mark in "()"}
    num_words = sum(not (t in PUNCTUATION or is_emoji(t)) for t in tokens)
    return Line([token.lower() for token in tokens], tokens, quotes, num_words)


def is_emoji(words: str) -> bool:
    """Whether some words are a single emoji, or a part of one."""
    kinds = ("So", "Sk", "Cf", "Me")
    return " " not in words and unicodedata.category(words[:1] or " ") in kinds


@lru_cache(maxsize=4096)
def plain(words: str) -> str:
    """Drop accents, apostrophes, and a hyphen or a full stop between two words."""
    words = re.sub(r"(?<=\d) - (?=\d)", "-", with_one_times_sign(words))
    words = re.sub(r"( -)+(?= )|(?<=[^\W\d]) \.(?= [^\W\d])", "", words.casefold())
    words = unicodedata.normalize("NFD", words)
    return words.translate(_PLAIN_LETTERS).translate(_LIGATURES)


def spellings(words: str) -> set[str]:
    """Return the plain ways to type some words, such as ``konig`` and ``koenig``."""
    return {*map(plain, [words, words.translate(_SPELT_OUT), words.replace("'", " ")])}


def loosened(*phrases: str) -> set[str]:
    """Return `spellings`, also without punctuation or emoji, and without spaces."""
    found = set()
    for words in phrases:
        unmarked = [token for token in words.split() if token not in PUNCTUATION]
        letters = [token for token in unmarked if not is_emoji(token)]
        found |= {words, " ".join(unmarked), " ".join(letters)}
    found = set().union(*map(spellings, found))
    return (found | {each.replace(" ", "") for each in found}) - {""}
