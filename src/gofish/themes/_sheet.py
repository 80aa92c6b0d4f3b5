"""Gather the rows of a sheet into families, and check them row by row."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import Any

import attrs

from gofish._base.errors import ParseError, SetupError, quote
from gofish.themes._checks import (
    MAX_FAMILIES,
    MAX_MEMBERS,
    MIN_MEMBERS,
    check_different,
    checked_picture,
    checked_word,
    key,
)
from gofish.themes._columns import ADD_A_HEADER, Columns, lay_out
from gofish.themes._rows import Row, Unreadable


@attrs.define
class _Entry:
    """A family or a card, and the row that first names it."""

    row: Row
    word: str
    plural: str | None = None
    picture: str | None = None
    cards: list["_Entry"] = attrs.Factory(list)


def read_sheet(rows: Sequence[Row]) -> dict[str, Any]:
    """Return the arguments of a theme."""
    if not rows:
        raise ParseError("the sheet is empty: write a word on each row")
    columns, body = lay_out(rows)
    try:
        families = _gather(columns, body)
        for entries in (families, *(family.cards for family in families)):
            check_different((str(entry.row), entry.word) for entry in entries)
    except SetupError as error:
        raise ParseError(str(error)) from None
    if columns.cards:
        _check_sizes(families, columns)
    if len(families) > MAX_FAMILIES:
        kind = "families" if columns.cards else "words"
        raise families[MAX_FAMILIES].row.refuse(
            f"there are too many {kind}, {len(families)} where a deck has at most "
            f"{MAX_FAMILIES}: move the rows from here on to another sheet"
        )
    return {
        "families": [family.word for family in families],
        "members": [[card.word for card in f.cards] for f in families if f.cards],
        "plurals": map(_plurals, families),
        "pictures": map(_pictures, families),
    }


def _gather(columns: Columns, rows: Sequence[Row]) -> list[_Entry]:
    families: list[_Entry] = []
    by_word: dict[str, _Entry] = {}
    family = None
    is_card_per_row = len(columns.cards) == 1
    read = {columns.family, *columns.cards, *columns.plurals, *columns.pictures}
    for row in rows:
        if read.isdisjoint(row.cells):
            continue
        if word := _cell(row, columns.family, checked_word):
            family = by_word.get(key(word)) if is_card_per_row else None
            if family is None:
                family = by_word[key(word)] = _Entry(row, word)
                families.append(family)
        elif family is None or not is_card_per_row:
            missing = "family" if columns.cards else "word"
            raise row.refuse(
                f"{row.quoted()} has no {missing}: fill it in, or delete the row"
            )
        _read_row(row, columns, family)
    if not families:
        raise rows[0].refuse("the words' column is empty: move them below its heading")
    return families


def _read_row(row: Row, columns: Columns, family: _Entry) -> None:
    """Add a row's cards to a family, and its plurals and pictures to their owners."""
    words = [_cell(row, column, checked_word) for column in columns.cards]
    cards = [_Entry(row, word) if word else None for word in words]
    family.cards += filter(None, cards)
    for field, places, check in (
        ("plural", columns.plurals, checked_word),
        ("picture", columns.pictures, checked_picture),
    ):
        is_per_card = len(places) == len(cards) and (
            any(cards) or row is not family.row
        )
        for column, owner in zip(
            places, cards if is_per_card else [family], strict=False
        ):
            if value := _cell(row, column, check):
                if owner is None:
                    raise row.refuse(
                        f"the {field} {quote(value)} has no card: fill it in, or "
                        f"delete the {field}"
                    )
                setattr(owner, field, value)


def _cell(row: Row, column: int, check: Callable[[str, object], str]) -> str | None:
    cell = row.cells.get(column)
    if isinstance(cell, Unreadable):
        raise row.refuse(
            f"{cell} is not text: format the cell as text, and type it again"
        )
    # Some programs save "é" as an "e" and an accent.
    return cell and unicodedata.normalize("NFC", check(str(row), cell))


def _check_sizes(families: Sequence[_Entry], columns: Columns) -> None:
    sizes = Counter(len(family.cards) for family in families if family.cards)
    usual = max(sizes, key=lambda size: (sizes[size], size), default=0)
    model = next(family for family in families if len(family.cards) == usual)
    if not MIN_MEMBERS <= usual <= MAX_MEMBERS:
        way_out = "head the words 'word' and the other columns 'notes'"
        raise model.row.refuse(
            f"{_has(model)}, but a family needs {MIN_MEMBERS} to {MAX_MEMBERS}, each "
            "in a cell of its own; for a word list, "
            f"{way_out if columns.has_header else ADD_A_HEADER}"
        )
    for family in families:
        if len(family.cards) != usual:
            way_out = "give every family the same number, and check its spelling"
            if not family.cards:
                way_out = (
                    "fill them in or, if this is a title or a note, delete the row"
                )
            raise family.row.refuse(
                f"{_has(family)}, but {quote(model.word)} in {model.row} has {usual}: "
                f"{way_out}"
            )


def _has(family: _Entry) -> str:
    count = len(family.cards)
    return f"the family {quote(family.word)} has {count} card{'s' * (count != 1)}"


def _plurals(family: _Entry) -> object:
    """Return a family's plural, or those of its cards."""
    each = [card.plural for card in family.cards]
    given = [(card, card.plural) for card in family.cards if card.plural]
    if not given:
        return family.plural
    card, plural = given[0]
    if family.plural:
        raise card.row.refuse(
            f"the family has a plural in {family.row}, so its cards cannot: delete one"
        )
    # A row that names a family and a card has room for only one plural.
    is_familys = _likeness(plural, family.word) > _likeness(plural, card.word)
    return plural if is_familys and {*each} <= {plural, None} else each


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, key(first), key(second)).ratio()


def _pictures(family: _Entry) -> object:
    """Return a family's picture, or those of its cards."""
    if not any(card.picture for card in family.cards):
        return family.picture
    return [card.picture or family.picture for card in family.cards]
