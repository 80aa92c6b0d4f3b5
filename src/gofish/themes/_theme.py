"""The words and pictures of a deck."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any, final

import attrs
from typing_extensions import override

from gofish._base.checks import check_int
from gofish._base.errors import ParseError, RulesError, SetupError, quote
from gofish._model.cards import MAX_PLAYERS, MAX_RANKS, SUIT_INDEX, Card, Rank
from gofish._model.rules import (
    DEFAULT_RULES,
    MAX_STANDARD_PLAYERS,
    AskFor,
    RuleSet,
    hand_size,
)
from gofish.themes import _checks as checks
from gofish.themes._csv import read_csv
from gofish.themes._rows import numbered
from gofish.themes._sheet import read_sheet


@final
@attrs.frozen(init=False)
class Theme:
    """A deck with your own words: one for each rank and, if you like, for each card.

    Words are shown as you write them: nothing adds a plural or an article. A theme
    cannot be changed. ``str(theme)`` says in one line what it holds.

    >>> theme = Theme(["Bun", "Chip"], [["Mr Bun", "Mrs Bun"], ["Mr Chip", "Mrs Chip"]])
    >>> theme.name(Rank.TWO), theme.name(Card.parse("2D")), str(theme)
    ('Chip', 'Mrs Chip', '2 families of 2: Bun (Mr Bun and Mrs Bun), ...')

    :raises SetupError: if a word is blank or repeated, the families differ in size,
        or a picture is neither an emoji nor the address of an image.
    """

    families: tuple[str, ...]
    """The word for each rank, starting with the ace. There are 1 to 50."""
    members: tuple[tuple[str, ...], ...]
    """For each family, the words on its 2 to 8 cards. A word list has ``()``."""
    plurals: tuple[str | tuple[str | None, ...] | None, ...]
    """For each family: its plural, one for each card, or ``None``. May be ``()``."""
    pictures: tuple[str | tuple[str | None, ...] | None, ...]
    """For each family: its picture, one for each card, or ``None``. May be ``()``."""
    is_matching: bool = attrs.field(default=False, kw_only=True)
    """Whether it is a matching deck, as :meth:`matching` makes."""

    def __init__(
        self,
        families: Iterable[str],
        members: Iterable[Iterable[str]] = (),
        *,
        plurals: Iterable[str | Iterable[str | None] | None] = (),
        pictures: Iterable[str | Iterable[str | None] | None] = (),
        is_matching: bool = False,
    ) -> None:
        given = checks.listed("families", families, 1, MAX_RANKS)
        words = {where: checks.word(where, word) for where, word in given.items()}
        checks.check_different(words.items())
        cards = checks.members(members, len(words), is_matching is True)
        sizes = len(words), len(cards[0]) if cards else 0
        self.__attrs_init__(
            tuple(words.values()),
            tuple(cards),
            checks.extras("plurals", plurals, checks.word, *sizes),
            checks.extras("pictures", pictures, checks.picture, *sizes),
            is_matching=is_matching,
        )
        may_match = bool(cards) and not self.plurals and not self.pictures
        if is_matching is not False and is_matching is not may_match:
            raise SetupError("is_matching is for decks that Theme.matching makes")

    @classmethod
    def matching(cls, sets: Iterable[Iterable[str]], /) -> Theme:
        """Return a deck in which the player who holds "3 x 4" has to ask for "12".

        >>> print(Theme.matching([("3 x 4", "12"), ("5 x 5", "25")]))
        2 pairs: 3 x 4 and 12, ...

        :param sets: 1 to 50 sets of cards that belong together, all of one size from 2
            to 4. Each card shows a word, an emoji or an image, given by its address.
            They become the :attr:`members`, and :attr:`families` only numbers the sets.
        :raises SetupError: if the sets differ in size, or two have a card in common.
        """
        members: list[Any] = [*checks.listed("sets", sets, 1, MAX_RANKS).values()]
        return cls(map(str, range(1, len(members) + 1)), members, is_matching=True)

    @classmethod
    def from_csv(
        cls,
        data: str | bytes,
        /,
        *,
        columns: Iterable[str | None] | None = None,
        header: bool | None = None,
        rows: Iterable[int] | None = None,
        encoding: str | None = None,
    ) -> Theme:
        r"""Read a CSV file's bytes, or pasted text. :doc:`/sheets` has the rules.

        >>> print(Theme.from_csv("Hund;dog\nKatze;cat", header=False))
        2 pairs: Hund and dog, ...

        :param columns: what each column holds, from the left: ``"word"``, ``"family"``,
            ``"card"``, ``"match"``, ``"plural"``, ``"picture"``, or ``None`` to skip.
        :param header: whether the first row that is not blank names the columns.
            ``None`` works it out, or means ``False`` if you give ``columns``.
        :param rows: the rows to use, by the numbers that a spreadsheet shows.
        :param encoding: how the bytes store letters, such as ``"cp1250"``. If that has
            to be guessed, you get a :class:`UnicodeWarning`.
        :raises ParseError: with the problem, and options that would read the sheet.
        """
        return read_sheet(cls, read_csv(data, encoding), columns, header, rows)

    @classmethod
    def from_rows(
        cls,
        data: Iterable[object],
        /,
        *,
        columns: Iterable[str | None] | None = None,
        header: bool | None = None,
        rows: Iterable[int] | None = None,
    ) -> Theme:
        """Read rows from anywhere else, such as a workbook or a data frame.

        It takes ``columns``, ``header`` and ``rows``, just as :meth:`from_csv` does.
        A row is a list of cells, a single cell, or a mapping from headings to cells.
        A cell is text, a number, ``None``, or a cell from openpyxl's ``sheet.rows``.
        """
        return read_sheet(cls, numbered(data), columns, header, rows)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Theme:
        """Read what :meth:`to_dict` gave, or raise :class:`~gofish.ParseError`."""
        fields = attrs.fields_dict(cls).keys()
        if not isinstance(data, Mapping) or not {"families"} <= data.keys() <= fields:
            raise ParseError(
                "a theme is a mapping with 'families' and, optionally, 'members', "
                f"'plurals', 'pictures' and 'is_matching', not {quote(data)}"
            )
        try:
            return cls(**data)
        except SetupError as error:
            raise ParseError(str(error)) from None

    def to_dict(self) -> dict[str, Any]:
        """Return the whole theme as lists and text, ready for ``json.dumps``."""
        return {
            name: [list(each) if isinstance(each, tuple) else each for each in value]
            for name in ("families", "members", "plurals", "pictures")
            if (value := getattr(self, name))
        } | ({"is_matching": True} if self.is_matching else {})

    def name(self, item: Rank | Card, /) -> str:
        """Return the word for a rank or a card. With no members, they are the same.

        :raises SetupError: if this deck has no such rank or card.
        """
        family, member = self._find(item)
        return self.families[family] if member is None else self.members[family][member]

    def plural(self, item: Rank | Card, /) -> str | None:
        """Return the plural of :meth:`name`, if the theme gives one."""
        family, member = self._find(item)
        plural = self.plurals[family] if self.plurals else None
        if isinstance(plural, tuple):
            return None if member is None else plural[member]
        return plural if member is None else None

    def picture(self, item: Rank | Card, /) -> str | None:
        """Return the emoji or image address, if any. A card may have its family's."""
        family, member = self._find(item)
        if self.is_matching:
            return face if checks.looks_like_picture(face := self.name(item)) else None
        picture = self.pictures[family] if self.pictures else None
        if isinstance(picture, tuple):
            return None if member is None else picture[member]
        return picture

    def fit(self, rules: RuleSet = DEFAULT_RULES, *, players: int = 2) -> RuleSet:
        """Return the rules, changed to suit the size of this deck.

        They get a rank for each family. If the theme has members, they get a suit for
        each, and a book is a whole family, even under :meth:`RuleSet.pairs
        <gofish.RuleSet.pairs>`. With a matching deck, players ask for one card. Hands
        shrink if the deck is too small to deal them to that many ``players``. A
        matching deck also leaves a hand's worth in the pond, unless the rules say how
        many cards to deal.

        >>> rules = Theme(["cat", "dog", "owl", "bee"]).fit(players=3)
        >>> rules.num_ranks, rules.hand_size
        (4, 4)

        :raises RulesError: if a rule cannot hold for this deck, such as
            ``book_points`` for another number of ranks.
        """
        if not isinstance(rules, RuleSet):
            raise SetupError(f"rules must be a RuleSet, not {quote(rules)}")
        players = check_int("players", players, 2, MAX_PLAYERS)
        suits = len(self.members[0]) if self.members else rules.num_suits
        try:
            rules = dataclasses.replace(
                rules,
                num_ranks=len(self.families),
                num_suits=suits,
                book_size=suits if self.members else rules.book_size,
                ask_for=AskFor.CARD if self.is_matching else rules.ask_for,
            )
        except RulesError as error:
            raise RulesError(f"with this theme's {self._size()}, {error}") from None
        cards, dealt = len(rules.deck), hand_size(rules, players)
        if cards < players:
            raise RulesError(
                f"this theme's {cards} cards are too few for {players} players: "
                "add some words"
            )
        # With no pond to hide a match in, the first player would win every pair.
        needs_pond = self.is_matching and not (rules.hand_size or rules.deal_all)
        if (players + needs_pond) * dealt > cards:
            dealt = max(1, cards // (players + 1))  # The pond gets a share too.
        elif players <= MAX_STANDARD_PLAYERS or rules.deal_all:
            return rules
        return dataclasses.replace(rules, hand_size=dealt)

    @override
    def __str__(self) -> str:
        shown = self.families[:5]
        if self.members:
            *cards, last = (word[: checks.MAX_WORD] for word in self.members[0])
            words = f"{', '.join(cards)} and {last}"
            shown = (words if self.is_matching else f"{shown[0]} ({words})",)
        more = ", ..." * (len(shown) < len(self.families))
        return f"{self._size()}: {', '.join(shown)}{more}"

    def _size(self) -> str:
        count, plural = len(self.families), "s" * (len(self.families) > 1)
        if not self.members:
            return f"{count} word{plural}"
        if (size := len(self.members[0])) == 2 and self.is_matching:
            return f"{count} pair{plural}"
        families = "families" if plural else "family"
        return f"{count} {'set' + plural if self.is_matching else families} of {size}"

    def _find(self, item: Rank | Card) -> tuple[int, int | None]:
        """Return the index of the family, and of the member if there is one."""
        if not isinstance(item, Rank | Card):
            raise SetupError(f"expected a Rank or a Card, not {quote(item)}")
        family = (item.rank if isinstance(item, Card) else item) - 1
        member = None
        if isinstance(item, Card) and self.members:
            member = SUIT_INDEX[item.suit]
        if family >= len(self.families) or (member and member >= len(self.members[0])):
            raise SetupError(
                f"this theme has no word for {item!r}: play with theme.fit(rules)"
            )
        return family, member
