"""The error for a sheet that gives no deck, or no certain one."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from typing_extensions import override

from gofish._base.errors import ParseError, quote
from gofish.themes._reading import LeftOut, LeftOutReason, Reading


class SheetCause(StrEnum):
    """Why a sheet was refused."""

    UNCLEAR = "unclear"
    """The sheet is not one of the plain cases, so a person must choose a reading."""
    BAD_ROW = "bad_row"
    """A row cannot go in the deck. :attr:`SheetError.fault` says which, and why."""
    NO_CARDS = "no_cards"
    """The sheet is empty, or the rows and columns that were chosen are."""
    BAD_COLUMNS = "bad_columns"
    """The ``columns`` option does not describe any kind of deck."""
    ENCODING = "encoding"
    """The letters in :attr:`SheetError.row` are not Unicode, or not the encoding."""
    NOT_A_SHEET = "not_a_sheet"
    """The file is something else, such as a PDF or a damaged workbook."""
    TOO_LARGE = "too_large"
    """The sheet has over 5 MB, 50,000 rows, 16,384 columns or a million cells."""


_CAUSES = {
    SheetCause.UNCLEAR: "this sheet could mean more than one thing",
    SheetCause.BAD_ROW: "a row cannot go in the deck",
    SheetCause.NO_CARDS: "there are no cards in the rows and columns that were read",
    SheetCause.BAD_COLUMNS: (
        "these columns do not make a deck: choose a word column, or a family column "
        "and card columns, or 2 to 4 match columns and no others"
    ),
    SheetCause.ENCODING: (
        'some letters cannot be read: save the sheet as "CSV UTF-8", or say how it '
        "stores its letters, as in encoding='cp1252'"
    ),
    SheetCause.NOT_A_SHEET: (
        'this file cannot be read as a sheet: save it as "CSV UTF-8"'
    ),
    SheetCause.TOO_LARGE: (
        "the sheet has over 5 MB, 50,000 rows, 16,384 columns or a million cells: "
        "copy the part that you need to a new sheet"
    ),
}

_REASONS = {
    LeftOutReason.TITLE: "{text} is a title",
    LeftOutReason.HEADER: "{text} is a heading",
    LeftOutReason.NOT_CHOSEN: "{text} was not chosen",
    LeftOutReason.BLANK_CELL: "a cell beside {text} is blank: fill it in",
    LeftOutReason.EXTRA_CELL: (
        "the deck has no place for {text}: remove it or, if it is part of the cell "
        'before, put the whole cell between " and "'
    ),
    LeftOutReason.REPEAT: (
        "{text} repeats row {other_row}: remove or reword one of them"
    ),
    LeftOutReason.NOT_TEXT: (
        "{text} is not plain text: format the cell as text, and type what the card "
        "should say"
    ),
    LeftOutReason.TOO_LONG: "shorten {text} to 100 characters",
    LeftOutReason.NOT_A_PICTURE: (
        '{text} is not a picture: give an emoji (in a sheet saved as "CSV UTF-8"), '
        "a web address, or a file such as images/cat.png"
    ),
    LeftOutReason.FAMILY_SIZE: (
        "the family {text} has the wrong number of cards: "
        "every family needs the same number, from 2 to 8"
    ),
    LeftOutReason.DECK_FULL: (
        "there is no room for {text}: a deck takes at most 50 words, families or sets, "
        "so choose some rows"
    ),
}


class SheetError(ParseError):
    r"""A sheet that gives no deck, or no certain one.

    Its attributes hold every fact in its message. :func:`gofish.text.explain` words it
    in each language.

    >>> from gofish.themes import SheetError, Theme
    >>> try:
    ...     Theme.from_csv("Hund - dog\nKatze - cat")
    ... except SheetError as error:
    ...     print(error.cause, "-", error.readings[0].theme)
    unclear - 2 pairs: Hund and dog, ...
    """

    cause: SheetCause
    """Why the sheet was refused."""
    row: int | None
    """The number of the row at fault, for the causes ``BAD_ROW`` and ``ENCODING``."""
    fault: LeftOut | None
    """The first row that cannot go in the deck, for the cause ``BAD_ROW``."""
    readings: tuple[Reading, ...]
    """The decks that the sheet can make, likeliest first. There may be none."""

    def __init__(
        self,
        cause: SheetCause,
        *,
        row: int | None = None,
        fault: LeftOut | None = None,
        readings: Iterable[Reading] = (),
    ) -> None:
        self.cause = SheetCause(cause)
        self.row = fault.row if fault else row
        self.fault = fault
        self.readings = tuple(readings)
        super().__init__(self._problem() + self._ways_on())

    @override
    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.cause,), vars(self) | {"args": self.args}

    def _problem(self) -> str:
        problem = _CAUSES[self.cause]
        if fault := self.fault:
            template = _REASONS[fault.reason]
            problem = template.format(text=quote(fault.text), other_row=fault.other_row)
        return problem if self.row is None else f"row {self.row}: {problem}"

    def _ways_on(self) -> str:
        if not self.readings:
            return ""
        lines = ["", "You can read the sheet with these options:"]
        for reading in self.readings:
            options = (f"{k}={_spelt(v)}" for k, v in reading.options.items())
            lines.append(f"  {', '.join(options)} gives {reading.theme}")
        return "\n".join(lines)


def _spelt(value: object) -> str:
    """Return an option as Python. A run of rows is written as a range."""
    match value:
        case (int(first), *between, int(last)) if last - first == len(between) + 1:
            return f"range({first}, {last + 1})"
    return repr(value)
