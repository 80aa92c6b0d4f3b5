"""Find a sheet's header, and tell it from a title and from the deck's own words."""

import re
import unicodedata
from collections.abc import Sequence

from gofish._languages import LANGUAGES, language_data
from gofish.themes._checks import looks_like_picture
from gofish.themes._rows import Row

SEARCHED = 12  # How many rows down a header may be, blank ones aside.
MAIN = {"word", "family", "card", "name"}
NUMBERING = re.compile(r"^(?:(\d{1,9})[.)](?!\d)|[-•*](?![^ ,])) ?")


def plain(cell: str) -> str:
    """Return the bare letters of "Catégorie", "2nd card" or "Picture (optional)"."""
    text = unicodedata.normalize("NFKD", cell[:60]).lower()
    return re.sub(r"\(.*\)|\d+(?:st|nd|rd|th|re|e)?\b|[\W\d_]", "", text)


_HEADINGS: dict[str, str] = {
    plain(word) + ending: kind
    for tag in LANGUAGES
    for kind, words in language_data(tag)["headings"].items()
    for word in words.split(",")
    for ending in ("", "s")
}


def headings(row: Row) -> dict[int, str]:
    """Return the kind of each heading in a row. Beside "word", "French" is not."""
    found = {column: _HEADINGS.get(plain(cell)) for column, cell in row.cells.items()}
    ignored = "match" if MAIN.intersection(found.values()) else None
    return {column: kind for column, kind in found.items() if kind and kind != ignored}


def strength(row: Row) -> int:
    """Return how many headings a row has, or 0 if they do not say where cards are."""
    found = headings(row)
    is_matching = [*found.values()].count("match") > 1 and min(row.cells) in found
    return len(found) if is_matching or MAIN.intersection(found.values()) else 0


def find_header(rows: Sequence[Row]) -> tuple[int, bool]:
    """Count the rows of titles and header, and say whether that is sure."""
    if rows[0].is_header is False:
        return 0, True
    # "Vocabulary" heads a column, unless "word" below it shows that it is the title.
    is_titled = re.fullmatch(r"(?i)vo[ck]ab\w+", plain(rows[0].text)) and len(rows) > 2
    if is_titled and _HEADINGS.get(plain(rows[1].text)) == "word":
        return 2, True
    top = range(min(len(rows), SEARCHED))
    for index in sorted(top, key=lambda index: -strength(rows[index])):
        above, row, below = rows[:index], rows[index], rows[index + 1 :]
        if not strength(row) or NUMBERING.match(row.text):
            continue
        is_apart = index > 0 and above[-1].number < row.number - 1
        width = max(len(each.cells) for each in rows[index:])
        kinds = {*headings(row).values()}
        if width > 1:
            is_full = strength(row) == len(row.cells) and "match" not in kinds
            is_narrow = all(len(each.cells) < min(width, 3) for each in above)
            if is_narrow or (strength(row) > 1 and (is_full or is_apart)):
                return index + 1, not _may_be_cards(row, below, width)
        elif not above or (index <= 3 and below):
            if (is_apart and "word" in kinds) or _are_titles(above, below):
                return index + 1, not _may_be_cards(row, below, width)
            if "word" in kinds:
                return index + 1, False
    if rows[0].is_header or _stands_out(rows[0], rows[1:]):
        return 1, bool(rows[0].is_header)
    return 0, True


def may_be_a_word(header: Row) -> bool:
    """Whether a header, such as "family" or "name", could be a word to learn."""
    match [*headings(header).items()]:
        case [(column, "family" | "card" | "name")]:
            return not header.is_header and not header.cells[column].endswith("s")
    return False


def _are_titles(above: Sequence[Row], words: Sequence[Row]) -> bool:
    """Whether each row has several words, or a capital that most of the words lack."""
    has_small = 2 * sum(row.text[0].islower() for row in words) > len(words)
    return all(" " in r.text or (has_small and not r.text[0].islower()) for r in above)


def _may_be_cards(row: Row, below: Sequence[Row], width: int) -> bool:
    """Whether a row of headings, such as "family", could be part of the deck."""
    (column, kind), *others = headings(row).items()
    if row.is_header or not below or len(row.cells) < width:
        return False
    if others:  # "family, Familie" is a word and its translation.
        return width == 2 and others[0][1] == kind != "match"
    if width <= 2:
        return kind != "word" and column not in below[0].cells
    if kind == "family":  # Cards may be headed "A, B, C".
        return sum(len(cell) == 1 for cell in row.cells.values()) < 2
    first = min(row.cells)
    return (
        column != first
        and len({each.cells.get(first) for each in below}) == len(below)
        and all(each.cells.keys() == row.cells.keys() for each in below)
        and not any(c.isdecimal() for each in below for c in each.cells.values())
    )


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether a first row looks like a title, or a header with unknown headings."""
    is_marked = row.text.startswith("# ") or row.text.endswith(":")
    if is_marked or len(headings(row)) >= max(2, len(row.cells) / 2):
        return True
    if len(below) < 2:
        return False
    is_apart = below[0].number - row.number > below[1].number - below[0].number
    if is_apart and len(row.cells) == 1 and row.text[0].isupper() and " " in row.text:
        return True
    return any(
        not test(cell) and all(test(r.cells.get(column, "")) for r in below[:SEARCHED])
        for column, cell in row.cells.items()
        for test in (looks_like_picture, str.isdecimal, NUMBERING.match)
    )
