"""Make a deck from rows whose layout is known, and leave out the rows at fault.

Every row ends up either in the deck or among those left out.
"""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

import attrs
from typing_extensions import override

from gofish._base.text import is_address
from gofish._model.cards import MAX_RANKS, MAX_SUITS
from gofish.themes import _checks as checks
from gofish.themes._cells import is_text, tidy_cell
from gofish.themes._layout import Layout, Options, in_heading_order
from gofish.themes._reading import LeftOut
from gofish.themes._reading import LeftOutReason as Reason
from gofish.themes._table import Row, full_columns
from gofish.themes._theme import Theme

LIST_SEPARATOR = re.compile("[,;、\uff0c]")
"""What stands between the cards in a column of the kind "cards"."""

_Extra: TypeAlias = str | list[str | None] | None

# Some families may turn out to be of the wrong size, so more are read than will fit.
_MOST_FAMILIES_READ = 10 * MAX_RANKS


@attrs.frozen
class Deck:
    """What came of reading some rows. The theme is None if no row gave a card."""

    theme: Theme | None
    used: list[Row]
    left_out: list[LeftOut]


def make_deck(
    rows: Sequence[Row], layout: Layout, options: Options, *, by_heading: bool
) -> Deck:
    """Return the deck. With ``by_heading``, the header gives the order of the cards."""
    reader: _Reader
    if layout.columns.of("match"):
        reader = _SetReader(rows, layout, options)
    elif layout.columns.of("family") and layout.columns.of("word", "card", "cards"):
        reader = _FamilyReader(rows, layout, options)
    else:
        reader = _WordReader(rows, layout, options)
    if by_heading and layout.top.header:
        reader.cards = in_heading_order(reader.cards, layout.top.header)
    return reader.read()


class _RowError(Exception):
    """Why the row that is being read must be left out."""

    def __init__(self, reason: Reason, text: str, other_row: int | None = None) -> None:
        self.reason = reason
        self.text = text
        self.other_row = other_row


def _cell(row: Row, index: int) -> str:
    """Return a cell that must be filled with text."""
    if index not in row.cells:
        raise _RowError(Reason.BLANK_CELL, row.first)
    cell = row.cells[index]
    if not is_text(cell) or not checks.is_printable(cell):
        raise _RowError(Reason.NOT_TEXT, cell)
    return cell


def _short(text: str) -> str:
    if len(text) > checks.MAX_WORD:
        raise _RowError(Reason.TOO_LONG, text)
    return text


def _word(row: Row, index: int) -> str:
    return _short(_cell(row, index))


def _face(row: Row, index: int) -> str:
    cell = _cell(row, index)
    return cell if is_address(cell) else _short(cell)


def _plural(row: Row, index: int) -> str | None:
    return _word(row, index) if index in row.cells else None


def _picture(row: Row, index: int) -> str | None:
    if index not in row.cells:
        return None
    cell = _cell(row, index)
    if not checks.is_picture(cell):
        raise _RowError(Reason.NOT_A_PICTURE, cell)
    return cell


def _claim(words: Sequence[str], row: Row, seen: dict[str, int]) -> None:
    """Note that a row has some words, unless one of them has been seen before."""
    new: dict[str, int] = {}
    for word in words:
        key = checks.key(word)
        if key in seen or key in new:
            raise _RowError(Reason.REPEAT, word, seen.get(key, row.number))
        new[key] = row.number
    seen.update(new)


