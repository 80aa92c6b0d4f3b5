"""What a caller may say about a sheet, and what must be known to make its deck."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

import attrs

from gofish._base.checks import check_int
from gofish._base.errors import ParseError, quote
from gofish.themes._cells import MAX_COLUMNS, MAX_ROWS
from gofish.themes._checks import MAX_FACES, is_list
from gofish.themes._errors import SheetCause, SheetError
from gofish.themes._header import Top
from gofish.themes._headings import SIDES, headings
from gofish.themes._table import SAMPLE, Row, used_columns

KINDS = ("word", "family", "card", "cards", "match", "plural", "picture")


@attrs.frozen
class Columns:
    """What each column holds, from the left. None is a column to skip."""

    kinds: tuple[str | None, ...]

    @classmethod
    def at(cls, kinds: Mapping[int, str]) -> "Columns":
        """Return the columns that have these kinds, with all others skipped."""
        return cls(tuple(map(kinds.get, range(max(kinds, default=-1) + 1))))

    def of(self, *kinds: str) -> list[int]:
        """Return the columns that are of any of these kinds."""
        return [index for index, kind in enumerate(self.kinds) if kind in kinds]

    @property
    def can_make_a_deck(self) -> bool:
        """Whether these are the columns of a matching deck, families or a word list."""
        if self.of("match"):
            return self._fit_a_matching_deck()
        if self.of("family") and self.of("word", "card", "cards"):
            return self._fit_families()
        return self._fit_a_word_list()

    def _fit_a_matching_deck(self) -> bool:
        faces = self.of("match")
        return faces == self.of(*KINDS) and 2 <= len(faces) <= MAX_FACES

    def _fit_families(self) -> bool:
        cards = self.of("word", "card", "cards")
        is_one_kind = len({self.kinds[index] for index in cards}) == 1
        if len(self.of("family")) > 1 or not is_one_kind:
            return False
        if self.of("cards"):
            return self._has_extras_in(0, 1)
        return self._has_extras_in(0, 1, len(cards))

    def _fit_a_word_list(self) -> bool:
        words = self.of("word", "card", "family")
        if len(words) > 1:  # Words may fill several columns.
            return self.of("word") == self.of(*KINDS)
        return len(words) == 1 and not self.of("cards") and self._has_extras_in(0, 1)

    def _has_extras_in(self, *counts: int) -> bool:
        """Whether plurals, and pictures, each fill one of these numbers of columns."""
        return len(self.of("plural")) in counts and len(self.of("picture")) in counts


@attrs.frozen
class Layout:
    """Where a sheet's cards are: below which rows, and in which columns."""

    top: Top
    columns: Columns


@attrs.frozen
class Options:
    """What the caller has said about a sheet. None leaves it open."""

    columns: Columns | None
    header: bool | None
    rows: frozenset[int] | None

    def chooses(self, row: Row) -> bool:
        """Whether a row may go in the deck."""
        return self.rows is None or row.number in self.rows

    def sample(self, rows: Sequence[Row], top: Top) -> list[Row]:
        """Return the first of the rows that may go in the deck."""
        body = (row for row in rows if self.chooses(row) and not top.has(row))
        return list(islice(body, SAMPLE))


def check_options(columns: object, header: object, rows: object) -> Options:
    """Return a caller's options, or refuse them."""
    if not isinstance(header, bool | None):
        raise ParseError(f"header must be True, False or None, not {quote(header)}")
    return Options(
        None if columns is None else _check_columns(columns),
        header,
        None if rows is None else _check_rows(rows),
    )


def _check_columns(columns: object) -> Columns:
    kinds = tuple(islice(columns, MAX_COLUMNS)) if is_list(columns) else ()
    if not kinds or not all(kind in (*KINDS, None) for kind in kinds):
        raise ParseError(f"columns must list {KINDS} or None, not {quote(columns)}")
    checked = Columns(tuple(None if kind is None else str(kind) for kind in kinds))
    if not checked.can_make_a_deck:
        raise SheetError(SheetCause.BAD_COLUMNS)
    return checked


def _check_rows(rows: object) -> frozenset[int]:
    if not isinstance(rows, Iterable):
        raise ParseError(f"rows must be like range(2, 22), not {quote(rows)}")
    numbers = islice(rows, MAX_ROWS)
    return frozenset(check_int("each row", n, 1, error=ParseError) for n in numbers)


def columns_from_headings(header: Row, body: Sequence[Row]) -> Columns:
    """Return the columns that a header's known headings name. They may make no deck."""
    known = headings(header)
    named = {index: kind for index, kind in known.items() if kind in KINDS}
    sides = [index for index, kind in known.items() if kind in SIDES]
    has_cards = "word" in named.values() or "card" in named.values()
    if len(sides) > 1 and not has_cards:
        # A picture or a plural on both cards of a pair would give the match away.
        return Columns.at(dict.fromkeys(sides, "match"))

    kinds = {index: kind for index, kind in named.items() if kind != "match"}
    if not has_cards:
        kinds |= {index: "card" for index, kind in known.items() if kind == "name"}
    if "family" in kinds.values():
        kinds |= _unnamed_cards(header, body, kinds)
    return Columns.at(kinds)


def _unnamed_cards(
    header: Row, body: Sequence[Row], kinds: Mapping[int, str]
) -> dict[int, str]:
    """Return a family's card columns that share a heading, or are headed "A, B, C"."""
    named = Columns.at(kinds)
    used = set(used_columns(body))
    if cards := named.of("word", "card"):
        shared = {}
        index = cards[-1] + 1
        while index in used and index not in header.cells:
            shared[index] = kinds[cards[0]]
            index += 1
        return shared
    after_family = [index for index in used if index > named.of("family")[0]]
    lettered = [i for i in after_family if len(header.cells.get(i, "")) <= 1]
    return dict.fromkeys(lettered, "card") if len(lettered) > 1 else {}


def in_heading_order(cards: list[int], header: Row) -> list[int]:
    """Sort columns so that "card 2" follows "card 1", and "back" follows "front"."""
    known = headings(header)
    if [known.get(index) for index in cards] == ["back", "front"]:
        return cards[::-1]
    numbers = {}
    for index in cards:
        digits = re.search(r"\d{1,3}", header.cells.get(index, ""))
        if digits is None:
            return cards
        numbers[index] = int(digits[0])
    return sorted(cards, key=numbers.__getitem__)
