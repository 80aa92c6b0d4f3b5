"""What may be written on a card.

``where`` names a value in an error, as in ``families[2]``.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Set
from typing import TypeAlias, TypeGuard

from gofish._base.errors import SetupError, quote
from gofish._base.text import is_address, with_one_times_sign
from gofish._model.cards import MAX_RANKS, MAX_SUITS

Check: TypeAlias = Callable[[str, object], str]
Extra: TypeAlias = str | tuple[str | None, ...] | None

MAX_FACES = 4
MAX_WORD = 100
MAX_EMOJI = 24  # In code points, of which one emoji can take ten.

# Control characters, and the rest of what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Excel's plain "CSV" saves an emoji as question marks.
_NOT_EMOJI = re.compile(r"[A-Za-z]|^\?+$")


def tidy(text: str) -> str:
    """Drop stray spaces, invisible ones included."""
    return " ".join(text.split()).strip(" \u200b\u2060\ufeff")


def is_printable(text: str) -> bool:
    """Whether a page can hold every character of some text."""
    return _UNPRINTABLE.search(text) is None


def is_picture(text: str) -> bool:
    """Whether text could be an emoji, or is an address that cannot run a script."""
    return is_address(text) or (len(text) <= MAX_EMOJI and not _NOT_EMOJI.search(text))


def looks_like_picture(text: str) -> bool:
    """Whether text that could also be a word is surely a picture."""
    if is_address(text):
        return True
    has_symbol = any(unicodedata.category(each) == "So" for each in text[:MAX_EMOJI])
    return has_symbol and not any(map(str.isalnum, text))


def key(word: str) -> str:
    """Return what two words share if a player could not type them differently."""
    limit = 3 * MAX_WORD  # Only an address is longer, and long text is slow to mend.
    mended = unicodedata.normalize("NFC", word[:limit]) + word[limit:]
    return mended.lower().replace("\u2019", "'")


def face_key(face: str) -> str:
    """Return the `key` of a matching card, on which "3 x 4" and "3*4" are the same."""
    return with_one_times_sign(key(face))


def face(where: str, value: object) -> str:
    """Return a word or an image's address, without its stray spaces."""
    text = tidy(value) if isinstance(value, str) else ""
    if not text:
        raise SetupError(f"{where} must be text that is not blank, not {quote(value)}")
    if found := _UNPRINTABLE.search(text):
        raise SetupError(f"{where}: {quote(found[0])} cannot be printed: type it again")
    return text if is_address(text) else _short(where, text)


def word(where: str, value: object) -> str:
    """Return a word without its stray spaces."""
    return _short(where, face(where, value))


def _short(where: str, text: str) -> str:
    if len(text) > MAX_WORD:
        raise SetupError(f"{where}: shorten {quote(text)} to {MAX_WORD} characters")
    return text


def picture(where: str, value: object) -> str:
    """Return an emoji or an image's address."""
    text = face(where, value)
    if not is_picture(text):
        raise SetupError(
            f"{where}: {quote(text)} is not a picture: "
            "give an emoji, a web address, or a file such as images/cat.png"
        )
    return text


def is_list(value: object) -> TypeGuard[Iterable[object]]:
    """Whether a value holds items in an order. A set's order changes between runs."""
    is_other = isinstance(value, str | bytes | bytearray | Mapping | Set)
    return isinstance(value, Iterable) and not is_other


def listed(where: str, values: object, least: int, most: int) -> dict[str, object]:
    """Return the items of a list, by their places."""
    if not is_list(values):
        raise SetupError(f"{where} must be a list, not {quote(values)}")
    items = {f"{where}[{index}]": item for index, item in enumerate(values)}
    if not least <= len(items) <= most:
        size = least if least == most else f"{least} to {most}"
        raise SetupError(f"{where} must be a list of {size}, not of {len(items)}")
    return items


def different_words(
    where: str, values: object, least: int, most: int
) -> tuple[str, ...]:
    """Return a list of words, none of which comes twice."""
    words = []
    places: dict[str, str] = {}
    for place, value in listed(where, values, least, most).items():
        text = word(place, value)
        _claim(place, text, key(text), places)
        words.append(text)
    return tuple(words)


def _claim(place: str, text: str, text_key: str, places: dict[str, str]) -> None:
    """Note the place of some text, unless another place has it already."""
    first = places.setdefault(text_key, place)
    if first != place:
        raise SetupError(
            f"{place}: {quote(text)} repeats {first}: remove or reword one of them"
        )


def members(values: object, count: int) -> tuple[tuple[str, ...], ...]:
    """Return the cards of each of ``count`` families, or none at all."""
    families = []
    least, most = 2, MAX_SUITS
    for where, value in _for_each_family("members", values, count).items():
        cards = different_words(where, value, least, most)
        families.append(cards)
        least = most = len(cards)  # The first family sets the size of the others.
    return tuple(families)


def sets(values: object, count: int) -> tuple[tuple[str, ...], ...]:
    """Return the cards of each of ``count`` sets. A card may repeat in its own set."""
    found = []
    places: dict[str, str] = {}
    least, most = 2, MAX_FACES
    for where, value in _for_each_family("sets", values, count).items():
        given = listed(where, value, least, most)
        faces = tuple(face(place, each) for place, each in given.items())
        for text in faces:
            _claim(where, text, face_key(text), places)
        found.append(faces)
        least = most = len(faces)  # The first set sets the size of the others.
    return tuple(found)


def extras(
    name: str, values: object, check: Check, count: int, size: int
) -> tuple[Extra, ...]:
    """Return the plurals or pictures of ``count`` families of ``size`` cards.

    However "none" is written, it comes out the same, so that equal themes are equal.
    """
    given = _for_each_family(name, values, count)
    found = tuple(_extra(where, value, check, size) for where, value in given.items())
    return found if any(found) else ()


def _extra(where: str, value: object, check: Check, size: int) -> Extra:
    if value is None:
        return None
    if isinstance(value, str) or size == 0:
        return check(where, value)
    given = listed(where, value, size, size)
    each = tuple(None if v is None else check(place, v) for place, v in given.items())
    return each if any(each) else None


def _for_each_family(where: str, values: object, count: int) -> dict[str, object]:
    """Return the items of a list that is either empty or has one for each family."""
    items = listed(where, values, 0, MAX_RANKS)
    if not items:
        return {}
    return listed(where, items.values(), count, count)
