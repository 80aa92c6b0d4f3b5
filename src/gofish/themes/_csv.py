"""The rows of a CSV file, in whatever encoding and with whatever separator."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from gofish._base.errors import ParseError, quote
from gofish.themes._header import SEARCHED, Heading, headings, strength
from gofish.themes._rows import Row, numbered

MAX_SIZE = 5_000_000

_SAVE_AGAIN = 'save it as "CSV UTF-8"'
_NOT_CSV = {
    "PK\x03\x04": "a workbook (.xlsx, .ods or .numbers)",
    "\xd0\xcf\x11\xe0": "a workbook (.xls)",
    "%PDF-": "a PDF",
    "{\\rtf": "rich text",
    "<?xml": "XML",
    "<!DOCTYPE": "a web page",
    "<!doctype": "a web page",
    "<html": "a web page",
}
_MARKS = {  # UTF-32's mark starts with UTF-16's, so it comes first.
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# Nearly any bytes decode as Windows-1252. These do not occur in real words, but do
# when the file is part UTF-8, in another alphabet, or in a Mac or DOS code page.
_NOT_WINDOWS_1252 = re.compile(
    rb"[\xc2\xc3][\x80-\xbf]|\xe2\x80|\xf0\x9f|[\xc0-\xff]{4}|[\x80-\xff]{6}"
    rb"|[A-Za-z][\x82-\x84\x87-\x8a\x8e\x9f](?![A-Z])"
)
_LINE_END = re.compile(r"\r*\n|[\r\x85\u2028]")
_FENCE = re.compile(r"\A```\w*$|^```\Z", re.MULTILINE)  # As pasted from a chat.
_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*(?:\n|$)', re.IGNORECASE)
_FILE_NAME = re.compile(r"[^\n,;\t]+\.(?:csv|tsv|txt|xlsx?|ods)", re.IGNORECASE)
_NOT_PROSE = re.compile(r"\t|[,;](?! +\w)")
_WHOLE_LINES = "\ufffd"
"""The separator of a single column: no text that gets this far holds it."""


def read_csv(data: object) -> list[Row]:
    """Return the rows of a file's text or bytes."""
    text = _text(data)
    if declared := _SEP_LINE.match(text):
        # Excel hides that line, so the row after it is row 1.
        return _split(text[declared.end() :], declared[1], strict=True)
    return _split(text, _separator(text), strict=True)


def _text(data: object) -> str:
    if not isinstance(data, str | bytes | bytearray | memoryview) or (
        isinstance(data, str) and _FILE_NAME.fullmatch(data[:1000])
    ):
        raise ParseError(
            f"expected what a file holds, not {quote(data)}: "
            "write Theme.from_csv(Path('words.csv').read_bytes())"
        )
    start = data[:9] if isinstance(data, str) else bytes(data[:9]).decode("latin-1")
    for mark, kind in _NOT_CSV.items():
        if start.startswith(mark):
            raise ParseError(
                f"this file is {kind}, not CSV: {_SAVE_AGAIN}, "
                "or pass its rows to Theme.from_rows"
            )
    if len(data) > MAX_SIZE:
        raise ParseError(
            f"the file is too large, at over {MAX_SIZE // 10**6} MB: keep only the "
            "deck's rows, and give large pictures by their address"
        )
    text = data if isinstance(data, str) else _decode(bytes(data))
    # DOS ends a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text).lstrip("\ufeff").rstrip("\x1a\n")
    text = _FENCE.sub("", text)
    if garbled := re.search("[\x00\ufffd]", text):
        raise _unreadable(text[: garbled.start()])
    return text


def _decode(data: bytes) -> str:
    """Return the text, with U+FFFD for what cannot be read."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data.count(0) > len(data) // 10:
        is_little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if is_little else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        is_windows = not _NOT_WINDOWS_1252.search(data)
        return data.decode("cp1252" if is_windows else "utf-8", "replace")


def _unreadable(before: str) -> ParseError:
    number = before.count("\n") + 1
    return ParseError(
        f"row {number}: this is not text in UTF-8, UTF-16 or Windows-1252: "
        f"open the sheet, check its letters, and {_SAVE_AGAIN}"
    )


def _separator(text: str) -> str:
    """Return the separator that gives the best header, or else splits the most rows."""
    split: dict[str, list[Row]] = {}
    scores = {}
    for separator in filter(text.__contains__, "\t;,"):
        rows = _split(text, separator, strict=False)
        if _is_headed_word(rows) and not _NOT_PROSE.search(text):
            return _WHOLE_LINES
        wide = split[separator] = [row for row in rows if row.width > 1]
        header = max(map(strength, wide[:SEARCHED]), default=0)
        scores[separator] = header, len(wide), -len(rows)
    best = max(scores, key=scores.__getitem__, default=",")
    if best == ";" and split[best] and scores[best] == scores.get(","):
        raise split[best][0].refuse(
            "both commas and semicolons could separate the cells: "
            "add a first line 'sep=;' or 'sep=,'"
        )
    return best


def _is_headed_word(rows: list[Row]) -> bool:
    """Whether "word" stands alone at the top, so that a comma is part of a word."""
    return any(
        row.width == 1 and Heading.WORD in headings(row).values() for row in rows[:3]
    )


def _split(text: str, separator: str, *, strict: bool) -> list[Row]:
    def records() -> Iterator[list[str]]:
        # Stray spaces after a closing quote would be an error to `csv`.
        tidied = re.sub(rf'" +(?=[{re.escape(separator)}\n]|$)', '"', text)
        reader = csv.reader(
            io.StringIO(tidied),
            delimiter=separator,
            skipinitialspace=separator != " ",
            strict=strict,
        )
        number = 1
        try:
            for record in reader:
                yield record
                number += 1
        except csv.Error as error:
            if strict:
                raise ParseError(f"row {number}: {_malformed(error)}") from None

    return numbered(records())


def _malformed(error: csv.Error) -> str:
    if "field limit" in str(error):
        return (
            f"a cell has over {csv.field_size_limit():,} characters: "
            "give a large picture by its address"
        )
    return (
        'a cell that starts with " must end with one: remove the mark, or put the cell '
        "in quotation marks and double those inside it"
    )
