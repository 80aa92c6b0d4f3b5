"""Find what could stand between the cells of a row, when nobody has said."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import attrs

from gofish._languages import LANGUAGES, language_data
from gofish.themes._cells import Cells
from gofish.themes._errors import SheetError
from gofish.themes._files import File
from gofish.themes._header import known_header
from gofish.themes._splitting import (
    CSV_SEPARATORS,
    is_one_column,
    lines_of,
    split_csv,
    split_lines,
)
from gofish.themes._table import Row, numbered_rows

# What people type between a word and its meaning. In "10 - 3 = 7" the earlier one wins.
_TYPED = ("|", "=>", "->", "→", "=", " - ", ":", "\uff0c", "、")
# These are often part of a word, so they count only if most rows have them.
_WEAK = ("  ", " / ", " (", "/", "-")
_PARTS_OF_A_WORD = frozenset("-'\u2019")
_ARTICLES = frozenset(
    article.strip()
    for tag in LANGUAGES
    for article in language_data(tag)["typed"]["articles"].split(",")
)
_NUMBER_AND_WORD = re.compile(r"\d+ [^\W\d]{2}")

_WHOLE_LINES = ""
"""The separator that keeps each line whole."""

_SAMPLE_LINES = 200
_SAMPLE_SIZE = 200_000
_MOST_RIVALS = 2


@attrs.frozen
class Split:
    """One way to split a sheet into cells."""

    cells: Cells = attrs.field(repr=False)
    separator: str | None
    """None if the cells did not come from text."""
    is_sure: bool
    """Whether the library may rely on this split without asking."""


class _Separators(NamedTuple):
    """What a sheet's rows may be split at, likeliest first."""

    marks: list[str]
    is_sure: bool
    """Whether the library may rely on the first without asking."""


def split_file(file: File, separator: str | None) -> tuple[Split, ...]:
    """Return the ways to split a file, likeliest first."""
    if separator is None:
        separator = file.separator
    sample = "\n".join(file.text[:_SAMPLE_SIZE].split("\n")[:_SAMPLE_LINES])
    padding = _padding(sample)

    def split(text: str, mark: str) -> Cells:
        if mark in CSV_SEPARATORS or (mark == file.separator and len(mark) == 1):
            return split_csv(text, mark)
        if padding is None:
            return split_lines(text.split("\n"), mark)
        cells = split_csv(text, padding)
        return split_lines(lines_of(cells, padding), mark) if mark else cells

    if separator is None:
        marks, is_sure = _likely(sample, lambda mark: split(sample, mark))
    else:
        marks, is_sure = [separator], True
    return _splits(marks, is_sure, lambda m: file.without_markup(split(file.text, m)))


def split_column(cells: Cells, separator: str | None) -> tuple[Split, ...]:
    """Return the ways to split rows further, if a list was pasted into one column."""
    if not is_one_column(cells):
        return (Split(cells, None, is_sure=True),)
    lines = lines_of(cells)
    sample = [line[:1000] for line in lines[:_SAMPLE_LINES]]
    if separator is None:
        text = "\n".join(sample)
        marks, is_sure = _likely(text, lambda m: split_lines(sample, m), in_cells=True)
    else:
        marks, is_sure = [separator], True
    return _splits(marks, is_sure, lambda m: split_lines(lines, m) if m else cells)


def _splits(
    marks: list[str], is_sure: bool, split: Callable[[str], Cells]
) -> tuple[Split, ...]:
    first, *others = marks
    splits = [Split(split(first), first, is_sure)]
    for mark in others:
        with suppress(SheetError):  # A less likely separator may give too many cells.
            splits.append(Split(split(mark), mark, is_sure=False))
    return tuple(splits)


def _padding(text: str) -> str | None:
    """Return the separator of a CSV file that has only one column, if this is one.

    Such a file may still have quotes round its cells, and empty cells beside them.
    """
    for separator in CSV_SEPARATORS:
        if separator in text and is_one_column(split_csv(text, separator)):
            return separator
    return "\0" if '"' in text else None  # No text has it, so only quotes are read.


def _likely(
    text: str, split: Callable[[str], Cells], *, in_cells: bool = False
) -> _Separators:
    """Return the likely separators.

    ``in_cells`` says that the lines are the cells of a column, so that a comma in one
    of them is probably just a comma.
    """
    tables = {mark: numbered_rows(split(mark)) for mark in _by_preference(text)}
    for mark, rows in tables.items():
        top = known_header(rows)
        if top and top.is_sure and len(top.header.cells) > 1:
            return _Separators([mark], is_sure=True)

    lines = numbered_rows(split(_WHOLE_LINES))
    top = known_header(lines)
    is_headed = top is not None and top.is_sure
    if top and is_headed:  # A comma in a title says nothing about the list.
        lines = _below(top.header, lines)
        tables = {mark: _below(top.header, rows) for mark, rows in tables.items()}

    shares = {}
    for mark, rows in tables.items():
        may_be_text = in_cells or (is_headed and _is_prose(mark, text))
        if _is_candidate(mark, rows, may_be_text):
            shares[mark] = _share_split(rows)
    if not shares:
        return _for_whole_lines(lines, is_headed=is_headed)
    marks, is_sure = _ranked(shares, text)
    if not in_cells:
        return _Separators(marks, is_sure)
    if _WHOLE_LINES not in marks:
        marks.append(_WHOLE_LINES)
    return _Separators(marks, is_sure=False)


