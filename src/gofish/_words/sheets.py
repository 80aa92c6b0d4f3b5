"""Which sentence tells why a sheet was refused, or why a row of it gives no card."""

from gofish._words.phrases import Phrase, phrase, quoted
from gofish.themes import LeftOut, SheetError


def why_refused(error: SheetError) -> Phrase:
    """Return what is wrong with a sheet, and in which row if one is at fault."""
    if error.fault is not None:
        return why_left_out(error.fault)
    problem = phrase(f"sheet_{error.cause}")
    if error.row is None:
        return problem
    return _in_row(error.row, problem)


def why_left_out(item: LeftOut) -> Phrase:
    """Return a row's number, and why it gives no card."""
    problem = phrase(
        f"left_out_{item.reason}", text=quoted(item.text), other_row=str(item.other_row)
    )
    return _in_row(item.row, problem)


def _in_row(row: int, problem: Phrase) -> Phrase:
    return phrase("sheet_row", row=str(row), problem=problem)
