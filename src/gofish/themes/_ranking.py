"""Try each way to split a sheet with each layout, and rank the decks that result."""

from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from gofish._base.mappings import FrozenDict
from gofish.themes._deck import Deck, make_deck
from gofish.themes._errors import SheetCause, SheetError
from gofish.themes._guesses import likely_columns, other_columns
from gofish.themes._header import Top, count_titles, known_header, likely_tops
from gofish.themes._layout import Layout, Options
from gofish.themes._plain import plain_layout, top_for
from gofish.themes._reading import LeftOut, LeftOutReason, Reading
from gofish.themes._separators import Split
from gofish.themes._table import Row, full_columns, numbered_rows, used_columns
from gofish.themes._theme import Theme

MOST_READINGS = 10
_FEWEST_READINGS = 3  # With fewer good decks than this, poor ones are offered too.

# How far down the list a guess moves. The next likeliest columns move it by 1.
_NEXT_SEPARATOR = 1.6
_NEXT_TOP = 2.5
_UNLIKELY_COLUMNS = 2


@attrs.frozen
class Source:
    """All that the first step found out about a sheet, and what it was told."""

    splits: tuple[Split, ...]
    has_header: bool | None
    separator: str | None
    encoding: str | None


class _Table:
    """One split of a sheet, ready to be read under the caller's options."""

    def __init__(self, source: Source, split: Split, options: Options) -> None:
        self.source = source
        self.split = split
        self.options = options
        self.rows = numbered_rows(split.cells)
        known = known_header(self.rows)
        self.sure_header = known.header if known and known.is_sure else None

    def plain_layout(self) -> Layout | None:
        """Return the layout, if it is beyond doubt."""
        if not self.rows:
            return None
        return plain_layout(self.rows, self.options, self.source.has_header)

    def gives_cards(self) -> bool:
        """Whether any layout that the options allow gives a deck."""
        return any(self.trial(layout).theme for _, layout in self.guesses())

    def guesses(self) -> Iterator[tuple[float, Layout]]:
        """Yield the layouts that the options allow, each with its place in the list."""
        for top_place, top in enumerate(self._tops()):
            body = self.options.sample(self.rows, top)
            if not body:
                continue
            start = top_place * _NEXT_TOP
            if self.options.columns:
                yield start, Layout(top, self.options.columns)
                continue
            likely = likely_columns(top.header, body)
            for place, columns in enumerate(likely):
                yield start + place, Layout(top, columns)
            if top_place > 0 and self.sure_header:
                continue
            start += len(likely) + _UNLIKELY_COLUMNS
            for place, columns in enumerate(other_columns(top.header, body)):
                yield start + place, Layout(top, columns)

    def _tops(self) -> list[Top]:
        if not self.rows:
            return []
        if self.options.header is not None:
            return [top_for(self.rows, self.options.header)]
        if self.source.has_header is False:
            return [Top()]
        if self.source.has_header and not self.sure_header:
            count = count_titles(self.rows)
            titles = frozenset(row.number for row in self.rows[:count])
            return [Top(titles, self.rows[count])]
        return likely_tops(self.rows)

    def deck(self, layout: Layout, rows: Sequence[Row] | None = None) -> Deck:
        """Return the deck of all the rows, or of only some."""
        by_heading = layout.top.header is self.sure_header
        rows = self.rows if rows is None else rows
        return make_deck(rows, layout, self.options, by_heading=by_heading)

    def trial(self, layout: Layout) -> Deck:
        """Return the deck of the first rows, which is enough to judge a layout by."""
        return self.deck(layout, self.options.sample(self.rows, layout.top))

    def reading(self, layout: Layout) -> Reading | None:
        """Return the deck of a layout, with the options that give it again."""
        deck = self.deck(layout)
        if deck.theme is None:
            return None
        top = top_for(self.rows, header=True)
        header = self.options.header
        if header is None:
            header = layout.top.header is top.header
        options: dict[str, Any] = {"columns": _kinds(layout, deck), "header": header}

        in_top = len(top.titles) + 1 if header else 0
        if self.options.rows is not None or len(deck.left_out) > in_top:
            options["rows"] = tuple(row.number for row in deck.used)
        if self.source.separator is not None:
            options["separator"] = self.source.separator
        elif not self.split.is_sure:
            options["separator"] = self.split.separator
        if self.source.encoding is not None:
            options["encoding"] = self.source.encoding
        return Reading(deck.theme, FrozenDict(options), tuple(deck.left_out))


