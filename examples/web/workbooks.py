"""Reads the rows of an .xlsx file."""

import io
from typing import Any

import gofish

WORKBOOK = b"PK\x03\x04"
"""How every .xlsx file starts."""
MAX_CELLS = 200_000


def workbook_rows(data: bytes) -> list[list[Any]]:
    """Return the cells of the sheet that was showing when a workbook was saved."""
    import openpyxl  # It is slow to import, and seldom needed.

    def cells(data_only: bool) -> list[tuple[Any, ...]]:
        file = io.BytesIO(data)
        book = openpyxl.load_workbook(file, read_only=True, data_only=data_only)
        sheet = book.active or book.worksheets[0]
        sheet.reset_dimensions()  # Some programs understate the sheet's size.
        rows, count = [], 0
        for row in sheet.rows:
            rows.append(row)
            if (count := count + len(row) + 1) > MAX_CELLS:
                raise ValueError(f"it has over {MAX_CELLS:,} cells")
        return rows

    try:
        # A formula with no stored result looks blank. Pass the formula, to be refused.
        return [
            [
                formula if cell.value is None and cell.data_type == "n" else cell
                for cell, formula in zip(results, formulas, strict=True)
            ]
            for results, formulas in zip(cells(True), cells(False), strict=True)
        ]
    except Exception as error:  # openpyxl has no error class of its own.
        raise gofish.ParseError(
            f'this workbook cannot be read ({error}): save it again, or as "CSV UTF-8"'
        ) from None
