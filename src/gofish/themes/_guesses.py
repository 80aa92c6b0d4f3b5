"""Guess which columns hold the cards, likeliest first.

A wrong order costs little, because a person chooses. Nothing here ever picks a deck.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from gofish._model.cards import MAX_RANKS
from gofish.themes._cells import is_text
from gofish.themes._deck import LIST_SEPARATOR
from gofish.themes._headings import SIDES, headings
from gofish.themes._layout import Columns, columns_from_headings
from gofish.themes._table import (
    Row,
    column,
    holds_groups,
    holds_numbering,
    holds_pictures,
    table_columns,
)

_Kinds: TypeAlias = dict[int, str]

_JUDGED_ROWS = 60
_MOST_PAIRED = 5  # How many columns are tried against each other.
_PRONUNCIATION = re.compile(r"[/\[].*[/\]]|.*[\u0250-\u02d0].*")
_NUMBER = re.compile(r"[-\d.,% ]+")
_SENTENCE = re.compile(r".{40,}|.* .* .*[.!?]|.+。")


def likely_columns(header: Row | None, body: Sequence[Row]) -> list[Columns]:
    """Return the likely ways to read the columns of some rows."""
    return _decks(_Survey(header, body[:_JUDGED_ROWS]).likely())


def other_columns(header: Row | None, body: Sequence[Row]) -> list[Columns]:
    """Return ways to read the columns that are seldom meant, but are worth offering."""
    return _decks(_Survey(header, body[:_JUDGED_ROWS]).unlikely())


def _decks(guesses: Iterator[_Kinds]) -> list[Columns]:
    different = dict.fromkeys(map(Columns.at, guesses))
    return [columns for columns in different if columns.can_make_a_deck]


def _sets(*indexes: int) -> _Kinds:
    return dict.fromkeys(indexes, "match")


class _Survey:
    """Sorts the columns of a table by what they seem to hold."""

    def __init__(self, header: Row | None, body: Sequence[Row]) -> None:
        self.header = header
        self.body = body
        self.known = headings(header)
        self.all = table_columns(body)[:MAX_RANKS]
        self.pictures = [i for i in self.all if holds_pictures(body, i)]
        self.texts = [i for i in self.all if self._holds_text(i)] or self.all
        self.groups = [i for i in self.texts if holds_groups(body, i)]
        self.main = self._main_columns()

    def _mostly(self, index: int, test: Callable[[str], object]) -> bool:
        cells = column(self.body, index)
        return sum(bool(test(cell[:200])) for cell in cells) > len(cells) / 2

    def _holds_text(self, index: int) -> bool:
        if index == self.all[0] and holds_numbering(self.body, index):
            return False
        cells = column(self.body, index)
        return index not in self.pictures and any(map(is_text, cells))

    def _main_columns(self) -> list[int]:
        """Return the columns most likely to be cards, and not remarks about them."""
        main = [
            index
            for index in self.texts
            if index not in self.groups
            and self.known.get(index) not in ("other", "plural", "picture")
            and not self._mostly(index, _PRONUNCIATION.fullmatch)
        ]
        for remark in _NUMBER, _SENTENCE:
            for index in reversed(main.copy()):
                if len(main) > 2 and self._mostly(index, remark.fullmatch):
                    main.remove(index)
        return main

    def likely(self) -> Iterator[_Kinds]:
        """Yield the kinds of the columns, likeliest first."""
        yield from self._by_headings()
        if len(self.body) == 1 and len(self.all) > 2 and self.header is None:
            yield self._every_cell_a_word()
        if len(self.main) <= 1:
            yield from self._for_one_main_column()
        elif len(self.main) == 2:
            yield from self._for_two_main_columns()
        else:
            yield from self._for_many_main_columns()

    def unlikely(self) -> Iterator[_Kinds]:
        """Yield the kinds of the columns for every other deck that is worth a try."""
        for index in (self.main or self.texts)[:2]:
            yield self._words(index)
        yield from self._a_card_on_each_row()
        yield from self._a_list_in_each_cell()
        yield self._a_family_on_each_row()
        if self.header is None:
            yield self._every_cell_a_word()
        yield _sets(*self.texts)
        for pair in combinations(self.all[:_MOST_PAIRED], 2):
            yield _sets(*pair)

    def _by_headings(self) -> Iterator[_Kinds]:
        """Yield the layouts that the known headings suggest, likeliest first."""
        if self.header is None:
            return
        paired = ("word", "meaning", *SIDES)
        cards = [index for index in self.all if self.known.get(index) in paired]
        named = columns_from_headings(self.header, self.body)
        kinds = {index: kind for index, kind in enumerate(named.kinds) if kind}
        if sides := named.of("match"):
            yield kinds  # As in "German, English".
            # The columns between the two sides may be cards too.
            yield _sets(*(i for i in self.main if sides[0] <= i <= sides[-1]))
        for pair in combinations(cards[:3], 2):
            yield _sets(*pair)  # As in "word, translation".
        has_families = named.of("family") and named.of("word", "card")
        if has_families or (len(self.main) <= 1 and not named.of("family")):
            yield kinds  # As in "family, card" or "word, plural".
        elif named.of("family") == self.texts[:1] and self.texts[0] in self.main:
            yield self._a_family_on_each_row()  # As in "family, father, mother".

    def _for_one_main_column(self) -> Iterator[_Kinds]:
        if len(self.texts) > 2 and self.main == self.texts[:1] and not self.known:
            yield self._a_family_on_each_row()  # Each has a father and a mother.
        yield from self._a_list_in_each_cell()
        if self.groups[:1] == self.texts[:1]:
            yield from self._a_card_on_each_row()
        for index in self.main or self.texts[:1]:
            yield self._words(index)
        if len(self.all) == 2:
            yield _sets(*self.all)

    def _for_two_main_columns(self) -> Iterator[_Kinds]:
        cells = column(self.body, self.main[1])
        if len({len(LIST_SEPARATOR.split(cell)) for cell in cells}) == 1:
            yield from self._a_list_in_each_cell()
        yield _sets(*self.main)
        yield from self._a_list_in_each_cell()
        if self.groups[:1] == self.texts[:1]:
            yield from self._a_card_on_each_row()

    def _for_many_main_columns(self) -> Iterator[_Kinds]:
        first, second, third, *others = self.main
        is_bare_grid = self.main == self.texts and not self.known
        names_stand_out = self._mostly(first, str.istitle) and not any(
            self._mostly(index, str.istitle) for index in self.main[1:]
        )
        if is_bare_grid and (others or names_stand_out):
            yield self._a_family_on_each_row()
        if is_bare_grid and len(others) > 1:
            yield self._every_cell_a_word()
        if not others:
            yield _sets(*self.main)
        # A word is often followed by its pronunciation, and only then by its meaning.
        yield _sets(first, third)
        yield _sets(first, second)
        yield _sets(second, third)
        for index in others[:2]:
            yield _sets(first, index)

    def _extras(self) -> _Kinds:
        plurals = [index for index, kind in self.known.items() if kind == "plural"]
        pictures = [index for index in self.pictures if index not in self.texts]
        extras = dict.fromkeys(plurals[:1], "plural")
        return extras | dict.fromkeys(pictures[:1], "picture")

    def _words(self, index: int) -> _Kinds:
        return self._extras() | {index: "word"}

    def _every_cell_a_word(self) -> _Kinds:
        widest = max(self.body, key=lambda row: len(row.cells))
        used = sorted({*self.all, *widest.cells})[:MAX_RANKS]
        return dict.fromkeys(used, "word")

    def _a_family_on_each_row(self) -> _Kinds:
        family, *cards = self.texts
        if len(cards) < 2:
            return {}
        return self._extras() | {family: "family"} | dict.fromkeys(cards, "card")

    def _a_card_on_each_row(self) -> Iterator[_Kinds]:
        for family in self.groups[:2] or self.texts[:1]:
            cards = [index for index in self.main + self.texts if index != family]
            for card in cards[:1]:
                yield self._extras() | {family: "family", card: "card"}

    def _a_list_in_each_cell(self) -> Iterator[_Kinds]:
        family, *others = self.texts
        if len(others) == 1 and self._mostly(others[0], LIST_SEPARATOR.search):
            yield {family: "family", others[0]: "cards"}