def _kinds(layout: Layout, deck: Deck) -> tuple[str | None, ...]:
    """Return a layout's columns, and skip by name any that would seem stray cells."""
    kinds = list(layout.columns.kinds)
    sparse = set(used_columns(deck.used)) - full_columns(deck.used)
    while len(kinds) <= max(sparse, default=0):
        kinds.append(None)
    return tuple(kinds)


def _faults(left_out: Sequence[LeftOut]) -> list[LeftOut]:
    return [each for each in left_out if each.is_fault]


def _mistakes(deck: Deck) -> int:
    """Return how many rows speak against a layout. A full deck does not."""
    faults = _faults(deck.left_out)
    return sum(fault.reason is not LeftOutReason.DECK_FULL for fault in faults)


def _tables(source: Source, options: Options) -> list[_Table]:
    return [_Table(source, split, options) for split in source.splits]


def _settled(tables: Sequence[_Table]) -> tuple[_Table, Layout] | None:
    """Return the table and the layout, if both are beyond doubt."""
    if not tables[0].split.is_sure:
        if tables[0].options.columns is None:
            return None
        # The columns settle the separator if only one separator fills them. They also
        # do if whole lines are likeliest and fill them, because that cuts nothing off.
        are_lines_likeliest = tables[0].split.separator == ""
        if not (are_lines_likeliest and tables[0].gives_cards()):
            tables = [table for table in tables if table.gives_cards()]
            if len(tables) != 1:
                return None
    layout = tables[0].plain_layout()
    return (tables[0], layout) if layout else None


def _guesses(tables: Sequence[_Table]) -> list[tuple[_Table, Layout]]:
    """Return every layout of every table, likeliest first."""
    placed = [
        (index * _NEXT_SEPARATOR + place, table, layout)
        for index, table in enumerate(tables)
        for place, layout in table.guesses()
    ]
    placed.sort(key=lambda guess: guess[0])
    return [(table, layout) for _, table, layout in placed]


def _best_guesses(tables: Sequence[_Table]) -> list[tuple[_Table, Layout]]:
    """Return the guesses that give different decks. Those that fit badly come last."""
    good: dict[Theme, tuple[_Table, Layout]] = {}
    poor: dict[Theme, tuple[_Table, Layout]] = {}
    for table, layout in _guesses(tables):
        deck = table.trial(layout)
        if deck.theme is None:
            continue
        found = poor if _mistakes(deck) > len(deck.used) else good
        found.setdefault(deck.theme, (table, layout))
        if len(good) == MOST_READINGS:
            break
    if len(good) < _FEWEST_READINGS:
        return [*good.values(), *poor.values()]
    return list(good.values())


def _readings(tables: Sequence[_Table]) -> tuple[Reading, ...]:
    guesses = _best_guesses(tables)
    if settled := _settled(tables):
        guesses.insert(0, settled)
    found: dict[Theme, Reading] = {}
    for table, layout in guesses[:MOST_READINGS]:
        if reading := table.reading(layout):
            found.setdefault(reading.theme, reading)
    return tuple(found.values())


def readings(source: Source, options: Options) -> tuple[Reading, ...]:
    """Return the decks that a sheet can make, likeliest first."""
    return _readings(_tables(source, options))


def only_theme(source: Source, options: Options) -> Theme:
    """Return a sheet's deck, or raise `SheetError` if there is any doubt about it."""
    tables = _tables(source, options)
    if settled := _settled(tables):
        table, layout = settled
        deck = table.deck(layout)
        if deck.theme and not _faults(deck.left_out):
            return deck.theme
        raise _refusal(deck, _readings(tables))

    found = _readings(tables)
    if found:
        raise SheetError(SheetCause.UNCLEAR, readings=found)
    if guesses := _guesses(tables):  # None gives a card. Say what stops the likeliest.
        table, layout = guesses[0]
        raise _refusal(table.trial(layout), ())
    raise SheetError(SheetCause.NO_CARDS)


def _refusal(deck: Deck, found: Sequence[Reading]) -> SheetError:
    faults = _faults(deck.left_out)
    if not faults:
        return SheetError(SheetCause.NO_CARDS, readings=found)
    # A family is often short of a card only because that card's row is at fault.
    first = min(faults, key=lambda fault: fault.reason is LeftOutReason.FAMILY_SIZE)
    return SheetError(SheetCause.BAD_ROW, fault=first, readings=found)
