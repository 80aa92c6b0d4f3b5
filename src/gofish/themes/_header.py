"""Find a sheet's header, and tell it from a title and from the deck's own words."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum
from statistics import median

from gofish._languages import LANGUAGES, language_data
from gofish.themes._rows import Row

SEARCHED = 12
"""How many rows down a header may be, blank ones aside."""
_TITLES = 3
"""How many rows of a single column may be a title."""


class Heading(Enum):
    """What a column holds. The language files list the headings for each."""

    FAMILY = "family"
    CARD = "card"
    WORD = "word"
    NAME = "name"
    """The word or the card, unless another column is."""
    PLURAL = "plural"
    PICTURE = "picture"
    OTHER = "other"
    """Ignored, like any unknown heading, but a sign that the row is a header."""


def _plain(cell: str) -> str:
    # "Catégorie", "Card 2", "2nd card", "Word(s):" and "Picture (optional)".
    plain = unicodedata.normalize("NFKD", cell[:60]).lower()
    return re.sub(r"\(.*\)|\d+(?:st|nd|rd|th|re|e)?\b|[\W\d_]", "", plain)


_HEADINGS = {
    _plain(word) + ending: Heading(kind)
    for tag in LANGUAGES
    for kind, words in language_data(tag)["headings"].items()
    for word in words.split(",")
    for ending in ("", "s")
}
_VOCABULARY = re.compile(r"vo[ck]ab\w+[\W\d]*", re.IGNORECASE)
_MAIN = {Heading.FAMILY, Heading.CARD, Heading.WORD, Heading.NAME}


def headings(row: Row) -> dict[int, Heading]:
    """Return the cells of a row that read as headings, by column."""
    found = {column: _HEADINGS.get(_plain(cell)) for column, cell in row.cells.items()}
    return {column: heading for column, heading in found.items() if heading}


def strength(row: Row) -> int:
    """Return how many headings a row has, or 0 if none could head the words."""
    found = headings(row).values()
    return len(found) if _MAIN.intersection(found) else 0


def find_header(rows: Sequence[Row]) -> int | None:
    """Return the index of the header, if there is one. What is above it is a title.

    "Family" and "card" are also words that a class may learn, so a row of headings
    counts only where what is above it could not be part of the deck.
    """
    # "Vocabulary" heads a column, unless another heading shows it to be the title.
    if len(rows) > 2 and _VOCABULARY.fullmatch(rows[0].text()):
        kinds = list(headings(rows[1]).values())
        if kinds == [Heading.WORD] and len(rows[1].cells) == 1:
            return 1
    top = range(min(len(rows), SEARCHED))
    for index in sorted(top, key=lambda index: -strength(rows[index])):
        if strength(rows[index]) and _is_header(rows, index):
            return index
    return None


def _is_header(rows: Sequence[Row], index: int) -> bool:
    above, row, below = rows[:index], rows[index], rows[index + 1 :]
    if len(row.cells) == 1 and all(len(each.cells) == 1 for each in below):
        return not above or _are_titles(above, row, below)
    if strength(row) > 1 and (strength(row) == len(row.cells) or _is_apart(above, row)):
        return True
    # A title may have a note beside it, but is narrower than the table.
    width = max(len(each.cells) for each in (row, *below))
    return all(len(each.cells) < min(width, 3) for each in above)


def _is_apart(above: Sequence[Row], row: Row) -> bool:
    return bool(above) and above[-1].number < row.number - 1


def _are_titles(above: Sequence[Row], row: Row, below: Sequence[Row]) -> bool:
    """In a single column, whether what is above a heading is a title."""
    if len(above) > _TITLES or not below:
        return False
    is_word = Heading.WORD in headings(row).values()
    if _stand_out(above, below) or (is_word and _is_apart(above, row)):
        return True
    if is_word:
        raise row.refuse(
            f"{row.quoted()} may be a header or one of the words: if it is the header, "
            "delete what is above it; if not, add the header 'word' on top"
        )
    return False


def check_untitled(rows: Sequence[Row]) -> None:
    """Refuse a word list with no header if its first word looks like a title."""
    first, *rest = rows
    is_comment = first.text().startswith("# ")
    is_apart = rest and _is_apart([first], rest[0])
    is_phrase = " " in first.text() and first.text()[0].isupper()
    if is_comment or (is_apart and is_phrase and _stand_out([first], rest)):
        raise first.refuse(
            f"{first.quoted()} may be a title or one of the words: "
            "add the header 'word' just above the first word"
        )


def _stand_out(titles: Sequence[Row], words: Sequence[Row]) -> bool:
    """Whether some rows are longer than the words, or have a capital that they lack."""
    length = median(len(row.text().split()) for row in words)
    are_small = median(row.text()[0].islower() for row in words) == 1
    return all(
        (are_small and not text[0].islower()) or len(text.split()) > length
        for text in map(Row.text, titles)
    )
