"""Turn rows of any kind of value into rows of tidy text."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal, localcontext
from itertools import chain, islice
from typing import Any, TypeAlias

from gofish._base.checks import as_int
from gofish._base.errors import ParseError, quote
from gofish.themes._checks import is_list, tidy
from gofish.themes._errors import SheetCause, SheetError

Cells: TypeAlias = tuple[tuple[str, ...], ...]

MAX_ROWS = 50_000
MAX_COLUMNS = 2**14  # As many as a spreadsheet has.
MAX_CELLS = 1_000_000
# A workbook can end with blank rows, down to the last row that a spreadsheet has.
_MAX_ROWS_WITH_BLANKS = 2**20
_MAX_CELLS_WITH_BLANKS = 10_000_000

_RAISED_OR_LOWERED = {
    "superscript": dict(zip("0123456789+-n ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ ", strict=True)),
    "subscript": dict(zip("0123456789+-n ", "₀₁₂₃₄₅₆₇₈₉₊₋ₙ ", strict=True)),
}
# A formula that failed, in any language: #N/A, #NV, #DIV/0!, #NÚM!, Err:502 and so on.
_FAILED = re.compile(
    r"#(?:\w/\w|NV|[¡¿]?[^\W\da-z][^\sa-z!?]*[!?])|(?:Err|Fehler):5\d\d"
)
_ANKI_MARKUP = re.compile(r"\{\{c\d+::|\[sound:")


class NotText(str):
    """A cell that no card can show, such as a date. A skipped column may have it."""

    __slots__ = ()


def is_text(cell: str) -> bool:
    """Whether a cell holds what someone wrote, and not an error or markup."""
    if isinstance(cell, NotText):
        return False
    return not _FAILED.fullmatch(cell) and not _ANKI_MARKUP.search(cell)


def tidy_cell(text: str) -> str:
    """Drop stray spaces, and join an "e" and its accent into one "é"."""
    text = tidy(text)
    if text.isascii() or len(text) > 1000:  # Long text is slow to mend.
        return text
    return unicodedata.normalize("NFC", text)


def gather(rows: Iterable[list[str]]) -> Cells:
    """Return rows without their trailing blanks, or refuse them as too many."""
    kept: list[tuple[str, ...]] = []
    cells_seen = cells_kept = 0
    for number, row in enumerate(rows, 1):
        cells_seen += len(row)
        if number > _MAX_ROWS_WITH_BLANKS or cells_seen > _MAX_CELLS_WITH_BLANKS:
            raise SheetError(SheetCause.TOO_LARGE)
        if not any(row):
            continue
        while not row[-1]:
            row.pop()
        cells_kept += len(row)
        if number > MAX_ROWS or len(row) > MAX_COLUMNS or cells_kept > MAX_CELLS:
            raise SheetError(SheetCause.TOO_LARGE)
        while len(kept) < number - 1:
            kept.append(())
        kept.append(tuple(row))
    return tuple(kept)


def read_values(data: object) -> tuple[Cells, bool | None]:
    """Return the cells of some rows, and True if the first row is surely a header."""
    # A data frame yields its headings or its columns, which would pass for rows.
    if hasattr(data, "to_csv") or hasattr(data, "write_csv"):
        raise ParseError(
            "expected a list of rows, not a data frame: "
            'pass frame.to_dict("records") from pandas, or frame.to_dicts() from polars'
        )
    if not is_list(data):
        raise ParseError(f"expected a list of rows, not {quote(data)}")
    rows = iter(data)
    first = list(islice(rows, 1))
    if first and isinstance(first[0], Mapping):
        records = list(islice(chain(first, rows), MAX_ROWS))
        return gather(map(_row, _with_keys_as_header(records))), True
    return gather(map(_row, chain(first, rows))), None


def _with_keys_as_header(records: list[Any]) -> Iterator[list[object]]:
    if not all(isinstance(record, Mapping) for record in records):
        raise ParseError("expected a list of rows that are all mappings, or all lists")
    keys = list(dict.fromkeys(chain.from_iterable(records)))
    yield keys
    for record in records:
        yield [record.get(key) for key in keys]


def _row(row: object) -> list[str]:
    if not is_list(row):
        return [_shown(row)]
    values = list(islice(row, MAX_COLUMNS + 1))
    if len(values) > MAX_COLUMNS:
        raise SheetError(SheetCause.TOO_LARGE)
    return [_shown(value) for value in values]


def _shown(cell: Any) -> str:  # noqa: ANN401
    """Return a value, or a cell from openpyxl, as a spreadsheet shows it."""
    if not hasattr(cell, "number_format"):
        return _value(cell)
    value = cell.value
    if getattr(cell, "data_type", None) in ("f", "e"):  # A formula, or an error.
        return NotText(value)
    if isinstance(value, list):
        return _rich_text(value)
    if type(value) in (int, float) and cell.number_format not in (None, "General", "@"):
        return _formatted(value, cell.number_format)
    return _value(value)


def _value(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return tidy_cell(value.replace("_x000D_", " "))  # A line break in a workbook.
    if isinstance(value, float):
        return _decimal(value)
    number = as_int(value)
    if number is not None and number.bit_length() <= 64:
        return str(number)
    return NotText(quote(value))


def _decimal(number: float) -> str:
    if math.isnan(number):  # Data frames fill their gaps with NaN.
        return ""
    if (
        number and not 1e-9 <= abs(number) < 1e15
    ):  # Each program shows these its own way.
        return NotText(number)
    return format(Decimal(f"{number:.15g}"), "f")


def _formatted(number: float, number_format: str) -> str:
    """Return a number as a workbook shows it: 007 is stored as 7, and 50% as 0.5."""
    form = re.fullmatch(r"(?:#(,)##)?(0+)(?:\.(0+))?(%?)", number_format)
    if form is None or not abs(number) < 1e15:
        return NotText(quote(number))
    comma, least_digits, places, percent = form.groups("")
    with localcontext(rounding=ROUND_HALF_UP):
        size = Decimal(str(abs(number)))
        text = format(size, f"{comma}.{len(places)}{percent or 'f'}")
    whole_part = re.split("[.%]", text)[0]
    sign = "-" if number < 0 else ""
    return sign + whole_part.zfill(len(least_digits)) + text.removeprefix(whole_part)


def _rich_text(runs: list[Any]) -> str:
    """Return text that has several styles. A 2 and a raised 3 become "2³"."""
    pieces = []
    for run in runs:
        position = getattr(getattr(run, "font", None), "vertAlign", None)
        letters = _RAISED_OR_LOWERED.get(str(position))
        if letters is None:
            pieces.append(str(run))
        elif set(str(run)) <= letters.keys():
            pieces.extend(letters[letter] for letter in str(run))
        else:
            return NotText("".join(map(str, runs)))
    return _value("".join(pieces))
