"""One way to read a sheet: a deck, and the rows that are not in it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, final

import attrs

from gofish.themes._theme import Theme


class LeftOutReason(StrEnum):
    """Why a row gives no card."""

    TITLE = "title"
    """It is a title, the heading of a section, or a total."""
    HEADER = "header"
    """It names the columns."""
    NOT_CHOSEN = "not_chosen"
    """The ``rows`` option does not list it."""
    BLANK_CELL = "blank_cell"
    """A cell that it needs is blank, such as the second card of a pair."""
    EXTRA_CELL = "extra_cell"
    """It has a cell that the deck has no place for. A stray comma can cause this."""
    REPEAT = "repeat"
    """An earlier row has the same card. Capitals make no difference."""
    NOT_TEXT = "not_text"
    """A cell holds a formula, an error, a date, markup or a control character."""
    TOO_LONG = "too_long"
    """A word has over 100 characters."""
    NOT_A_PICTURE = "not_a_picture"
    """A picture is neither an emoji nor the address of an image."""
    FAMILY_SIZE = "family_size"
    """Its family has more or fewer cards than the others, or does not have 2 to 8."""
    DECK_FULL = "deck_full"
    """The deck has no room for it: it takes 50 words, families or sets."""


_ON_PURPOSE = (LeftOutReason.TITLE, LeftOutReason.HEADER, LeftOutReason.NOT_CHOSEN)


@final
@attrs.frozen
class LeftOut:
    """A row that is not blank, and gives no card."""

    row: int
    """The number that a spreadsheet shows for the row. The first is 1."""
    reason: LeftOutReason
    """Why it gives no card."""
    text: str
    """The cell at fault. If no one cell is at fault, it is the row's first."""
    other_row: int | None = None
    """For a repeat, the row that came first."""

    @property
    def is_fault(self) -> bool:
        """False for a title, a header or a row that was not chosen. Otherwise true."""
        return self.reason not in _ON_PURPOSE


@final
@attrs.frozen
class Reading:
    """A deck that a sheet can make. :meth:`Sheet.readings` gives them."""

    theme: Theme
    """The deck."""
    options: Mapping[str, Any] = attrs.field(hash=False)
    """The options with which ``Theme.from_csv(data, **options)`` gives this deck.

    It always has ``columns`` and ``header``. It has ``rows``, ``separator`` and
    ``encoding`` if they are needed. For a sheet that came from :meth:`Sheet.from_rows`,
    pass them to :meth:`Theme.from_rows`.
    """
    left_out: tuple[LeftOut, ...]
    """Every row that is not blank and gives no card, from the top."""
