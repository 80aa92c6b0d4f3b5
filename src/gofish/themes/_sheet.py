"""Read a sheet in two steps: first its cells, and then the decks that they can make."""

from __future__ import annotations

from collections.abc import Iterable
from typing import final

import attrs

from gofish._base.errors import ParseError, quote
from gofish.themes._cells import read_values
from gofish.themes._files import read_file
from gofish.themes._layout import check_options
from gofish.themes._ranking import Source, only_theme, readings
from gofish.themes._reading import Reading
from gofish.themes._separators import split_column, split_file
from gofish.themes._theme import Theme


@final
@attrs.frozen
class Sheet:
    r"""The cells of a file, before any meaning is given to them.

    Make one with :meth:`from_csv` or :meth:`from_rows`. A sheet cannot be changed.

    >>> from gofish.themes import Sheet
    >>> sheet = Sheet.from_csv("Hund - dog\nMaus - \nLöwe - lion")
    >>> sheet.cells
    (('Hund', 'dog'), ('Maus',), ('Löwe', 'lion'))
    >>> best = sheet.readings()[0]
    >>> print(best.theme)
    2 pairs: Hund and dog, ...
    >>> [each.row for each in best.left_out]
    [2]
    """

    cells: tuple[tuple[str, ...], ...]
    """The rows of text. ``cells[0]`` is the row that a spreadsheet numbers 1.

    Cells have no stray spaces. A row ends at its last cell that is not blank, so a
    blank row is ``()``.
    """
    separator: str | None
    """What the rows were split at: the separator that was given, or the likeliest.

    It is ``""`` for whole lines, and ``None`` for rows that came in several columns.
    A reading may use another separator, which its ``options`` then name.
    """
    _source: Source = attrs.field(repr=False)

    @classmethod
    def from_csv(
        cls,
        data: str | bytes,
        /,
        *,
        encoding: str | None = None,
        separator: str | None = None,
    ) -> Sheet:
        """Read a CSV file's bytes, or pasted text.

        It also reads a Markdown table, Anki's "Notes in Plain Text", and a first line
        such as ``sep=;``. As in Excel, that line is not counted as a row.

        :param encoding: how the bytes store letters, such as ``"cp1250"``. Without it,
            they must be UTF-8, UTF-16 or UTF-32.
        :param separator: any text that stands between cells, such as ``"="``. ``""``
            keeps each line whole. ``" - "`` also stands for the longer dashes.
        :raises SheetError: if the file is too large or is no sheet, or if its letters
            cannot be read.
        """
        _check_separator(separator)
        file = read_file(data, encoding)
        splits = split_file(file, separator)
        source = Source(splits, file.has_header, separator, encoding)
        return cls(splits[0].cells, splits[0].separator, source)

    @classmethod
    def from_rows(
        cls, data: Iterable[object], /, *, separator: str | None = None
    ) -> Sheet:
        """Read rows from anywhere else, such as a workbook or a database.

        A row is a list of cells, a single cell, or a mapping from headings to cells.
        A cell is text, a number, ``None``, or a cell from openpyxl.

        A number in a workbook is read as it is shown: ``007``, ``2.50``, ``50%`` or
        ``1,000``. A date, a price or a fraction cannot go on a card. Load the workbook
        with ``data_only=True`` to read the results of formulas, and with
        ``rich_text=True`` to keep the raised 3 in 2³.

        :param separator: where to split the cells, if they are all in one column.
        :raises SheetError: if there are too many rows or cells.
        """
        _check_separator(separator)
        cells, has_header = read_values(data)
        splits = split_column(cells, separator)
        source = Source(splits, has_header, separator, encoding=None)
        return cls(splits[0].cells, splits[0].separator, source)

    def readings(
        self,
        *,
        columns: Iterable[str | None] | None = None,
        header: bool | None = None,
        rows: Iterable[int] | None = None,
    ) -> tuple[Reading, ...]:
        """Return up to ten decks that the sheet can make, likeliest first.

        There may be none. The options are those of :meth:`Theme.from_csv`, and an
        option that you give holds for every reading.

        :raises SheetError: if ``columns`` does not describe any kind of deck.
        """
        return readings(self._source, check_options(columns, header, rows))

    def theme(
        self,
        *,
        columns: Iterable[str | None] | None = None,
        header: bool | None = None,
        rows: Iterable[int] | None = None,
    ) -> Theme:
        """Return the deck if it is beyond doubt, just as :meth:`Theme.from_csv` does.

        :raises SheetError: with the readings, if a person has to choose.
        """
        return only_theme(self._source, check_options(columns, header, rows))


def _check_separator(separator: object) -> None:
    if separator is not None and (not isinstance(separator, str) or "\n" in separator):
        raise ParseError(f"separator must be text on one line, not {quote(separator)}")
