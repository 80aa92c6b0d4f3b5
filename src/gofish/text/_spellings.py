"""The loose ways in which people spell a word, such as "jose" for "José".

Each function takes words as step 1 gives them: lower-case tokens with a space between.
"""

import re
import unicodedata
from functools import lru_cache

from gofish._base.text import with_one_times_sign
from gofish.text._tokens import PUNCTUATION, is_emoji

_MINUS_BETWEEN_DIGITS = re.compile(r"(?<=\d) - (?=\d)")
_HYPHEN_BETWEEN_WORDS = re.compile(r"( -)+(?= )")
_STOP_BETWEEN_LETTERS = re.compile(r"(?<=[^\W\d]) \.(?= [^\W\d])")
# Only these accents are dropped: in other scripts, a mark can change the word.
_ACCENT_OR_APOSTROPHE = re.compile("[\u0300-\u036f']")

_STROKED_LETTERS = str.maketrans("øłđðħ\N{LATIN SMALL LETTER DOTLESS I}", "olddhi")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "þ": "th"})
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


@lru_cache(maxsize=4096)
def plain(words: str) -> str:
    """Drop accents, apostrophes, and a hyphen or a full stop between two words.

    >>> from gofish.text._spellings import plain
    >>> plain("grand - père"), plain("dr . o'brien"), plain("5 - 3")
    ('grand pere', 'dr obrien', '5-3')
    """
    words = with_one_times_sign(words).casefold()
    words = _MINUS_BETWEEN_DIGITS.sub("-", words)
    words = _STOP_BETWEEN_LETTERS.sub("", words)
    words = _HYPHEN_BETWEEN_WORDS.sub("", words)
    with_accents_apart = unicodedata.normalize("NFD", words)
    words = _ACCENT_OR_APOSTROPHE.sub("", with_accents_apart)
    return words.translate(_STROKED_LETTERS).translate(_LIGATURES)


def plain_spellings(words: str) -> set[str]:
    """Return the ways to type some words with plain letters.

    >>> from gofish.text._spellings import plain_spellings
    >>> sorted(plain_spellings("könig")), sorted(plain_spellings("o'brien"))
    (['koenig', 'konig'], ['o brien', 'obrien'])
    """
    return {
        plain(words),
        plain(words.translate(_SPELT_OUT)),
        plain(words.replace("'", " ")),
    }


def loose_spellings(*names: str) -> set[str]:
    """Return the plain spellings, and the same with no punctuation, emoji or spaces.

    >>> from gofish.text._spellings import loose_spellings
    >>> sorted(loose_spellings("mémé 👵"))
    ['meme', 'meme 👵', 'meme👵']
    """
    spellings = set()
    for name in names:
        no_punctuation = [token for token in name.split() if token not in PUNCTUATION]
        only_words = [token for token in no_punctuation if not is_emoji(token)]
        spellings |= plain_spellings(name)
        spellings |= plain_spellings(" ".join(no_punctuation))
        spellings |= plain_spellings(" ".join(only_words))
    spellings |= {spelling.replace(" ", "") for spelling in spellings}
    spellings.discard("")
    return spellings
