"""Estimate how wide some text is, with no font at hand to measure it.

Widths are in *ems*: shares of the font's size.
"""

import re
import unicodedata
from functools import lru_cache

from gofish.svg._direction import ISOLATE_OPENERS
from gofish.svg._markup import ART

_WIDTHS: dict[str, float] = {
    character: width for group, width in ART["widths"].items() for character in group
}
_EMOJI_WIDTH = 1.25
_IDEOGRAPH_WIDTH = 1
_ARABIC_WIDTH = 0.47  # Its letters join up.
_CAPITAL_WIDTH = 0.73
_SMALL_LETTER_WIDTH = 0.61
_VOWEL_SIGN_WIDTH = 0.3  # In Hindi and its relatives, these stand beside their letter.

_FLAG_OR_CHARACTER = re.compile("[\U0001f1e6-\U0001f1ff]{2}|.", re.DOTALL)
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_AS_EMOJI = "\N{VARIATION SELECTOR-16}"
_JOINS_THE_NEXT = ("\N{ZERO WIDTH JOINER}", *ISOLATE_OPENERS)


def letters(text: str) -> list[str]:
    """Split text into what a reader sees as letters: accents and emoji stay whole."""
    found: list[str] = []
    for piece in _FLAG_OR_CHARACTER.findall(text):
        if found and (_joins_the_last(piece) or found[-1].endswith(_JOINS_THE_NEXT)):
            found[-1] += piece
        else:
            found.append(piece)
    return found


def _joins_the_last(piece: str) -> bool:
    """Whether a character is an accent, a skin tone or an invisible mark."""
    if piece in ISOLATE_OPENERS:
        return False
    is_mark = unicodedata.category(piece[0]) in ("Mn", "Mc", "Me", "Cf")
    return is_mark or _SKIN_TONE.match(piece) is not None


@lru_cache(maxsize=4096)
def ems(text: str) -> float:
    """Estimate the width of some text in a bold font."""
    return sum(_width(letter) for letter in letters(text))


def _width(letter: str) -> float:
    visible = letter.lstrip("".join(ISOLATE_OPENERS)) or " "
    base = unicodedata.normalize("NFD", visible)[0]  # The letter without its accents.
    if _AS_EMOJI in letter or unicodedata.category(base) == "So":
        return _EMOJI_WIDTH
    if is_ideograph(base):
        return _IDEOGRAPH_WIDTH
    if unicodedata.bidirectional(base) == "AL":
        return _ARABIC_WIDTH
    usual = _CAPITAL_WIDTH if base.isupper() else _SMALL_LETTER_WIDTH
    vowel_signs = [each for each in letter if unicodedata.category(each) == "Mc"]
    return _WIDTHS.get(base, usual) + _VOWEL_SIGN_WIDTH * len(vowel_signs)


def is_ideograph(letter: str) -> bool:
    """Whether a letter fills a whole square, as in Chinese and Japanese."""
    return unicodedata.east_asian_width(letter[0]) in ("W", "F")