def _ranked(shares: dict[str, float], text: str) -> _Separators:
    """Rank separators, given in order of preference with the share that each splits."""
    best_share = max(shares.values())
    near_best = [mark for mark in shares if shares[mark] >= 0.9 * best_share]
    best, *others = near_best + [mark for mark in shares if mark not in near_best]
    rivals = [m for m in others if m not in _WEAK and shares[m] >= best_share / 2]
    rivals = rivals[:_MOST_RIVALS]

    is_prose = best in CSV_SEPARATORS and _is_prose(best, text)
    if best_share < 0.5 or (best_share == 0.5 and is_prose):
        return _Separators([_WHOLE_LINES, best, *rivals], is_sure=False)
    if best == "\t":
        return _Separators([best], is_sure=True)
    if best not in CSV_SEPARATORS or best_share == 0.5:
        return _Separators([best, *rivals, _WHOLE_LINES], is_sure=False)
    if is_prose:
        return _Separators([best, *rivals, _WHOLE_LINES], is_sure=not rivals)
    is_tied = any(m in CSV_SEPARATORS and not _is_prose(m, text) for m in rivals)
    return _Separators([best, *rivals], is_sure=not is_tied)


def _by_preference(text: str) -> list[str]:
    """Return the separators to try. The comma in "yes, please" comes late."""
    present = [mark for mark in CSV_SEPARATORS if mark in text]
    prose = [mark for mark in present if _is_prose(mark, text)]
    exported = [mark for mark in present if mark not in prose]
    return [*exported, *_TYPED, *prose, *_WEAK]


def _is_prose(mark: str, text: str) -> bool:
    """Whether a comma or a semicolon is mostly followed by a space."""
    return mark != "\t" and text.count(f"{mark} ") > text.count(mark) / 2


def _below(header: Row, rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.number > header.number]


def _is_candidate(mark: str, rows: list[Row], may_be_text: bool) -> bool:
    """Whether enough rows are split at a mark for it to be a separator."""
    count = sum(len(row.cells) > 1 for row in rows)
    if mark in _TYPED:
        return count > 0 and count >= len(rows) / 4
    if mark in _WEAK or may_be_text:
        return count > len(rows) / 2
    # A family may stand on one row, and its cards in the next column below it.
    return count > 0 or len({min(row.cells) for row in rows}) > 1


def _share_split(rows: list[Row]) -> float:
    """Return the share of rows with a second column. A title is left out of account."""
    if len(rows) > 2:
        rows = rows[1:]
    return sum(max(row.cells) > 0 for row in rows) / len(rows)


def _for_whole_lines(lines: list[Row], *, is_headed: bool) -> _Separators:
    """Return the separators for lines that have no known one, except perhaps spaces."""
    spaces = [line.first.count(" ") for line in lines]
    is_one_line = len(lines) == 1 and spaces[0] >= 3
    if is_one_line or (len(lines) == 2 and max(spaces) >= 8):  # A list, and its title.
        return _Separators([" ", _WHOLE_LINES], is_sure=False)
    if sum(_has_two_parts(line.first) for line in lines) > len(lines) / 2:
        return _Separators([" ", _WHOLE_LINES], is_sure=False)
    if sum(_is_one_word(line.first) for line in lines) < len(lines) / 2:
        # Only a header or a person can tell "hot dog" from the pair "Hund dog".
        return _Separators([_WHOLE_LINES, " "], is_sure=is_headed)
    return _Separators([_WHOLE_LINES], is_sure=True)


def _is_one_word(line: str) -> bool:
    """Whether nothing could divide a line, after any article as in "der Hund"."""
    first, _, rest = line.partition(" ")
    if first.lower() in _ARTICLES:
        line = rest
    inside = set(line[1:-1]) - _PARTS_OF_A_WORD
    return not any(unicodedata.category(each)[0] in "ZPS" for each in inside)


def _has_two_parts(line: str) -> bool:
    """Whether a space joins a number and a word, or words in different alphabets."""
    initials = [word[0] for word in line[:200].split() if word[0].isalpha()]
    alphabets = {unicodedata.name(letter, "?").split()[0] for letter in initials}
    return len(alphabets) > 1 or _NUMBER_AND_WORD.match(line) is not None
