"""Your own deck: a word list, families of named cards, or cards that match.

A :class:`Theme` holds the words of a deck. :meth:`Theme.from_csv` reads one from a
plain sheet. Any other sheet is read in two steps: a :class:`Sheet` gives its cells,
and each :class:`Reading` is a deck that those cells can make.
"""

from gofish.themes._errors import SheetCause, SheetError
from gofish.themes._reading import LeftOut, LeftOutReason, Reading
from gofish.themes._sheet import Sheet
from gofish.themes._theme import Theme

__all__ = [
    "LeftOut",
    "LeftOutReason",
    "Reading",
    "Sheet",
    "SheetCause",
    "SheetError",
    "Theme",
]
