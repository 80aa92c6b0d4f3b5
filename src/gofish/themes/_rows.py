"""Turn rows of any kind of value into numbered rows of tidy text."""

import math
import re
import unicodedata
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal, localcontext
from itertools import islice
from typing import cast

import attrs
from typing_extensions import override

from gofish._base.checks import as_int
from gofish._base.errors import ParseError, quote
from gofish.themes._checks import is_list, tidy

MAX_ROWS = 50_000
MAX_COLUMNS = 100
MAX_CELLS = 1_000_000
# A formula that failed, in any language: #N/A, #NV, #DIV/0!, #NAME? and so on.
_FAILED = re.compile(r"#(?:N/[AD]|NV|[¡¿]?[A-ZÜ/0]+[!?])")


class LayoutError(ParseError):
    """The sheet may have been misunderstood, so other ways to read it are shown."""


class Unreadable(str):
    """The `repr` of a cell that is not text. It may stand in an ignored column."""


@attrs.frozen
class Row:
    """A row that is not blank. Its number is the one that a spreadsheet shows."""

    number: int
    cells: dict[int, str]  # By column, without the blank ones.
    is_header: bool | None = None  # Set on the first row, if the format tells.

    @override
    def __str__(self) -> str:
        return f"row {self.number}"

    @property
    def text(self) -> str:
        """The cells in one line."""
        return ", ".join(self.cells.values())

    def doubt(self, problem: str) -> LayoutError:
        """Return an error that quotes this row."""
        return LayoutError(f"{self}: {quote(self.text)} {problem}")


def numbered(rows: object, *, header: bool | None = None) -> list[Row]:
    """Return the rows that are not blank. The keys of mappings become a header."""
    # Iterating over a data frame gives its headings, which would pass for a word list.
    if not is_list(rows) or hasattr(rows, "to_csv"):
        raise ParseError(f"expected a list of rows, not {quote(rows)}")
    listed = list(islice(rows, MAX_ROWS + 1))
    mappings = [row for row in listed if isinstance(row, Mapping)]
    if mappings and len(mappings) == len(listed):
        keys = list({key: None for row in mappings for key in row})
        listed, header = [keys, *(map(row.get, keys) for row in mappings)], True
    found: list[Row] = []
    room = MAX_CELLS
    for number, row in enumerate(listed, 1):
        values = list(islice(row, room + 1)) if is_list(row) else [row]
        room -= len(values)
        texts = map(_text, values if room >= 0 else ())
        cells = {column: text for column, text in enumerate(texts) if text}
        if len(listed) > MAX_ROWS or len(cells) > MAX_COLUMNS or room < 0:
            raise ParseError(
                f"the sheet has over {MAX_ROWS:,} rows, {MAX_COLUMNS} columns or "
                f"{MAX_CELLS:,} cells: copy the part that you need to a new sheet"
            )
        if cells:
            found.append(Row(number, cells, None if found else header))
    return found


def _text(cell: object) -> str:
    """Return a cell as a spreadsheet shows it, if that can be known."""
    form = getattr(cell, "number_format", None)
    value = getattr(cell, "value", None) if hasattr(cell, "number_format") else cell
    if type(value) in (int, float) and form not in (None, "General", "@"):
        return _formatted(cast(float, value), str(form)) or Unreadable(quote(value))
    if isinstance(value, str) and getattr(cell, "data_type", None) != "f":  # Formula.
        text = tidy(value.replace("_x000D_", " "))  # A line break in a workbook.
        if _FAILED.fullmatch(text):
            return Unreadable(quote(text))
        # Some programs save "é" as an "e" and an accent. Long text is slow to mend.
        return text if len(text) > 1000 else unicodedata.normalize("NFC", text)
    if isinstance(value, float):  # Data frames fill their gaps with NaN.
        return "" if math.isnan(value) else f"{value:.15g}"
    if (number := as_int(value)) is not None and number.bit_length() <= 64:
        return str(number)
    return "" if value is None else Unreadable(quote(value))


def _formatted(number: float, number_format: str) -> str | None:
    """Return a number as a workbook shows it: 007 is stored as 7, and 50% as 0.5."""
    form = re.fullmatch(r"(?:#(,)##)?(0+)(?:\.(0+))?(%?)", number_format)
    if form is None or not abs(number) < 1e15:
        return None
    comma, whole, places, percent = form.groups("")
    with localcontext(rounding=ROUND_HALF_UP):
        text = f"{Decimal(str(abs(number))):{comma}.{len(places)}{percent or 'f'}}"
    zeros = len(whole) - len(re.split("[.%]", text)[0])
    return "-" * (number < 0) + "0" * zeros + text
