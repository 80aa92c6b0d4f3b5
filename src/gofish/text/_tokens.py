"""Step 1: split a line into tokens, which are words and single marks.

Later steps look up *words*: one or more tokens in lower case, with a space between.

>>> from gofish.text._tokens import split
>>> line = split("Bo, any 7's?", elided=())
>>> line.tokens
['bo', ',', 'any', "7's", '?']
>>> line.words(2, 4)
"any 7's"
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import NamedTuple

from gofish._base.text import fold

PUNCTUATION = frozenset(",.!?:;()@-¿¡…\N{EN DASH}\N{EM DASH}")
_QUOTATION_MARKS = frozenset("'\"«»\u2039\u203a\u201a\u201c\u201d\u201e")

_WORD = r"\w[\w\u0300-\u036f]*"  # Letters and digits, with any accents on them.
_TOKEN = re.compile(
    rf"""
    (?: (?<!\w) - (?=\d) )?                         # The minus sign of -1,
    {_WORD}                                         # a word,
    (?: (?: ' | (?<=\d) [-.] (?=\d) ) {_WORD} )*    # and the rest of 7's or 1.5.
    |
    \S (?: \u200d \S )*         # Or else one mark, or an emoji joined from several.
    """,
    re.VERBOSE,
)

# Unicode's categories for symbols, skin tones, invisible joiners and keycaps.
_EMOJI_CATEGORIES = ("So", "Sk", "Cf", "Me")


class Line(NamedTuple):
    """Some text, split up. A *place* is the gap in front of the token of that index."""

    tokens: list[str]
    """The tokens, in lower case. Quotation marks are not among them."""
    written: list[str]
    """The same tokens, with their capitals."""
    quotes: set[int]
    """The places where a quotation, or a part in brackets, starts or ends."""
    num_words: int
    """How many tokens are neither punctuation nor emoji."""

    def words(self, start: int, end: int) -> str:
        """Return the tokens between two places, in the form that is looked up."""
        return " ".join(self.tokens[start:end])

    def spans(self, longest: int) -> Iterator[tuple[int, int]]:
        """Yield the start and the end of each run of tokens, from left to right."""
        for start in range(len(self.tokens)):
            last_end = min(start + longest, len(self.tokens))
            for end in range(start + 1, last_end + 1):
                yield start, end


def split(text: str, elided: Collection[str]) -> Line:
    """Split text into tokens.

    >>> from gofish.text._tokens import split
    >>> line = split("l'as «Roi»", elided={"l'"})
    >>> line.written, sorted(line.quotes)
    (["l'", 'as', 'Roi'], [2, 3])

    :param elided: words that lean on the next one, but are tokens of their own.
    """
    written: list[str] = []
    quotes = set()
    for token in _TOKEN.findall(fold(text, keep_case=True)):
        if token in _QUOTATION_MARKS:
            quotes.add(len(written))
        elif token == "(":
            written.append(token)
            quotes.add(len(written))
        elif token == ")":
            quotes.add(len(written))
            written.append(token)
        else:
            written += _without_elision(token, elided)
    tokens = [token.lower() for token in written]
    words = [t for t in written if t not in PUNCTUATION and not is_emoji(t)]
    return Line(tokens, written, quotes, num_words=len(words))


def _without_elision(token: str, elided: Collection[str]) -> list[str]:
    """Return ``l'`` and ``as`` for ``l'as``, and any other token whole."""
    head, apostrophe, rest = token.partition("'")
    if head.lower() + apostrophe in elided:
        return [head + apostrophe, rest]
    return [token]


def is_emoji(words: str) -> bool:
    """Whether some words are a single emoji, or a part of one."""
    if not words or " " in words:
        return False
    return unicodedata.category(words[0]) in _EMOJI_CATEGORIES
