"""Reads a pasted or uploaded sheet, and says how it was read, to be checked."""

import codecs
import contextlib
import functools
import re
import threading
import warnings
from collections.abc import Callable, Mapping
from typing import Any

from decks import without_addresses
from tables import TableError
from workbooks import WORKBOOK, workbook_rows

import gofish
from gofish.themes import Theme

Options = dict[str, Any]
"""Keyword arguments for `Theme.from_csv`."""
Reader = Callable[..., Theme]

MAX_ROW = 50_000
SHOWN_ROWS, SHOWN_COLUMNS, SEARCHED_ROWS = 5, 12, 12
_catching = threading.Lock()  # Python lets only one thread catch warnings at a time.


def read_options(query: Mapping[str, str]) -> Options:
    """Read ``columns=skip,word``, ``header=true``, ``rows=2-9,30`` and ``encoding``."""
    options: Options = {}
    if columns := query.get("columns"):
        options["columns"] = [None if c == "skip" else c for c in columns.split(",")]
    if header := query.get("header"):
        options["header"] = {"true": True, "false": False}.get(header, header)
    if rows := query.get("rows", "").strip():
        options["rows"] = row_numbers(rows)
    if encoding := query.get("encoding"):
        options["encoding"] = encoding
    return options


def row_numbers(text: str) -> set[int]:
    """Read ``2-9, 30``. A range with no end, such as ``4-``, runs to the last row."""
    numbers: set[int] = set()
    for part in re.split("[,;]", text.strip(",; "), maxsplit=50):
        found = re.fullmatch(r" *(\d{1,5}) *(?:([-\u2013]) *(\d{1,5})? *)?", part)
        first = int(found[1]) if found else 0
        last = int(found[3] or MAX_ROW) if found and found[2] else first
        if not 0 < first <= last:
            raise TableError("rows must be like 2-21 or 2-9,30", problem="bad_rows")
        numbers.update(range(first, last + 1))
    return numbers


def read_sheet(data: bytes, options: Options) -> tuple[int, dict[str, object]]:
    """Return a status, and the sheet's theme or what is wrong with it.

    `cells` has the first few rows. If rows were chosen, `top` is the theme that the
    first few would give. `ways` and `encodings` are other readings to offer.
    """
    encoding = options.pop("encoding", None)
    read: Reader = functools.partial(Theme.from_csv, data, encoding=encoding)
    sheet = workbook_rows(data) if data.startswith(WORKBOOK) else None
    if sheet is not None:
        read = functools.partial(Theme.from_rows, sheet)
    answer: dict[str, object]
    with _catching, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            theme = read(**options)
            shown = without_addresses(theme)
            answer = {"theme": shown.to_dict(), "pictures_left_out": shown != theme}
        except TableError as error:
            answer = {"error": str(error), **error.details}
        except gofish.ParseError as error:
            answer = {"error": str(error), "ways": ways(str(error), read)}
        for warning in caught.copy():
            message = str(warning.message)
            if warning.category is UnicodeWarning:
                answer |= {"warning": message, "encodings": ways(message, read)}
                encoding = message.removeprefix("read as ").partition(",")[0]
            elif warning.category is UserWarning:  # The header could be a word.
                answer = {"doubt": message, "ways": ways(message, read)} | answer
        if sheet is not None:
            read = functools.partial(Theme.from_rows, sheet[:SEARCHED_ROWS])
        else:
            read = functools.partial(Theme.from_csv, top_lines(data, encoding))
        if "theme" in answer and options.pop("rows", None):
            with contextlib.suppress(gofish.ParseError):
                answer["top"] = read(**options).to_dict()
    return 400 if "error" in answer else 200, answer | {"cells": top_cells(read)}


def top_lines(data: bytes, encoding: str | None) -> str:
    """Return the start of a file, which is much quicker to read again and again."""
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode(encoding or ("utf-16" if is_wide else "utf-8"), "replace")
    except (LookupError, ValueError):  # There is no such encoding.
        return ""
    return "".join(text.splitlines(keepends=True)[:40])


def ways(message: str, read: Reader) -> list[dict[str, object]]:
    """Return the options that a message suggests, as queries, with what each gives."""
    found: list[dict[str, object]] = []
    for spelt, gives in re.findall(r"^  (.+?) gives (.*)", message, re.MULTILINE):
        query = {}
        for name, value in re.findall(r"(\w+)=(\[.*?]|range\(.*?\)|[^,]+)", spelt):
            words = re.findall(r"[\w-]+", value.replace("None", "skip").lower())
            if name == "rows":
                words = [f"{words[1]}-{int(words[2]) - 1}"]
            query[name] = ",".join(words)
        if "encoding" in query:
            found.append({"options": query, "letters": gives[1:-1]})
            continue
        with contextlib.suppress(TableError, gofish.ParseError):
            theme = without_addresses(read(**read_options(query)))
            found.append({"options": query, "theme": theme.to_dict()})
    return found


def top_cells(read: Reader) -> dict[int, list[str]]:
    """Return the first rows that are not blank, by number, as the library splits them.

    The library gives only whole themes, so each cell is read as a deck of one card.
    """

    def cell(row: int, column: int) -> str:
        try:
            return read(columns=[None] * column + ["word"], rows=[row]).families[0]
        except gofish.ParseError as error:
            return "…" if str(error).startswith(f"row {row}: ") else ""  # Not a word.

    found: dict[int, list[str]] = {}
    for row in range(1, SEARCHED_ROWS + 1):
        cells: list[str] = []
        while len(cells) < SHOWN_COLUMNS and cells[-3:] != [""] * 3:
            cells.append(cell(row, len(cells)))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            found[row] = cells
        if len(found) == SHOWN_ROWS:
            break
    return found
