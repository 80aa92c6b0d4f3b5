"""Decide what each column holds: from the options, the header or the sheet's shape."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gofish._base.errors import quote
from gofish.themes._checks import MAX_FACES, key, looks_like_picture
from gofish.themes._header import NUMBERING, headings, strength
from gofish.themes._rows import LayoutError, Row

EXTRAS = ("plural", "picture")
KINDS = ("word", "family", "card", "match", *EXTRAS)


class Columns(NamedTuple):
    """The columns to read. A word list has no cards, and a matching deck no family."""

    family: int | None
    cards: Sequence[int]
    plurals: Sequence[int] = ()
    pictures: Sequence[int] = ()


def arrange(kinds: Mapping[int, str | None]) -> Columns:
    """Return the columns to read, given what each one holds."""
    words, families, cards, faces, *extras = (
        [column for column in kinds if kinds[column] == kind] for kind in KINDS
    )
    named, members = families or words + cards, (cards or words) if families else []
    if 2 <= len(faces) <= MAX_FACES and not named and not any(extras):
        return Columns(None, faces)
    are_extras_clear = all(len(each) in (0, 1, len(members)) for each in extras)
    if len(named) == 1 and are_extras_clear and not faces and not (words and cards):
        return Columns(named[0], members, *extras)
    raise LayoutError(
        f"the columns ({', '.join(filter(None, kinds.values()))}) do not make a deck. "
        "A deck has one word column, or a family column and card columns, with one "
        "plural and picture each at most. Or it has 2 to 4 match columns and no others"
    )


def used(rows: Sequence[Row]) -> list[int]:
    """Return the columns that are not blank."""
    return sorted({column for row in rows for column in row.cells})


def guess(header: Row | None, body: Sequence[Row], rows: Sequence[Row]) -> Columns:
    """Return the columns of the chosen rows, from the header or else from the shape."""
    if header and strength(header):
        return _from_header(header, rows)
    known = headings(header) if header else {}
    kinds = {column: kind for column, kind in known.items() if kind in EXTRAS}
    first, *rest = [c for c in used(rows) if c not in kinds] or used(rows)
    if rest and _counts_up(numbers := [row.cells.get(first, "") for row in body]):
        is_plain = int(numbers[0]) <= 1 and re.search(r"[^\d, ]", rows[0].text)
        if len(rest) == 1 or not is_plain:
            raise rows[0].doubt("starts with a number, which may or may not be a card")
        first, *rest = rest
    are_pictures = [
        all(
            looks_like_picture(row.cells[column]) for row in rows if column in row.cells
        )
        for column in [first, *rest][-2:]
    ]
    if are_pictures == [False, True]:
        kinds[rest.pop()] = "picture"
    wide = [row for row in rows if row.cells.keys() & rest]
    if wide and sum(row.cells.keys() == {first} for row in rows) > len(wide):
        raise wide[0].doubt(
            'is several cells: if it is one word, put it between " and "'
        )
    names = {key(row.cells[first]) for row in rows if first in row.cells}
    if len(rest) == 1 and 2 * len(names) > len(rows):
        return Columns(None, [first, *rest])
    return arrange(kinds | {first: "family"} | dict.fromkeys(rest, "card"))


def _from_header(header: Row, rows: Sequence[Row]) -> Columns:
    known = headings(header)
    # "Card 2" comes after "card 1", wherever it stands.
    places = {c: [*map(int, re.findall(r"\d{1,3}", header.cells[c]))] for c in known}
    kinds = {column: known[column] for column in sorted(known, key=places.__getitem__)}
    if not {"word", "card"} & {*known.values()}:
        kinds |= {column: "card" for column in kinds if kinds[column] == "name"}
    cards = [column for column in kinds if kinds[column] in ("word", "card")]
    # A picture or a plural on both cards of a pair would give the match away.
    kinds = {column: "match" for column in kinds if kinds[column] == "match"} or kinds
    others = [column for column in used(rows) if column not in known]
    families = [column for column in kinds if kinds[column] == "family"]
    if families and cards:  # One heading may span several columns.
        while (column := max(cards) + 1) in others and column not in header.cells:
            cards.append(column)
            kinds[column] = kinds[cards[0]]
    elif families:  # Cards may be headed "A, B, C", or not at all.
        cards = [
            c for c in others if c > families[0] and len(header.cells.get(c, "")) < 2
        ]
        kinds |= dict.fromkeys(cards if len(cards) > 1 else [], "card")
    elif "match" in kinds.values() and (unknown := header.cells.keys() & others):
        heading = quote(header.cells[min(unknown)])
        raise header.doubt(f"has a column, {heading}, that may or may not hold cards")
    for row in rows:
        if len(row.cells) > 1 and row.cells == header.cells:
            raise row.doubt(f"repeats the header in {header}: delete it")
        for column in row.cells.keys() - kinds.keys() - header.cells.keys():
            if column > min(kinds) or not row.cells[column].isdecimal():
                fix = 'add one or, if a cell holds a comma, put it between " and "'
                raise row.doubt(
                    f"has {quote(row.cells[column])} under no heading: {fix}"
                )
    return arrange(kinds)


def _counts_up(cells: Sequence[str]) -> bool:
    """Whether some cells number their rows. After the first two, there may be gaps."""
    found = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
    is_rising = len(cells) == len(found) > 1 and found == sorted(set(found))
    return is_rising and found[1] == found[0] + 1


def unnumbered(rows: Sequence[Row]) -> Sequence[Row]:
    """Remove "1.", "2." or bullets from the start of the rows, if most have them."""
    marks = [mark[1] or "" for row in rows if (mark := NUMBERING.match(row.text))]
    if 2 * len(marks) <= len(rows) or (any(marks) and not _counts_up(marks[:3])):
        return rows
    bare = []
    for row in rows:
        first = min(row.cells)
        cells = row.cells | {first: NUMBERING.sub("", row.cells[first])}
        bare.append(Row(row.number, {c: cell for c, cell in cells.items() if cell}))
    is_list = len({row.text for row in bare}) > 1  # Not "1. Klasse", "2. Klasse".
    return [row for row in bare if row.cells] if is_list else rows
