"""Rows of any kind of value, as numbered rows of tidy text."""

import math
import re
from collections.abc import Iterable, Mapping, Set
from decimal import ROUND_HALF_UP, Decimal, localcontext
from itertools import islice
from typing import TypeGuard, cast

import attrs
from typing_extensions import override

from gofish._base.checks import as_int
from gofish._base.errors import ParseError, quote
from gofish.themes._checks import MAX_FAMILIES, MAX_MEMBERS, tidy

# Far more than a deck needs, since spreadsheets save the empty cells around it too.
MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_CELLS = 1_000_000


class Unreadable(str):
    """The `repr` of a cell that is not text. It may stand in an ignored column."""


@attrs.frozen
class Row:
    """A row that is not blank."""

    number: int
    """As a spreadsheet shows it."""
    cells: dict[int, str]
    """The cells that are not blank, by column."""
    width: int
    """How many cells it has, blank or not."""

    @override
    def __str__(self) -> str:
        return f"row {self.number}"

    def refuse(self, problem: str) -> ParseError:
        """Return the error for a problem with this row."""
        return ParseError(f"{self}: {problem}")

    def text(self) -> str:
        """Return the cells in one line."""
        return ", ".join(self.cells.values())

    def quoted(self) -> str:
        """Return the start of the row, for a message."""
        return quote(self.text())


def numbered(rows: object) -> list[Row]:
    """Return the rows that are not blank."""
    # Iterating over a data frame gives its headings, which would pass for a word list.
    if not _is_list(rows) or hasattr(rows, "to_csv"):
        raise ParseError(
            f"rows must be a list of rows, not {quote(rows)}: "
            "for the text of a file, use Theme.from_csv"
        )
    found = []
    room = MAX_CELLS
    for number, row in enumerate(_with_header(rows), 1):
        values = list(islice(row, room + 1)) if _is_list(row) else [row]
        room -= len(values)
        cells = {
            column: Unreadable(quote(_stored(value))) if text is None else text
            for column, value in enumerate(values)
            if (text := _text(value)) != ""
        }
        if number > MAX_ROWS or len(cells) > MAX_COLUMNS or room < 0:
            raise ParseError(
                f"row {number}: the sheet is too large: a deck has at most "
                f"{MAX_FAMILIES} words, or {MAX_FAMILIES} families of {MAX_MEMBERS} "
                "cards, so copy just those to a new sheet"
            )
        if cells:
            found.append(Row(number, cells, len(values)))
    return found


def _is_list(value: object) -> TypeGuard[Iterable[object]]:
    return isinstance(value, Iterable) and not isinstance(
        value, str | bytes | bytearray | Mapping | Set
    )


def _with_header(rows: Iterable[object]) -> list[object]:
    """Turn mappings, such as `csv.DictReader` gives, into a header and lists."""
    listed = list(islice(rows, MAX_ROWS + 1))
    mappings = [row for row in listed if isinstance(row, Mapping)]
    if not mappings or len(mappings) < len(listed):
        return listed
    keys = list({key: None for row in mappings for key in row})
    return [keys, *(map(row.get, keys) for row in mappings)]


def _stored(cell: object) -> object:
    """Return the value of a workbook's cell. Any other cell is its own value."""
    return getattr(cell, "value", None) if hasattr(cell, "number_format") else cell


def _formatted(number: float, number_format: str) -> str | None:
    """Return a number as a workbook shows it: 007 is stored as 7, and 50% as 0.5."""
    form = re.fullmatch(r"(0+)(?:\.(0+))?(%?)", number_format)
    if form is None or not abs(number) < 1e15:
        return None
    whole, places, percent = form.groups("")
    with localcontext(rounding=ROUND_HALF_UP):
        text = f"{Decimal(str(abs(number))):.{len(places)}{percent or 'f'}}"
    zeros = len(whole) - len(re.split("[.%]", text)[0])
    return "-" * (number < 0) + "0" * zeros + text


def _text(cell: object) -> str | None:
    """Return a cell as it was typed, or None if there is no knowing, as for a date."""
    value, number_format = _stored(cell), getattr(cell, "number_format", None)
    if type(value) in (int, float) and number_format not in (None, "General", "@"):
        return _formatted(cast(float, value), str(number_format))
    if isinstance(value, str):
        return value and tidy(value)
    if isinstance(value, float):  # Data frames fill their gaps with NaN.
        return "" if math.isnan(value) else str(value).removesuffix(".0")
    if (number := as_int(value)) is not None and number.bit_length() <= 64:
        return str(number)
    return "" if value is None else None
