"""Read a sheet as its options say, or refuse it and show options that work."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeAlias, TypeVar

from gofish._base.checks import check_int
from gofish._base.errors import GoFishError, ParseError, quote
from gofish.themes._checks import MAX_FACES, is_list
from gofish.themes._columns import KINDS, arrange, guess, unnumbered, used
from gofish.themes._deck import gather, group
from gofish.themes._header import SEARCHED, find_header, may_be_a_word
from gofish.themes._rows import MAX_COLUMNS, MAX_ROWS, LayoutError, Row

_T = TypeVar("_T")
_Options: TypeAlias = dict[str, Any]


def read_sheet(make: Callable[..., _T], sheet: Sequence[Row], *given: object) -> _T:
    """Return the theme of a sheet, given its ``columns``, ``header`` and ``rows``."""
    options = _checked(*given)
    if not sheet:
        raise ParseError("the sheet is empty: write a word on each row")
    try:
        theme = make(**_read(sheet, options))
    except GoFishError as error:
        ways: dict[_T, str] = {}
        is_settled = options["columns"] and not isinstance(error, LayoutError)
        others = [] if is_settled else list(_other_options(sheet, error))
        for tried in sorted([*others, {}], key=lambda tried: "columns" in tried):
            least = 8 if "columns" in tried else 2  # A few rows would fit any columns.
            if found := _working(sheet, options | tried, least):
                way = make(**_read(sheet, found))
                spelt = (f"{k}={v!r}" for k, v in found.items() if v is not None)
                ways.setdefault(way, f"\n  {', '.join(spelt)} gives {way}")
        advice = "\nYou can read the sheet with these options:" if ways else ""
        raise ParseError(f"{error}{advice}{''.join(ways.values())}") from None
    is_guessing = options["columns"] is None and options["header"] is None
    is_narrow = len(used(sheet)) <= 2 and may_be_a_word(sheet[0])
    if is_guessing and is_narrow and find_header(sheet)[0] == 1:
        doubt = "was read as a header.\n  header=False gives a deck with that row too"
        warnings.warn(str(sheet[0].doubt(doubt)), stacklevel=3)
    return theme


def _checked(columns: object, header: object, rows: object) -> _Options:
    kinds = list(islice(columns, MAX_COLUMNS)) if is_list(columns) else None
    if columns is not None and not (kinds and all(k in (*KINDS, None) for k in kinds)):
        raise ParseError(f"columns must list {KINDS} or None, not {quote(columns)}")
    if not isinstance(header, bool | None):
        raise ParseError(f"header must be True, False or None, not {quote(header)}")
    if not isinstance(rows, Iterable | None):
        raise ParseError(f"rows must be like range(2, 22), not {quote(rows)}")
    if rows is not None:
        numbers = islice(rows, MAX_ROWS)
        rows = {check_int("each row", n, 1, error=ParseError) for n in numbers}
    return {"columns": kinds, "header": header, "rows": rows}


def _read(sheet: Sequence[Row], options: _Options) -> dict[str, object]:
    kinds, header, rows = options["columns"], options["header"], options["rows"]
    chosen = range(MAX_ROWS + 1) if rows is None else rows
    sheet = sheet[: max(chosen, default=0) + SEARCHED]
    is_guessing = kinds is None and header is None
    above, is_sure = find_header(sheet) if is_guessing else (int(bool(header)), True)
    top = sheet[above - 1] if above else None
    if top and not is_sure and min(chosen, default=0) <= top.number:
        raise top.doubt("may be a header or a title, or may be part of the deck")
    body = unnumbered(sheet[above:])
    if not (picked := [row for row in body if row.number in chosen]):
        raise LayoutError("there are no cards in the rows that were read")
    columns = arrange(dict(enumerate(kinds))) if kinds else guess(top, body, picked)
    is_open = is_guessing and picked[0] == sheet[0] and sheet[0].is_header is None
    if is_open and columns.cards and len(sheet) == 1:
        raise sheet[0].doubt("is the only row: put each word on a row of its own")
    if is_open and columns.family is None and [*sheet[0].cells][:2] == columns.cards:
        raise sheet[0].doubt("may be a header, or may be the first pair of cards")
    return gather(columns, group(columns, body, chosen))


def _other_options(sheet: Sequence[Row], error: GoFishError) -> Iterator[_Options]:
    """Yield the usual ways to read a sheet of this width, if its layout is in doubt."""
    above, is_sure = find_header(sheet)
    is_headed = above > 0 and is_sure
    columns = used(sheet[above : above + 50])
    if not isinstance(error, LayoutError) and (is_headed or len(columns) < 3):
        return
    yield from () if is_headed else ({"header": False}, {"header": True})
    start: _Options = {"header": above == 1 or None}
    if above > 1:
        start["rows"] = range(sheet[above - 1].number + 1, sheet[-1].number + 1)
    for first in columns[:2]:
        width = columns[-1] - first + 1
        family = ["family"] + ["card"] * (width - 1)
        for kinds in ["match"] * 2, ["match"] * min(width, MAX_FACES), ["word"], family:
            yield start | {"columns": [None] * first + kinds}


def _working(sheet: Sequence[Row], options: _Options, least: int) -> _Options | None:
    """Return options that work, if need be on fewer rows, but on ``least`` or more."""
    wanted = options["rows"] or range(1, sheet[-1].number + 1)
    rows = range(min(wanted), max(wanted) + 1)[:1000]  # No deck needs more.
    if options["rows"] is not None or rows != wanted:
        options["rows"] = rows
    for _ in range(6):
        try:
            _read(sheet, options)
            return options
        except GoFishError as error:
            if not (refused := re.match(r"row (\d+)", str(error))):
                break
        before = range(min(rows), int(refused[1]))
        after = range(before.stop + 1, max(rows) + 1)
        options["rows"] = rows = before if len(before) >= min(10, len(after)) else after
        if len(rows) < least:
            break
    return None
