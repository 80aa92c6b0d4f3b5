"""Reads a file as a `Sheet`, whether it is text or an .xlsx workbook.

Every example reads its files through `read_sheet`.
"""

import io
import zipfile
from collections.abc import Iterator
from typing import Any

from gofish.themes import Sheet, SheetCause, SheetError

WORKBOOK = b"PK\x03\x04"
"""How every .xlsx file starts."""
MAX_UNPACKED = 30_000_000
"""The most bytes of cells and styles that a workbook may unpack to."""
MAX_ROWS = 2**20
"""The last row that a spreadsheet has."""


def read_sheet(
    data: bytes, *, encoding: str | None = None, separator: str | None = None
) -> Sheet:
    """Return the cells of a file. Of a workbook, it reads the tab that was showing.

    :raises SheetError: if the file cannot be read.
    :raises ModuleNotFoundError: for a workbook, if openpyxl is not installed.
    """
    if not data.startswith(WORKBOOK):
        return Sheet.from_csv(data, encoding=encoding, separator=separator)
    return Sheet.from_rows(workbook_rows(data), separator=separator)


def tab_names(data: bytes) -> list[str]:
    """Return the tabs of a workbook that `read_sheet` has read, with that one first."""
    tab = _showing_tab(data)
    return [tab.title, *(name for name in tab.parent.sheetnames if name != tab.title)]


def workbook_rows(data: bytes) -> Iterator[list[Any]]:
    """Yield the rows of the tab that was showing when a workbook was saved."""
    try:
        tab = _showing_tab(data)
        results = _rows(tab, data_only=True)
        formulas = _rows(tab, data_only=False)
        for result_row, formula_row in zip(results, formulas, strict=True):
            yield list(map(_result_or_formula, result_row, formula_row))
    except (SheetError, ModuleNotFoundError):
        raise
    except Exception as error:  # openpyxl has no error class of its own.
        raise SheetError(SheetCause.NOT_A_SHEET) from error


def _showing_tab(data: bytes) -> Any:  # noqa: ANN401
    import openpyxl  # It is slow to import, and seldom needed.

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise SheetError(SheetCause.TOO_LARGE)
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, rich_text=True)
    return book.active or book.worksheets[0]


def _rows(tab: Any, *, data_only: bool) -> Iterator[list[Any]]:  # noqa: ANN401
    """Yield a tab's rows, with None for each cell that the file does not have.

    A read-only tab's own rows turn some rich text, such as 2³, into 23. They also trust
    the size that the file claims. So this calls the parser behind them.
    """
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import WorkSheetParser

    with tab._get_source() as source:
        parser = WorkSheetParser(
            source,
            tab._shared_strings,
            data_only=data_only,
            date_formats=tab.parent._date_formats,
            rich_text=True,
        )
        last_number = 0
        for number, cells in parser.parse():
            if not cells:
                continue
            if not last_number < number <= MAX_ROWS:
                raise SheetError(SheetCause.NOT_A_SHEET)
            for _ in range(last_number + 1, number):
                yield []
            last_number = number
            by_column = {cell["column"]: ReadOnlyCell(tab, **cell) for cell in cells}
            yield [by_column.get(column) for column in range(1, max(by_column) + 1)]


def _result_or_formula(result: Any, formula: Any) -> Any:  # noqa: ANN401
    """Return a cell's result. With none stored, return its formula, to be refused."""
    lacks_result = result and result.value is None and result.data_type == "n"
    return formula if lacks_result else result