class _Reader(ABC):
    """Goes through the rows. A subclass says how a row adds to its kind of deck."""

    def __init__(self, rows: Sequence[Row], layout: Layout, options: Options) -> None:
        self.rows = rows
        self.top = layout.top
        self.columns = layout.columns
        self.options = options
        self.cards = self.columns.of("match", "word", "card", "cards")
        self.plural_columns = self.columns.of("plural")
        self.picture_columns = self.columns.of("picture")
        self.left_out: dict[int, LeftOut] = {}
        self.skipped_columns = full_columns(options.sample(rows, self.top))
        if self.top.header:
            self.skipped_columns.update(self.top.header.cells)

    def read(self) -> Deck:
        """Read every row."""
        for row in self.rows:
            if self.top.has(row):
                is_header = row is self.top.header
                self.leave_out(row, Reason.HEADER if is_header else Reason.TITLE)
                continue
            self.notice(row)
            if not self.options.chooses(row):
                self.leave_out(row, Reason.NOT_CHOSEN)
            elif self.is_full():
                self.leave_out(row, Reason.DECK_FULL)
            else:
                self._try_to_add(row)
        theme = self.finish()
        used = [row for row in self.rows if row.number not in self.left_out]
        return Deck(theme, used, [self.left_out[n] for n in sorted(self.left_out)])

    def _try_to_add(self, row: Row) -> None:
        try:
            self._check_belongs(row)
            self.add(row)
        except _RowError as error:
            fault = LeftOut(row.number, error.reason, str(error.text), error.other_row)
            self.left_out[row.number] = fault

    def _check_belongs(self, row: Row) -> None:
        header = self.top.header
        if header and len(row.cells) > 1 and row.cells == header.cells:
            raise _RowError(Reason.REPEAT, row.first, header.number)
        for index, cell in row.cells.items():
            if index >= len(self.columns.kinds) and index not in self.skipped_columns:
                raise _RowError(Reason.EXTRA_CELL, cell)

    def leave_out(self, row: Row, reason: Reason, text: str | None = None) -> None:
        """Record that a row gives no card."""
        self.left_out[row.number] = LeftOut(row.number, reason, text or row.first)

    def notice(self, row: Row) -> None:  # noqa: B027
        """Look at a row, whether or not it was chosen."""

    @abstractmethod
    def is_full(self) -> bool:
        """Whether there is no room for the row that was last noticed."""

    @abstractmethod
    def add(self, row: Row) -> None:
        """Add a row to the deck, or raise `_RowError` and change nothing."""

    @abstractmethod
    def finish(self) -> Theme | None:
        """Return the deck, unless it has no cards."""


class _WordReader(_Reader):
    def __init__(self, rows: Sequence[Row], layout: Layout, options: Options) -> None:
        super().__init__(rows, layout, options)
        self.cards = self.cards or self.columns.of("family")
        self.words: list[str] = []
        self.plurals: list[str | None] = []
        self.pictures: list[str | None] = []
        self.seen: dict[str, int] = {}

    @override
    def is_full(self) -> bool:
        return len(self.words) == MAX_RANKS

    @override
    def add(self, row: Row) -> None:
        words = [_word(row, index) for index in self.cards if index in row.cells]
        if not words:
            raise _RowError(Reason.BLANK_CELL, row.first)
        if len(self.words) + len(words) > MAX_RANKS:
            raise _RowError(Reason.DECK_FULL, row.first)
        plurals = [_plural(row, index) for index in self.plural_columns]
        pictures = [_picture(row, index) for index in self.picture_columns]
        _claim(words, row, self.seen)
        self.words += words
        self.plurals += plurals
        self.pictures += pictures

    @override
    def finish(self) -> Theme | None:
        if not self.words:
            return None
        return Theme(self.words, plurals=self.plurals, pictures=self.pictures)


class _SetReader(_Reader):
    def __init__(self, rows: Sequence[Row], layout: Layout, options: Options) -> None:
        super().__init__(rows, layout, options)
        self.sets: list[list[str]] = []
        self.seen: dict[str, int] = {}

    @override
    def is_full(self) -> bool:
        return len(self.sets) == MAX_RANKS

    @override
    def add(self, row: Row) -> None:
        faces = [_face(row, index) for index in self.cards]
        keys = [checks.face_key(face) for face in faces]  # "put, put, put" is a set.
        for face, key in zip(faces, keys, strict=True):
            if key in self.seen:
                raise _RowError(Reason.REPEAT, face, self.seen[key])
        self.seen.update(dict.fromkeys(keys, row.number))
        self.sets.append(faces)

    @override
    def finish(self) -> Theme | None:
        return Theme.matching(self.sets) if self.sets else None


@attrs.frozen
class _Part:
    """What one row adds to a family.

    A plural or a picture on a row with one card is that card's. It is the family's on
    a row with no card, or if several cards share its column.
    """

    row: Row
    name: str
    cards: list[str]
    plural: _Extra
    picture: _Extra


@attrs.define
class _Family:
    parts: list[_Part] = attrs.Factory(list)
    seen: dict[str, int] = attrs.Factory(dict)

    @property
    def cards(self) -> list[str]:
        return [card for part in self.parts for card in part.cards]


