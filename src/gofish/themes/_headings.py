"""The headings that the library knows, in every language.

A language's file lists them by kind:

- ``word``, ``family``, ``card``, ``plural`` and ``picture`` head those columns.
- ``name`` heads the cards, unless another column does.
- ``front`` and ``back`` head the two cards of a pair, as "question" and "answer" do.
- ``match`` heads any card of a set, as "English" or "past tense" does.
- ``meaning`` heads a column that could be paired with a word, such as "translation".
- ``other`` heads a column that is never a card, such as "notes".
"""

import re
import unicodedata

from gofish._languages import LANGUAGES, language_data
from gofish.themes._table import Row

SIDES = ("front", "back", "match")

_NOT_LETTERS = re.compile(r"\(.*\)|\d+(?:st|nd|rd|th|re|e)?\b|[\W\d_]")


def _letters(cell: str) -> str:
    """Return the bare letters of "Catégorie", "2nd card" or "Picture (optional)"."""
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", cell[:60]).lower())


def _forms(heading: str) -> tuple[str, str]:
    """Return the letters of a heading, without an "s" after them and with one."""
    return _letters(heading), _letters(heading) + "s"


def _kinds() -> dict[str, str]:
    kinds = {}
    for tag in LANGUAGES:
        for kind, listed in language_data(tag)["headings"].items():
            for heading in listed.split(","):
                kinds.update(dict.fromkeys(_forms(heading), kind))
    return kinds


def _words_for_word() -> set[str]:
    forms: set[str] = set()
    for tag in LANGUAGES:
        listed = language_data(tag)["headings"].get("word", "word")
        forms.update(_forms(listed.split(",")[0]))
    return forms


_KINDS = _kinds()
_WORDS_FOR_WORD = _words_for_word()


def headings(row: Row | None) -> dict[int, str]:
    """Return the kind of each known heading in a row, by column."""
    cells = row.cells if row else {}
    kinds = {index: _KINDS.get(_letters(cell)) for index, cell in cells.items()}
    return {index: kind for index, kind in kinds.items() if kind}


def says_word(cell: str) -> bool:
    """Whether a cell is "word" itself, in any language, and not "term" or the like."""
    return _letters(cell) in _WORDS_FOR_WORD
