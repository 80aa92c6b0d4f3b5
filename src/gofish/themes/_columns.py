"""Which column of a sheet holds what: from its header, or else from its shape."""

import re
from collections import Counter
from collections.abc import Sequence

import attrs

from gofish._base.errors import quote
from gofish.themes._checks import looks_like_picture
from gofish.themes._header import Heading, check_untitled, find_header, headings
from gofish.themes._rows import Row

ADD_A_HEADER = (
    "add a header that names the columns, such as 'word', 'word, plural, picture' or "
    "'family, card'"
)


@attrs.frozen
class Columns:
    """The columns to read. In a word list, the word is a family with no cards."""

    family: int
    cards: Sequence[int] = ()
    plurals: Sequence[int] = ()
    pictures: Sequence[int] = ()
    has_header: bool = True


def lay_out(rows: Sequence[Row]) -> tuple[Columns, Sequence[Row]]:
    """Return the columns, and the rows that hold the deck."""
    index = find_header(rows)
    if index is None:
        return _from_shape(rows), rows
    header, body = rows[index], rows[index + 1 :]
    if not body:
        raise header.refuse("there is nothing below the header: add a word on each row")
    for row in body:
        if len(row.cells) > 1 and row.cells == header.cells:
            raise row.refuse(f"this repeats the header in {header}: delete it")
    return _from_header(header, body), body


def _used(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.cells})


def _from_shape(rows: Sequence[Row]) -> Columns:
    family, *cards = _used(rows)
    pictures = []
    last_two = [_are_pictures(rows, column) for column in [family, *cards][-2:]]
    if last_two == [False, True]:
        pictures = [cards.pop()]
    if len(rows) == 1 and cards:
        raise rows[0].refuse(
            "this may be a list of words or one family: put each word on a row of its "
            "own, or add the header 'family, cards'"
        )
    if not cards:
        check_untitled(rows)
    wide = [row for row in rows if row.cells.keys() & cards]
    narrow = [row for row in rows if row.cells.keys() == {family}]
    if wide and len(narrow) > len(wide):
        raise wide[0].refuse(
            f"{wide[0].quoted()} is several cells, but most rows have one word: "
            f"remove the others, or {ADD_A_HEADER}"
        )
    return Columns(family, cards, pictures=pictures, has_header=False)


def _are_pictures(rows: Sequence[Row], column: int) -> bool:
    cells = [row.cells[column] for row in rows if column in row.cells]
    return all(map(looks_like_picture, cells))


def _from_header(header: Row, body: Sequence[Row]) -> Columns:
    known = headings(header)

    def headed(*kinds: Heading) -> list[int]:
        columns = [column for column, kind in known.items() if kind in kinds]
        return sorted(columns, key=lambda column: _number(header.cells[column]))

    families = headed(Heading.FAMILY)
    cards = headed(Heading.CARD, Heading.WORD) or headed(Heading.NAME)
    words = families or cards
    # Only cards may have several columns, and those are headed alike.
    for rivals in words, list({known[column]: column for column in cards}.values()):
        if len(rivals) > 1:
            first, second = (quote(header.cells[column]) for column in rivals[:2])
            raise header.refuse(
                f"both {first} and {second} could hold the words: "
                "rename one of them, to 'family' or to 'notes'"
            )
    family = words[0]
    others = [column for column in _used(body) if column not in known]
    cards = _card_columns(header, family, cards, others) if families else []
    others = [column for column in others if column not in cards]
    _check_unheaded(header, body, others, family)
    if len(known) == 1 and not cards:
        _check_not_a_family(header, body, others, family)
    extras = headed(Heading.PLURAL), headed(Heading.PICTURE)
    for columns in extras:
        if len(columns) not in (0, 1, len(cards)):
            raise header.refuse(
                f"{len(columns)} columns are headed like "
                f"{quote(header.cells[columns[0]])}: keep one, or one for each card"
            )
    return Columns(family, cards, *extras)


def _number(heading: str) -> int:
    """Return the place that a heading such as "card 2" gives its column."""
    found = re.search(r"\d{1,3}", heading)
    return int(found[0]) if found else 0


def _card_columns(
    header: Row, family: int, cards: list[int], others: list[int]
) -> list[int]:
    """Add the columns headed "1, 2, 3" or "A, B, C", and those under a merged cell."""
    if not cards:
        marked = [c for c in others if c > family and len(header.cells.get(c, "")) < 2]
        return marked if len(marked) > 1 else []
    column = max(cards) + 1
    while column in others and column not in header.cells:
        cards = [*cards, column]
        column += 1
    return cards


def _check_unheaded(
    header: Row, body: Sequence[Row], others: list[int], family: int
) -> None:
    """Refuse a cell that no heading accounts for, unless it numbers the rows."""
    unheaded = set(others) - header.cells.keys()
    for row in body:
        for column, cell in row.cells.items():
            if column in unheaded and not (column < family and cell.isdecimal()):
                raise row.refuse(
                    f"{quote(cell)} is in a column with no heading: head it 'notes' to "
                    "ignore it or, if a cell holds a comma, put it in quotation marks"
                )


def _check_not_a_family(
    header: Row, body: Sequence[Row], others: list[int], column: int
) -> None:
    """Refuse "Family, mother, father" or "Post, card, stamp", which read both ways."""
    if headings(header)[column] is Heading.FAMILY:
        filled = Counter(each for row in body for each in row.cells)
        is_ambiguous = sum(filled[each] * 2 > len(body) for each in others) > 1
    else:
        first = min(header.cells)
        is_ambiguous = (
            column != first
            and len(others) > 1
            and len({row.cells.get(first) for row in body}) == len(body)
            and all(row.cells.keys() == header.cells.keys() for row in body)
            and not any(c.isdecimal() for row in body for c in row.cells.values())
        )
    if is_ambiguous:
        raise header.refuse(
            f"{header.quoted()} may be a header or a family: for families, the header "
            "is 'family, card 1, card 2' and so on; for a word list, put the words "
            "first, under 'word'"
        )
