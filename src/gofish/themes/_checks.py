"""What may be written on a card, wherever it comes from.

Each check is told where the value stands, such as ``families[2]`` or ``row 3``.
"""

import re
import unicodedata
from collections.abc import Iterable

from gofish._base.errors import SetupError, quote
from gofish._base.text import is_address, with_one_times_sign
from gofish._model.cards import MAX_RANKS, MAX_SUITS

MAX_FAMILIES = MAX_RANKS
MIN_MEMBERS, MAX_MEMBERS = 2, MAX_SUITS
MAX_FACES = 4
MAX_WORD = 100
MAX_EMOJI = 24
"""In code points, of which one emoji can take ten."""

# Control characters, and the rest of what XML or UTF-8 cannot hold.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_UNSEEN = " \u200b\u2060\ufeff"


def tidy(text: str) -> str:
    """Drop stray spaces, invisible ones included."""
    return " ".join(text.split()).strip(_UNSEEN)


def checked_word(where: str, value: object) -> str:
    """Return a word without its stray spaces."""
    word = _checked_text(where, value)
    if len(word) > MAX_WORD:
        raise SetupError(
            f"{where}: {quote(word)} is too long for a card: "
            f"shorten it to {MAX_WORD} characters"
        )
    return word


def checked_picture(where: str, value: object) -> str:
    """Return an emoji, or an address of a kind that cannot run a script."""
    picture = _checked_text(where, value)
    if not picture.strip("?"):
        raise SetupError(
            f"{where}: {quote(picture)} is what is left of an emoji saved in an "
            'old encoding: type it again, and save the sheet as "CSV UTF-8"'
        )
    is_emoji = len(picture) <= MAX_EMOJI and not re.search("[A-Za-z]", picture)
    if not is_emoji and not is_address(picture):
        raise SetupError(
            f"{where}: {quote(picture)} is not a picture: give an emoji, an address "
            "that starts with https:// or data:image/, or a file such as images/cat.png"
        )
    return picture


def looks_like_picture(cell: str) -> bool:
    """Whether a cell under no heading is surely a picture, and not a word."""
    kinds = {unicodedata.category(character) for character in cell[:MAX_EMOJI]}
    return is_address(cell) or ("So" in kinds and not any(map(str.isalnum, cell)))


def check_different(words: Iterable[tuple[str, str]]) -> None:
    """Refuse a word that comes twice, given where each stands and the word."""
    seen: dict[str, str] = {}
    for where, word in words:
        if key(word) in seen:
            raise SetupError(
                f"{where}: {quote(word)} repeats {seen[key(word)]}: "
                "remove or reword one of them"
            )
        seen[key(word)] = where


def check_sets(sets: Iterable[tuple[str, Iterable[str]]]) -> None:
    """Refuse a face that is in two sets, given where each set stands and its faces."""
    seen: dict[str, str] = {}
    for where, faces in sets:
        for face in faces:
            first = seen.setdefault(with_one_times_sign(key(face)), where)
            if first != where:
                raise SetupError(
                    f"{where}: {quote(face)} is also in {first}, so it would have two "
                    "matches: remove or reword one of them"
                )


def key(word: str) -> str:
    """Return what two words share if a player could not type them differently."""
    return unicodedata.normalize("NFC", word).lower().replace("\u2019", "'")


def _checked_text(where: str, value: object) -> str:
    if not isinstance(value, str) or not (text := tidy(value)):
        raise SetupError(f"{where} must be text that is not blank, not {quote(value)}")
    if found := _UNWRITABLE.search(text):
        raise SetupError(
            f"{where}: {quote(text)} holds {quote(found[0])}, which cannot be "
            "printed: type it again"
        )
    return text
