"""What a teacher has changed about how a sheet is read, as a request's query has it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tables import TableError

MAX_ROW = 50_000
RUN = re.compile(r"(?P<first>[0-9]{1,5})(?:-(?P<last>[0-9]{1,5}))?")
WRONG_ROWS = "rows must be like 2-21 or 2-9,30"


@dataclass(frozen=True)
class Changes:
    """Each field is one control. None means that the control has not been touched."""

    encoding: str | None
    separator: str | None
    reading: int
    """The chosen reading's place in the list. The fields below correct it."""
    columns: list[str | None] | None
    header: bool | None
    rows: set[int] | None

    @property
    def corrects_the_reading(self) -> bool:
        """Whether the deck may differ from the chosen reading's own."""
        return (self.columns, self.header, self.rows) != (None, None, None)


def read_changes(query: Mapping[str, str]) -> Changes:
    """Read a query such as ``reading=1&columns=skip,word&header=true&rows=2-9,30``."""
    reading = query.get("reading", "0")
    if not re.fullmatch("[0-9]", reading):
        raise TableError("reading must be from 0 to 9")
    return Changes(
        encoding=query.get("encoding"),
        separator=query.get("separator"),
        reading=int(reading),
        columns=read_columns(query["columns"]) if "columns" in query else None,
        header=read_header(query["header"]) if "header" in query else None,
        rows=read_rows(query["rows"]) if "rows" in query else None,
    )


def read_columns(text: str) -> list[str | None]:
    """Read ``skip,word``."""
    return [None if kind == "skip" else kind for kind in text.split(",")]


def read_header(text: str) -> bool:
    """Read ``true`` or ``false``."""
    if text not in ("true", "false"):
        raise TableError("header must be true or false")
    return text == "true"


def read_rows(text: str) -> set[int]:
    """Read ``2-9,30``, whose numbers must go up. Blank text means no rows."""
    numbers: set[int] = set()
    previous = 0
    for run in filter(None, text.split(",")):
        found = RUN.fullmatch(run)
        if found is None:
            raise TableError(WRONG_ROWS)
        first = int(found["first"])
        last = int(found["last"] or first)
        if not previous < first <= last <= MAX_ROW:
            raise TableError(WRONG_ROWS)
        numbers.update(range(first, last + 1))
        previous = last
    return numbers
