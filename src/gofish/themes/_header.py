"""Tell the top of a sheet, its titles and its header, from the deck's own words."""

import re
from collections import Counter
from collections.abc import Sequence

import attrs

from gofish.themes._checks import looks_like_picture
from gofish.themes._headings import SIDES, headings, says_word
from gofish.themes._table import SAMPLE, Row, column, holds_groups, table_columns

_SEARCHED = 12  # How many rows down a header may be, blank ones aside.
_MOST_TITLES = 3  # Above a single column.
_WIDEST_HEADER = 100
_NUMBER = re.compile(r"-?\d{1,15}")
_TITLE_MARK = re.compile(r"#+ .*|.*:|\*\*.*\*\*|[-=_*]{3,}")


@attrs.frozen
class Top:
    """The rows that are taken to be a header, and titles. A total counts as a title."""

    titles: frozenset[int] = frozenset()
    header: Row | None = None

    def has(self, row: Row) -> bool:
        """Whether a row is a title or the header."""
        return row.number in self.titles or row is self.header


@attrs.frozen
class KnownHeader:
    """A row of known headings, with whatever stands above it."""

    titles: frozenset[int]
    header: Row
    is_sure: bool
    """False if these rows could be cards."""

    @property
    def top(self) -> Top:
        """The same rows, to be left out of the deck."""
        return Top(self.titles, self.header)


def known_header(rows: Sequence[Row]) -> KnownHeader | None:
    """Return the row near the top that has the most known headings, if any has."""
    strengths = [_strength(row) for row in rows[:_SEARCHED]]
    if not any(strengths):
        return None
    index = strengths.index(max(strengths))
    if max(strengths) == 1:  # In "Vocabulary", "word", the first is a title.
        next_rows = rows[index + 1 : index + 2]
        if any(says_word(row.first) and len(row.cells) == 1 for row in next_rows):
            index += 1
    above, header, below = rows[:index], rows[index], rows[index + 1 : SAMPLE]
    if len(header.cells) > 1 or "family" in headings(header).values():
        is_sure = _surely_heads_a_table(above, header, below)
    else:
        is_sure = _surely_heads_a_list(above, header, below)
    # Further down, a doubtful heading is just one of the words.
    if not is_sure and index > _MOST_TITLES and max(strengths) == 1:
        return None
    return KnownHeader(_numbers(above), header, is_sure)


def _numbers(rows: Sequence[Row]) -> frozenset[int]:
    return frozenset(row.number for row in rows)


def _strength(row: Row) -> int:
    """Return how many known headings a row has, or 0 if none says where cards are."""
    if row.had_mark or len(row.cells) > _WIDEST_HEADER:
        return 0
    kinds = list(headings(row).values())
    sides = sum(kind in (*SIDES, "meaning") for kind in kinds)
    if sides > 1 or {"word", "family", "card", "name"}.intersection(kinds):
        return len(kinds)
    return 0


def _surely_heads_a_table(
    above: Sequence[Row], header: Row, below: Sequence[Row]
) -> bool:
    kinds = Counter(headings(header).values())
    if kinds.total() == 1:  # The cards beside "family" may be headed "A, B, C".
        names = [cell for cell in header.cells.values() if len(cell) > 1]
        is_wide = len(table_columns(below)) > 2 and not above
        return "family" in kinds and len(names) == 1 and is_wide
    if len(header.cells) == 2 and len(kinds) == 1 and "match" not in kinds:
        return False  # "family, Familie" is a word and its translation.
    if below and _strength(below[0]) == len(below[0].cells) == len(header.cells):
        return False  # So are "English, anglais" and "French, français".
    if not above or _is_set_apart(above[-1], header, below):
        return True
    if kinds.total() <= len(header.cells) / 2:
        return all(len(row.cells) < len(header.cells) for row in above)
    # In a list of opposites, "front, back" looks like the rows above and below it.
    shapes_above = set(map(_shape, above))
    shapes_below = set(map(_shape, below))
    return _shape(header) not in shapes_above & shapes_below


def _shape(row: Row) -> tuple[tuple[int, bool], ...]:
    """Return which columns a row fills, and which of its cells start with a capital."""
    return tuple((index, cell[0].isupper()) for index, cell in row.cells.items())


def _surely_heads_a_list(
    above: Sequence[Row], header: Row, below: Sequence[Row]
) -> bool:
    if "word" not in headings(header).values() or len(table_columns(below)) > 1:
        return False
    is_lower_case = sum(row.first[0].islower() for row in below) > len(below) / 2
    has_lone_capital = header.first[0].isupper() and is_lower_case
    if not says_word(header.first) and not has_lone_capital:
        return False  # "term" may be one of the words.
    if not above:
        return True
    if any(row.first[0].islower() for row in above):
        return False
    if _is_set_apart(above[-1], header, below):
        return True
    are_phrases = all(" " in row.first or _strength(row) for row in above)
    return are_phrases and (is_lower_case or _shape(header) != _shape(above[0]))


