"""Gather the rows of a sheet into families or sets, and check each cell."""

from collections.abc import Container, Sequence
from itertools import compress
from statistics import multimode

from gofish._base.errors import ParseError, quote
from gofish._model.cards import MAX_RANKS, MAX_SUITS
from gofish.themes import _checks as checks
from gofish.themes._checks import face
from gofish.themes._columns import Columns
from gofish.themes._header import plain
from gofish.themes._rows import LayoutError, Row, Unreadable


def group(
    columns: Columns, body: Sequence[Row], chosen: Container[int]
) -> list[list[Row]]:
    """Return the chosen rows of each word, family or set."""
    groups: dict[str, list[Row]] = {}
    read = {columns.family, *columns.cards, *columns.plurals, *columns.pictures}
    family: dict[int, str] = {}
    for row in body:
        # With one card on each row, a family need be named only on its first.
        if len(columns.cards) == 1 and columns.family in row.cells:
            family = {columns.family: row.cells[columns.family]}
        if row.number in chosen and not read.isdisjoint(row.cells):
            name = checks.key(*family.values()) if family else str(row)
            groups.setdefault(name, []).append(Row(row.number, row.cells | family))
        if len(groups) > MAX_RANKS:
            limit = f"a deck takes at most {MAX_RANKS} words, families or sets"
            raise ParseError(f"{row} is one too many: {limit}, so choose some rows")
    if not groups:
        raise LayoutError("the columns that should hold the cards are empty")
    return list(groups.values())


def gather(columns: Columns, groups: Sequence[Sequence[Row]]) -> dict[str, object]:
    """Return the arguments of a theme."""
    firsts = [rows[0] for rows in groups]
    if columns.family is None:
        sets = {str(r): [_cell(r, c, face) for c in columns.cards] for r in firsts}
        checks.check_different(((at, w) for at in sets for w in sets[at]), sets=True)
        numbers = map(str, range(1, len(sets) + 1))
        return {"families": numbers, "members": sets.values(), "is_matching": True}
    names = [_cell(row, columns.family) for row in firsts]
    checks.check_different(zip(map(str, firsts), names, strict=True))
    members = [_members(columns, rows) for rows in groups]
    usual = max(multimode(filter(None, map(len, members))), default=0)
    for row, name, size in zip(firsts, names, map(len, members), strict=True):
        if columns.cards and not 2 <= size == usual <= MAX_SUITS:
            wanted = usual if 2 <= usual <= MAX_SUITS else f"2 to {MAX_SUITS}"
            raise LayoutError(
                f"{row}: the family {quote(name)} has {size} card{'s' * (size != 1)}, "
                f"but each needs {wanted}: correct it or, if it is a title, delete it"
            )
    return {
        "families": names,
        "members": filter(None, members),
        "plurals": map(_plurals, [columns] * len(names), groups, names, members),
        "pictures": [_pictures(columns, rows) for rows in groups],
    }


def _cell(row: Row, column: int, check: checks.Check = checks.word) -> str:
    if (cell := row.cells.get(column)) is None:
        raise ParseError(f"{row}: column {column + 1} is blank: fill it in")
    if isinstance(cell, Unreadable):
        fix = "format the cell as text, and type what the card should say"
        raise ParseError(f"{row}: {cell} is a formula, or is not plain text: {fix}")
    return check(str(row), cell)


def _members(columns: Columns, rows: Sequence[Row]) -> list[str]:
    cards = [(str(r), _cell(r, c)) for r in rows for c in columns.cards if c in r.cells]
    checks.check_different(cards)
    return [word for _, word in cards]


def _extras(
    columns: Columns, rows: Sequence[Row], places: Sequence[int], check: checks.Check
) -> tuple[str | None, list[str | None]]:
    """Return a family's own plural or picture, and those of its cards."""
    own, each = None, list[str | None]()
    for row in rows if places else ():
        values = [_cell(row, c, check) if c in row.cells else None for c in places]
        has_card = [column in row.cells for column in columns.cards]
        if len(values) != len(has_card) or (row is rows[0] and not any(has_card)):
            own = values[0]
        elif any(compress(values, (not has for has in has_card))):
            raise ParseError(f"{row}: a plural or a picture has no card: fill it in")
        else:
            each += compress(values, has_card)
    return own, each


def _plurals(
    columns: Columns, rows: Sequence[Row], name: str, cards: list[str]
) -> object:
    own, each = _extras(columns, rows, columns.plurals, checks.word)
    if not (plural := next(filter(None, each), None)):
        return own
    if own:
        raise ParseError(f"{rows[0]}: a family and its cards cannot both have plurals")
    owners = name, cards[each.index(plural)]  # In "pet, cat, pets", it is the family's.
    holds = [(plain(word.split()[-1])[:3] or word) in plain(plural) for word in owners]
    return plural if holds == [True, False] and {*each} <= {plural, None} else each


def _pictures(columns: Columns, rows: Sequence[Row]) -> object:
    own, each = _extras(columns, rows, columns.pictures, checks.picture)
    return [picture or own for picture in each] if any(each) else own