class _FamilyReader(_Reader):
    def __init__(self, rows: Sequence[Row], layout: Layout, options: Options) -> None:
        super().__init__(rows, layout, options)
        (self.name_column,) = self.columns.of("family")
        self.has_lists = bool(self.columns.of("cards"))
        self.is_a_card_to_a_row = len(self.cards) == 1 and not self.has_lists
        self.families: dict[str, _Family] = {}
        self.naming_row: Row | None = None
        self.key = ""

    @override
    def notice(self, row: Row) -> None:
        # With one card on each row, a family need be named only on its first.
        if self.name_column in row.cells or not self.is_a_card_to_a_row:
            self.naming_row = row
            self.key = checks.key(row.cells.get(self.name_column, ""))

    @override
    def is_full(self) -> bool:
        is_new = self.key not in self.families
        return is_new and len(self.families) == _MOST_FAMILIES_READ

    @override
    def add(self, row: Row) -> None:
        name = _word(self.naming_row or row, self.name_column)
        family = self.families.get(self.key, _Family())
        if family.parts and not self.is_a_card_to_a_row:
            raise _RowError(Reason.REPEAT, name, family.parts[0].row.number)
        if len(family.seen) == MAX_SUITS:
            raise _RowError(Reason.FAMILY_SIZE, name)
        cards = self._cards(row)
        if not cards and (family.parts or self.name_column not in row.cells):
            raise _RowError(Reason.BLANK_CELL, row.first)
        plurals = [_plural(row, index) for index in self.plural_columns]
        pictures = [_picture(row, index) for index in self.picture_columns]
        plural = self._owned(row, plurals)
        if any(plurals) and family.parts and isinstance(family.parts[0].plural, str):
            # A theme holds a family's plural or those of its cards, but not both.
            raise _RowError(Reason.EXTRA_CELL, str(plurals[0]))
        part = _Part(row, name, cards, plural, self._owned(row, pictures))
        _claim(cards, row, family.seen)
        family.parts.append(part)
        self.families[self.key] = family

    def _cards(self, row: Row) -> list[str]:
        cards = [_cell(row, index) for index in self.cards if index in row.cells]
        if self.has_lists:
            pieces = [piece for cell in cards for piece in LIST_SEPARATOR.split(cell)]
            cards = [card for card in map(tidy_cell, pieces) if card]
        return [_short(card) for card in cards]

    def _owned(self, row: Row, extras: list[str | None]) -> _Extra:
        """Return a row's plurals or pictures: the family's, or one for each card."""
        if not any(extras):
            return None
        is_filled = [index in row.cells for index in self.cards]
        if self.has_lists or len(extras) != len(self.cards) or not any(is_filled):
            return extras[0]
        owned = []
        for extra, has_card in zip(extras, is_filled, strict=True):
            if has_card:
                owned.append(extra)
            elif extra:
                raise _RowError(Reason.BLANK_CELL, extra)
        return owned

    @override
    def finish(self) -> Theme | None:
        size = self._usual_size()
        kept: list[_Family] = []
        for family in self.families.values():
            self._drop_spare_cards(family, size)
            if len(family.cards) != size:
                self._drop(family.parts, Reason.FAMILY_SIZE)
            elif len(kept) == MAX_RANKS:
                self._drop(family.parts, Reason.DECK_FULL)
            else:
                kept.append(family)
        if not kept:
            return None
        return Theme(
            [family.parts[0].name for family in kept],
            [family.cards for family in kept],
            plurals=[_joined(f.parts, [p.plural for p in f.parts]) for f in kept],
            pictures=[_joined(f.parts, [p.picture for p in f.parts]) for f in kept],
        )

    def _usual_size(self) -> int:
        """Return the commonest number of cards. In a tie, the larger number wins."""
        sizes = Counter(len(family.seen) for family in self.families.values())
        allowed = range(2, MAX_SUITS + 1)
        return max(allowed, key=lambda size: (sizes[size], size))

    def _drop_spare_cards(self, family: _Family, size: int) -> None:
        while self.is_a_card_to_a_row and len(family.cards) > size:
            self._drop([family.parts.pop()], Reason.FAMILY_SIZE)

    def _drop(self, parts: Sequence[_Part], reason: Reason) -> None:
        for part in parts:
            self.leave_out(part.row, reason, part.name)


def _joined(parts: Sequence[_Part], extras: Sequence[_Extra]) -> _Extra:
    """Return a family's plural or picture, or one for each card if any card has one."""
    own = extras[0] if isinstance(extras[0], str) else None
    if not any(isinstance(extra, list) for extra in extras):
        return own
    each: list[str | None] = []
    for part, extra in zip(parts, extras, strict=True):
        if isinstance(extra, list):
            each += extra
        else:
            each += [own for _ in part.cards]
    return each