def _is_set_apart(title: Row, row: Row, below: Sequence[Row]) -> bool:
    """Whether a row has more blank rows between it and a title than it has below."""
    gap_below = below[0].number - row.number if below else 1
    return row.number - title.number > gap_below


def likely_tops(rows: Sequence[Row]) -> list[Top]:
    """Return what the top of a sheet could be, likeliest first."""
    tops = _tops(rows)
    best = tops[0]
    if others := interruptions(rows, best.header):
        tops.insert(0, Top(best.titles | _numbers(others), best.header))
    return tops


def interruptions(rows: Sequence[Row], header: Row | None) -> list[Row]:
    """Return the rows that seem to be a total, or to start a second table."""
    total = _total_row(rows)
    found = [total] if total else []
    if header is None:
        return found
    kinds = headings(header).items()
    for row in rows[:SAMPLE]:
        if row.number <= header.number or len(row.cells) > len(header.cells):
            continue
        if len(row.cells) == 1:
            is_heading = _TITLE_MARK.fullmatch(row.first) is not None
        else:
            is_heading = (
                _strength(row) == len(row.cells) and headings(row).items() <= kinds
            )
        if is_heading:
            found.append(row)
    return found


def _total_row(rows: Sequence[Row]) -> Row | None:
    """Return the last row, if it has a label and the sum of the numbers above it."""
    *above, last = rows[-SAMPLE:]
    if _has_digit(last.first):
        return None
    for index, cell in list(last.cells.items())[:_WIDEST_HEADER]:
        numbers = [
            int(each) for each in column(above, index) if _NUMBER.fullmatch(each)
        ]
        if len(numbers) > 3 and cell == str(sum(numbers)):
            return last
    return None


def _tops(rows: Sequence[Row]) -> list[Top]:
    known = known_header(rows)
    if known and known.is_sure:
        return [known.top, Top()]
    is_a_list = len(table_columns(rows[:SAMPLE])) == 1
    tops = _tops_of_a_list(rows) if is_a_list else _tops_of_a_table(rows)
    if known and known.top not in tops:
        is_below_titles = bool(known.titles) and known.titles == tops[0].titles
        tops.insert(0 if is_below_titles else 1, known.top)
    return tops


def _tops_of_a_list(rows: Sequence[Row]) -> list[Top]:
    first_as_header = Top(header=rows[0])
    if titles := titles_in_a_list(rows):
        return [Top(_numbers(titles)), Top(), first_as_header]
    if headings(rows[0]):
        return [first_as_header, Top()]
    return [Top(), first_as_header]


def titles_in_a_list(rows: Sequence[Row]) -> list[Row]:
    """Return the rows of a single column that look like titles, and not like words."""
    if any(row.had_mark for row in rows[:SAMPLE]):
        return [row for row in rows if not row.had_mark]
    titles = [row for row in rows if _TITLE_MARK.fullmatch(row.first)]
    if len(rows) > 2 and rows[0] not in titles[:1] and _stands_out(rows[:SAMPLE]):
        titles.insert(0, rows[0])
    return titles


def _stands_out(rows: Sequence[Row]) -> bool:
    """Whether the first row has a capital, and is unlike the words below it."""
    first, *words = rows
    if not first.first[0].isupper():
        return False
    if _is_set_apart(first, words[0], words[1:]):
        return True
    lower_case = sum(not row.first[0].isupper() for row in words)
    most_spaces = max(row.first.count(" ") for row in words)
    return lower_case >= 0.8 * len(words) or first.first.count(" ") > most_spaces


def _tops_of_a_table(rows: Sequence[Row]) -> list[Top]:
    count = count_titles(rows)
    titles = _numbers(rows[:count])
    first, below = rows[count], rows[count + 1 : count + _SEARCHED]
    tops = [Top(titles), Top(titles, first)]
    if _looks_like_a_header(first, below):
        tops.reverse()
    if titles:  # A lone cell may also be the name of the first family.
        tops.append(Top())
    return tops


def count_titles(rows: Sequence[Row]) -> int:
    """Return how many rows at the top are much narrower than the table."""
    width = Counter(len(row.cells) for row in rows[:SAMPLE]).most_common(1)[0][0]
    for count, row in enumerate(rows[:_SEARCHED]):
        if len(row.cells) > max(1, width // 2):
            return count
    return 0


def _looks_like_a_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row with few known headings or none is unlike the rows below it."""
    if not below or row.had_mark or len(row.cells) > _WIDEST_HEADER:
        return False
    if headings(row) or below[0].had_mark or min(row.cells) > 0:
        return True
    has_capitals = all(cell[0].isupper() for cell in row.cells.values())
    for index, heading in row.cells.items():
        cells = column(below, index)
        if not cells:
            continue
        is_full = len(cells) == len(below)
        if is_full and holds_groups(below, index) and heading not in cells:
            return True
        if has_capitals and not any(cell[0].isupper() for cell in cells):
            return True
        for test in looks_like_picture, _has_digit, str.isascii:
            if len(cells) > 1 and {test(cell) for cell in cells} == {not test(heading)}:
                return True
    return False


def _has_digit(cell: str) -> bool:
    return any(map(str.isdecimal, cell[:20]))
