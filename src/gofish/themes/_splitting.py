"""Split text into cells, at a separator that is already chosen."""

import re
from collections.abc import Iterable, Iterator

from gofish.themes._cells import Cells, NotText, gather, tidy_cell

CSV_SEPARATORS = ("\t", ";", ",")

_DASH = "[-\u2013\u2014]"  # A word processor turns some hyphens into longer dashes.
_PATTERNS = {
    " - ": rf"\s{_DASH}(?:\s|$)",
    "-": _DASH,
    ":": "[:\uff1a]",
    " ": r"\s+",
    "  ": r"(?<![\s.)•*-])\s{2,}",  # Spaces after "1." or a bullet only indent.
    " (": r"\s\(|\)$",
}
_LETTER = r"[^\W\d]"
_HALF_SPACED_DASH = re.compile(rf"(?<={_LETTER})(?:\s{_DASH}|{_DASH}\s)(?={_LETTER})")
"""As in "el sol- sun". It stands for " - " in a line that has no proper one."""


def split_csv(text: str, separator: str) -> Cells:
    """Split at one character. A cell between quotes may hold it, or a line break."""
    if '"' in text:
        rows = _quoted_rows(text, separator)
    else:
        rows = (line.split(separator) for line in text.split("\n"))
    return gather([tidy_cell(cell) for cell in row] for row in rows)


def _quoted_rows(text: str, separator: str) -> Iterator[list[str]]:
    """Yield rows in which quotes are special only if they enclose a whole cell.

    A spreadsheet pastes ``"To be" speech`` as it stands. The `csv` module would refuse
    that cell, or else drop its quotes.
    """
    mark = re.escape(separator)
    spaces = "" if separator == " " else "[ \xa0]*+"
    quoted = rf'{spaces}"((?:[^"]++|"")*+)"{spaces}'
    bare = rf"([^{mark}\n]*+)"
    row = []
    for cell in re.finditer(rf"(?:{quoted}|{bare})([{mark}\n])", text + "\n"):
        inside_quotes, as_written, end = cell.groups("")
        row.append(as_written or inside_quotes.replace('""', '"'))
        if end == "\n":
            yield row
            row = []


def split_lines(lines: Iterable[str], separator: str) -> Cells:
    """Split each line at any text. An empty separator keeps each line whole."""
    pattern = re.compile(_PATTERNS.get(separator) or _any_spaces(separator))

    def split(line: str) -> list[str]:
        if isinstance(line, NotText):
            return [line]
        pieces = pattern.split(line.strip()) if separator else [line]
        if separator == " - " and len(pieces) == 1:
            pieces = _HALF_SPACED_DASH.split(line)
        return [tidy_cell(piece) for piece in pieces]

    return gather(map(split, lines))


def _any_spaces(separator: str) -> str:
    """Return a pattern for the separator, in which a no-break space is a space."""
    return r"\s".join(map(re.escape, separator.split(" ")))


def is_one_column(cells: Cells) -> bool:
    """Whether no row has more than one cell, and those cells are below each other."""
    widths = {len(row) for row in cells if row}
    return len(widths) <= 1 and not any(any(row[:-1]) for row in cells)


def lines_of(cells: Cells, separator: str = " ") -> list[str]:
    """Return each row as one line of text."""
    lines = []
    for row in cells:
        filled = [cell for cell in row if cell]
        lines.append(filled[0] if len(filled) == 1 else separator.join(filled))
    return lines
