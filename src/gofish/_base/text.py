"""Text that people type: its many forms, and the addresses of pictures."""

import re
import unicodedata

from gofish._base.errors import ParseError, quote

MAX_TYPED = 1000
"""The most characters in a typed move."""

# Curly apostrophes and their stand-ins; the marks that ask for a plain or emoji "♥".
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u02bc\u00b4`", "'" * 5, "\ufe0e\ufe0f")
# Chinese and Japanese keyboards type wide letters and marks. The last is a minus sign.
_TYPOGRAPHY |= {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_TYPOGRAPHY |= str.maketrans("。、「」\u2212", '.,""-', "")
_ADDRESS = re.compile(
    r"https?://\S.*|data:image/[\w.+-]+[;,].+|[^:]+\.(?:avif|gif|jpe?g|png|svg|webp)",
    re.IGNORECASE,
)


def fold(text: str, *, keep_case: bool = False) -> str:
    """Drop what typing varies: case, spacing, apostrophe style and Unicode form."""
    if not isinstance(text, str):
        raise ParseError(f"expected text, not {quote(text)}")
    text = " ".join(text.translate(_TYPOGRAPHY).split())
    if len(text) > MAX_TYPED:
        # It matches no word, and normalizing a long run of accents is quadratic.
        return text
    return unicodedata.normalize("NFC", text if keep_case else text.lower())


def is_address(picture: str) -> bool:
    """Whether a picture is the address of an image, rather than an emoji."""
    return _ADDRESS.fullmatch(picture) is not None


def with_one_times_sign(text: str) -> str:
    """Write every product of two numbers alike: ``3*4`` becomes ``3 x 4``."""
    return re.sub(r"(?<=\d) ?[x\u00d7*] ?(?=\d)", " x ", text)
