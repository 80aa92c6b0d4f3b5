"""The rows of a sheet that are not blank, and what can be seen in their columns."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from gofish.themes._cells import Cells, is_text
from gofish.themes._checks import key, looks_like_picture

SAMPLE = 500
"""How many rows are enough to judge a column by. No deck can use more."""

_MARK = re.compile(
    r"(?:(?P<number>\d{1,9})[.)](?!\d)|[•◦▪●·]|(?P<dash>[-*\u2013])(?!\S)) ?"
)
_WORD = re.compile(r"[^\W\d]{2}\D*")


class Row(NamedTuple):
    """A row that is not blank."""

    number: int
    """The number that a spreadsheet shows."""
    cells: dict[int, str]
    """The cells that are not blank, by column. The first column is 0."""
    had_mark: bool = False
    """Whether a "1." or a bullet was removed from its start."""

    @property
    def first(self) -> str:
        """The first cell that is not blank."""
        return next(iter(self.cells.values()))


def numbered_rows(cells: Cells) -> list[Row]:
    """Return the rows that are not blank, without the list's own numbers or bullets."""
    rows = [
        Row(number, {column: cell for column, cell in enumerate(row) if cell})
        for number, row in enumerate(cells, 1)
        if row
    ]
    if not _is_marked_list(rows[:SAMPLE]):
        return rows
    return [row for row in map(_without_mark, rows) if row.cells]


def _is_marked_list(rows: Sequence[Row]) -> bool:
    """Whether most rows start with "1.", "2." and so on, or with a bullet."""
    found = (_MARK.match(row.first) for row in rows)
    marks = [mark for mark in found if mark and mark.end() < len(mark.string)]
    texts = [mark.string[mark.end() :] for mark in marks]
    if len(marks) < len(rows) / 2 or len(set(texts)) < 2:  # "1. Klasse", "2. Klasse".
        return False
    if marks[0]["number"]:
        return _counts_up([mark["number"] or "" for mark in marks[:3]])
    if marks[0]["dash"]:  # The dash in "- 3 + 5" is a minus sign.
        return sum(bool(_WORD.fullmatch(text)) for text in texts) >= len(texts) / 2
    return True


def _without_mark(row: Row) -> Row:
    mark = _MARK.match(row.first)
    if mark is None or not is_text(row.first):
        return row
    cells = row.cells | {min(row.cells): row.first[mark.end() :]}
    filled = {column: cell for column, cell in cells.items() if cell}
    return Row(row.number, filled, had_mark=True)


def _counts_up(cells: Sequence[str]) -> bool:
    """Whether some cells number their rows. After the first two, there may be gaps."""
    if len(cells) < 2 or not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    numbers = [int(cell) for cell in cells]
    return numbers[1] == numbers[0] + 1 and numbers == sorted(set(numbers))


def column(rows: Sequence[Row], index: int) -> list[str]:
    """Return the cells of a column that are not blank."""
    return [row.cells[index] for row in rows if index in row.cells]


def used_columns(rows: Sequence[Row]) -> list[int]:
    """Return the columns that are not blank."""
    return sorted({index for row in rows for index in row.cells})


def full_columns(rows: Sequence[Row]) -> set[int]:
    """Return the columns that at least half of the rows fill."""
    sample = rows[:SAMPLE]
    counts = Counter(index for row in sample for index in row.cells)
    return {index for index, count in counts.items() if count >= len(sample) / 2}


def table_columns(rows: Sequence[Row]) -> list[int]:
    """Return the columns of the table, without any stray cells to the right of it."""
    used = used_columns(rows)
    last = max(full_columns(rows), default=max(used, default=0))
    if last + 1 in used and holds_pictures(rows, last + 1):
        last += 1
    return [index for index in used if index <= last]


def holds_pictures(rows: Sequence[Row], index: int) -> bool:
    """Whether a column holds nothing but emoji and the addresses of images."""
    return all(map(looks_like_picture, column(rows, index)))


def holds_marks(rows: Sequence[Row], index: int) -> bool:
    """Whether a column holds nothing but bullets, or "1.", "2." and so on."""
    return all(map(_MARK.fullmatch, column(rows, index)))


def holds_numbering(rows: Sequence[Row], index: int) -> bool:
    """Whether a column seems to do no more than number the rows."""
    cells = column(rows, index)
    return holds_marks(rows, index) or _counts_up(list(islice(cells, 5)))


def holds_groups(rows: Sequence[Row], index: int) -> bool:
    """Whether a column has at most one name for every two rows, as families have."""
    return len(set(map(key, column(rows, index)))) <= len(rows) / 2
