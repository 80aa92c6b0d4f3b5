"""What may be written on a card. ``where`` is its place: ``families[2]``, ``row 3``."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Set
from typing import Any, TypeAlias, TypeGuard

from gofish._base.errors import SetupError, quote
from gofish._base.text import is_address, with_one_times_sign
from gofish._model.cards import MAX_RANKS, MAX_SUITS

Check: TypeAlias = Callable[[str, object], str]
Extras: TypeAlias = tuple[str | tuple[str | None, ...] | None, ...]

MAX_FACES = 4
MAX_WORD = 100
MAX_EMOJI = 24  # In code points, of which one emoji can take ten.

# Control characters, and the rest of what XML or UTF-8 cannot hold.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def tidy(text: str) -> str:
    """Drop stray spaces, invisible ones included."""
    return " ".join(text.split()).strip(" \u200b\u2060\ufeff")


def face(where: str, value: object) -> str:
    """Return a word or an image's address, without its stray spaces."""
    if not isinstance(value, str) or not (text := tidy(value)):
        raise SetupError(f"{where} must be text that is not blank, not {quote(value)}")
    if found := _UNWRITABLE.search(text):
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
    """Return an emoji, or an address of a kind that cannot run a script."""
    picture = face(where, value)
    is_emoji = len(picture) <= MAX_EMOJI and not re.search(r"[A-Za-z]|^\?+$", picture)
    if not is_emoji and not is_address(picture):
        raise SetupError(
            f"{where}: {quote(picture)} is not a picture: give an emoji (in a sheet "
            'saved as "CSV UTF-8"), a web address, or a file such as images/cat.png'
        )
    return picture


def looks_like_picture(cell: str) -> bool:
    """Whether a cell under no heading is surely a picture, and not a word."""
    kinds = {unicodedata.category(character) for character in cell[:MAX_EMOJI]}
    return is_address(cell) or ("So" in kinds and not any(map(str.isalnum, cell)))


def check_different(words: Iterable[tuple[str, str]], *, sets: bool = False) -> None:
    """Refuse a word that comes twice. With ``sets``, it may repeat in one place."""
    seen: dict[str, str] = {}
    for where, word in words:
        typed = with_one_times_sign(key(word)) if sets else key(word)
        if typed in seen and not (sets and seen[typed] == where):
            raise SetupError(
                f"{where}: {quote(word)} repeats {seen[typed]}: "
                "remove or reword one of them"
            )
        seen[typed] = where


def key(word: str) -> str:
    """Return what two words share if a player could not type them differently."""
    start = unicodedata.normalize("NFC", word[: 3 * MAX_WORD])  # Long text is slow.
    return (start + word[3 * MAX_WORD :]).lower().replace("\u2019", "'")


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


def members(values: object, count: int, is_matching: bool) -> list[tuple[str, ...]]:
    """Return the cards of each of ``count`` families or sets, or none at all."""
    name, most = ("sets", MAX_FACES) if is_matching else ("members", MAX_SUITS)
    check, least, found = face if is_matching else word, 2, {}
    for where, item in _for_each_family(name, values, count).items():
        cards = {at: check(at, w) for at, w in listed(where, item, least, most).items()}
        check_different(() if is_matching else cards.items())
        found[where], least, most = tuple(cards.values()), len(cards), len(cards)
    if is_matching:
        check_different(((at, w) for at in found for w in found[at]), sets=True)
    return list(found.values())


def extras(name: str, values: object, check: Check, count: int, size: int) -> Extras:
    """Return plurals or pictures. However "none" is written, themes come out equal."""

    def extra(where: str, value: object, size: int) -> Any:  # noqa: ANN401
        if value is None or isinstance(value, str) or not size:
            return None if value is None else check(where, value)
        each = [extra(*item, 0) for item in listed(where, value, size, size).items()]
        return tuple(each) if any(each) else None

    given = _for_each_family(name, values, count)
    found = [extra(where, value, size) for where, value in given.items()]
    return tuple(found) if any(found) else ()


def _for_each_family(where: str, values: object, count: int) -> dict[str, object]:
    items = listed(where, values, 0, MAX_RANKS)
    return items and listed(where, items.values(), count, count)
